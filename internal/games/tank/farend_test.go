package tank

import (
	"slices"
	"testing"

	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// changeEnds begins a map twice: in the second match each player has the other team's seat, and the same luck.
func changeEnds(t *testing.T, level sim.Level, seats int, seed uint64) (first, second *State) {
	t.Helper()
	stage, err := stages.Parse(level.Text)
	if err != nil {
		t.Fatal(err)
	}
	stage.Starts = stage.StartsFor(seats)
	options := sim.Options{Mode: ModeVersus, Seats: seats, Seed: seed}
	first = newMatch(t, options, []stages.Stage{stage}, "round.item_ticks = 120").State
	stage.Entries = stage.Opposite().Entries
	second = newMatch(t, options, []stages.Stage{stage}, "round.item_ticks = 120").State
	second.toss = 1 - first.toss
	return first, second
}

func TestMirroredInputsGiveMirroredPlayOnEveryMap(t *testing.T) {
	for _, level := range stages.VersusMaps() {
		for seed := range uint64(8) {
			seats := 2 + 2*int(seed%2)
			first, second := changeEnds(t, level, seats, seed)
			inputs, mirrored, random := make([]sim.Input, seats), make([]sim.Input, seats), sim.Random(seed)
			var far FarEnd
			for first.Phase <= Battle {
				for seat := range inputs {
					if random.OneIn(20) {
						inputs[seat].Buttons = brawl(first, seat, &random)
					}
					mirrored[(seat+seats/2)%seats].Buttons = Reversed(inputs[seat].Buttons)
				}
				first.Step(inputs, nil)
				second.Step(mirrored, nil)
				if first.Phase == Battle && !sameButForTeams(first, far.Of(second)) {
					t.Fatalf("%s, seed %d: the ends differ on tick %d", level.Title[0], seed, first.Tick())
				}
			}
			if first.RoundWinner != NoTeam && second.RoundWinner != 1-first.RoundWinner {
				t.Errorf("%s, seed %d: team %d won from both ends", level.Title[0], seed, first.RoundWinner)
			}
		}
	}
}

// brawl mostly drives at a rival, since ties arise where tanks meet.
func brawl(s *State, seat int, random *sim.Random) sim.Buttons {
	me, rival := &s.Tanks[seat], &s.Tanks[(seat+s.Seats/2)%s.Seats]
	to := toward(rival.X-me.X, rival.Y-me.Y)
	if random.OneIn(2) {
		to = Direction(random.Below(4))
	}
	return to.Button() | sim.A*sim.Buttons(random.Below(2))
}

func sameButForTeams(a, b *State) bool {
	half := a.Seats / 2
	return a.Terrain == b.Terrain && a.Teams == [...]Team{b.Teams[Blue], b.Teams[Red]} &&
		slices.Equal(a.Tanks[:a.Seats], slices.Concat(b.Tanks[half:a.Seats], b.Tanks[:half])) &&
		slices.EqualFunc(a.Shells(), b.Shells(), func(x, y Shell) bool {
			y.Owner = uint8((int(y.Owner) + half) % a.Seats)
			return x == y
		})
}

func TestTheTossForWhoActsFirstFallsToEitherTeam(t *testing.T) {
	var wins [2]int
	for seed := range uint64(100) {
		s, _ := changeEnds(t, stages.VersusMaps()[0], 2, seed)
		wins[s.inTurn(0)]++
	}
	if min(wins[Red], wins[Blue]) < 35 {
		t.Errorf("red and blue were first %v times", wins)
	}
}
