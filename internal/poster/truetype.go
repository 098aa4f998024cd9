package poster

import (
	"encoding/binary"
	"image"
	"maps"
	"math/bits"
	"slices"
	"unicode/utf16"

	"gamebox/internal/canvas"
)

// The font holds printable ASCII. Its em is 12 pixels, so it is crisp at multiples of 12px.
const (
	firstLetter, lastLetter = ' ', '~'

	dot          = 128 // font units in a pixel
	emPixels     = 12
	baselineRow  = 11
	widestPixels = 16
)

// words packs the 16-bit fields that TrueType tables are made of. A 32-bit field is two.
func words(values ...int) (table []byte) {
	for _, value := range values {
		table = binary.BigEndian.AppendUint16(table, uint16(value))
	}
	return table
}

// trueType outlines the canvas's own letters.
func trueType(c *canvas.Canvas) []byte {
	const (
		glyphs          = lastLetter - firstLetter + 2 // glyph 0 is the missing one
		ascent, descent = baselineRow * dot, (canvas.LineHeight - baselineRow) * dot
		widest, runs    = widestPixels * dot, widestPixels / 2 * canvas.LineHeight
	)
	glyf, loca, hmtx := []byte(nil), words(0, 0), words(emPixels/2*dot, 0)
	for letter := firstLetter; letter <= lastLetter; letter++ {
		c.Begin(widestPixels, canvas.LineHeight)
		c.Text(string(letter), 0, 0, canvas.Style{Color: canvas.White})
		shape, left := outline(c.Render())
		glyf = append(glyf, shape...)
		loca = append(loca, words(len(glyf)/2)...)
		// Widths leave out the gap after the last letter.
		advance := c.Font.Width(string(letter)+" ") - c.Font.Width(" ")
		hmtx = append(hmtx, words(int(advance)*dot, left)...)
	}
	name := words(0, 1, 18, 3, 1, 0x409, 1, 14, 0)
	for _, unit := range utf16.Encode([]rune("Gamebox")) {
		name = append(name, words(int(unit))...)
	}
	return assemble(map[string][]byte{
		"glyf": glyf, "loca": loca, "hmtx": hmtx, "name": name,
		"head": words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, emPixels*dot, 0, 0, 0, 0, 0, 0, 0, 0,
			0, -descent, widest, ascent, 0, emPixels, 2, 0, 0),
		"hhea": words(1, 0, ascent, -descent, 0, widest, 0, 0, widest, 1, 0, 0, 0, 0, 0, 0, 0, glyphs),
		"maxp": words(1, 0, glyphs, 4*runs, runs, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0),
		"post": words(3, 0, 0, 0, -dot, dot, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
		"OS/2": slices.Concat(words(1, 7*dot, 400, 5), make([]byte, 54),
			words(0x40, firstLetter, lastLetter, ascent, -descent, 0, ascent, descent, 0, 1, 0, 0)),
		// One subtable of format 4, with one range and the closing one.
		"cmap": words(0, 1, 3, 1, 0, 12, 4, 32, 0, 4, 4, 1, 0,
			lastLetter, 0xffff, 0, firstLetter, 0xffff, 1-firstLetter, 1, 0, 0),
	})
}

// outline makes a glyph with a clockwise contour round each run of lit pixels, and also returns its left edge.
func outline(picture *image.RGBA) (glyph []byte, left int) {
	var ends, xs, ys []int
	var box image.Rectangle
	var pen image.Point
	for row := range picture.Rect.Dy() {
		for x := 0; x < picture.Rect.Dx(); x++ {
			from := x
			for picture.RGBAAt(x, row).R != 0 {
				x++
			}
			if x == from {
				continue
			}
			run := image.Rect(from*dot, (baselineRow-row-1)*dot, x*dot, (baselineRow-row)*dot)
			for _, corner := range [...]image.Point{run.Min, {run.Min.X, run.Max.Y}, run.Max, {run.Max.X, run.Min.Y}} {
				xs, ys, pen = append(xs, corner.X-pen.X), append(ys, corner.Y-pen.Y), corner
			}
			ends, box = append(ends, len(xs)-1), box.Union(run)
		}
	}
	if ends == nil {
		return nil, 0
	}
	const onCurve, noInstructions = 1, 0
	return slices.Concat(words(len(ends), box.Min.X, box.Min.Y, box.Max.X, box.Max.Y), words(ends...),
		words(noInstructions), slices.Repeat([]byte{onCurve}, len(xs)), words(xs...), words(ys...)), box.Min.X
}

func assemble(tables map[string][]byte) []byte {
	const entryBytes = 16
	depth := bits.Len(uint(len(tables))) - 1
	file := words(1, 0, len(tables), entryBytes<<depth, depth, entryBytes*len(tables)-entryBytes<<depth)
	start := len(file) + entryBytes*len(tables)
	var body []byte
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		table, sum := slices.Concat(tables[tag], make([]byte, -len(tables[tag])&3)), uint32(0)
		for word := range slices.Chunk(table, 4) {
			sum += binary.BigEndian.Uint32(word)
		}
		file = append(file, tag...)
		for _, field := range [...]uint32{sum, uint32(start + len(body)), uint32(len(tables[tag]))} {
			file = binary.BigEndian.AppendUint32(file, field)
		}
		body = append(body, table...)
	}
	return append(file, body...)
}
