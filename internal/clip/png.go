package clip

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"slices"
)

// pngFile encodes one picture a row at a time. image/png cannot pause, and would freeze a page.
type pngFile struct {
	Size
	pixels []uint32
	y      int
	row    []byte
	packed bytes.Buffer
	packer *zlib.Writer
}

func newPNG(size Size) *pngFile {
	p := &pngFile{Size: size, row: make([]byte, 1+3*size.Width)}
	p.packer = zlib.NewWriter(&p.packed)
	return p
}

func (p *pngFile) begin(pixels []uint32, _ int) { p.pixels = pixels }

func (p *pngFile) size() int { return p.packed.Len() }

// advance filters only a row that repeats the last. Pixel art packs best as it is.
func (p *pngFile) advance() (pixels int, done bool) {
	const filterUp, costOfPacking = 2, 8
	clear(p.row)
	row := p.pixels[p.y*p.Width:][:p.Width]
	if p.y > 0 && slices.Equal(row, p.pixels[(p.y-1)*p.Width:][:p.Width]) {
		p.row[0] = filterUp
	} else {
		for x, color := range row {
			putColor(p.row[1+3*x:], color)
		}
	}
	_, _ = p.packer.Write(p.row) // writing to memory cannot fail
	p.y++
	return costOfPacking * p.Width, p.y == p.Height
}

func (p *pngFile) finish() []byte {
	const bitsPerChannel, trueColor = 8, 2
	_ = p.packer.Close()
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(p.Width)), uint32(p.Height))
	file := appendChunk([]byte("\x89PNG\r\n\x1a\n"), "IHDR", append(header, bitsPerChannel, trueColor, 0, 0, 0))
	return appendChunk(appendChunk(file, "IDAT", p.packed.Bytes()), "IEND", nil)
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

func putColor(to []byte, color uint32) {
	to[0], to[1], to[2] = byte(color), byte(color>>8), byte(color>>16)
}
