package workshop_test

import (
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"gamebox/internal/games"
	artilleryedit "gamebox/internal/games/artillery/edit"
	match3edit "gamebox/internal/games/match3/edit"
	sokobanedit "gamebox/internal/games/sokoban/edit"
	tankedit "gamebox/internal/games/tank/edit"
	"gamebox/internal/levelcode"
	"gamebox/internal/sim"
	"gamebox/internal/userfile"
	"gamebox/internal/workshop"
)

type bench struct {
	game *sim.Game
	*workshop.Kit
}

var (
	tanks     = bench{games.Tank, tankedit.Kit()}
	crates    = bench{games.Sokoban, sokobanedit.Kit()}
	artillery = bench{games.Artillery, artilleryedit.Kit()}
	match3    = bench{games.Match3, match3edit.Kit()}
	benches   = []bench{tanks, crates, artillery, match3}
)

func (b bench) builtIn() (levels []sim.Level) {
	listed := map[string]bool{}
	for _, mode := range b.game.Modes {
		for _, level := range b.game.LevelsOf(mode) {
			if !listed[level.Text] {
				levels, listed[level.Text] = append(levels, level), true
			}
		}
	}
	return levels
}

func (b bench) open(t rapid.TB, text string) *workshop.Draft {
	t.Helper()
	d, err := b.Read(text)
	if err != nil {
		t.Fatalf("%v, in:\n%s", err, text)
	}
	return d
}

// travel takes a level through a file and then a code.
func (b bench) travel(t rapid.TB, text string) sim.Level {
	t.Helper()
	levels, err := userfile.Levels(b.game, []byte(text), unicode.UTF8)
	var code string
	var pack levelcode.Pack
	if err == nil {
		code, err = levelcode.Encode(levelcode.Of(b.game.ID, "", "", levels...))
	}
	if err == nil {
		pack, err = levelcode.Decode(code)
	}
	if err == nil {
		levels, err = b.game.ReadLevels(pack.Text)
	}
	if err != nil || len(levels) != 1 {
		t.Fatalf("%d levels and %v, from:\n%s", len(levels), err, text)
	}
	return levels[0]
}

func TestEveryBuiltInLevelIsSavedAsItWasOpened(t *testing.T) {
	for _, b := range benches {
		for _, level := range b.builtIn() {
			review := b.Review(b.game, b.open(t, level.Text))
			if back := b.travel(t, review.Text); !reflect.DeepEqual(back, level) {
				t.Errorf("%s: opened\n%s\nand saved\n%s", b.game.ID, level.Text, back.Text)
			}
			if !review.Playable() {
				t.Errorf("%s, %v: %v", b.game.ID, level.Title, review.Problems)
			}
		}
	}
}

func TestNothingThatAFileSaysIsLostToAnEdit(t *testing.T) {
	stage := "title: Moat\ntitle-zh: 护城河\nenemies: 2 fast, 1 armour, 1 fast\ncarriers: 1, 3\npace: 7\nbase: 3,5\n" +
		"players: 0,24 5,24 9,9 20,20\nentries: 24,0 1,1\n" + strings.Repeat(".......e1#@%~-............\n", 26)
	for _, c := range []struct {
		bench
		text string
		said []string
	}{
		{tanks, stage, strings.Split(stage, "\n")[:9]},
		{crates, "Collection: Set\nAuthor: Bo\n\nHall\n\n#######\n#     #\n#@$ . #\n#######\n\nAuthor: Ada\n" +
			"Title-zh: 大厅\nLesson: Push.\nCopyright: nobody\n\nBest\nRR\n",
			[]string{"Collection: Set", "Author: Bo", "Hall", "Author: Ada", "大厅", "Push.", "nobody", "Best\nRR"}},
		{artillery,
			"Hills\nMind the gap\n// by Ada\ntitle-zh: 山\ntheme: snow\nscale: 9\n......\n......\nS....S\n##@@##\n",
			[]string{"title: Hills", "Mind the gap", "// by Ada", "山", "snow", "scale: 9", "..B"}},
		{match3, "// by Ada\ntitle: Pond\ntitle-zh: 池\nkinds: 6\nmoves: 9\nscore: 77\n" +
			"collect: 3 orange\nstars: 80 90\n#....\n.12*.\n.-|@.\n", []string{
			"// by Ada", "Pond", "池", "kinds: 6", "moves: 9", "score: 77", "3 orange", "stars: 80 90", ".12*.", ".-|@.",
		}},
	} {
		s := workshop.NewSession(c.Kit, c.open(t, c.text))
		stroke(s, image.Pt(1, 1))
		saved := c.Write(s.Draft())
		for _, part := range c.said {
			if !s.CanUndo() || !strings.Contains(saved, part) {
				t.Errorf("%s: after an edit (%v), want %q in:\n%s", c.game.ID, s.CanUndo(), part, saved)
			}
		}
	}
}

var titles = rapid.OneOf(rapid.StringMatching(`[A-Za-z0-9 坦克:#@$.;/-]{0,12}`), rapid.SampledFrom([]string{
	"Title: x", "Author: me", "###", "#@$.#", "lurd", "<b>", "// no", "{",
	"Solution", "seed: 3", "Comment:", "::", "a,",
}))

