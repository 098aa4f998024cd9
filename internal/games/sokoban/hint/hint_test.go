package hint

import (
	"testing"

	"gamebox/internal/games/sokoban/board"
)

var doorway = []string{
	"#####",
	"#   ####",
	"# $ #  #",
	"#@$ .  #",
	"#   # .#",
	"########",
}

func parse(t *testing.T, rows []string, lurd string) (*board.Board, board.Moves) {
	t.Helper()
	b, err := board.Parse(rows)
	if err != nil {
		t.Fatal(err)
	}
	moves, _ := board.ParseMoves(lurd)
	if moves = b.Start().Play(moves); moves.String() != lurd {
		t.Fatalf("%s plays as %s", lurd, moves)
	}
	return b, moves
}

func advise(a *Adviser, made board.Moves, patience int) Status {
	for a.Ask(made, patience); a.Advance(3) == Thinking; {
	}
	return a.Status()
}

func TestFollowingHintsWins(t *testing.T) {
	b, made := parse(t, doorway, "dr")
	a, p := New(b, nil), b.Start()
	var walker board.Walker
	for p.Play(made); !p.Won(); {
		if status := advise(a, made, Patience); status != Found || p.Pushes > 30 {
			t.Fatalf("after %s: status %d", made, status)
		}
		box, d, _ := a.Next()
		walk, _ := walker.Walk(nil, p, b.Next(box, d.Opposite()))
		made = append(made, p.Play(append(walk, board.Push(d)))...)
	}
}

func TestALostPositionGoesBackToJustBeforeTheFatalPush(t *testing.T) {
	const sound = "RRRRlll"
	for _, after := range []string{"U", "UdrrrurD"} {
		b, made := parse(t, doorway, sound+after)
		a := New(b, nil)
		status := advise(a, made, Patience)
		back, ok := a.Back()
		if want := len(sound); status != Lost || !ok || back != want {
			t.Fatalf("%s: status %d, back to %d, want %d", after, status, back, want)
		}
		p := b.Start()
		if p.Play(append(made[:back], a.Moves()...)); !p.Won() {
			t.Errorf("%s does not win from there", a.Moves())
		}
	}
}

func TestAnUnsolvableLevelHasNowhereToGoBackTo(t *testing.T) {
	b, made := parse(t, []string{"#######", "#@$ $.#", "#.#####", "###"}, "R")
	a := New(b, nil)
	status := advise(a, made, Patience)
	if _, ok := a.Back(); status != Lost || ok {
		t.Errorf("status %d, back: %v", status, ok)
	}
}

func TestWithNoPatienceOnlyAKnownSolutionHelps(t *testing.T) {
	b, solution := parse(t, doorway, "RRRRurDllllluurDldRR")
	_, made := parse(t, doorway, "udRRl")
	if status := advise(New(b, nil), made, 0); status != NoIdea {
		t.Errorf("with no solution: status %d", status)
	}
	a := New(b, solution)
	if status := advise(a, made, 0); status != Found || a.Moves().String() != "r"+solution[2:].String() {
		t.Errorf("status %d, moves %s", status, a.Moves())
	}
}
