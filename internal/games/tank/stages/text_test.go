package stages

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

var emptyRow = strings.Repeat(".", Tiles)

// grid pads the top left corner of a field to 26 rows of 26.
func grid(corner ...string) string {
	rows := slices.Repeat([]string{emptyRow}, Tiles)
	for y, row := range corner {
		rows[y] = row + emptyRow[len(row):]
	}
	return strings.Join(rows, "\n")
}

// wantError checks that the file, or its first stage, is refused with a line that starts as given.
func wantError(t *testing.T, text, want string) {
	t.Helper()
	levels, err := Read(text)
	if err == nil {
		err = levels[0].Err
	}
	if err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got error %v\nwant %s", err, want)
	}
}

func TestPlainGridTakesTheDefaults(t *testing.T) {
	text := grid(".#@%~-1E")
	s := mustRead(t, text)
	want := []Tile{Empty, Brick, Steel, Trees, Water, Ice, TopLeft, Brick &^ TopLeft}
	if got := s.Terrain[0][:8]; !slices.Equal(got, want) {
		t.Errorf("tiles %v, want %v", got, want)
	}
	got := writeRuns(s.Queue) + "; " + writeCarriers(s.Queue)
	if got != "5 basic, 5 fast, 5 power, 5 armour; 4, 11, 18" {
		t.Errorf("queue %s", got)
	}
	if got := writePlaces(slices.Concat([]Place{s.Base}, s.Starts, s.Entries)...); s.Pace != 18 ||
		got != "12,24 8,24 16,24 12,0 24,0 0,0" {
		t.Errorf("pace %d, places %s", s.Pace, got)
	}
	levels, _ := Read(text)
	if got := strings.Join(levels[0].Rows, "\n"); got != grid(".#@%~-##") {
		t.Errorf("rows:\n%s", got)
	}
}

