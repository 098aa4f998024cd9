package canvas

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

const sampleSheet = `# Two frames side by side, and one below.
sprite s
ab. c
de. f

gh
sprite x = s flipx
sprite y = s flipy
sprite t = s transpose
sprite w = s swap:ab>ba solid:9 swap:9>m
sprite v = s swap:ab>ba
`

func TestASheetHasFramesAndDerivedSprites(t *testing.T) {
	sprites := map[string][]grid{}
	if err := parseSheet(sampleSheet, sprites); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"s": "ab.de. cf gh", "x": ".ba.ed cf hg", "y": "de.ab. fc gh", "t": "adbe.. cf gh",
		"w": "mm.mm. mm mm", "v": "ba.de. cf gh",
	} {
		var frames []string
		for _, frame := range sprites[name] {
			frames = append(frames, string(frame.letters))
		}
		if got := strings.Join(frames, " "); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
}

var badSheets = map[string]string{
	"ab":                                 "line 1: a row comes before any sprite heading",
	"sprite":                             `line 1: want "sprite NAME"`,
	"sprite a\nsprite b":                 "line 2: sprite a has no rows",
	"sprite a":                           "sprite a has no rows",
	"sprite a\nab\nabc":                  "line 3: the row is 3 wide, the one above 2",
	"sprite a\na b\na":                   "line 3: the row has 1 frames, the one above 2",
	"sprite a\naZ":                       "line 2: 'Z' is not a palette letter",
	"sprite a\n坦":                        "line 2: '坦' is not a palette letter",
	"sprite a\na\nsprite a":              "line 3: sprite a is already defined",
	"sprite a = b":                       "line 1: no earlier sprite is named b",
	"sprite a\na\nsprite b = a spin":     `line 3: "spin" is not a change`,
	"sprite a\na\nsprite b = a swap:a>":  `line 3: "swap:a>" is not a change`,
	"sprite a\na\nsprite b = a solid:ab": `line 3: "solid:ab" is not a change`,
}

func TestABadSheetIsNamedWithItsLineAndCause(t *testing.T) {
	for text, want := range badSheets {
		_, err := readSheets(fstest.MapFS{"art/bad.txt": {Data: []byte(text)}})
		if err == nil || !strings.HasPrefix(err.Error(), "art/bad.txt: "+want) {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}

func FuzzParseSheet(f *testing.F) {
	f.Add(sampleSheet)
	for text := range badSheets {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		sprites := map[string][]grid{}
		if err := parseSheet(text, sprites); err != nil {
			if strings.Contains(err.Error(), "\n") {
				t.Errorf("the error is not one line: %q", err)
			}
			return
		}
		for name, frames := range sprites {
			for _, g := range frames {
				if len(g.letters) == 0 || len(g.letters) != g.width*g.height || checkLetters(string(g.letters)) != nil {
					t.Errorf("%s has the frame %+v", name, g)
				}
			}
		}
	})
}

func TestASheetAndTheFillsAmongItsSpritesShareOneBitmap(t *testing.T) {
	c := New(nil)
	tile := newGrid(100, 100, func(int, int) byte { return 'c' })
	for range 3 {
		sheet := c.Atlas.packAll(map[string][]grid{"tiles": slices.Repeat([]grid{tile}, 60)})
		c.Begin(1, 1)
		for _, sprite := range sheet.Frames("tiles") {
			c.Sprite(sprite, 0, 0)
			c.Fill(Rect{W: 1, H: 1}, Blue[2])
		}
		if slices.ContainsFunc(c.Quads(), func(q Quad) bool { return q.Bitmap != c.Quads()[0].Bitmap }) {
			t.Error("the frame changes bitmap")
		}
		if got := c.Render().RGBAAt(0, 0); Color(got) != Blue[2] {
			t.Errorf("the fill came out %v", got)
		}
	}
}
