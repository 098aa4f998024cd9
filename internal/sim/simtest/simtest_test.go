package simtest

import (
	"strings"
	"testing"
	"testing/synctest"

	"gamebox/internal/sim"
)

// toy is a game of adding up buttons, which a test can break.
type toy struct {
	world struct{ tick, sum int64 }
	rules sim.Rules
	fault func(*toy, sim.Input, *sim.Events)

	uncopied int64
	litter   []byte
}

func (g *toy) Step(inputs []sim.Input, events *sim.Events) {
	if !g.Over() {
		g.world.tick++
		g.world.sum += int64(inputs[0].Buttons)
		g.fault(g, inputs[0], events)
	}
}

func (g *toy) Tick() int  { return int(g.world.tick) }
func (g *toy) Over() bool { return g.world.tick == 200 }
func (g *toy) Result() sim.Result {
	return sim.Result{{Place: g.Tick() / 200, Score: int(g.world.sum)}}
}
func (g *toy) Clone() sim.State         { return new(*g) }
func (g *toy) CopyFrom(other sim.State) { g.world = other.(*toy).world }
func (g *toy) Hash() uint64             { return sim.Hash(&g.world) }

type botFunc func(*toy) sim.Buttons

func (f botFunc) Input(s sim.State) sim.Input { return sim.Input{Held: sim.Held{Buttons: f(s.(*toy))}} }

func sound(*toy, sim.Input, *sim.Events) {}

func steady(*toy) sim.Buttons { return sim.A }

func toyGame(fault func(*toy, sim.Input, *sim.Events), bot botFunc) (*sim.Game, sim.Setup) {
	return &sim.Game{
			ID: "toy", Modes: []sim.Mode{{ID: "sum", MinSeats: 1, MaxSeats: 1}},
			RulesFile: "share = 2", Rules: []sim.RuleSpec{{Key: "share", Max: 9}},
			BuiltIn: func(string) []sim.Level { return make([]sim.Level, 1) },
			New:     func(s sim.Setup) (sim.State, error) { return &toy{rules: s.Rules, fault: fault}, nil },
			NewBot:  func(sim.Difficulty, int, uint64) sim.Bot { return bot },
		}, sim.Setup{
			Game: "toy", Mode: "sum", Seats: 1, Levels: []string{""}, FirstStage: 1, Rules: sim.Rules{"share": 2},
		}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want an error with %q", err, text)
	}
}

func TestASoundGamePasses(t *testing.T) {
	game, _ := toyGame(sound, steady)
	Run(t, game)
}

func TestBrokenGamesFail(t *testing.T) {
	var global int64
	for name, c := range map[string]struct {
		fault func(*toy, sim.Input, *sim.Events)
		want  string
	}{
		"reads a global": {func(g *toy, _ sim.Input, _ *sim.Events) {
			global++
			g.world.sum += global
		}, "the same inputs gave a different hash"},
		"leaves state out of CopyFrom": {func(g *toy, _ sim.Input, _ *sim.Events) {
			g.uncopied++
			g.world.sum += g.uncopied / 150
		}, "a rewind to tick"},
		"fires an event only once": {func(g *toy, _ sim.Input, events *sim.Events) {
			if g.world.tick > g.uncopied {
				g.uncopied = g.world.tick
				events.Add(sim.Event{Tick: g.Tick()})
			}
		}, "a rewind to tick"},
		"depends on a listener": {func(g *toy, _ sim.Input, events *sim.Events) {
			if events != nil {
				g.world.sum++
			}
		}, "with no events kept"},
		"allocates once": {func(g *toy, _ sim.Input, _ *sim.Events) {
			if g.world.tick == 150 {
				g.litter = make([]byte, 64)
			}
		}, "1 allocations"},
		"trusts a command": {func(g *toy, input sim.Input, _ *sim.Events) {
			g.world.sum += [64]int64{}[input.Command.A]
		}, "panic"},
	} {
		t.Run(name, func(t *testing.T) { wantError(t, Check(toyGame(c.fault, steady)), c.want) })
	}
}

func TestBrokenBotsFail(t *testing.T) {
	wantError(t, Check(toyGame(sound, func(g *toy) sim.Buttons { g.world.sum++; return 0 })), "a bot changed the state")
	var global sim.Buttons
	wantError(t, Check(toyGame(sound, func(*toy) sim.Buttons { global++; return global })), "a bot different inputs")
}

func TestAHangFails(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		release := make(chan struct{})
		defer close(release)
		game, setup := toyGame(func(*toy, sim.Input, *sim.Events) { <-release }, steady)
		wantError(t, CheckAnyRules(game, setup), "it hangs")
	})
}

func TestARuleValueThatPanicsIsFound(t *testing.T) {
	game, setup := toyGame(func(g *toy, _ sim.Input, _ *sim.Events) { g.world.sum /= int64(g.rules["share"]) }, steady)
	var err error
	for ; err == nil && setup.Seed < ruleTrials; setup.Seed++ {
		err = CheckAnyRules(game, setup)
	}
	wantError(t, err, "divide by zero")
}

func TestFlat(t *testing.T) {
	type pair struct {
		A int16
		B [2]bool
	}
	type gap struct {
		A bool
		B int32
	}
	type tail struct {
		A int32
		B bool
	}
	if err := Flat[struct{ Pairs [3]pair }](); err != nil {
		t.Error(err)
	}
	wantError(t, Flat[gap](), "3 bytes of padding before B")
	wantError(t, Flat[struct{ Tails [2]tail }](), "Tails[] has 3 bytes of padding at its end")
	wantError(t, Flat[struct{ P *int32 }](), "P is of kind ptr")
	wantError(t, Flat[struct{ N int }](), "N is of kind int")
	wantError(t, Flat[struct{ F float64 }](), "F is of kind float64")
}
