package canvas

import (
	"slices"
	"strings"
	"testing"
)

func TestPrintableASCIIAndOurSymbolsAreOurOwnAndDistinct(t *testing.T) {
	c := New(func(r rune) (Glyph, bool) {
		t.Errorf("%q was borrowed", r)
		return Glyph{}, false
	})
	letters := []rune("←↑→↓×·…")
	for r := ' '; r <= '~'; r++ {
		letters = append(letters, r)
	}
	seen := map[string]rune{}
	for _, r := range letters {
		c.Begin(16, LineHeight)
		c.Text(string(r), 0, 0, Style{Color: White})
		picture := string(c.Render().Pix)
		if other, ok := seen[picture]; ok {
			t.Errorf("%q looks like %q", r, other)
		}
		seen[picture] = r
	}
}

func TestDigitsShareAWidth(t *testing.T) {
	font := New(boxGlyph).Font
	for _, digit := range "123456789" {
		if font.Width(string(digit)) != font.Width("0") {
			t.Errorf("%c is not as wide as 0", digit)
		}
	}
}

func TestTextTakesItsMeasuredWidthAndIsAligned(t *testing.T) {
	const text = "Hi there"
	for align, share := range map[Align]float32{Left: 0, Middle: 0.5, Right: 1} {
		c := begin(400, 40)
		c.Text(text, 200, 0, Style{Color: White, Align: align, Zoom: 2})
		width, quads := 2*c.Font.Width(text), c.Quads()
		if left, right := quads[0].X0, quads[len(quads)-1].X1; left != 200-share*width || right != left+width {
			t.Errorf("alignment %d puts a width of %v from %v to %v", align, width, left, right)
		}
	}
}

func TestWrap(t *testing.T) {
	font := New(boxGlyph).Font
	for _, test := range []struct{ text, room, want string }{
		{"one two three", "one two", "one two|three"},
		{"one  two", "two", "one|two"},
		{"a\n\nb", "wide", "a||b"},
		{"00000", "00", "00|00|0"},
		{"ab", "", "a|b"},
		{"", "wide", ""},
		{"坦克大战", "坦克大", "坦克大|战"},
		{"坦克大，战", "坦克大", "坦克|大，战"},
		{"坦克（大）", "坦克大", "坦克|（大）"},
	} {
		if got := strings.Join(font.Wrap(test.text, font.Width(test.room)), "|"); got != test.want {
			t.Errorf("%q wraps as %q, want %q", test.text, got, test.want)
		}
	}
}

func TestFitKeepsAsMuchAsFits(t *testing.T) {
	font := New(boxGlyph).Font
	for _, test := range []struct{ text, room, want string }{
		{"Sixty Seconds", "Sixty Seconds", "Sixty Seconds"},
		{"Sixty Seconds", "Sixty...", "Sixty..."},
		{"坦克大战", "坦克...", "坦克..."},
		{"Sixty Seconds", ".", ""},
	} {
		if got := font.Fit(test.text, font.Width(test.room)); got != test.want {
			t.Errorf("%q in the room of %q is %q, want %q", test.text, test.room, got, test.want)
		}
	}
}

func TestALateGlyphIsBlankUntilItArrives(t *testing.T) {
	arrived := false
	c := New(func(r rune) (Glyph, bool) {
		glyph, _ := boxGlyph(r)
		return glyph, arrived
	})
	for _, arrived = range []bool{false, true} {
		c.Begin(20, 20)
		c.Text("坦", 0, 1, Style{Color: White})
		if drawn := Color(c.Render().RGBAAt(5, 5)) == White; drawn != arrived {
			t.Errorf("arrived is %v and drawn is %v", arrived, drawn)
		}
	}
}

func TestAFullGlyphCacheStartsOver(t *testing.T) {
	draw := func(c *Canvas) []uint8 {
		c.Begin(20, 20)
		c.Text("坦", 0, 1, Style{Color: White})
		return c.Render().Pix
	}
	crowded := begin(20, 20)
	for i := range rune(cacheSlots + 10) {
		crowded.Text(string('一'+i), 0, 0, Style{Color: White})
	}
	if !slices.Equal(draw(crowded), draw(New(boxGlyph))) {
		t.Error("a glyph is drawn wrongly after the cache filled")
	}
}

func TestAGlyphTableGivesBackItsSource(t *testing.T) {
	table := PackGlyphs(boxGlyph)
	for asked, stored := range map[rune]rune{0: 0, '坦': '坦', 0xffff: 0xffff, '😀': MissingGlyph, -1: MissingGlyph} {
		want, _ := boxGlyph(stored)
		if got, ok := UnpackGlyph(table, asked); !ok || got != want {
			t.Errorf("%U unpacks as %v, want %v", asked, got, want)
		}
	}
	if _, ok := UnpackGlyph(table[:len(table)-1], 'a'); ok {
		t.Error("a short table was read")
	}
}
