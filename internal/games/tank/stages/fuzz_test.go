package stages

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gamebox/internal/locale"
)

func drawStage(t *rapid.T) Stage {
	place := rapid.Custom(func(t *rapid.T) Place {
		return Place{rapid.IntRange(0, Tiles-2).Draw(t, "x"), rapid.IntRange(0, Tiles-2).Draw(t, "y")}
	})
	enemy := rapid.Custom(func(t *rapid.T) Enemy {
		return Enemy{Kind(rapid.IntRange(0, Kinds-1).Draw(t, "kind")), rapid.Bool().Draw(t, "carrier")}
	})
	title := rapid.Map(rapid.String(), CleanTitle)
	s := Stage{
		Title: locale.T(title.Draw(t, "title"), title.Draw(t, "chinese")),
		Queue: rapid.SliceOfN(enemy, 1, MaxEnemies).Draw(t, "queue"),
		Pace:  rapid.IntRange(1, MaxPace).Draw(t, "pace"),
		Base:  place.Draw(t, "base"),
	}
	if rapid.Bool().Draw(t, "versus") {
		s.makeVersus(place.Filter(func(p Place) bool { return p.distance(s.Base) >= MinBaseDistance }).Draw(t, "blue"))
	}
	free := place.Filter(func(p Place) bool { return !slices.ContainsFunc(s.Bases(), p.overlaps) })
	s.Starts = rapid.SliceOfN(free, minStarts, MaxStarts).Draw(t, "starts")
	if s.Versus {
		s.Starts = s.Starts[:len(s.Starts)&^1]
	}
	s.Entries = rapid.SliceOfN(free, 1, MaxEntries).Draw(t, "entries")
	for i, tile := range rapid.SliceOfN(rapid.IntRange(0, int(Ice)), Tiles*Tiles, Tiles*Tiles).Draw(t, "tiles") {
		s.Terrain[i/Tiles][i%Tiles] = Tile(tile)
	}
	for _, base := range s.Bases() {
		s.Terrain.Fill(base, Empty)
	}
	return s
}

func TestWritingLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		all := rapid.SliceOfN(rapid.Custom(drawStage), 1, 3).Draw(t, "stages")
		var texts []string
		for _, s := range all {
			texts = append(texts, s.Text())
		}
		levels, err := Read(strings.Join(texts, "\n\n"))
		if err != nil || len(levels) != len(all) {
			t.Fatalf("read %d of %d stages: %v", len(levels), len(all), err)
		}
		for i, level := range levels {
			if got, err := Parse(level.Text); err != nil || !reflect.DeepEqual(got, all[i]) {
				t.Fatalf("stage %d came back as %+v, %v", i+1, got, level.Err)
			}
		}
	})
}

func checkOneLine(t *testing.T, err error) {
	t.Helper()
	if message := err.Error(); len(message) > 500 || strings.ContainsAny(message, "\r\n\x1b") {
		t.Fatalf("the error is not one short line: %q", message)
	}
}

func checkPlayable(t *testing.T, s Stage) {
	t.Helper()
	if (len(s.Queue) == 0) != s.Versus || len(s.Queue) > MaxEnemies || s.Pace < 1 || s.Pace > MaxPace ||
		len(s.Starts) < 2 || len(s.Starts) > MaxStarts || len(s.Entries) < 1 || len(s.Entries) > MaxEntries {
		t.Fatalf("out of limits: %+v", s)
	}
	bases := s.Bases()
	for i, p := range slices.Concat(bases, s.Starts, s.Entries, s.StartsFor(MaxStarts)) {
		if min(p.X, p.Y) < 0 || max(p.X, p.Y) > Tiles-2 || i >= len(bases) && slices.ContainsFunc(bases, p.overlaps) {
			t.Fatalf("bad place %v", p)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("Moat\nenemies: 2 fast\ncarriers: 1\npace: 3\nbase: 4,4\nplayers: 0,0 2,0\nentries: 9,9\n" + grid("#@%~-a"))
	f.Add("base: 0,24 24,0\nplayers: 4,24 20,0\n" + grid("#@%~-a"))
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := Parse(text); err != nil {
			checkOneLine(t, err)
		} else {
			checkPlayable(t, s)
		}
	})
}

func FuzzRead(f *testing.F) {
	f.Add("title: A\n" + grid("#") + "\r\n\r\nB\n" + grid("@"))
	f.Add(`{"name": "A", "bots": ["2*fast"], ` + blockMap("E R F S T5 B1f0e") + "}")
	f.Add(rectangles(rectangle("brick", 16, 0, 64, 48)))
	f.Add(`{"spawn":{"enemy":{"list":[{"tier":"a","drop":true}]},"player":{"locations":[{"x":0,"y":32}]}}}`)
	f.Fuzz(func(t *testing.T, text string) {
		levels, err := Read(text)
		if err != nil {
			checkOneLine(t, err)
		}
		for _, level := range levels {
			if level.Err != nil {
				checkOneLine(t, level.Err)
				continue
			}
			s := mustRead(t, level.Text)
			checkPlayable(t, s)
			if again := newLevel(s, nil); !reflect.DeepEqual(again, level) {
				t.Fatalf("%v came back as %v", level, again)
			}
		}
	})
}
