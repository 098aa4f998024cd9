package worldfont

import (
	"testing"

	"gamebox/internal/canvas"
)

func TestTheBrowsersTableMatchesTheDesktopsGlyphs(t *testing.T) {
	table := canvas.PackGlyphs(Glyph)
	for r := range rune(0x10000) {
		want, _ := Glyph(r)
		if got, ok := canvas.UnpackGlyph(table, r); !ok || got != want {
			t.Fatalf("%U unpacks as %v, want %v", r, got, want)
		}
	}
}

func TestEachScriptHasGlyphsOfItsOwn(t *testing.T) {
	seen := map[[canvas.GlyphHeight]uint16]bool{{}: true}
	for _, r := range string(canvas.MissingGlyph) + "坦克あ한Жéβ" {
		glyph, _ := Glyph(r)
		if seen[glyph.Rows] {
			t.Errorf("%c is blank, or looks like another", r)
		}
		seen[glyph.Rows] = true
	}
}
