package artillery

import (
	"strings"
	"testing"

	"gamebox/internal/sim"
)

var game = NewGame(nil)

// plain is level ground, with A and B 320 pixels apart and C and D behind them.
const plain = `
	scale: 4
	........................
	...C...A.........B...D..
	########################
	########################
	########################
	########################`

// board is a match under test. It has no wind and equal foxes, unless its rules say otherwise.
type board struct {
	*State
	t      *testing.T
	events sim.Events
}

func setUp(t *testing.T, options sim.Options, text, rules string) *board {
	t.Helper()
	var err error
	if options.Overrides, err = game.ReadRules(rules); err != nil {
		t.Fatal(err)
	}
	if options.Levels, err = game.ReadLevels(text); err != nil {
		t.Fatal(err)
	}
	setup, err := game.Setup(options)
	if err != nil {
		t.Fatal(err)
	}
	state, err := game.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	return &board{State: state.(*State), t: t}
}

// begin plays a match up to its first seat's aiming.
func begin(t *testing.T, mode string, seats int, text string, rules ...string) *board {
	t.Helper()
	for _, usual := range []string{"wind.push = 0", "turn.late_health = 0"} {
		if key, _, _ := strings.Cut(usual, " "); !strings.Contains(strings.Join(rules, " "), key) {
			rules = append(rules, usual)
		}
	}
	b := setUp(t, sim.Options{Mode: mode, Seats: seats}, text, strings.Join(rules, "\n"))
	for seat := range seats {
		b.send(seat, sim.Input{Command: sim.Command{Kind: Pick, A: int16(Fox), B: 1}})
	}
	b.until(Aiming)
	return b
}

func duel(t *testing.T, text string, rules ...string) *board {
	t.Helper()
	return begin(t, Duel, 2, text, rules...)
}

// send plays one tick, with an input from one seat.
func (b *board) send(seat int, input sim.Input) {
	inputs := make([]sim.Input, b.Seats)
	inputs[seat] = input
	b.Step(inputs, &b.events)
}

func (b *board) hold(buttons sim.Buttons, ticks int) {
	for range ticks {
		b.send(int(b.Turn), sim.Input{Held: sim.Held{Buttons: buttons}})
	}
}

func (b *board) use(items ...Item) {
	for _, item := range items {
		b.send(int(b.Turn), sim.Input{Command: sim.Command{Kind: UseItem, A: int16(item)}})
	}
}

func (b *board) forfeit(seat int) { b.send(seat, sim.Input{Command: sim.Command{Kind: sim.Forfeit}}) }

// until waits for a phase, with nobody pressing anything.
func (b *board) until(phase Phase) {
	b.t.Helper()
	for b.Phase != phase {
		if b.Over() || b.Tick() > sim.MaxTicks {
			b.t.Fatalf("phase %d never came", phase)
		}
		b.hold(0, 1)
	}
}

// pass lets the clock run out, and waits for the next seat's aiming.
func (b *board) pass() {
	b.t.Helper()
	b.until(Settling)
	b.until(Aiming)
}

// release aims, charges to a power from 0 to 100, and lets go.
func (b *board) release(angle, power int) {
	b.send(int(b.Turn), sim.Input{Held: sim.Held{X: AimAxis(angle)}})
	b.hold(sim.A, max(power*b.Rules.Aim.ChargeTicks/100, 1))
	b.hold(0, 1)
}

// shoot fires, and waits until everything is at rest.
func (b *board) shoot(angle, power int) {
	b.t.Helper()
	b.release(angle, power)
	b.until(Settling)
	for !b.Still() {
		b.hold(0, 1)
	}
}

// On the plain, this shot strikes the other of A and B full on.
const hitAngle, hitPower = 45, 47

func (b *board) seen(kind sim.EventKind) (events sim.Events) {
	for _, event := range b.events {
		if event.Kind == kind {
			events = append(events, event)
		}
	}
	return events
}

func (b *board) x(seat int) int    { return int(b.Fighters[seat].X / Fine) }
func (b *board) y(seat int) int    { return int(b.Fighters[seat].Y / Fine) }
func (b *board) lost(seat int) int { return int(b.Fighters[seat].MaxHealth - b.Fighters[seat].Health) }

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}
