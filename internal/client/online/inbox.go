package online

import (
	"encoding/binary"
	"errors"
	"sync"
	"time"

	"gamebox/internal/protocol"
)

const (
	// A hidden tab reads nothing for as long as it is hidden. Past this much it is quicker to connect afresh.
	maxInboxBytes = 2 * protocol.MaxServerFrame

	// A buffer that has held more is not used again.
	keptInboxBytes = 16 << 10
)

// inbox keeps one socket's frames until the game loop reads them.
type inbox struct {
	born time.Time // of the session's clock

	mu     sync.Mutex
	frames frames
	ended  error
}

// frames holds, for each, when it came, its size and its bytes.
type frames []byte

const headBytes = 12

func (f frames) all(yield func(frame []byte, at time.Duration) bool) {
	for len(f) > 0 {
		end := headBytes + binary.LittleEndian.Uint32(f[8:])
		if !yield(f[headBytes:end], time.Duration(binary.LittleEndian.Uint64(f))) {
			return
		}
		f = f[end:]
	}
}

func (in *inbox) Receive(frame []byte) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.ended != nil {
		return
	}
	if len(in.frames)+headBytes+len(frame) > maxInboxBytes {
		in.frames, in.ended = nil, errors.New("too much went unread")
		return
	}
	in.frames = binary.LittleEndian.AppendUint64(in.frames, uint64(time.Since(in.born)))
	in.frames = append(binary.LittleEndian.AppendUint32(in.frames, uint32(len(frame))), frame...)
}

func (in *inbox) Closed(err error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.ended = err
}

// take swaps the frames for some that have been read, and reports why no more will come, if none will.
func (in *inbox) take(read frames) (frames, error) {
	if cap(read) > keptInboxBytes {
		read = nil
	}
	in.mu.Lock()
	defer in.mu.Unlock()
	taken := in.frames
	in.frames = read[:0]
	return taken, in.ended
}
