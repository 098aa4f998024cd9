package online

import (
	"errors"
	"sync"
	"time"

	"gamebox/internal/protocol"
)

// A hidden tab reads nothing for as long as it is hidden. Past this much it is quicker to connect afresh.
const maxInboxBytes = 2 * protocol.MaxServerFrame

// inbox keeps one socket's frames, with when they came, until the game loop reads them.
type inbox struct {
	now func() time.Duration

	mu     sync.Mutex
	frames []arrival
	bytes  int
	ended  error
}

type arrival struct {
	frame []byte
	at    time.Duration
}

func (in *inbox) Receive(frame []byte) {
	const overhead = 64
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.bytes += len(frame) + overhead; in.bytes > maxInboxBytes {
		in.frames, in.ended = nil, errors.New("too much went unread")
	} else {
		in.frames = append(in.frames, arrival{frame, in.now()})
	}
}

func (in *inbox) Closed(err error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.ended = err
}

// take swaps the frames for an empty list, and reports why no more will come, if none will.
func (in *inbox) take(empty []arrival) ([]arrival, error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	frames := in.frames
	if in.frames = empty; in.ended == nil {
		in.bytes = 0
	}
	return frames, in.ended
}
