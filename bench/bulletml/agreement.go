package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"gamebox/internal/bulletml/patterngen"
	"gamebox/internal/bulletml/stats"
	"gamebox/internal/sim"
)

type tally struct{ agreed, differed, unstable int }

func (t *tally) count(agreed bool) bool {
	if agreed {
		t.agreed++
	} else {
		t.differed++
	}
	return agreed
}

func (t *tally) report(name string) error {
	fmt.Printf("%s: %d of %d agree", name, t.agreed, t.agreed+t.differed+t.unstable)
	if t.unstable > 0 {
		fmt.Printf("; in %d the peer's own answer turns on rounding", t.unstable)
	}
	if fmt.Println(); t.differed > 0 {
		return fmt.Errorf("%s: %d differ", name, t.differed)
	}
	return nil
}

// compare runs a trial on both, and prints any difference.
func (t *tally) compare(p peer, run trial) error {
	got, err := ours(run)
	if err != nil {
		return err
	}
	want, err := p.run(run)
	if err != nil {
		return err
	}
	verdict := "differs"
	switch {
	case agree(got, want):
		t.agreed++
		return nil
	case turnsOnRounding(p, run, want):
		t.unstable++
		verdict = "turns on rounding"
	default:
		t.differed++
	}
	fmt.Printf("%s: %s\n  ours %s\n  peer %s\n", strings.Join(run.args(), " "), verdict, describe(got), describe(want))
	return nil
}

// turnsOnRounding reports whether the peer disagrees with itself when the settings move by next to nothing.
func turnsOnRounding(p peer, run trial, want stats.Report) bool {
	for _, nudge := range []float64{1e-13, -1e-13, 1e-11, -1e-11, 1e-9, -1e-9} {
		nudged := run
		nudged.rank, nudged.rand = min(1, max(0, run.rank+nudge)), min(1, max(0, run.rand+nudge))
		if again, err := p.run(nudged); err == nil && !agree(again, want) {
			return true
		}
	}
	return false
}

func randomTrial(path string, random *sim.Random, mostTicks int) trial {
	share := func() float64 { return float64(random.Below(21)) / 20 }
	return trial{path, 1 + random.Below(mostTicks), share(), share()}
}

// checkSettings runs the published patterns at other ranks, values of $rand and lengths.
func checkSettings(p peer, rows []row) error {
	var t tally
	var random sim.Random
	for _, r := range rows {
		for range 4 {
			if err := t.compare(p, randomTrial(r.path, &random, 900)); err != nil {
				return err
			}
		}
	}
	return t.report("other settings")
}

// checkRandom leaves behind only the files on which the two differ.
func checkRandom(p peer, first uint64, count int) error {
	folder, err := os.MkdirTemp("", "bulletml-")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(folder) }()
	var t tally
	for seed := first; t.agreed+t.differed+t.unstable < count; seed++ {
		path, random := filepath.Join(folder, fmt.Sprint(seed, ".xml")), sim.Random(seed)
		if err := os.WriteFile(path, []byte(patterngen.Pattern(seed)), 0o600); err != nil {
			return err
		}
		before := t.differed
		if err := t.compare(p, randomTrial(path, &random, 200)); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		if t.differed == before {
			_ = os.Remove(path)
		}
	}
	return t.report("random patterns")
}