// fiddle makes one step of any kind.
func fiddle(t *rapid.T, s *workshop.Session) {
	d := s.Draft()
	square := rapid.Custom(func(t *rapid.T) workshop.Point {
		return image.Pt(rapid.IntRange(-1, d.Size.X).Draw(t, "x"), rapid.IntRange(-1, d.Size.Y).Draw(t, "y"))
	})
	below := func(n int) int { return rapid.IntRange(0, max(n-1, 0)).Draw(t, "choice") }
	switch properties := s.Kit.Properties(d); below(5) {
	case 0:
		s.Change(func(d *workshop.Draft) { d.Title[below(2)] = workshop.OneLine(titles.Draw(t, "title")) })
	case 1:
		s.Grow([]workshop.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}}[below(4)], below(7)-3)
	case 2:
		if len(properties) > 0 {
			s.Change(func(d *workshop.Draft) { set(t, d, properties[below(len(properties))]) })
		}
	default:
		s.Brush, s.Nib = below(len(s.Brushes())), below(len(s.Kit.Nibs))
		s.Tool, s.Mirror = workshop.Tool(below(int(workshop.Tools))), workshop.Mirror(below(int(workshop.Mirrors)))
		stroke(s, rapid.SliceOfN(square, 1, 3).Draw(t, "stroke")...)
	}
}

func set(t *rapid.T, d *workshop.Draft, p workshop.Property) {
	switch p.Kind {
	case workshop.Number:
		d.Numbers[p.Key] = rapid.IntRange(p.Least, p.Most).Draw(t, p.Key)
	case workshop.Choice:
		d.Numbers[p.Key] = rapid.IntRange(0, len(p.Names)-1).Draw(t, p.Key)
	case workshop.Words:
		d.Texts[p.Key] = workshop.OneLine(titles.Draw(t, p.Key))
	case workshop.Queue:
		d.Queue = rapid.SliceOfN(rapid.Custom(func(t *rapid.T) workshop.Queued {
			kind := rapid.IntRange(0, len(p.Names)-1).Draw(t, "kind")
			return workshop.Queued{Kind: kind, Flagged: rapid.Bool().Draw(t, "flag")}
		}), p.Least, p.Most).Draw(t, "queue")
	}
}

func (b bench) anySession(t *rapid.T, ours []sim.Level) *workshop.Session {
	n := rapid.IntRange(-len(b.Blanks), len(ours)-1).Draw(t, "start")
	if n < 0 {
		return workshop.NewSession(b.Kit, b.Blanks[-n-1].New())
	}
	return workshop.NewSession(b.Kit, b.open(t, ours[n].Text))
}

func TestAnyLevelSurvivesEditorFileAndCode(t *testing.T) {
	for _, b := range benches {
		t.Run(b.game.ID, func(t *testing.T) {
			ours, edited := b.builtIn(), 0
			rapid.Check(t, func(t *rapid.T) {
				s := b.anySession(t, ours)
				for range 6 {
					if fiddle(t, s); b.faulty(s.Draft()) {
						s.Undo()
					}
				}
				if b.faulty(s.Draft()) {
					return // a blank that never got its goal
				}
				if s.CanUndo() {
					edited++
				}
				d, written := s.Draft(), b.Write(s.Draft())
				back := b.open(t, b.travel(t, written).Text)
				if text := b.Write(back); text != written || back.Title != d.Title {
					t.Fatalf("%q was written as\n%s\nand came back as %q\n%s", d.Title, written, back.Title, text)
				}
				// Empty margins are no part of a level, so the squares can be compared only where there are none.
				if back.Size == d.Size && (!slices.Equal(back.Cells, d.Cells) || !slices.Equal(back.Marks, d.Marks) ||
					!slices.Equal(back.Queue, d.Queue)) {
					t.Fatalf("drew %v, and got back %v", d, back)
				}
			})
			if edited < 30 {
				t.Errorf("only %d edited levels were playable", edited)
			}
		})
	}
}

func TestUndoAndRedoRestoreEveryStep(t *testing.T) {
	for _, b := range benches {
		ours := b.builtIn()
		t.Run(b.game.ID, rapid.MakeCheck(func(t *rapid.T) {
			s := b.anySession(t, ours)
			history := []*workshop.Draft{s.Draft().Clone()}
			for range 12 {
				if fiddle(t, s); !s.Draft().Equal(history[len(history)-1]) {
					history = append(history, s.Draft().Clone())
				}
			}
			expect := func(step int) {
				if !reflect.DeepEqual(s.Draft(), history[step]) || s.CanUndo() != (step > 0) {
					t.Fatalf("step %d was %v, and is now %v", step, history[step], s.Draft())
				}
			}
			for step := len(history) - 2; step >= 0; step-- {
				s.Undo()
				expect(step)
			}
			for step := 1; step < len(history); step++ {
				s.Redo()
				expect(step)
			}
		}))
	}
}

// faulty goes by the game's checks alone, so a level that they pass and its reader refuses fails the test.
func (b bench) faulty(d *workshop.Draft) bool {
	return slices.ContainsFunc(b.Check(d), func(p workshop.Problem) bool { return p.Severity == workshop.Fault })
}
