package stages

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/locale"
)

// blockMap pads the top left corner of a map to 13 rows of 13, and returns the "map" key.
func blockMap(corner ...string) string {
	rows := make([]string, blocks)
	copy(rows, corner)
	for y, row := range rows {
		rows[y] = `"` + row + strings.Repeat(" X", max(blocks-len(strings.Fields(row)), 0)) + ` "`
	}
	return `"map": [` + strings.Join(rows, ",") + "]"
}

func rectangle(kind string, x, y, width, height int) string {
	return fmt.Sprintf(`{"type": %q, "x": %d, "y": %d, "width": %d, "height": %d}`, kind, x, y, width, height)
}

func rectangles(list ...string) string {
	return `{"terrain": {"regions": [` + strings.Join(list, ",") + "]}}"
}

func wantTiles(t *testing.T, s Stage, left, top int, want ...string) {
	t.Helper()
	rows := s.Terrain.rows(fileLetters)
	for y, row := range want {
		if got := rows[top+y][left : left+len(row)]; got != row {
			t.Errorf("row %d from column %d is %s, want %s", top+y, left, got, row)
		}
	}
}

func TestBlocksFormat(t *testing.T) {
	s := mustRead(t, "\ufeff{"+blockMap("X r  F S T5 bC B1f0E Ee")+
		`, "name": 7, "bots": ["1*basic", "0*fast", "1*POWER", "1 * fast", "2*armor"]}`)
	wantTiles(t, s, 0, 0, "..~~%%--@...1#..", "..~~%%--@.##.e..")
	wantTiles(t, s, 11, 23, "....")
	if got := writeRuns(s.Queue) + "; " + writeCarriers(s.Queue); got != "1 basic, 1 power, 1 fast, 2 armour; 4" {
		t.Errorf("queue %s", got)
	}
	if s.Base != (Place{14, 0}) || s.Title[locale.English] != "7" || s.Pace != 18 {
		t.Errorf("base %v, title %q, pace %d", s.Base, s.Title, s.Pace)
	}
}

func TestBlocksWithNoBaseGetTheStandardOne(t *testing.T) {
	s := mustRead(t, "Bare title\n\n{"+blockMap()+"}")
	wantTiles(t, s, 11, 23, "####", "#..#", "#..#")
	if len(s.Queue) != 20 || s.Title[locale.English] != "Bare title" {
		t.Errorf("%d enemies, title %q", len(s.Queue), s.Title)
	}
}

func TestEntryStepsAsideForTheBase(t *testing.T) {
	if got := writePlaces(mustRead(t, "{"+blockMap("E")+"}").Entries...); got != "12,0 24,0 4,0" {
		t.Errorf("entries %s", got)
	}
}

func TestRectanglesPaintInOrder(t *testing.T) {
	s := mustRead(t, rectangles(
		rectangle("brick", 16, 0, 64, 48), rectangle("Steel", 112, 16, 16, 16), rectangle("water", 128, 0, 64, 32),
		rectangle("brick", 160, 0, 16, 16), rectangle("brick", 176, 16, 16, 16),
		rectangle("jungle", 192, 0, 32, 32), `{"type": "ice", "x": 224.0, "y": "0", "width": 32, "height": 32}`,
		rectangle("brick-super", 0, 64, 32, 32), rectangle("menu-brick", 32, 64, 32, 32),
		rectangle("inverse-brick", 64, 64, 32, 32), rectangle("blue-brick", 96, 64, 32, 32),
		rectangle("water", 352, 768, 64, 64),
	))
	wantTiles(t, s, 0, 0, "a#5@~9%-.", "231.", "####.")
	wantTiles(t, s, 10, 23, ".####.", ".~..#.", ".~..#.")
}

