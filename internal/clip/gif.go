package clip

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"math/bits"
	"slices"
)

const (
	// Viewers show a frame with a shorter delay for a tenth of a second.
	leastDelay = 2

	leastClearRun = 16 // pixels
	blockBytes    = 255
)

// gifFile encodes frames as they come, a row at a time: image/gif would keep them all.
// A frame is the box around what changed, clear where nothing did, with a palette of its own.
type gifFile struct {
	Size
	file    []byte
	delayAt int // where the last frame's delay is

	shown  []uint32 // what a viewer has on its screen
	pixels []uint32 // what it should have
	delay  int

	// A frame's rows are gone through twice: to find what changed, and then to write it.
	writing bool
	y       int
	box     image.Rectangle
	palette palette
	row     []byte
	packed  bytes.Buffer
	packer  lzw.Writer
}

func newGIF(size Size) *gifFile {
	const fullColor, loopForEver = 0x70, "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	g := &gifFile{Size: size, shown: make([]uint32, size.Width*size.Height), row: make([]byte, size.Width)}
	g.file = append(append(appendShorts([]byte("GIF89a"), size.Width, size.Height), fullColor, 0, 0), loopForEver...)
	return g
}

func appendShorts(file []byte, values ...int) []byte {
	for _, value := range values {
		file = binary.LittleEndian.AppendUint16(file, uint16(value))
	}
	return file
}

func (g *gifFile) begin(pixels []uint32, delay int) {
	g.pixels, g.delay, g.writing, g.y, g.box = pixels, max(delay, leastDelay), false, 0, image.Rectangle{}
	g.palette.reset()
}

func (g *gifFile) size() int { return len(g.file) }

func (g *gifFile) finish() []byte { return append(g.file, ';') }

func (g *gifFile) advance() (pixels int, done bool) {
	switch {
	case g.writing && g.y == g.box.Max.Y:
		g.closeFrame()
		return 0, true
	case g.writing:
		g.writeRow()
	case g.y < g.Height:
		g.surveyRow()
	case g.box.Empty():
		delay := g.file[g.delayAt:]
		binary.LittleEndian.PutUint16(delay, binary.LittleEndian.Uint16(delay)+uint16(g.delay))
		return 0, true
	default:
		g.openFrame()
		return len(g.palette.tones) * paletteColors, false
	}
	g.y++
	return g.Width, false
}

func (g *gifFile) rows() (wanted, shown []uint32) {
	return g.pixels[g.y*g.Width:][:g.Width], g.shown[g.y*g.Width:][:g.Width]
}

func (g *gifFile) surveyRow() {
	wanted, shown := g.rows()
	first, end := len(wanted), 0
	for x := 0; x < len(wanted); {
		start, color := x, wanted[x]
		if x++; color == shown[start] {
			continue
		}
		for x < len(wanted) && wanted[x] == color && shown[x] != color {
			x++
		}
		g.palette.count(color, x-start)
		first, end = min(first, start), x
	}
	if end > 0 {
		g.box = g.box.Union(image.Rect(first, g.y, end, g.y+1))
	}
}

func (g *gifFile) openFrame() {
	const keepAndClear, ownPalette, leastDepth = 1<<2 | 1, 0x80, 2
	g.palette.choose()
	depth := max(bits.Len(uint(len(g.palette.colors)-1)), leastDepth)
	g.file = append(g.file, 0x21, 0xf9, 4, keepAndClear)
	g.delayAt = len(g.file)
	g.file = append(appendShorts(g.file, g.delay), 0, 0, ',')
	g.file = append(appendShorts(g.file, g.box.Min.X, g.box.Min.Y, g.box.Dx(), g.box.Dy()), ownPalette|byte(depth-1))
	var table [3 * (paletteColors + 1)]byte
	for i, color := range g.palette.colors {
		putColor(table[3*i:], color)
	}
	g.file = append(append(g.file, table[:3<<depth]...), byte(depth))
	g.packed.Reset()
	g.packer.Reset(&g.packed, lzw.LSB, depth)
	g.writing, g.y = true, g.box.Min.Y
}

// writeRow leaves clear each stretch that is right already, unless it is short: where a background scrolls,
// specks of clear would spoil its patterns. A pixel that got only a near colour is mended in a later frame.
func (g *gifFile) writeRow() {
	wanted, shown := g.rows()
	wanted = wanted[g.box.Min.X:g.box.Max.X]
	shown, row := shown[g.box.Min.X:][:len(wanted)], g.row[:len(wanted)]
	var last, given uint32
	var index uint8
	for x := 0; x < len(wanted); {
		end := x
		for end < len(wanted) && wanted[end] == shown[end] {
			end++
		}
		if end-x >= leastClearRun {
			clear(row[x:end])
			x = end
		}
		for end = min(end+1, len(wanted)); x < end; x++ {
			color := wanted[x]
			if color != last {
				last, index = color, g.palette.index(color, color != shown[x])
				given = g.palette.colors[index]
			}
			if color == shown[x] && given != color {
				row[x], last = 0, 0
			} else {
				row[x], shown[x] = index, given
			}
		}
	}
	_, _ = g.packer.Write(row) // writing to memory cannot fail
}

func (g *gifFile) closeFrame() {
	_ = g.packer.Close()
	for block := range slices.Chunk(g.packed.Bytes(), blockBytes) {
		g.file = append(append(g.file, byte(len(block))), block...)
	}
	g.file = append(g.file, 0)
}
