package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"gamebox/internal/bulletml"
	"gamebox/internal/bulletml/stats"
	"gamebox/internal/games"
	"gamebox/internal/games/thunder"
	"gamebox/internal/sim"
)

type patternArgument struct {
	File filePath `arg:"" help:"The BulletML file."`
}

func (a patternArgument) compile() (*bulletml.Pattern, error) {
	data, err := a.File.read()
	if err != nil {
		return nil, err
	}
	pattern, err := bulletml.Compile(string(data))
	if err != nil {
		return nil, a.File.fault(err)
	}
	return pattern, nil
}

type patternStatsCommand struct {
	patternArgument
	Ticks     int      `placeholder:"N" default:"300" help:"How many ticks to run (default: 300)."`
	Rank      float64  `placeholder:"R" default:"0.5" help:"The difficulty, $$rank, from 0 to 1 (default: 0.5)."`
	FixedRand *float64 `placeholder:"R" help:"Make every $$rand this, from 0 to 1, instead of drawing it."`
	Seed      uint64   `placeholder:"N" help:"The seed that $$rand is drawn from (default: 0)."`
	jsonFlag
}

func (*patternStatsCommand) Help() string {
	return `The emitter stands at (240, 160) and aims at (240, 560). It runs once, and no bullet is culled.

Examples:

	gamebox pattern stats examples/patterns/flower.xml
	gamebox pattern stats examples/patterns/comets.xml --ticks 120 --rank 1 --fixed-rand 0.5 --json`
}

// Validate refuses numbers out of range.
func (c *patternStatsCommand) Validate() error {
	if c.Ticks < 0 || c.Ticks > sim.MaxTicks {
		return fmt.Errorf("--ticks must be from 0 to %d", sim.MaxTicks)
	}
	return cmp.Or(checkShare("--rank", c.Rank), checkShare("--fixed-rand", or(c.FixedRand, 0)))
}

func (c *patternStatsCommand) Run(env *Env) error {
	pattern, err := c.compile()
	if err != nil {
		return err
	}
	if pattern.Tops() == 0 {
		env.warn("warning: %v", c.File.fault(errors.New(`no action's label starts with "top", so nothing runs`)))
	}
	report, err := stats.Measure(pattern, stats.Options{Ticks: c.Ticks, Rank: c.Rank, Rand: c.FixedRand, Seed: c.Seed})
	if err != nil {
		return c.File.fault(err)
	}
	if c.JSON {
		return env.sayJSON(report)
	}
	spread := ""
	if report.Live > 0 {
		spread = fmt.Sprintf(", centred on (%.1f, %.1f), %.1f px from the emitter (RMS)",
			report.Centroid[0], report.Centroid[1], *report.RMS)
	}
	return env.say("%d fired in %d ticks; %d live%s", report.Fired, c.Ticks, report.Live, spread)
}

type patternPlayCommand struct {
	patternArgument
	Rank float64 `placeholder:"R" default:"0.5" help:"Where the slider for $$rank begins, from 0 to 1 (default: 0.5)."`
}

func (*patternPlayCommand) Help() string {
	return `You cannot die; hits are counted. The window has a rank slider, pause and single step.

Example:

	gamebox pattern play examples/patterns/flower.xml --rank 0.8`
}

// Validate refuses a rank out of range.
func (c *patternPlayCommand) Validate() error { return checkShare("--rank", c.Rank) }

func (c *patternPlayCommand) Run(ctx context.Context, env *Env) error {
	if _, err := c.compile(); err != nil {
		return err
	}
	levels, err := encodingFlag{Encoding: "UTF-8"}.readLevels(games.Thunder, c.File)
	if err != nil {
		return err
	}
	options := sim.Options{
		Mode: thunder.Pattern, Levels: levels,
		Overrides: []sim.RuleLine{{Key: thunder.RankRule, Value: int(math.Round(c.Rank * thunder.MaxRank))}},
	}
	launch := Launch{Game: games.Thunder, Options: options, LevelFile: string(c.File)}
	return openWindow(ctx, env, launch, "open "+launch.LevelFile)
}

func checkShare(flag string, value float64) error {
	if value >= 0 && value <= 1 {
		return nil
	}
	return fmt.Errorf("%s must be from 0 to 1", flag)
}
