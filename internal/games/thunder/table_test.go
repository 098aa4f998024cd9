package thunder

import (
	"testing"

	"gamebox/internal/bulletml"
	"gamebox/internal/games/shooter"
	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

var game = NewGame(nil)

// A row that keeps a stage going with nothing on the field.
const quiet = "20:00 0 -20 dart straight -\n"

// table is a match played from a few rows.
type table struct {
	*State
	t      *testing.T
	events sim.Events
}

func start(t *testing.T, options sim.Options, text string) *table {
	t.Helper()
	var err error
	if text != "" {
		if options.Levels, err = game.ReadLevels(text); err != nil {
			t.Fatal(err)
		}
		options.Mode = game.ModeFor(options.Levels, options.Mode)
	}
	setup, err := game.Setup(options)
	if err != nil {
		t.Fatal(err)
	}
	state, err := game.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	return &table{State: state.(*State), t: t}
}

// battle is a match at the first tick of its battle.
func battle(t *testing.T, seats int, text string, rules ...sim.RuleLine) *table {
	t.Helper()
	b := start(t, sim.Options{Seats: seats, Overrides: rules}, text)
	b.until(0, func() bool { return b.Phase == Battle })
	return b
}

// hold plays ticks with the first seat holding buttons.
func (b *table) hold(buttons sim.Buttons, ticks int) {
	for range ticks {
		b.Step([]sim.Input{{Held: sim.Held{Buttons: buttons}}, {}}, &b.events)
	}
}

func (b *table) command(kind sim.CommandKind, value int16) {
	b.Step([]sim.Input{{Command: sim.Command{Kind: kind, A: value}}, {}}, &b.events)
}

func (b *table) until(buttons sim.Buttons, done func() bool) {
	b.t.Helper()
	for ticks := 0; !done(); ticks++ {
		if b.hold(buttons, 1); ticks > 60000 {
			b.t.Fatalf("it never happened; the phase is %d", b.Phase)
		}
	}
}

// shoot puts a still bullet some pixels to the right of the first ship.
func (b *table) shoot(offset int32) {
	b.Bullets.Add(bulletml.Bullet{Pos: shooter.Vec(b.Ships[0].X+offset*pixel, b.Ships[0].Y)})
}

// wreck shoots the first ship until it has burnt out.
func (b *table) wreck() {
	b.t.Helper()
	b.Ships[0].Health = 1
	b.until(0, func() bool { return b.Ships[0].Life == Flying && b.Ships[0].SafeTicks == 0 })
	b.shoot(0)
	b.until(0, b.Ships[0].wrecked)
}

// values lists the Value of each event of a kind so far.
func (b *table) values(kind sim.EventKind) (values []int) {
	for _, event := range b.events {
		if event.Kind == kind {
			values = append(values, event.Value)
		}
	}
	return values
}

func want[T comparable](t *testing.T, what string, got, expected T) {
	t.Helper()
	if got != expected {
		t.Errorf("%s: got %v, want %v", what, got, expected)
	}
}

func TestTheWorldIsFlat(t *testing.T) {
	if err := simtest.Flat[World](); err != nil {
		t.Error(err)
	}
}
