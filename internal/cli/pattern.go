package cli

import (
	"errors"
	"fmt"

	"gamebox/internal/bulletml"
	"gamebox/internal/bulletml/stats"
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
	isShare := func(v float64) bool { return v >= 0 && v <= 1 }
	switch {
	case c.Ticks < 0 || c.Ticks > sim.MaxTicks:
		return fmt.Errorf("--ticks must be from 0 to %d", sim.MaxTicks)
	case !isShare(c.Rank):
		return errors.New("--rank must be from 0 to 1")
	case c.FixedRand != nil && !isShare(*c.FixedRand):
		return errors.New("--fixed-rand must be from 0 to 1")
	}
	return nil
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
