// Package stats measures a pattern under fixed conventions, so that runners can be compared.
// It is a tool: unlike the engine, it uses floats and the clock.
package stats

import (
	"fmt"
	"math"
	"runtime"
	"time"

	"gamebox/internal/bulletml"
)

// The budgets, which are far above a game's.
const (
	MaxBullets = 1_000_000
	MaxWork    = 5_000_000
)

// usualBullets is the room that is made before the first tick, as a game would.
const usualBullets = 16_384

var emitter, target = bulletml.Pixels(240, 160), bulletml.Pixels(240, 560)

// Options say how to run a pattern.
type Options struct {
	Ticks int
	Rank  float64
	Rand  *float64 // the value of every $rand; if nil they are drawn from Seed
	Seed  uint64
}

// Report is what a pattern did.
type Report struct {
	Fired       int         `json:"fired"`
	Live        int         `json:"live"`
	Centroid    *[2]float64 `json:"centroid"` // nil where nothing lives
	RMS         *float64    `json:"rms"`      // of the distance from the emitter
	BulletTicks int64       `json:"bullet_ticks"`
	Seconds     float64     `json:"seconds"` // of the ticks alone
}

// Measure runs a pattern once, with no culling. Meeting a budget is an error, since the figures would be the budget's.
func Measure(pattern *bulletml.Pattern, o Options) (Report, error) {
	config := bulletml.Config{
		Patterns: []*bulletml.Pattern{pattern}, MaxBullets: MaxBullets, MaxWork: MaxWork, Seed: o.Seed,
	}
	if o.Rand != nil {
		config.FixRand, config.Rand = true, fixed(*o.Rand)
	}
	field := bulletml.NewField(config)
	field.Reserve(usualBullets)
	field.SetTarget(0, target)
	field.Start(bulletml.Emitter{Pos: emitter, Rank: fixed(o.Rank)})

	var report Report
	runtime.GC() // so that collecting what reading left behind is not timed
	start := time.Now()
	for range o.Ticks {
		report.BulletTicks += int64(len(field.Bullets()))
		if field.Step(); field.Overrun().Budget != bulletml.NoBudget {
			return Report{}, overrunError(field.Overrun())
		}
	}
	report.Seconds = time.Since(start).Seconds()
	report.Fired, report.Live = field.Fired(), len(field.Bullets())
	report.Centroid, report.RMS = spread(field.Bullets())
	return report, nil
}

func overrunError(o bulletml.Overrun) error {
	cause := fmt.Sprintf("fires past the budget of %d live bullets, or of 64 MiB for their scripts", MaxBullets)
	if o.Budget == bulletml.WorkBudget {
		cause = fmt.Sprintf("runs past the budget of %d commands a tick; it may loop or recurse with no wait", MaxWork)
	}
	return &bulletml.Error{Line: int(o.Line), Cause: fmt.Sprintf("in tick %d the pattern %s", o.Tick, cause)}
}

func spread(bullets []bulletml.Bullet) (centroid *[2]float64, rms *float64) {
	if len(bullets) == 0 {
		return nil, nil
	}
	var x, y, squares float64
	for _, b := range bullets {
		dx, dy := float(b.Pos.X-emitter.X), float(b.Pos.Y-emitter.Y)
		x, y, squares = x+dx, y+dy, squares+dx*dx+dy*dy
	}
	n := float64(len(bullets))
	return &[2]float64{rounded(float(emitter.X) + x/n), rounded(float(emitter.Y) + y/n)},
		new(rounded(math.Sqrt(squares / n)))
}

func fixed(v float64) bulletml.Fixed { return bulletml.Fixed(math.Round(v * float64(bulletml.One))) }

func float(v bulletml.Fixed) float64 { return float64(v) / float64(bulletml.One) }

// rounded keeps four decimals, which is about what the engine's trigonometry is good for.
func rounded(v float64) float64 { return math.Round(v*1e4) / 1e4 }
