// Package worldfont supplies 12-pixel glyphs for every script, from bitmapfont.
//
// The browser build must not import it: bitmapfont embeds 2.4 MB. The browser
// fetches canvas.PackGlyphs(worldfont.Glyph) instead.
package worldfont

import (
	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/math/fixed"

	"gamebox/internal/canvas"
)

// Glyph is a canvas.GlyphSource.
func Glyph(r rune) (canvas.Glyph, bool) {
	face := bitmapfont.FaceSC
	bounds, mask, origin, _, ok := face.Glyph(fixed.Point26_6{}, r)
	if !ok {
		return Glyph(canvas.MissingGlyph)
	}
	glyph := canvas.Glyph{Width: bounds.Dx()}
	for y := range glyph.Rows {
		for x := range glyph.Width {
			if _, _, _, alpha := mask.At(origin.X+x, origin.Y+y).RGBA(); alpha != 0 {
				glyph.Rows[y] |= 1 << x
			}
		}
	}
	return glyph, true
}
