package canvas

import (
	"image"
	"slices"
	"unsafe"
)

// A pixel as a word has red in its lowest byte and alpha in its highest.
const (
	opaque    uint32 = 0xff000000
	whiteWord uint32 = 0xffffffff
)

// Words is a picture's own pixels, one to a word. Every target is little-endian.
func Words(picture *image.RGBA) []uint32 {
	return unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(picture.Pix))), len(picture.Pix)/4)
}

// Render paints the frame in software, over black, for thumbnails, exported
// pictures and tests. It samples as the GPU does: the nearest pixel.
func (c *Canvas) Render() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, c.width, c.height))
	c.RenderTo(Words(picture))
	return picture
}

// RenderTo is Render into the Words of a picture of the frame's size.
func (c *Canvas) RenderTo(pixels []uint32) {
	fill(pixels, opaque)
	for i := range c.quads {
		c.paint(pixels, &c.quads[i])
	}
}

func (c *Canvas) paint(pixels []uint32, q *Quad) {
	source, stride := Words(q.Bitmap.Pixels), q.Bitmap.Pixels.Stride/4
	left, top, width, height := int(q.X0), int(q.Y0), int(q.X1-q.X0), int(q.Y1-q.Y0)
	if width == 0 {
		return
	}
	du, dv := (q.U1-q.U0)/float32(width), (q.V1-q.V0)/float32(height)
	column := func(x int) int32 { return int32(q.U0 + (float32(x)+0.5)*du) }
	first := column(0)
	flat := first == column(width-1)
	if !flat {
		c.columns = slices.Grow(c.columns[:0], width)[:width]
		for x := range c.columns {
			c.columns[x] = column(x)
		}
	}
	tint := uint32(q.Tint.R) | uint32(q.Tint.G)<<8 | uint32(q.Tint.B)<<16 | uint32(q.Tint.A)<<24
	for y := range height {
		from := source[int(q.V0+(float32(y)+0.5)*dv)*stride:]
		switch to := pixels[(top+y)*c.width+left:][:width]; {
		case flat:
			wash(to, from[first], tint)
		case tint == whiteWord:
			stamp(to, from, c.columns)
		default:
			stampTinted(to, from, c.columns, tint)
		}
	}
}

func fill(row []uint32, color uint32) {
	const byHand = 16 // beyond which copying is quicker
	for x := range row[:min(len(row), byHand)] {
		row[x] = color
	}
	for done := byHand; done < len(row); done *= 2 {
		copy(row[done:], row[:done])
	}
}

// wash covers a row in one ink.
func wash(row []uint32, ink, tint uint32) {
	if ink&opaque == 0 {
		return
	}
	over, rest := coat(ink, tint), uint64(^tint>>24)
	if rest == 0 {
		fill(row, blend(over, 0, 0))
		return
	}
	for x, under := range row {
		row[x] = blend(over, under, rest)
	}
}

func stamp(row, from []uint32, columns []int32) {
	for x, column := range columns[:len(row)] {
		if ink := from[column]; ink&opaque != 0 {
			row[x] = ink | opaque
		}
	}
}

func stampTinted(row, from []uint32, columns []int32, tint uint32) {
	var last uint32
	over, rest := uint64(0), uint64(^tint>>24)
	for x, column := range columns[:len(row)] {
		ink := from[column]
		if ink&opaque == 0 {
			continue
		}
		if ink != last {
			last, over = ink, coat(ink, tint)
		}
		row[x] = blend(over, row[x], rest)
	}
}

// coat is a tinted ink times its opacity, in lanes of 16 bits: red, blue, green.
func coat(ink, tint uint32) uint64 {
	channel := func(shift int) uint64 { return uint64((ink >> shift & 0xff) * (tint >> shift & 0xff) / 0xff) }
	return (channel(0) | channel(16)<<16 | channel(8)<<32) * uint64(tint>>24)
}

// blend puts a coat over a pixel, of which it lets rest in 255 through. It divides all lanes by 255 at once.
func blend(over uint64, under uint32, rest uint64) uint32 {
	const lanes, ones = 0xff_00ff_00ff, 0x01_0001_0001
	sum := over + (uint64(under&0xff00ff)|uint64(under&0xff00)<<24)*rest
	sum = (sum + ones + sum>>8&lanes) >> 8 & lanes
	return uint32(sum) | uint32(sum>>24)&0xff00 | opaque
}
