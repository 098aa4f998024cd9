package canvas

import "encoding/binary"

// A glyph table is a whole GlyphSource as bytes, for the browser to fetch when it first needs it.
// Each character of the Basic Multilingual Plane has a width byte, then its rows, little-endian.
const (
	tableGlyphs = 0x10000
	glyphBytes  = 1 + 2*GlyphHeight
)

// PackGlyphs makes a glyph table.
func PackGlyphs(source GlyphSource) []byte {
	table := make([]byte, 0, tableGlyphs*glyphBytes)
	for r := range rune(tableGlyphs) {
		glyph, _ := source(r)
		table = append(table, byte(glyph.Width))
		for _, row := range glyph.Rows {
			table = binary.LittleEndian.AppendUint16(table, row)
		}
	}
	return table
}

// UnpackGlyph reads one character from a glyph table. It reports false if the table is not whole.
func UnpackGlyph(table []byte, r rune) (Glyph, bool) {
	if len(table) != tableGlyphs*glyphBytes {
		return Glyph{}, false
	}
	if r < 0 || r >= tableGlyphs {
		r = MissingGlyph
	}
	entry := table[int(r)*glyphBytes:]
	glyph := Glyph{Width: min(int(entry[0]), GlyphWidth)}
	for y := range glyph.Rows {
		glyph.Rows[y] = binary.LittleEndian.Uint16(entry[1+2*y:])
	}
	return glyph, true
}

// MissingGlyph stands in for a character that no font here has, such as an emoji.
const MissingGlyph = '□'
