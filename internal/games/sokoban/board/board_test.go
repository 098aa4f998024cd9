package board

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func parse(t testing.TB, text string) *Board {
	t.Helper()
	b, err := Parse(strings.Split(text, "|"))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func play(t *testing.T, p *Position, lurd string) Moves {
	t.Helper()
	moves, err := ParseMoves(lurd)
	if err != nil {
		t.Fatal(err)
	}
	return p.Play(moves)
}

func TestABadBoardIsRefusedWithTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"#####|# $.#|#####":            "no player",
		"######|#@@$.#|######":         "2 players",
		"######|#@$$.#|######":         "unequal boxes (2) and goals (1)",
		"###|#@#|###":                  "no box",
		"#####|#@$.#|## ##":            "open: the player can walk off it at row 3, column 3",
		"#####|#@$.*|#####":            "open",
		"#####|#@$.#|###":              "open",
		"#####|#@$x#|#####":            "row 2, column 4: 'x'",
		strings.Repeat("#", MaxSide+1): "over the limit",
		strings.Repeat("#|", MaxSide):  "over the limit",
	} {
		if _, err := Parse(strings.Split(text, "|")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}

func TestPlayMarksPushesAndStopsAtTheWin(t *testing.T) {
	p := parse(t, "#######|#@ $. #|#######").Start()
	if made := play(t, p, "Rrr"); made.String() != "rR" || !p.Won() || p.Moves != 2 || made.Pushes() != 1 {
		t.Errorf("made %v, won %v", made, p.Won())
	}
}

func TestOnlyOneBoxIsPushedAtATime(t *testing.T) {
	p := parse(t, "#######|#@$$..#|#######").Start()
	for _, d := range Dirs {
		if _, ok := p.Step(d); ok {
			t.Errorf("stepped %v", Walk(d))
		}
	}
}

func TestUndoRestoresThePositionAndLeavesCopiesAlone(t *testing.T) {
	b := parse(t, "######|#@$. #|# $ .#|######")
	p := b.Start()
	made := play(t, p, "RR")
	kept := p.Clone()
	for _, move := range slices.Backward(made) {
		p.Undo(move)
	}
	if !slices.Equal(p.Rows(), b.Rows()) || p.Moves != 0 || p.Pushes != 0 || p.Astray() != 2 {
		t.Errorf("after undoing: %q", p.Rows())
	}
	if kept.Rows()[1] != "#  +$#" || kept.BoxAt(b.At(4, 1)) != 0 {
		t.Errorf("the copy: %q", kept.Rows())
	}
}

func TestALevelThatStartsPackedNeedsAPush(t *testing.T) {
	p := parse(t, "#######|#     #|# @*  #|#######").Start()
	if p.Won() || len(play(t, p, "RurrdL")) != 6 || !p.Won() {
		t.Errorf("won %v after %d moves", p.Won(), p.Moves)
	}
}

func TestKeyIgnoresMarginsAndDecoration(t *testing.T) {
	key := parse(t, "#####|#@$.#|#####").Key()
	if other := parse(t, "  #*#|   ###|  #@$.#|   ###").Key(); other != key {
		t.Errorf("the same puzzle has keys %s and %s", key, other)
	}
	if parse(t, "#####|#.$@#|#####").Key() == key {
		t.Error("another puzzle has the same key")
	}
}

func TestStuckFindsDeadSquaresAndFrozenBoxes(t *testing.T) {
	for text, want := range map[string]int{
		"######|#$ @.#|######":                      1,
		"#######|# $$..#|#@    #|#######":           2,
		"#######|# *$ .#|#@    #|#######":           1,
		"#######|# $ $.#|#@   .#|#######":           0,
		"#######|#  ** #|#@ $ .#|#######":           0,
		"######|#....#|# $$ #|# $$ #|#@   #|######": 4,
		"######|#... #|# $$ #|# $  #|#@   #|######": 0,
	} {
		if got := parse(t, text).Start().Stuck(nil); len(got) != want {
			t.Errorf("%q: %v are stuck, want %d", text, got, want)
		}
	}
}

func TestWalkerGoesRoundBoxes(t *testing.T) {
	b := parse(t, "#######|#@$.# #|#   ###|#######")
	var w Walker
	if moves, ok := w.Walk(nil, b.Start(), b.At(3, 1)); !ok || moves.String() != "drru" {
		t.Errorf("got %v, %v", moves, ok)
	}
	for _, to := range []Square{b.At(2, 1), b.At(5, 1), -1, 9999} {
		if _, ok := w.Walk(nil, b.Start(), to); ok {
			t.Errorf("walked to %d", to)
		}
	}
	if reach := w.Reach(b.Start()); len(reach) != 5 {
		t.Errorf("reached %v", reach)
	}
}

func TestParseMovesExpandsRuns(t *testing.T) {
	if moves, err := ParseMoves("2(2(dr)R) *1\r\n0L"); err != nil || moves.String() != "drdrRdrdrRLLLLLLLLLL" {
		t.Errorf("got %v, %v", moves, err)
	}
	for text, want := range map[string]error{
		"3": ErrBadRun, "(r": ErrBadRun, "r)": ErrBadRun, "0r": ErrBadRun, "(r2)": ErrBadRun,
		"99999999999999999999r": ErrLongRun, "999(999(999r))": ErrLongRun,
	} {
		if _, err := ParseMoves(text); !errors.Is(err, want) {
			t.Errorf("%q gave %v, want %v", text, err, want)
		}
	}
	if _, err := ParseMoves("rrx"); err == nil || !strings.Contains(err.Error(), "move 3") {
		t.Errorf("a stray letter gave %v", err)
	}
}

func FuzzParseMoves(f *testing.F) {
	f.Add("2(3(dr)R) l*U")
	f.Fuzz(func(t *testing.T, text string) {
		moves, err := ParseMoves(text)
		if err != nil {
			return
		}
		if again, err := ParseMoves(moves.String()); err != nil || !slices.Equal(moves, again) {
			t.Fatalf("%v came back as %v, %v", moves, again, err)
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add("######|#@$. #|# * #*|######")
	f.Fuzz(func(t *testing.T, text string) {
		b, err := Parse(strings.Split(text, "|"))
		if err != nil {
			return
		}
		b.Start().Stuck(nil)
		if again, err := Parse(b.Rows()); err != nil || again.Key() != b.Key() {
			t.Fatalf("%q came back with %v", b.Rows(), err)
		}
	})
}
