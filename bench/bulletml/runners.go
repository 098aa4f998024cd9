package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"

	"gamebox/internal/bulletml"
	"gamebox/internal/bulletml/stats"
)

// trial is one run of one file.
type trial struct {
	path       string
	ticks      int
	rank, rand float64
}

func usual(path string, ticks int) trial { return trial{path, ticks, 0.5, 0.5} }

func (t trial) args() []string {
	return []string{
		t.path, "--ticks", fmt.Sprint(t.ticks), "--rank", fmt.Sprint(t.rank), "--fixed-rand", fmt.Sprint(t.rand),
	}
}

func ours(t trial) (stats.Report, error) {
	file, err := os.ReadFile(t.path)
	if err != nil {
		return stats.Report{}, err
	}
	pattern, err := bulletml.Compile(string(file))
	if err != nil {
		return stats.Report{}, fmt.Errorf("%s: %w", t.path, err)
	}
	return stats.Measure(pattern, stats.Options{Ticks: t.ticks, Rank: t.rank, Rand: &t.rand})
}

// peer is the path of the other runner.
type peer string

func (p peer) run(t trial) (report stats.Report, err error) {
	out, err := exec.Command(string(p), t.args()...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return report, fmt.Errorf("the peer: %w: %s", err, exit.Stderr)
	} else if err != nil {
		return report, err
	}
	err = json.Unmarshal(out, &report)
	return report, err
}

// agree wants exact counts, and places within a pixel or 1%.
func agree(got, want stats.Report) bool {
	if got.Fired != want.Fired || got.Live != want.Live {
		return false
	}
	near := func(a, b float64) bool { return math.Abs(a-b) <= max(1, math.Abs(b)/100) }
	return got.Live == 0 || want.RMS != nil && near(*got.RMS, *want.RMS) &&
		near(got.Centroid[0], want.Centroid[0]) && near(got.Centroid[1], want.Centroid[1])
}

func describe(r stats.Report) string {
	if r.RMS == nil {
		return fmt.Sprintf("fired %d, live %d", r.Fired, r.Live)
	}
	return fmt.Sprintf("fired %d, live %d, centroid %.2f, rms %.2f", r.Fired, r.Live, *r.Centroid, *r.RMS)
}
