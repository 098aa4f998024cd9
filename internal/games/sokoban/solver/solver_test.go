package solver

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/games/sokoban/board"
)

const plenty = 2_000_000

func parse(t testing.TB, text string) *board.Position {
	t.Helper()
	b, err := board.Parse(strings.Split(text, "|"))
	if err != nil {
		t.Fatal(err)
	}
	return b.Start()
}

// storeroom needs its goals filled in order, and is too large for the opening search.
const storeroom = "###############|#...  #       #|#...  # $ $ $ #|#...    $ #   #|#...  #   $ $ #|" +
	"####### $  #  #|      # $ $ $ #|      # $ $ # #|      #   @   #|      #########"

func wins(from *board.Position, moves board.Moves) bool {
	p := from.Clone()
	return slices.Equal(p.Play(moves), moves) && p.Won()
}

func TestSlicingNeverChangesTheAnswer(t *testing.T) {
	p := parse(t, storeroom)
	whole, sliced := New(p, Options{}), New(p, Options{})
	if whole.Advance(plenty) != Solved || !wins(p, whole.Solution()) {
		t.Fatalf("status %d", whole.Status())
	}
	for sliced.Advance(7) == Searching {
	}
	if !slices.Equal(whole.Solution(), sliced.Solution()) || whole.Effort() != sliced.Effort() {
		t.Errorf("at once: %+v; in slices: %+v", whole.Effort(), sliced.Effort())
	}
}

func TestEffortDescribesTheSolution(t *testing.T) {
	s := New(parse(t, "#######|#     #|#@$   #|# $. .#|#######"), Options{})
	s.Advance(plenty)
	e := s.Effort()
	if got := fmt.Sprint(e.Shortest, e.Pushes, e.LeastPushes); got != "true 5 5" || e.BoxLines < 3 || e.BoxChanges < 2 {
		t.Errorf("%v has %+v", s.Solution(), e)
	}
}

func TestWalledOffThingsAreDecorationOrSpoilTheLevel(t *testing.T) {
	for text, want := range map[string]Status{
		"#######|#@$.#*#|#######":     Solved,
		"########|#@$.#$.#|########":  Unsolvable,
		"#######|#@$ #.#|#######":     Unsolvable,
		"#####|#@#*#|#####":           Unsolvable,
		"######|#    #|#@*  #|######": Solved,
	} {
		if got := New(parse(t, text), Options{}).Advance(plenty); got != want {
			t.Errorf("%q gave status %d, want %d", text, got, want)
		}
	}
}

func TestAWonPositionIsSolvedByNoMoves(t *testing.T) {
	p := parse(t, "#####|#@$.#|#####")
	p.Step(board.Right)
	if s := New(p, Options{}); s.Advance(1) != Solved || len(s.Solution()) != 0 {
		t.Errorf("status %d, moves %v", s.Status(), s.Solution())
	}
}

func TestRunningOutOfMemoryProvesNothing(t *testing.T) {
	p := parse(t, storeroom)
	if got := New(p, Options{Memory: 1, Shortest: true}).Advance(plenty); got != GaveUp {
		t.Errorf("the shortest gave status %d", got)
	}
	if got := New(p, Options{Memory: 1}).Advance(100_000); got != Searching && got != Solved {
		t.Errorf("any solution gave status %d", got)
	}
}

func TestTableKeepsPositionsWhoseHashesCollide(t *testing.T) {
	const positions = 300_000 // about ten pairs of these share a 32-bit hash
	table := newTable(1)
	for round := range 2 {
		for i := range int32(positions) {
			if got, fresh := table.add(set{mix(uint64(i), 1)}, 0); got != i || fresh != (round == 0) {
				t.Fatalf("position %d got number %d", i, got)
			}
		}
	}
}
