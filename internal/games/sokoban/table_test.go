package sokoban

import (
	"slices"
	"strings"
	"testing"

	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

var game = NewGame(nil)

const yard = `
#######
#     #
#@$  .#
# $  .#
#     #
#######`

const yardSolution = "RRRllldRRR"

// table is a match under test, with the events so far.
type table struct {
	*State
	t      testing.TB
	events sim.Events
}

func sit(t testing.TB, level string, options sim.Options) *table {
	t.Helper()
	options.Levels = []sim.Level{{Text: level}}
	tb := &table{State: simtest.Start[*State](t, game, options), t: t}
	for tb.Phase == Countdown {
		tb.wait(1)
	}
	return tb
}

func (tb *table) send(seat int, commands ...sim.Command) {
	inputs := make([]sim.Input, len(tb.Players))
	for _, inputs[seat].Command = range commands {
		tb.Step(inputs, &tb.events)
	}
}

func (tb *table) wait(ticks int) { tb.send(0, make([]sim.Command, ticks)...) }

func (tb *table) steps(seat int, lurd string) {
	for _, letter := range strings.ToLower(lurd) {
		tb.send(seat, Step(board.Dir(strings.IndexRune("lurd", letter))))
	}
}

func (tb *table) at(x, y int) board.Square { return tb.Board.At(x, y) }

// wantMoves also checks that the position is the one that the moves lead to.
func (tb *table) wantMoves(lurd string) {
	tb.t.Helper()
	p, replayed := &tb.Players[0], tb.Board.Start()
	if got := p.Moves().String(); got != lurd {
		tb.t.Errorf("the moves are %q, want %q", got, lurd)
	}
	replayed.Play(p.Moves())
	if !slices.Equal(replayed.Rows(), p.Position.Rows()) || replayed.Moves != p.Position.Moves ||
		replayed.Pushes != p.Position.Pushes {
		tb.t.Errorf("%q does not lead to %q", p.Moves(), p.Position.Rows())
	}
}

func (tb *table) count(kind sim.EventKind) (n int) {
	for _, event := range tb.events {
		if event.Kind == kind {
			n++
		}
	}
	return n
}

func (tb *table) wantPlaces(want ...int) {
	tb.t.Helper()
	tb.wait(tb.Rules.EndingTicks)
	var got []int
	for _, standing := range tb.Result() {
		got = append(got, standing.Place)
	}
	if !slices.Equal(got, want) {
		tb.t.Errorf("the places are %v, want %v", got, want)
	}
}
