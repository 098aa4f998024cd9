package workshop_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	tankedit "gamebox/internal/games/tank/edit"
	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
	"gamebox/internal/workshop"
)

var at = image.Pt

func stroke(s *workshop.Session, squares ...workshop.Point) {
	s.Begin(squares[0])
	for _, p := range squares {
		s.Drag(p)
	}
	s.End()
}

// use strokes with a tool, and the brush whose English name begins so.
func use(s *workshop.Session, tool workshop.Tool, brush string, squares ...workshop.Point) {
	s.Tool = tool
	s.Brush = slices.IndexFunc(s.Brushes(), func(b workshop.Brush) bool {
		return strings.HasPrefix(b.Name[locale.English], brush)
	})
	stroke(s, squares...)
}

// corner draws the top left 6 by 4 squares.
func corner(d *workshop.Draft) string {
	var text strings.Builder
	for p := range workshop.Squares(image.Rect(0, 0, 6, 4)) {
		if text.WriteByte(".#"[min(d.At(p), 1)]); p.X == 5 && p.Y < 3 {
			text.WriteByte(' ')
		}
	}
	return text.String()
}

func TestToolsNibsAndMirrors(t *testing.T) {
	const block, flat, upright, tile = 0, 1, 2, 3
	for _, c := range []struct {
		tool   workshop.Tool
		nib    int
		mirror workshop.Mirror
		path   []workshop.Point
		want   string
	}{
		{workshop.Paint, block, 0, []workshop.Point{at(3, 1)}, "..##.. ..##.. ...... ......"},
		{workshop.Paint, flat, 0, []workshop.Point{at(3, 1)}, "...... ..##.. ...... ......"},
		{workshop.Paint, upright, 0, []workshop.Point{at(3, 1)}, "...#.. ...#.. ...... ......"},
		{workshop.Paint, tile, 0, []workshop.Point{at(0, 0), at(3, 0), at(3, 9)}, "####.. ...#.. ...#.. ...#.."},
		{workshop.Line, tile, 0, []workshop.Point{at(0, 0), at(5, 0), at(3, 3)}, "#..... .#.... ..#... ...#.."},
		{workshop.Frame, tile, 0, []workshop.Point{at(4, 3), at(1, 0)}, ".####. .#..#. .#..#. .####."},
		{workshop.Box, tile, 0, []workshop.Point{at(1, 1), at(5, 3), at(3, 2)}, "...... .###.. .###.. ......"},
		{workshop.Fill, tile, 0, []workshop.Point{at(1, 1)}, "###### ###### ###### ######"},
		{workshop.Paint, tile, workshop.LeftRight, []workshop.Point{at(1, 0)}, ".#..#. ...... ...... ......"},
		{workshop.Paint, tile, workshop.TopBottom, []workshop.Point{at(1, 0)}, ".#.... ...... ...... .#...."},
		{workshop.Paint, tile, workshop.FourWays, []workshop.Point{at(1, 0)}, ".#..#. ...... ...... .#..#."},
		{workshop.Paint, tile, workshop.HalfTurn, []workshop.Point{at(1, 0)}, ".#.... ...... ...... ....#."},
	} {
		s := workshop.NewSession(tanks.Kit, workshop.NewDraft(6, 4))
		s.Nib, s.Mirror = c.nib, c.mirror
		if use(s, c.tool, "Brick", c.path...); corner(s.Draft()) != c.want {
			t.Errorf("%+v drew %s", c, corner(s.Draft()))
		}
	}
}

func TestFillStopsAtOtherCells(t *testing.T) {
	s := workshop.NewSession(tanks.Kit, workshop.NewDraft(6, 4))
	s.Nib = 3
	use(s, workshop.Line, "Steel", at(0, 3), at(3, 0))
	if use(s, workshop.Fill, "Water", at(0, 0)); corner(s.Draft()) != "####.. ###... ##.... #....." {
		t.Error(corner(s.Draft()))
	}
}

func TestARoomGrowsAndShrinksWithinItsWalls(t *testing.T) {
	s := workshop.NewSession(crates.Kit, crates.open(t, "#####\n#@$.#\n#####\n"))
	s.Grow(at(-1, 0), 1)
	s.Grow(at(1, 0), 2)
	s.Grow(at(0, -1), 1)
	s.Grow(at(1, 0), -1)
	if got := crates.Write(s.Draft()); !strings.HasSuffix(got, "\n#######\n#     #\n# @$. #\n#######\n") {
		t.Error(got)
	}
	if s.Grow(at(0, 1), -50); s.Draft().Size != at(7, 3) {
		t.Errorf("it shrank to %v", s.Draft().Size)
	}
}

func TestMarksAreMovedAddedAndErasedOnPurposeOnly(t *testing.T) {
	s := workshop.NewSession(tanks.Kit, tanks.Blanks[0].New())
	use(s, workshop.Paint, "Enemy", at(25, 1), at(20, 6))
	use(s, workshop.Paint, "Enemy", at(6, 6))
	use(s, workshop.Paint, "Eraser", at(4, 0), at(0, 0))
	use(s, workshop.Paint, "Eraser", at(12, 0))
	use(s, workshop.Paint, "Eraser", at(8, 24))
	use(s, workshop.Paint, "1P", at(2, 2))
	entries, starts := s.Draft().Places(tankedit.Entry), s.Draft().Places(tankedit.FirstStart)
	if !slices.Equal(entries, []workshop.Point{at(20, 6), at(0, 0), at(6, 6)}) ||
		!slices.Equal(starts, []workshop.Point{at(2, 2)}) {
		t.Errorf("the entries are %v and 1P is at %v", entries, starts)
	}
}

