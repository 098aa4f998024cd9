package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"gamebox/internal/canvas"
	"gamebox/internal/canvas/worldfont"
	"gamebox/internal/clip"
	"gamebox/internal/games/views"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

type exportCommand struct {
	replayArgument
	Output   filePath `short:"o" required:"" placeholder:"OUT" help:"The file to write, ending in .png or .gif."`
	Tick     *int     `placeholder:"N" help:"A PNG's tick (default: the last), or a GIF's first (default: 0)."`
	To       *int     `placeholder:"N" xor:"end" help:"The tick at which a GIF ends."`
	Seconds  *int     `placeholder:"S" xor:"end" help:"How long a GIF is, if the replay lasts (default: 10)."`
	Size     string   `placeholder:"WxH" help:"In pixels (default: 1280x720 for a PNG, about 640x360 for a GIF)."`
	FPS      *int     `name:"fps" placeholder:"N" help:"A GIF's frames a second: 10, 15, 20 or 30 (default: 20)."`
	Language string   `enum:"en,zh" default:"en" help:"Of the words in the picture: en or zh."`
	Calm     bool     `help:"Less shake and flashing."`
}

func (*exportCommand) Help() string {
	return `It needs no display. A second is 60 ticks, and a GIF is at most 60 seconds long.

Examples:

	gamebox autoplay tank --stage 1 --record match.gbr
	gamebox replay export match.gbr -o moment.png --tick 900
	gamebox replay export match.gbr -o clip.gif --tick 600 --seconds 5`
}

// options checks all that does not depend on the replay.
func (c *exportCommand) options() (clip.Options, error) {
	o := clip.Options{
		Format: clip.Format(strings.ToLower(filepath.Ext(string(c.Output)))), Language: locale.Match(c.Language),
		Calm: c.Calm,
	}
	switch {
	case o.Format != clip.PNG && o.Format != clip.GIF:
		return o, fmt.Errorf("%s: the output's name must end in .png or .gif", c.Output)
	case o.Format == clip.PNG && (c.To != nil || c.Seconds != nil || c.FPS != nil):
		return o, errors.New("--to, --seconds and --fps are for a GIF; a PNG shows one --tick")
	case c.Seconds != nil && (*c.Seconds < 1 || *c.Seconds > clip.MaxSeconds):
		return o, fmt.Errorf("--seconds is %d, but must be from 1 to %d", *c.Seconds, clip.MaxSeconds)
	case c.FPS != nil && *c.FPS == 0:
		return o, fmt.Errorf("--fps must be one of %v", clip.Rates)
	case c.FPS != nil:
		o.Rate = *c.FPS
	}
	if c.Size != "" {
		width, height, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(c.Size), "×", "x"), "x")
		o.Width, _ = strconv.Atoi(width)
		if o.Height, _ = strconv.Atoi(height); o.Width == 0 || o.Height == 0 {
			return o, fmt.Errorf("--size is %q, but must be a width and a height, such as 640x360", c.Size)
		}
	}
	return o, o.Check()
}

// span is the range that the flags ask for, in a replay of some length.
func (c *exportCommand) span(format clip.Format, ticks int) (from, to int) {
	if c.Tick != nil {
		from = *c.Tick
	} else if format == clip.PNG {
		from = ticks
	}
	switch {
	case format == clip.PNG:
		return from, from
	case c.To != nil:
		return from, *c.To
	case c.Seconds != nil:
		return from, min(from+*c.Seconds*sim.TicksPerSecond, ticks)
	}
	return from, clip.UsualEnd(from, ticks)
}

func (c *exportCommand) Run(ctx context.Context, env *Env) error {
	o, err := c.options()
	if err != nil {
		return usageError{err}
	}
	player, err := c.open()
	if err != nil {
		return err
	}
	if err := c.checkOutput(); err != nil {
		return c.Output.fault(err)
	}
	o.From, o.To = c.span(o.Format, player.Replay.Log.Ticks)
	file, err := clip.Make(ctx, canvas.New(worldfont.Glyph), views.Playable(), player.Replay, o)
	if ctx.Err() != nil {
		return c.Output.fault(errors.New("stopped, and nothing was written"))
	} else if err != nil {
		return c.File.fault(err)
	}
	if err := c.Output.write(file); err != nil {
		return err
	}
	what := fmt.Sprintf("tick %d", o.From)
	if o.Format == clip.GIF {
		what = fmt.Sprintf("ticks %d to %d", o.From, o.To)
	}
	return env.say("Wrote %s: %s of %d, in %d KiB", c.Output, what, player.Replay.Log.Ticks, (len(file)+1023)>>10)
}

// checkOutput finds the usual mistakes before the work is done.
func (c *exportCommand) checkOutput() error {
	if _, err := os.Stat(filepath.Dir(string(c.Output))); errors.Is(err, os.ErrNotExist) {
		return errNoFolder
	}
	input, _ := os.Stat(string(c.File))
	if output, err := os.Stat(string(c.Output)); err == nil && output.IsDir() {
		return errFolder
	} else if err == nil && os.SameFile(input, output) {
		return errors.New("this is the replay itself")
	}
	return nil
}
