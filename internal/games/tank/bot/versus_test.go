package bot

import (
	"flag"
	"fmt"
	"testing"

	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

var passes = flag.Int("passes", 0, "measure the 1990 and versus modes over this many passes of their stages")

// series sums up versus matches between two sides, which swap colours.
type series struct {
	matches, ticks, rounds, kills, items, changes int
	sides, teams                                  [3]int // wins, with the draws last
	ends                                          [tank.Drawn + 1]int
}

func (r series) String() string {
	return fmt.Sprintf("won, lost, drawn %v; red, blue %v; a round: %d s, %.1f kills, %.1f items; "+
		"rounds by base, damage, kills, forfeit, drawn %v", r.sides, r.teams[:2], r.ticks/r.rounds/sim.TicksPerSecond,
		float64(r.kills)/float64(r.rounds), float64(r.items)/float64(r.rounds), r.ends)
}

func playSeries(t *testing.T, maps []sim.Level, passes, aSide int, first, second sim.Difficulty) (r series) {
	t.Helper()
	for n := range passes * len(maps) {
		firstTeam, levels := (n+n/len(maps)*(1-len(maps)%2))%2, make([]sim.Difficulty, 2*aSide)
		for seat := range levels {
			levels[seat] = [...]sim.Difficulty{first, second}[seat/aSide^firstTeam]
		}
		options := sim.Options{Mode: tank.ModeVersus, Levels: maps, Stage: 1 + n%len(maps), Seed: 5_000_000 + uint64(n)}
		m := start(t, options, levels...)
		for m.Phase != tank.Victory {
			before := m.counts[tank.RoundEnded]
			if m.step(); m.counts[tank.RoundEnded] > before {
				r.rounds, r.ticks = r.rounds+1, r.ticks+int(m.BattleTicks)
				r.ends[m.RoundEnd]++
			}
		}
		winner := m.Leader()
		if r.teams[winner]++; winner != tank.NoTeam {
			winner ^= firstTeam
		}
		r.sides[winner]++
		r.matches++
		r.changes += m.changes
		r.kills += m.counts[tank.TankDestroyed]
		r.items += m.counts[tank.ItemTaken]
	}
	return r
}

func TestEachLevelBeatsTheOneBelowInVersus(t *testing.T) {
	for aSide := 1; aSide <= 2; aSide++ {
		for i, better := range sim.Difficulties[1:] {
			r := playSeries(t, stages.VersusMaps(), max(*passes, 1), aSide, better, sim.Difficulties[i])
			t.Logf("%d a side, %v against %v: %v", aSide, better, sim.Difficulties[i], r)
			if r.sides[0] < 2*r.sides[1] || r.sides[0] <= r.matches/2 {
				t.Errorf("%d a side, %v against %v: %v", aSide, better, sim.Difficulties[i], r)
			}
			if rate := r.changes * sim.TicksPerSecond / r.ticks; rate >= 12 {
				t.Errorf("the input changed %d times a second", rate)
			}
		}
	}
}

func TestEqualTeamsWinFromEitherSide(t *testing.T) {
	levels := sim.Difficulties[:]
	if *passes == 0 {
		levels = levels[:1]
	}
	for _, level := range levels {
		for aSide := 1; aSide <= 2; aSide++ {
			r := playSeries(t, stages.VersusMaps(), max(*passes, 2), aSide, level, level)
			t.Logf("%d a side, all %v: %v", aSide, level, r)
			if min(r.teams[tank.Red], r.teams[tank.Blue]) < r.matches/5 || r.ends[tank.ByBase] < r.rounds/2 {
				t.Errorf("%d a side, all %v: %v", aSide, level, r)
			}
		}
	}
}

func TestABotPlaysTheSameFromEitherEnd(t *testing.T) {
	rules := []sim.RuleLine{{Key: "round.item_ticks"}}
	for i, level := range stages.VersusMaps() {
		options := sim.Options{Mode: tank.ModeVersus, Stage: i + 1, Overrides: rules}
		m := start(t, options, sim.Hard, sim.Hard)
		m.bots[tank.Blue].(*bot).random = m.bots[tank.Red].(*bot).random
		red, blue := &m.Tanks[tank.Red], &m.Tanks[tank.Blue]
		// Once they are near, whoever acts first on a tick may gain by it.
		far := func() bool { return apart(red.X, red.Y, blue.X, blue.Y) > dangerRange }
		for m.step(); m.Tick() < 600 && (m.Phase == tank.Curtain || far()); {
			if m.step(); m.inputs[tank.Red].Buttons != tank.Reversed(m.inputs[tank.Blue].Buttons) {
				t.Fatalf("%s, tick %d: the inputs are %v", level.Title[0], m.Tick(), m.inputs)
			}
		}
		if m.changes == 0 {
			t.Errorf("%s: nobody moved", level.Title[0])
		}
	}
}

func TestEvenTheEasyBotBeatsAnIdleSeatOnEveryMap(t *testing.T) {
	for i, level := range stages.VersusMaps() {
		m := start(t, sim.Options{Mode: tank.ModeVersus, Stage: i + 1, Seats: 2}, sim.Easy)
		for m.Phase != tank.Victory {
			m.step()
		}
		if m.Leader() != tank.Red || m.RoundEnd != tank.ByBase {
			t.Errorf("%s: team %d leads, and the last round ended by %d", level.Title[0], m.Leader(), m.RoundEnd)
		}
	}
}