func TestChecksPointAtTheSquare(t *testing.T) {
	type step struct {
		tool  workshop.Tool
		brush string
		path  []workshop.Point
	}
	dab := func(brush string, p workshop.Point) step { return step{workshop.Paint, brush, []workshop.Point{p}} }
	frame := func(brush string, a, b workshop.Point) step {
		return step{workshop.Frame, brush, []workshop.Point{a, b}}
	}
	for _, c := range []struct {
		bench
		blank int
		steps []step
		says  string
		where workshop.Point
	}{
		{tanks, 0, []step{dab("1P", at(4, 10)), frame("Steel", at(2, 8), at(6, 12))},
			"1P start is sealed in", at(4, 10)},
		{tanks, 0, []step{dab("Water", at(2, 0)), dab("Water", at(0, 2))}, "Enemy entry is sealed in", at(0, 0)},
		{tanks, 0, []step{dab("2P", at(12, 24))}, "2P start is on a base", at(12, 24)},
		{tanks, 1, []step{dab("Eraser", at(16, 24))}, "Give both teams", at(8, 0)},
		{crates, 0, []step{dab("Crate", at(5, 5))}, "Crates: 1. Goals: 0", at(5, 5)},
		{crates, 0, []step{dab("Crate", at(8, 1)), dab("Goal", at(5, 5))}, "A crate can never", at(8, 1)},
		{crates, 0, []step{frame("Wall", at(5, 0), at(5, 7)), dab("Goal", at(7, 2))}, "The keeper is walled", at(7, 2)},
		{crates, 0, []step{frame("Eraser", at(7, 0), at(9, 7)), frame("Wall", at(6, 0), at(6, 7)),
			dab("Eraser", at(6, 2))},
			"The wall has a gap", at(6, 2)},
		{artillery, 0, []step{dab("Start B", at(1, 9))}, "Start B has no ground", at(1, 9)},
		{match3, 0, []step{dab("Ice", at(0, 0)), dab("Hole", at(1, 0)), dab("Hole", at(0, 2))}, "This ice", at(0, 0)},
	} {
		s := workshop.NewSession(c.Kit, c.Blanks[c.blank].New())
		for _, step := range c.steps {
			use(s, step.tool, step.brush, step.path...)
		}
		problems := c.Review(c.game, s.Draft()).Problems
		if len(problems) == 0 || !strings.HasPrefix(problems[0].Text[locale.English], c.says) ||
			problems[0].Places[0].Min != c.where {
			t.Errorf("want %q at %v, and got %v", c.says, c.where, problems)
		}
	}
}

func TestBrickSealsNobodyIn(t *testing.T) {
	s := workshop.NewSession(tanks.Kit, tanks.Blanks[0].New())
	use(s, workshop.Fill, "Brick", at(5, 5))
	if problems := tanks.Review(tanks.game, s.Draft()).Problems; len(problems) > 0 {
		t.Error(problems)
	}
}

func TestATrialWinsByTheRulesOrClaimsNothing(t *testing.T) {
	const hopeless = "moves: 1\nscore: 9000000\n....\n....\n....\n"
	for _, c := range []struct {
		bench
		text string
		want workshop.Verdict
	}{
		{tanks, "enemies: 2 basic\n" + strings.Repeat(strings.Repeat(".", 26)+"\n", 26), workshop.Beaten},
		{crates, crates.builtIn()[9].Text, workshop.Beaten},
		{crates, "#######\n#@$$..#\n#######\n", workshop.Impossible},
		{artillery, artillery.Write(artillery.Blanks[0].New()), workshop.Beaten},
		{match3, match3.Write(match3.Blanks[0].New()), workshop.Beaten},
		{match3, hopeless, workshop.Unknown},
	} {
		trial, share := workshop.NewTrial(c.game, c.Kit, c.travel(t, c.text), 1), float32(0)
		for trial.Advance(300) == workshop.Trying {
			if trial.Share() < share || trial.Share() > 1 {
				t.Fatalf("%s: the progress went from %v to %v", c.game.ID, share, trial.Share())
			}
			share = trial.Share()
		}
		if trial.Verdict != c.want || (trial.Run != nil) != (c.want == workshop.Beaten) {
			t.Errorf("%s: verdict %v, want %v", c.game.ID, trial.Verdict, c.want)
		} else if run := trial.Run; run != nil &&
			(replay.Verify(c.game, run) != nil || run.Result.Outcome(0) != sim.Won) {
			t.Errorf("%s: the run is no win", c.game.ID)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, b := range benches {
		f.Add(b.builtIn()[0].Text)
	}
	f.Add("S..S\n#@@#\n")
	f.Fuzz(func(t *testing.T, text string) {
		for _, b := range benches {
			if d, err := b.Read(text); err == nil && b.Review(b.game, d).Text == "" {
				t.Errorf("%s wrote nothing", b.game.ID)
			}
		}
	})
}
