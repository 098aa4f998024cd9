package wasmbuild

import (
	"encoding/binary"
	"errors"
)

// Inlining is a twelfth of the download. These packages do without it: they run at start-up, on a file,
// or a few hundred times a frame.
var coldPackages = []string{
	"archive/...", "encoding/json", "encoding/gob", "encoding/xml", "fmt", "go/...", "image/png", "log/...",
	"math/big", "net/...", "os/...", "reflect", "regexp/...", "text/...",
	"github.com/skip2/...", "github.com/pelletier/...", "github.com/hajimehoshi/ebiten/v2/internal/shader...",
	"gamebox/internal/client/screens", "gamebox/internal/client/hall", "gamebox/internal/client/ui",
	"gamebox/internal/client/profile", "gamebox/internal/client/online", "gamebox/internal/client/controls",
	"gamebox/internal/protocol", "gamebox/internal/games/.../view", "gamebox/internal/games/.../stages",
	"gamebox/internal/games/.../maps", "gamebox/internal/games/.../levels",
}

// buildArgs is a go command's verb, the flags that decide what is compiled, and the rest.
func buildArgs(verb string, rest ...string) []string {
	args := []string{verb}
	for _, pattern := range coldPackages {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	return append(args, rest...)
}

// From the WebAssembly binary format.
const (
	headerBytes = 8
	dataSection = 11

	// A segment is copied into memory 0, at the address that this expression gives.
	segmentBegins, addressEnds = "\x00\x41", "\x0b"
)

var errStrangeModule = errors.New("the linker's output is not laid out as expected")

// joinData makes a module's data one segment. The linker leaves out runs of zeros by cutting it
// into as many as 100,000, whose headers compress far worse than the zeros do.
func joinData(module []byte) ([]byte, error) {
	r := moduleReader{rest: module}
	joined := append([]byte(nil), r.take(headerBytes)...)
	for len(r.rest) > 0 {
		id := r.number()
		section := r.take(r.number())
		if id == dataSection {
			data := moduleReader{rest: section}
			memory := data.memory()
			r.broken = r.broken || data.broken
			section = appendSized([]byte("\x01"+segmentBegins+"\x00"+addressEnds), memory)
		}
		joined = appendSized(append(joined, byte(id)), section)
	}
	if r.broken {
		return nil, errStrangeModule
	}
	return joined, nil
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}

// moduleReader gives zeros once it is broken.
type moduleReader struct {
	rest   []byte
	broken bool
}

// memory plays a data section's segments.
func (r *moduleReader) memory() (memory []byte) {
	for count := r.number(); count > 0 && !r.broken; count-- {
		r.expect(segmentBegins)
		address := r.number() // signed, but never negative
		r.expect(addressEnds)
		data := r.take(r.number())
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	return memory
}

func (r *moduleReader) number() int {
	const largest = 1 << 28
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n > largest {
		r.rest, r.broken = nil, true
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *moduleReader) take(size int) (taken []byte) {
	if size > len(r.rest) {
		r.rest, r.broken = nil, true
		return nil
	}
	taken, r.rest = r.rest[:size], r.rest[size:]
	return taken
}

func (r *moduleReader) expect(text string) {
	if string(r.take(len(text))) != text {
		r.rest, r.broken = nil, true
	}
}