func TestHeadersSetTheStage(t *testing.T) {
	got := mustRead(t, "carriers: 1 3\nTitle: Moat: Part 2\ntitle-zh：护城河\nenemies: 2 Armor，1 fast\npace: 35\n"+
		"base: 0,0\nplayers: 4,4 6, 4 24,24\nentries: 2,0\n"+grid("@@@"))
	want := Stage{
		Title: locale.T("Moat: Part 2", "护城河"), Queue: []Enemy{{Armour, true}, {Armour, false}, {Fast, true}},
		Pace: 35, Starts: []Place{{4, 4}, {6, 4}, {24, 24}}, Entries: []Place{{2, 0}},
	}
	want.Terrain[0][2] = Steel // kept under the entry, but not under the base
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestUntidyFilesReadTheSame(t *testing.T) {
	tidy := "title: Moat\nenemies: 3 fast\n" + grid("#a", "@")
	want := mustRead(t, tidy)
	for name, text := range map[string]string{
		"byte-order mark": "\ufeff" + tidy,
		"CRLF":            strings.ReplaceAll(tidy, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(tidy, "\n", "\r"),
		"spaces":          strings.ReplaceAll(tidy, "\n", " \t\n  "),
		"double spacing":  "\n" + strings.ReplaceAll(tidy, "\n", "\n\n") + "\n\n",
		"capitals":        strings.Replace(strings.ToUpper(tidy), "MOAT", "Moat", 1),
		"bare title":      strings.TrimPrefix(tidy, "title: "),
		"heading":         "My stages\n\n" + tidy,
	} {
		t.Run(name, func(t *testing.T) {
			if got := mustRead(t, text); !reflect.DeepEqual(got, want) {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestTitlesAreCleaned(t *testing.T) {
	for line, want := range map[string]string{
		"title: a\x1b[0m\x00\u202e \t b":    "a[0m b",
		"title: " + strings.Repeat("河", 99): strings.Repeat("河", MaxTitle),
		"Stage 1: Moat":                     "Stage 1: Moat",
		"[Face]":                            "[Face]",
		"1":                                 "1",
	} {
		if got := mustRead(t, line+"\n"+grid()).Title[locale.English]; got != want {
			t.Errorf("%q gives the title %q, want %q", line, got, want)
		}
	}
}

func TestBadTextNamesThePlaceAndCause(t *testing.T) {
	for _, c := range [][2]string{
		{"", "line 1: no stage here"},
		{"Dear diary,\nnothing.", "line 1: no stage here"},
		{grid("", "..x"), "line 2, column 3: 'x' is not a tile"},
		{"  " + grid("河"), "line 1, column 3: '河' is not a tile"},
		{grid()[1:], "line 1, column 26: the row is 25 tiles wide, not 26"},
		{"." + grid(), "line 1, column 27: the row is 27 tiles wide, not 26"},
		{grid()[Tiles+1:], "line 25: the stage ends at row 25"},
		{grid() + "\n" + grid(), "line 27: the stage has 52 rows"},
		{strings.Repeat("#\n", maxLines+1), "line 63937: a file takes at most 63936 lines"},
		{strings.Repeat("#\npace: 1\n", 1001), "line 1998: a file takes at most 999 stages"},
		{strings.Repeat(" ", sim.MaxFileBytes+1), "the file is over the limit of 8 MiB"},
	} {
		wantError(t, c[0], c[1])
	}
}

func TestBadHeadersNameThePlaceAndCause(t *testing.T) {
	for _, c := range [][2]string{
		{"enemys: 2 fast", `line 1: "enemys" is not a header`},
		{"One\nTwo", `line 2: "Two" is neither a header nor a row`},
		{"pace: 1\npace: 2", "line 2: pace: was already given on line 1"},
		{"pace: 36", `line 1, column 7: "36" is not a whole number from 1 to 35`},
		{"enemies:", "line 1, column 9: a stage needs at least one enemy"},
		{"enemies: 0 fast", "line 1, column 10: a stage needs at least one enemy"},
		{"enemies: fast", `line 1, column 10: "fast" is not a count and a kind`},
		{"enemies: 2 slow", `line 1, column 10: "slow" is not basic`},
		{"enemies: 50 fast, 50 basic", "line 1, column 10: a stage takes at most 99 enemies"},
		{"carriers: 21", `line 1, column 11: "21" is not a whole number from 1 to 20`},
		{"carriers:", "line 1, column 10: expected 1 to 99 places in the queue"},
		{"base: 25,0", `line 1, column 7: "25" is not a whole number from 0 to 24`},
		{"base: 2", "line 1, column 7: each place is a column and a row"},
		{"base: 2,2 4,4", "line 1, column 7: the bases are 2 tiles apart; their walls need 4"},
		{"base: 9,23", "line 1, column 7: the place 8,24 overlaps the base at 9,23"},
		{"players: 0,0", "line 1, column 10: a stage takes 2 to 4 of these places, not 1"},
		{"entries:", "line 1, column 9: a stage takes 1 to 8 of these places, not 0"},
		{"entries: 0,-1", `line 1, column 10: "-1" is not a whole number`},
		{"entries: 13,23", "line 1, column 10: the place 13,23 overlaps the base"},
	} {
		wantError(t, c[0]+"\n"+grid(), c[1])
	}
}

func TestBadStageLeavesTheOthersPlayable(t *testing.T) {
	short := grid()[Tiles+1:]
	levels, err := Read(strings.Join([]string{grid("#"), "Short\n" + short, grid("@"), grid("x"), "The end"}, "\n\n"))
	if err != nil {
		t.Fatal(err)
	}
	var playable []bool
	for _, level := range levels {
		playable = append(playable, level.Err == nil)
	}
	if !slices.Equal(playable, []bool{true, false, true, false, false}) {
		t.Fatalf("playable: %v", playable)
	}
	if levels[1].Title[locale.English] != "Short" || levels[2].Rows[0][0] != '@' {
		t.Errorf("stages 2 and 3: %v", levels[1:3])
	}
}

func TestParseTakesOneStage(t *testing.T) {
	if _, err := Parse(grid() + "\n\n" + grid()); err == nil || !strings.HasPrefix(err.Error(), "line 28: a second") {
		t.Errorf("got error %v", err)
	}
}

func BenchmarkParse(b *testing.B) {
	text := Campaign()[0].Text
	for b.Loop() {
		if _, err := Parse(text); err != nil {
			b.Fatal(err)
		}
	}
}

func readFile(t *testing.T, path string) Stage {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return mustRead(t, string(text))
}

// mustRead reads a file of one stage, and checks that converting it loses nothing.
func mustRead(t *testing.T, text string) Stage {
	t.Helper()
	levels, err := Read(text)
	if err != nil || len(levels) != 1 || levels[0].Err != nil {
		t.Fatalf("Read = %v, %v; want one playable stage", levels, err)
	}
	if again, err := Read(levels[0].Text); err != nil || !reflect.DeepEqual(again, levels) {
		t.Fatalf("read again = %v, %v; want %v", again, err, levels)
	}
	stage, err := Parse(levels[0].Text)
	if err != nil {
		t.Fatal(err)
	}
	return stage
}
