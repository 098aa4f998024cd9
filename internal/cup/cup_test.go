package cup_test

import (
	"slices"
	"strings"
	"testing"

	"gamebox/internal/cup"
	"gamebox/internal/cup/cuptest"
	"gamebox/internal/games"
	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

func only(game *sim.Game) *sim.Game { return cup.NewGame([]*sim.Game{game}) }

func TestTheCupKeepsTheContract(t *testing.T) {
	quick := cuptest.Quick(games.All, 400)
	for seats := 2; seats <= sim.MaxSeats; seats++ {
		setup, err := quick.Setup(sim.Options{Seats: seats, Seed: uint64(seats)})
		if err == nil {
			err = simtest.Check(games.Cup, setup)
		}
		if err != nil {
			t.Errorf("%d seats: %v", seats, err)
		}
	}
	if err := simtest.Flat[cup.World](); err != nil {
		t.Error(err)
	}
}

func TestNoGameComesTwiceBeforeAllHaveOrTwiceRunning(t *testing.T) {
	openers := map[*sim.Game]bool{}
	for seed := range uint64(10) {
		m := begin(t, games.Cup, sim.Options{Mode: cup.Marathon, Seed: seed})
		var order []*sim.Game
		for _, round := range m.Rounds {
			order = append(order, round.Game)
		}
		for bag := range slices.Chunk(order, len(games.All)) {
			for _, game := range games.All {
				if !slices.Contains(bag, game) {
					t.Fatalf("seed %d: %s is passed over", seed, game.ID)
				}
			}
		}
		if openers[order[0]] = true; len(slices.Compact(order)) != 12 {
			t.Fatalf("seed %d: a game comes twice running", seed)
		}
	}
	if len(openers) < 4 {
		t.Errorf("only %d games ever open the cup", len(openers))
	}
}

func TestEveryStageOfEveryRoundTakesAnyNumberOfSeats(t *testing.T) {
	for _, game := range games.All {
		for i := range max(len(game.Round.Stages), 1) {
			one, round := *game, *game.Round
			if one.Round = &round; round.Stages != nil {
				round.Stages = round.Stages[i : i+1]
			}
			for seats := 2; seats <= sim.MaxSeats; seats++ {
				begin(t, cuptest.Quick([]*sim.Game{&one}, round.Ticks), sim.Options{
					Seats: seats, Difficulty: sim.Difficulties[(i+seats)%len(sim.Difficulties)],
				})
			}
		}
	}
}

func TestEveryRoundEndsWithinTwoMinutesAndPlayingBeatsStandingBy(t *testing.T) {
	for _, game := range games.All {
		m := begin(t, only(game), sim.Options{Seats: 3, Seed: 1})
		m.bots = []sim.Bot{m.game.NewBot(sim.Normal, 0, 1)}
		m.until(cup.Playing)
		if ticks := m.until(cup.Whistle); ticks >= 2*60*sim.TicksPerSecond {
			t.Errorf("%s took %d ticks", game.ID, ticks)
		}
		if points := m.Result().Scores(); points[0] != 10 || points[1] == 10 || points[2] == 10 {
			t.Errorf("%s gave a bot and two idle seats %v", game.ID, points)
		}
	}
}

func TestSeatsApartPlayOneSeedAndEqualsShareTheBetterPlace(t *testing.T) {
	m := begin(t, cuptest.Quick([]*sim.Game{games.Thunder}, 600), sim.Options{Seats: 3})
	m.bots = []sim.Bot{m.game.NewBot(sim.Normal, 0, 1)}
	m.until(cup.Whistle)
	if copies := m.Copies(); copies[1].Hash() != copies[2].Hash() || copies[0].Hash() == copies[1].Hash() {
		t.Error("copies should differ only by their inputs")
	}
	if points := m.Result().Scores(); !slices.Equal(points, []int{10, 6, 6}) {
		t.Errorf("the points are %v", points)
	}
	if m.until(cup.Done); m.Result()[1].Place != 2 || m.Result()[2].Place != 2 {
		t.Errorf("the result is %+v", m.Result())
	}
}

func TestAModeWithTooFewSeatsIsPlayedApart(t *testing.T) {
	game, round := *games.Thunder, *games.Thunder.Round
	game.Round, round.Apart = &round, false
	for seats, copies := range map[int]int{2: 1, 3: 3, 4: 4} {
		if got := len(begin(t, only(&game), sim.Options{Seats: seats}).Copies()); got != copies {
			t.Errorf("%d seats play %d copies", seats, got)
		}
	}
}

func TestACardEndsEarlyOnlyWhenAllAreReadyAndSomebodyPressed(t *testing.T) {
	for name, c := range map[string]struct {
		after    int
		commands []sim.CommandKind
		early    bool
	}{
		"both press":        {30, []sim.CommandKind{cup.GoOn, cup.GoOn}, true},
		"a player, and bot": {30, []sim.CommandKind{cup.GoOn, cup.DontMind}, true},
		"one of two":        {30, []sim.CommandKind{cup.GoOn}, false},
		"bots alone":        {30, []sim.CommandKind{cup.DontMind, cup.DontMind}, false},
		"left-over presses": {0, []sim.CommandKind{cup.GoOn, cup.GoOn}, false},
	} {
		m := begin(t, only(games.Dodge), sim.Options{})
		m.wait(c.after)
		m.command(c.commands...)
		if ticks := m.until(cup.Playing); ticks < sim.TicksPerSecond != c.early {
			t.Errorf("%s: the card stayed %d ticks more", name, ticks)
		}
	}
}

// concede plays a round of two that one seat gives up.
func (m *table) concede(seat int) {
	m.until(cup.Playing)
	commands := make([]sim.CommandKind, m.Seats)
	commands[seat] = cup.GiveUp
	m.command(commands...)
	m.until(cup.Table)
}

func TestGivingUpScoresNothingTheLastRoundIsDoubleAndWinsBreakATie(t *testing.T) {
	m := begin(t, only(games.Dodge), sim.Options{Mode: cup.Short})
	for _, round := range []struct {
		loser  int
		points []int
	}{{0, []int{0, 10}}, {0, []int{0, 20}}, {1, []int{20, 20}}} {
		if m.concede(round.loser); !slices.Equal(m.Result().Scores(), round.points) {
			t.Fatalf("round %d leaves %v, want %v", m.Index+1, m.Result().Scores(), round.points)
		}
	}
	if m.until(cup.Done); m.Result().Outcome(1) != sim.Won || m.Result().Outcome(0) != sim.Lost {
		t.Errorf("the result is %+v", m.Result())
	}
}

func TestASeatThatIsOutKeepsItsPlaceIfItGivesUp(t *testing.T) {
	m := begin(t, only(games.Dodge), sim.Options{Seats: 3})
	m.bots = []sim.Bot{m.game.NewBot(sim.Hard, 0, 1), m.game.NewBot(sim.Hard, 1, 1)}
	for !m.Merit(2).Out {
		m.command()
	}
	m.command(cup.GiveUp, sim.NoCommand, cup.GiveUp)
	if m.until(cup.Table); !slices.Equal(m.Result().Scores(), []int{0, 10, 6}) {
		t.Errorf("the points are %v", m.Result().Scores())
	}
}

func TestWhoeverLeavesComesLastAndTheRestPlayOn(t *testing.T) {
	m := begin(t, cuptest.Quick(games.All, 200), sim.Options{Seats: 3})
	m.until(cup.Table)
	m.command(sim.Forfeit)
	before := m.Players[0].Points
	if m.until(cup.Done); !m.LastRound() || m.Players[0].Points != before || m.Result()[0].Place != 3 {
		t.Errorf("after round %d the result is %+v", m.Index+1, m.Result())
	}
}

func TestTheLastOneLeftWinsAtOnceWhateverThePoints(t *testing.T) {
	m := begin(t, only(games.Dodge), sim.Options{})
	m.concede(1)
	m.command(sim.Forfeit)
	m.command(sim.NoCommand, sim.Forfeit)
	if ticks := m.until(cup.Done); ticks > 15*sim.TicksPerSecond || m.Result().Outcome(1) != sim.Won {
		t.Errorf("after %d ticks the result is %+v", ticks, m.Result())
	}
}

func TestARoundsEventsUnwrapAsItsGameMadeThem(t *testing.T) {
	for _, game := range games.All {
		m := begin(t, cuptest.Quick([]*sim.Game{game}, 500), sim.Options{})
		m.until(cup.Playing)
		alone, err := game.Start(m.Round().Setup)
		if err != nil {
			t.Fatal(err)
		}
		var want, got sim.Events
		for range m.until(cup.Whistle) {
			alone.Step(make([]sim.Input, m.Round().Setup.Seats), &want)
		}
		for _, event := range m.events {
			if event.Kind < sim.FirstGameEvent {
				t.Fatalf("%s: the box would take %+v for the cup's own", game.ID, event)
			}
			if inner, found := m.Unwrap(event, len(m.Copies())-1); found {
				got = append(got, inner)
			}
		}
		if len(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", game.ID, got, want)
		}
	}
}

func dodgeSetup(t testing.TB) sim.Setup {
	setup, err := cuptest.Quick([]*sim.Game{games.Dodge}, 200).Setup(sim.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func TestDamagedTermsAreRefusedWithTheirRoundAndCause(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{`{`, `[`, "round 1: its terms cannot be read"},
		{`"dodge"`, `"cup"`, `round 1: this Gamebox has no round of a game "cup"`},
		{`"Ticks":200`, `"Ticks":7200`, "round 1: it lasts 7200 ticks"},
		{`"Seats":2`, `"Seats":3`, "round 1: it has 3 seats, and the cup has 2"},
		{`"last-standing"`, `"classic"`, `round 1: dodge plays no round in mode "classic"`},
		{`"missile.count":1`, `"missile.count":-1`, "round 1: missile.count is -1"},
	} {
		setup := dodgeSetup(t)
		setup.Levels[0] = strings.Replace(setup.Levels[0], c.from, c.to, 1)
		if _, err := games.Cup.Start(setup); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
	setup := dodgeSetup(t)
	setup.Levels = nil
	if _, err := games.Cup.Start(setup); err == nil {
		t.Error("a cup with no rounds began")
	}
}

func FuzzTerms(f *testing.F) {
	setup := dodgeSetup(f)
	f.Add(setup.Levels[0])
	f.Add("null")
	f.Fuzz(func(t *testing.T, text string) {
		setup.Levels = []string{text}
		if state, err := games.Cup.Start(setup); err == nil {
			(&table{State: state.(*cup.State), t: t}).until(cup.Done)
		}
	})
}
