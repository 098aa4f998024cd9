package bot

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"gamebox/internal/games/thunder"
	"gamebox/internal/games/thunder/stages"
	"gamebox/internal/sim"
)

var (
	seeds     = flag.Int("seeds", 10, "how many runs of each stage a measure of strength plays")
	firstSeed = flag.Uint64("first-seed", 1, "the seed of the first")
)

// record is how a bot did in one stage over all the seeds.
type record struct {
	wins    int
	clean   map[string]int // by attack, the runs in which it was met unhit, unshielded and without a bomb
	attacks []string
}

func measure(t *testing.T, stage int, rules, skill sim.Difficulty) record {
	t.Helper()
	r, counts := record{clean: map[string]int{}}, map[sim.EventKind]int{}
	ticks, changes, timeouts := 0, 0, 0
	for i := range *seeds {
		m := start(t, sim.Options{Stage: stage, OneStage: true, Seed: *firstSeed + uint64(i), Difficulty: rules}, skill)
		if m.won() {
			r.wins++
		}
		if int(m.Continues) != m.Rules.Ship.Continues {
			t.Error("it took a continue")
		}
		for n, a := range m.attacks {
			if n == len(r.attacks) {
				r.attacks = append(r.attacks, a.name)
			}
			if !a.struck {
				r.clean[a.name]++
			}
			if a.timedOut {
				timeouts++
			}
		}
		for kind, count := range m.counts {
			counts[kind] += count
		}
		ticks, changes = ticks+m.Tick(), changes+m.changes
	}
	each := func(total int) float64 { return float64(total) / float64(*seeds) }
	var clean []string
	for _, name := range r.attacks {
		clean = append(clean, fmt.Sprint(name, " ", r.clean[name]))
	}
	rate := float64(changes*sim.TicksPerSecond) / float64(ticks)
	t.Logf("stage %d, %v bot: won %d of %d. A run: %.0f s, struck %.1f times, %.1f bombs, %.0f kills, %.1f items, "+
		"%.1f attacks timed out, %.1f changes a second.\nClean: %s", stage, skill, r.wins, *seeds,
		each(ticks)/sim.TicksPerSecond, each(counts[thunder.ShipStruck]), each(counts[thunder.Bombed]),
		each(counts[thunder.Scored]), each(counts[thunder.ItemTaken]), each(timeouts), rate, strings.Join(clean, ", "))
	if rate > 7 {
		t.Errorf("it jitters: its input changed %.1f times a second", rate)
	}
	return r
}

func TestTheHardBotClearsEachStageAndDodgesEveryAttack(t *testing.T) {
	for i := range stages.Campaign() {
		r := measure(t, i+1, sim.Normal, sim.Hard)
		if r.wins*100 < *seeds*80 {
			t.Errorf("stage %d: it won %d of %d, want 80%% or more", i+1, r.wins, *seeds)
		}
		if len(r.attacks) < 4 {
			t.Errorf("stage %d: it met only the attacks %q", i+1, r.attacks)
		}
		for _, name := range r.attacks {
			if r.clean[name] == 0 {
				t.Errorf("stage %d: it never got through %s untouched", i+1, name)
			}
		}
	}
}

func TestAnIdleShipLosesTheFirstStage(t *testing.T) {
	for i := range *seeds {
		if start(t, sim.Options{Stage: 1, OneStage: true, Seed: *firstSeed + uint64(i)}).won() {
			t.Errorf("it won run %d", i)
		}
	}
}
