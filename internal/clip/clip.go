// Package clip makes a picture of a moment of a replay, or a GIF of a range, as resumable work and with no display.
//
// It names no game, and knows no file, clock or screen.
package clip

import (
	"fmt"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// A view's camera and layout follow its Draw, so it is drawn for this long before the first frame.
const leadInTicks = 10 * sim.TicksPerSecond

// What each step costs, in the units of Advance: about the time that one tick of a match takes.
const (
	drawWork      = 10
	pixelsPerWork = 1000
)

// encoder builds a file, a frame at a time.
type encoder interface {
	// begin takes a frame that shows for some hundredths of a second. Its pixels stay as they are until it is encoded.
	begin(pixels []uint32, delay int)

	// advance encodes a little of the frame, and returns about how many pixels it went through.
	advance() (pixels int, done bool)

	size() int
	finish() []byte
}

// Export is a file being made. To cancel it, drop it.
type Export struct {
	options Options
	canvas  *canvas.Canvas
	player  *replay.Player
	view    cabinet.View
	frame   cabinet.Frame
	events  sim.Events

	tick, nextShot int
	pixels         []uint32
	encoder        encoder
	encoding       bool

	file []byte
	err  error
}

// Start readies an export, or says what is wrong with the options or the replay.
func Start(c *canvas.Canvas, cab *cabinet.Cabinet, recorded *replay.Replay, o Options) (*Export, error) {
	if err := o.settle(cab, recorded.Log.Ticks); err != nil {
		return nil, err
	}
	player, err := replay.Play(cab.Game, recorded)
	if err != nil {
		return nil, err
	}
	e := &Export{
		options: o, canvas: c, player: player, view: cab.NewView(c, cabinet.Silence{}),
		nextShot: o.From, pixels: make([]uint32, o.Width*o.Height),
	}
	scale := float32(o.scale())
	e.frame = cabinet.Frame{
		Area:     canvas.Rect{W: float32(o.Width) / scale, H: float32(o.Height) / scale},
		Language: o.Language, Calm: o.Calm, SwitchedOff: o.SwitchedOff,
		Seats: make([]cabinet.Seat, recorded.Setup.Seats),
	}
	if o.Format == GIF {
		e.encoder = newGIF(o.Size)
	} else {
		e.encoder = newPNG(o.Size)
	}
	return e, nil
}

// Advance does some work, and reports whether the export has ended. It draws on the canvas, and needs nothing of
// what is left there, so it may share one with a screen, between that screen's frames.
func (e *Export) Advance(work int) (done bool) {
	for work > 0 && !e.ended() {
		work -= 1 + e.step()
	}
	return e.ended()
}

func (e *Export) ended() bool { return e.file != nil || e.err != nil }

// File is the result, once Advance has ended.
func (e *Export) File() ([]byte, error) { return e.file, e.err }

// Progress is from 0 to 1.
func (e *Export) Progress() float32 {
	o := &e.options
	if e.ended() {
		return 1
	}
	perTick := o.Width * o.Height / pixelsPerWork
	spent := func(tick int) float32 { return float32(tick) + float32(max(tick-o.From, 0))*float32(perTick) }
	return spent(e.tick) / (spent(o.To) + float32(perTick))
}

func (e *Export) step() (work int) {
	switch {
	case e.encoding:
		return e.encode()
	case e.tick == e.nextShot:
		return e.shoot()
	case e.player.Done():
		e.err = fmt.Errorf("tick %d: the match is over, but the replay claims %d ticks",
			e.tick, e.player.Replay.Log.Ticks)
		return 0
	}
	// Each tick is drawn as it is left, unless that was done to shoot it.
	if near := e.tick >= e.options.From-leadInTicks; e.tick == 0 || near && !e.options.shoots(e.tick) {
		e.draw()
		work = drawWork
	}
	e.events = e.events[:0]
	e.player.Advance(1, &e.events)
	e.view.Update(e.player.State, e.events)
	e.tick++
	return work
}

func (e *Export) draw() {
	for seat := range e.frame.Seats {
		who := &e.frame.Seats[seat]
		who.Name, who.Bot = replay.Occupant(e.player.Replay.Handovers, seat, e.tick)
	}
	e.canvas.Begin(e.options.Width, e.options.Height)
	e.canvas.Zoom(float32(e.options.scale()))
	e.view.Draw(e.canvas, e.player.State, &e.frame)
}

func (e *Export) shoot() (work int) {
	o := &e.options
	e.draw()
	e.canvas.RenderTo(e.pixels)
	e.nextShot, e.encoding = min(e.tick+o.ticksPerFrame(), o.To), true
	// Each delay is rounded from the clip's start, so that no error adds up.
	hundredths := func(tick int) int { return ((tick-o.From)*100 + sim.TicksPerSecond/2) / sim.TicksPerSecond }
	e.encoder.begin(e.pixels, hundredths(e.nextShot)-hundredths(e.tick))
	return len(e.pixels) / pixelsPerWork
}

func (e *Export) encode() (work int) {
	pixels, done := e.encoder.advance()
	switch e.encoding = !done; {
	case e.encoder.size() > MaxFileBytes:
		e.err = ErrTooLarge
	case done && e.nextShot == e.options.To:
		e.file = e.encoder.finish()
	}
	return pixels / pixelsPerWork
}
