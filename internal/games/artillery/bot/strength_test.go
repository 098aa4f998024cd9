package bot

import (
	"slices"
	"testing"
	"time"

	"gamebox/internal/games/artillery"
	"gamebox/internal/sim"
)

var game = artillery.NewGame(New)

// longestMatch is far beyond what the water allows.
const longestMatch = 40 * 60 * sim.TicksPerSecond

func start(t testing.TB, options sim.Options) *artillery.State {
	t.Helper()
	setup, err := game.Setup(options)
	if err != nil {
		t.Fatal(err)
	}
	state, err := game.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	return state.(*artillery.State)
}

// play runs bots, a seat each, until done or the end, and returns the events.
func play(s *artillery.State, bots []sim.Bot, done func() bool) (events sim.Events) {
	inputs := make([]sim.Input, s.Seats)
	for !s.Over() && s.Tick() < longestMatch && (done == nil || !done()) {
		for seat, bot := range bots {
			inputs[seat] = bot.Input(s)
		}
		s.Step(inputs, &events)
	}
	return events
}

// tally sums up a series. Wins are those of the first skill named.
type tally struct {
	wins, draws, firstSeat, drowned, flooded, timeouts, accuracy, walked int

	ticks             []int
	items             [artillery.ItemKinds]int
	picked, prevailed [artillery.Characters]int
	firstByMap        []int
}

// series plays matches on every map in turn, moving the skills on by a team each time round.
func series(t testing.TB, mode string, count int, levels ...sim.Difficulty) (sum tally) {
	t.Helper()
	stages := len(game.BuiltIn(mode))
	sum.firstByMap = make([]int, stages)
	for n := range count {
		s := start(t, sim.Options{Mode: mode, Seats: len(levels), Seed: uint64(n + 1), Stage: n%stages + 1})
		shift := n % 2 * (s.Seats / 2)
		bots := make([]sim.Bot, s.Seats)
		for i, level := range levels {
			seat := (i + shift) % s.Seats
			bots[seat] = New(level, seat, uint64(n))
		}
		events := play(s, bots, nil)
		if !s.Over() {
			t.Fatalf("%s, seed %d: the match did not end", mode, n+1)
		}
		sum.add(s, events, shift)
		sum.firstByMap[n%stages] += one(s.Winner == 0)
	}
	slices.Sort(sum.ticks)
	return sum
}

func one(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func (sum *tally) add(s *artillery.State, events sim.Events, seat int) {
	sum.ticks = append(sum.ticks, s.Tick())
	sum.wins += one(int(s.Winner) == s.Team(seat))
	sum.draws += one(s.Winner == artillery.NoWinner)
	sum.firstSeat += one(s.Winner == 0)
	sum.flooded += one(s.Flooding())
	sum.accuracy += s.Accuracy(seat)
	sum.walked += int(s.Fighters[seat].Stride)
	for seat, f := range s.Fighters[:s.Seats] {
		sum.picked[f.Character]++
		sum.prevailed[f.Character] += one(int(s.Winner) == s.Team(seat))
	}
	for _, event := range events {
		sum.timeouts += one(event.Kind == artillery.TimedOut)
		sum.drowned += one(event.Kind == artillery.Defeated && artillery.Fate(event.Value) == artillery.Drowned)
		if event.Kind == artillery.ItemUsed {
			sum.items[event.Value]++
		}
	}
}

func TestBetterBotsWin(t *testing.T) {
	const count = 15
	for _, pair := range [][]sim.Difficulty{{sim.Hard, sim.Normal}, {sim.Normal, sim.Easy}} {
		if sum := series(t, artillery.Duel, count, pair...); 100*sum.wins < 70*count || sum.timeouts > 0 {
			t.Errorf("%v: won %d of %d, and ran out of time %d times", pair, sum.wins, count, sum.timeouts)
		}
	}
}

func TestEveryModeEnds(t *testing.T) {
	series(t, artillery.TeamPlay, 3, sim.Easy, sim.Normal, sim.Normal, sim.Easy)
	series(t, artillery.Free, 3, sim.Easy, sim.Normal, sim.Hard)
}

// timed keeps the least time that each call took over several playings of one match, which leaves out the noise.
type timed struct {
	sim.Bot
	least *[]time.Duration
}

func (b timed) Input(s sim.State) sim.Input {
	began := time.Now()
	input := b.Bot.Input(s)
	if took := time.Since(began); s.Tick() == len(*b.least) {
		*b.least = append(*b.least, took)
	} else {
		(*b.least)[s.Tick()] = min((*b.least)[s.Tick()], took)
	}
	return input
}

// BenchmarkHardBot plays four hard bots on every map, and reports the dearest tick of any of them.
func BenchmarkHardBot(b *testing.B) {
	least := make([][]time.Duration, sim.MaxSeats*len(game.BuiltIn(artillery.Free)))
	for b.Loop() {
		for stage := range len(least) / sim.MaxSeats {
			bots := make([]sim.Bot, sim.MaxSeats)
			for seat := range bots {
				bots[seat] = timed{New(sim.Hard, seat, 1), &least[stage*sim.MaxSeats+seat]}
			}
			play(start(b, sim.Options{Mode: artillery.Free, Seats: len(bots), Stage: stage + 1}), bots, nil)
		}
	}
	b.ReportMetric(float64(slices.Max(slices.Concat(least...)).Microseconds()), "worst-µs")
}
