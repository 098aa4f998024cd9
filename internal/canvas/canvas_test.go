package canvas

import (
	"image"
	"slices"
	"strings"
	"testing"
)

// boxGlyph lends a filled box for any character, with the character's low bits as its top row.
func boxGlyph(r rune) (Glyph, bool) {
	const fullRow = 1<<GlyphWidth - 1
	glyph := Glyph{Width: GlyphWidth}
	for y := range glyph.Rows {
		glyph.Rows[y] = fullRow
	}
	glyph.Rows[0] = uint16(r & fullRow)
	return glyph, true
}

func begin(width, height int) *Canvas {
	c := New(boxGlyph)
	c.Begin(width, height)
	return c
}

// spriteOf packs rows of palette letters, given with spaces between them.
func spriteOf(c *Canvas, rows string) Sprite {
	lines := strings.Fields(rows)
	return c.Atlas.pack(grid{len(lines[0]), len(lines), []byte(strings.Join(lines, ""))})
}

// wantPicture compares the frame with rows of palette letters, where "." is unpainted.
func wantPicture(t *testing.T, c *Canvas, want string) {
	t.Helper()
	picture := c.Render()
	var rows []string
	for y := range picture.Rect.Dy() {
		var row []rune
		for x := range picture.Rect.Dx() {
			letter := rune(slices.Index(inks[:], Color(picture.RGBAAt(x, y))))
			if Color(picture.RGBAAt(x, y)) == rgb(0) {
				letter = clearLetter
			}
			row = append(row, letter)
		}
		rows = append(rows, string(row))
	}
	if got := strings.Join(rows, " "); got != want {
		t.Errorf("the picture is\n%s, want\n%s", got, want)
	}
}

func TestNeighboursMeetOnWholePixelsAtAnyScale(t *testing.T) {
	c := New(boxGlyph)
	for _, scale := range []float32{1, 1.25, 1.5, 2.625, 3, 3.3} {
		c.Begin(2000, 100)
		c.Move(0.4, 0.7)
		c.Zoom(scale)
		for i := range 100 {
			c.Fill(Rect{float32(i) * 3.5, 0.3, 3.5, 5}, White)
		}
		if len(c.Quads()) != 100 {
			t.Fatalf("scale %v: %d quads", scale, len(c.Quads()))
		}
		var edge float32
		for _, q := range c.Quads() {
			if q.X0 != edge || q.X1 != Round(q.X1) || q.Y0 != Round(q.Y0) || q.Y1 != Round(q.Y1) {
				t.Fatalf("scale %v: %+v follows an edge at %v", scale, q, edge)
			}
			edge = q.X1
		}
	}
}

func TestDrawing(t *testing.T) {
	for name, test := range map[string]struct {
		draw func(c *Canvas, s Sprite)
		want string
	}{
		"sprite":  {func(c *Canvas, s Sprite) { c.Sprite(s, 1, 1) }, "..... .abc. .d.e. .fgh."},
		"flipped": {func(c *Canvas, s Sprite) { c.Sprite(s.Flipped(), 1, 1) }, "..... .cba. .e.d. .hgf."},
		"flipped over the edge": {
			func(c *Canvas, s Sprite) { c.Sprite(s.Flipped(), -1, 2) }, "..... ..... ba... .d...",
		},
		"zoomed over the edge": {
			func(c *Canvas, s Sprite) { c.Move(-1, -1); c.Zoom(2); c.Sprite(s, 0, 0) }, "abbcc d..ee d..ee fgghh",
		},
		"two clips": {
			func(c *Canvas, s Sprite) { c.Clip(Rect{1, 0, 9, 9}); c.Clip(Rect{0, 0, 9, 2}); c.Sprite(s, 0, 0) },
			".bc.. ..e.. ..... .....",
		},
		"restored": {
			func(c *Canvas, s Sprite) { p := c.Save(); c.Clip(Rect{}); c.Zoom(3); c.Restore(p); c.Sprite(s, 0, 0) },
			"abc.. d.e.. fgh.. .....",
		},
		"over a fill": {
			func(c *Canvas, s Sprite) { c.Fill(Rect{0, 0, 4, 2}, White); c.Sprite(s, 0, 0) }, "abc9. d9e9. fgh.. .....",
		},
		"panel": {func(c *Canvas, s Sprite) { c.Panel(s, Rect{0, 0, 5, 4}, 1, White) }, "abbbc d...e d...e fgggh"},
		"tile":  {func(c *Canvas, s Sprite) { c.Tile(s, Rect{0, 0, 4, 4}, White) }, "abca. d.ed. fghf. abca."},
	} {
		t.Run(name, func(t *testing.T) {
			c := begin(5, 4)
			test.draw(c, spriteOf(c, "abc d.e fgh"))
			wantPicture(t, c, test.want)
		})
	}
}

func TestWhatCannotBeSeenMakesNoQuad(t *testing.T) {
	c := begin(10, 10)
	for _, r := range []Rect{{10, 0, 5, 5}, {0, -5, 5, 5}, {2, 2, 0, 5}, {5, 5, -3, 2}, {1, 1, 0.2, 0.2}} {
		c.Fill(r, White)
	}
	c.Fill(Rect{0, 0, 5, 5}, White.Alpha(0))
	c.Clip(Rect{20, 20, 5, 5})
	c.Fill(Rect{0, 0, 50, 50}, White)
	if len(c.Quads()) != 0 {
		t.Errorf("drew %+v", c.Quads())
	}
}

func TestRenderTintsAndBlends(t *testing.T) {
	c := begin(1, 1)
	c.Fill(Rect{0, 0, 1, 1}, Color{0, 0, 200, 255})
	c.Fade(0.2)
	c.Tinted(spriteOf(c, "m"), 0, 0, Color{255, 255, 0, 255})
	if got, want := Color(c.Render().RGBAAt(0, 0)), (Color{51, 40, 160, 255}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestABitmapReportsEachChangeOnce(t *testing.T) {
	b := NewBitmap(8, 8)
	b.Set(1, 5, White)
	b.Set(4, 2, White)
	if first, second := b.TakeChanges(), b.TakeChanges(); first != image.Rect(1, 2, 5, 6) || !second.Empty() {
		t.Errorf("the changes are %v and then %v", first, second)
	}
}

func TestAMovingSpriteKeepsItsSizeAtAFractionalScale(t *testing.T) {
	c, sprite := New(nil), NewBitmap(7, 7).Sprite()
	c.Begin(100, 100)
	c.Zoom(1.44)
	for step := range 20 {
		c.Moving(&sprite, 10+float32(step)*0.3, 10, White)
		q := c.Quads()[step]
		if middle := (10 + float32(step)*0.3) * 1.44; q.X1-q.X0 != 10 || q.X0+5 < middle-1 || q.X0+5 > middle+1 {
			t.Errorf("step %d covers %v to %v, want 10 pixels around %v", step, q.X0, q.X1, middle)
		}
	}
}