func TestRectanglesSpawns(t *testing.T) {
	s := mustRead(t, `{"spawn": {
		"enemy": {"list": [{"tier": "d", "drop": true}, {"tier": "B"}], "locations": [{"x": 768, "y": 32}]},
		"player": {"locations": [{"x": 512, "y": 768}]}}}`)
	if !slices.Equal(s.Queue, []Enemy{{Armour, true}, {Fast, false}}) ||
		writePlaces(s.Entries...) != "24,1" || writePlaces(s.Starts...) != "16,24 8,24" {
		t.Errorf("queue %v, entries %v, starts %v", s.Queue, s.Entries, s.Starts)
	}
	if s := mustRead(t, "{}"); writeCarriers(s.Queue) != "4, 11, 18" {
		t.Errorf("an empty file has the queue %v", s.Queue)
	}
}

func TestBadJSONNamesThePlaceAndCause(t *testing.T) {
	enemy := func(keys string) string { return `{"spawn": {"enemy": {` + keys + "}}}" }
	for _, c := range [][2]string{
		{"\r\n{\r\n  \"map\": [,]}", "line 3, column 11: not valid JSON"},
		{"{\n\"map\": [\n", "line 2, column 8: not valid JSON: unexpected end"},
		{`{"map": 3}`, "line 1, column 9: map: expected a list, found number"},
		{`[{}]`, "line 1, column 1: the top of the file: expected an object"},
		{`{"name": "left-pad"}`, "line 1: this JSON is not a stage"},
		{strings.Repeat("[", 99), "line 1, column 33: JSON nested over 32 deep"},
		{`{"a":[` + strings.Repeat("0,", maxJSONTokens), "line 1, column 400001: JSON of over 200000 tokens"},
		{`{"map": [], "terrain": {}}`, `map: the file also has "terrain"`},
		{`{"map": ["X"]}`, "map: it has 1 rows, not 13"},
		{"{" + strings.Replace(blockMap(), " X", "", 1) + "}", "map row 1: it has 12 blocks, not 13"},
		{"{" + blockMap(strings.Repeat("X ", 14)) + "}", "map row 1: it has more than 13 blocks"},
		{"{" + blockMap("", "X Q") + "}", `map row 2, column 2: "Q" is not a block`},
		{"{" + blockMap("Bff") + "}", `map row 1, column 1: "Bff" is not a block`},
		{"{" + blockMap("Tffff") + "}", `map row 1, column 1: "Tffff" is not a block`},
		{"{" + blockMap("E E") + "}", "map row 1, column 2: a second base"},
		{"{" + blockMap() + `, "bots": ["fast"]}`, `bots[0]: "fast" is not a count and a kind`},
		{"{" + blockMap() + `, "bots": ["99*fast", "1*fast"]}`, "bots[1]: a stage takes at most 99"},
		{`{"version": 2}`, `version: "2" is not known`},
		{rectangles(rectangle("lava", 0, 0, 32, 32)), `terrain.regions[0].type: "lava" is not brick`},
		{rectangles(rectangle("ice", 40, 0, 32, 32)), "terrain.regions[0].x: 40 is not a multiple of 16"},
		{rectangles(rectangle("ice", 800, 0, 64, 32)), `terrain.regions[0].width: "64" is not a whole number`},
		{rectangles(`{"type": "ice", "x": 0}`), "terrain.regions[0].y: it is missing"},
		{rectangles(slices.Repeat([]string{"{}"}, maxRegions+1)...), "terrain.regions: a stage takes at most 10000"},
		{enemy(`"list": [{"tier": "e"}]`), `spawn.enemy.list[0].tier: "e" is not a, b, c or d`},
		{enemy(`"list": [{}` + strings.Repeat(",{}", 99) + "]"), "spawn.enemy.list: a stage takes at most 99"},
		{enemy(`"locations": [{"x": 800, "y": 0}]`), `spawn.enemy.locations[0].x: "800" is not a whole number`},
		{enemy(`"locations": [{"x": 384, "y": 768}]`), "spawn.enemy.locations: the place 12,24 overlaps the base"},
	} {
		wantError(t, c[0], c[1])
	}
}

func TestExamplesLoad(t *testing.T) {
	for name, enemies := range map[string]int{"moat.txt": 10, "blocks.json": 12, "regions.json": 8} {
		if got := len(readFile(t, "../../../../examples/stages/"+name).Queue); got != enemies {
			t.Errorf("%s has %d enemies, want %d", name, got, enemies)
		}
	}
}
