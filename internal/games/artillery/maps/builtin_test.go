package maps

import (
	"os"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// checkStarts wants four sound start places, well apart, with each pair about level.
func checkStarts(t *testing.T, name string, m *Map) {
	t.Helper()
	if len(m.Starts) != MaxStarts {
		t.Fatalf("%s has %d start places", name, len(m.Starts))
	}
	for i, start := range m.Starts {
		if !m.Solid.Fits(start.X, start.Y) || !m.Solid.Bears(start.X, start.Y) || start.Y > m.Water()-4*TileSize {
			t.Errorf("%s: nobody can stand at %v", name, start)
		}
		if opposite := m.Starts[i^1]; sim.Abs(start.Y-opposite.Y) > TileSize {
			t.Errorf("%s: %v and %v are not level", name, start, opposite)
		}
		for _, other := range m.Starts[:i] {
			if sim.Abs(start.X-other.X) < 10*TileSize {
				t.Errorf("%s: %v and %v are too near", name, start, other)
			}
		}
	}
}

func TestBuiltInMapsAreFairAndCoverEachTheme(t *testing.T) {
	var themes [Themes]int
	for _, level := range BuiltIn() {
		if level.Err != nil {
			t.Fatal(level.Err)
		}
		m := mustParse(t, level.Text)
		checkStarts(t, level.Title[locale.English], m)
		if m.Title[locale.English] == "" || m.Title[locale.Chinese] == "" {
			t.Errorf("%q lacks a language", m.Title)
		}
		if !m.Random {
			themes[m.Theme]++
		}
	}
	if slices.Min(themes[:]) < 4 {
		t.Errorf("maps by theme: %v", themes)
	}
}

func TestOneMapSpellsHelloWorld(t *testing.T) {
	want := []string{
		"#...# ##### #.... #.... #####",
		"#...# #.... #.... #.... #...#",
		"##### ####. #.... #.... #...#",
		"#...# #.... #.... #.... #...#",
		"#...# ##### ##### ##### #####",
		"..... ..... ..... ..... .....",
		"#...# ##### ####. #.... ####.",
		"#...# #...# #...# #.... #...#",
		"#.#.# #...# ####. #.... #...#",
		"#.#.# #...# #..#. #.... #...#",
		"##### ##### #...# ##### ####.",
	}
	const left, top, pitch, stroke = 15, 13, 19, 3
	rows := BuiltIn()[1].Rows
	for y, letters := range want {
		for i, letter := range strings.Fields(letters) {
			for x := range letter {
				if rows[top+y*stroke][left+i*pitch+x*stroke] != letter[x] {
					t.Fatalf("letter %d differs in row %d", i+1, y+1)
				}
			}
		}
	}
}

func TestRandomMapsFollowTheirSeed(t *testing.T) {
	random := BuiltIn()[len(BuiltIn())-1].Text
	seen := map[uint64]bool{}
	for seed := range uint64(500) {
		m, err := Parse(random, seed)
		if err != nil || m.Solid != Generate(seed).Solid {
			t.Fatalf("seed %d gave another map: %v", seed, err)
		}
		checkStarts(t, "a random map", m)
		seen[sim.Hash(&m.Solid)] = true
	}
	if len(seen) < 500 {
		t.Errorf("only %d maps differ", len(seen))
	}
	if mustParse(t, "seed: 42").Solid != Generate(42).Solid {
		t.Error("a map's own seed was ignored")
	}
}

func TestTheExampleCanBePlayed(t *testing.T) {
	text, err := os.ReadFile("../../../../examples/maps/two-forts.txt")
	if err != nil {
		t.Fatal(err)
	}
	checkStarts(t, "the example", mustParse(t, string(text)))
}
