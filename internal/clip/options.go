package clip

import (
	"cmp"
	"fmt"
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// Format is a kind of file, by its extension.
type Format string

// The formats.
const (
	PNG Format = ".png"
	GIF Format = ".gif"
)

// The limits of an export.
const (
	MaxSeconds   = 60
	MaxFileBytes = 64 << 20
	MinSide      = 280 // the least that a view takes
	MaxSide      = 2160
)

// UsualSeconds is how long a GIF is when only its start is chosen.
const UsualSeconds = 10

// ErrTooLarge ends an export that outgrows MaxFileBytes.
var ErrTooLarge = fmt.Errorf("the file would be over the limit of %d MiB; choose a shorter range or a smaller size",
	MaxFileBytes>>20)

// Size is a picture's, in pixels.
type Size struct{ Width, Height int }

// Large is the usual size of a picture.
var Large = Size{1280, 720}

// Small is the usual size of a game's GIF: the least at which its art loses no pixel.
func Small(cab *cabinet.Cabinet) Size {
	return Size{cmp.Or(cab.ClipWidth, Large.Width/2), cmp.Or(cab.ClipHeight, Large.Height/2)}
}

// Rates are the frames a second that a GIF may have. Viewers slow down one that has more than 50.
var Rates = []int{10, 15, 20, 30}

// UsualRate is one of them.
const UsualRate = 20

// Options say what to export.
type Options struct {
	Format Format

	// From is a picture's tick, or a GIF's first. To is where a GIF ends: at From, it has one frame.
	From, To int

	Size     // if zero, Large for a picture and Small for a GIF
	Rate int // of a GIF; if zero, UsualRate

	// As in cabinet.Frame.
	Language    locale.Language
	Calm        bool
	SwitchedOff uint8
}

// UsualEnd is where a GIF ends when only its start is chosen, in a replay of some length.
func UsualEnd(from, ticks int) int { return min(from+UsualSeconds*sim.TicksPerSecond, ticks) }

// Check refuses what no replay could give.
func (o *Options) Check() error {
	switch {
	case o.Size != Size{} && (min(o.Width, o.Height) < MinSide || max(o.Width, o.Height) > MaxSide):
		return fmt.Errorf("the size is %dx%d, but each side must be from %d to %d pixels",
			o.Width, o.Height, MinSide, MaxSide)
	case o.Rate != 0 && !slices.Contains(Rates, o.Rate):
		return fmt.Errorf("a GIF cannot have %d frames a second: choose one of %v", o.Rate, Rates)
	}
	return nil
}

// settle fills in the defaults, and checks the range against a replay's length.
func (o *Options) settle(cab *cabinet.Cabinet, ticks int) error {
	if o.Format == GIF {
		o.Size = cmp.Or(o.Size, Small(cab))
	} else {
		o.Size, o.To = cmp.Or(o.Size, Large), o.From
	}
	o.Rate = cmp.Or(o.Rate, UsualRate)
	for _, tick := range [...]int{o.From, o.To} {
		if tick < 0 || tick > ticks {
			return fmt.Errorf("it has no tick %d: its ticks run from 0 to %d", tick, ticks)
		}
	}
	switch length := o.To - o.From; {
	case length < 0:
		return fmt.Errorf("the range ends at tick %d, before it starts at tick %d", o.To, o.From)
	case length > MaxSeconds*sim.TicksPerSecond:
		return fmt.Errorf("ticks %d to %d are over a GIF's limit of %d seconds (%d ticks)",
			o.From, o.To, MaxSeconds, MaxSeconds*sim.TicksPerSecond)
	}
	return o.Check()
}

func (o *Options) ticksPerFrame() int { return sim.TicksPerSecond / o.Rate }

func (o *Options) shoots(tick int) bool {
	return tick >= o.From && (tick-o.From)%o.ticksPerFrame() == 0
}

// scale is as many whole pixels to a unit as a window of that size has.
func (s Size) scale() int {
	return max(min(max(s.Width, s.Height)/(2*MinSide), min(s.Width, s.Height)/MinSide), 1)
}
