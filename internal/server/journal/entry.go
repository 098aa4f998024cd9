package journal

import (
	"context"
	"errors"
	"fmt"
	"math"

	"encoding/binary"
	"github.com/nats-io/nats.go/jetstream"

	"gamebox/internal/wire"
)

// ErrNone means that there is no such room: it has closed, expired, or not yet been written.
var ErrNone = errors.New("the journal has no such room")

// Head is how a room stands. Each of its entries begins with one, so the last entry alone tells.
type Head struct {
	Owner  string // a node, or nobody once that has let the room go
	Closed bool
	Owes   bool   // it holds a result that may not be in the queue
	Alias  string // this is only another key for the room that has that one

	seq   uint64 // of the entry
	first uint64 // of the room's first entry, or 0 in that one
	whole uint64 // of an entry no later than the start of the last whole record
	part  part
}

// part says what an entry holds of a record. One that holds nothing only changes the head.
type part uint8

const (
	begins part = 1 << iota
	ends
	isWhole
)

const maxNameBytes = 64

func (h *Head) code(c *wire.Codec) {
	c.String(&h.Owner, maxNameBytes)
	c.String(&h.Alias, maxNameBytes)
	c.Bool(&h.Closed)
	c.Bool(&h.Owes)
	c.Uint64(&h.first)
	c.Uint64(&h.whole)
	wire.Int(c, &h.part, 0, math.MaxUint8)
}

// entry is the head's length in two bytes, the head, and a part of a record.
func (h Head) entry(data []byte) []byte {
	const usualHeadBytes = 32
	c := wire.Writer(make([]byte, 2, usualHeadBytes+len(data)))
	h.code(&c)
	binary.BigEndian.PutUint16(c.Bytes(), uint16(len(c.Bytes())-2))
	return append(c.Bytes(), data...)
}

func parseEntry(seq uint64, entry []byte) (head Head, data []byte, err error) {
	if len(entry) < 2 || len(entry)-2 < int(binary.BigEndian.Uint16(entry)) {
		return head, nil, fmt.Errorf("entry %d of the journal is cut short", seq)
	}
	end := 2 + int(binary.BigEndian.Uint16(entry))
	c := wire.Reader(entry[2:end])
	if head.code(&c); c.Finish() != nil {
		return head, nil, fmt.Errorf("entry %d of the journal, %w", seq, c.Finish())
	}
	head.passed(seq)
	return head, entry[end:], nil
}

// passed notes the sequence that an entry was given, which it could not itself hold.
func (h *Head) passed(seq uint64) {
	if h.seq = seq; h.first == 0 {
		h.first = seq
	}
	if h.part == begins|ends|isWhole {
		h.whole = seq
	}
}

// Head reads how a room stands, or fails with ErrNone. It asks the stream's leader, so the answer is never stale.
func (j *Journal) Head(ctx context.Context, key string) (Head, error) {
	rooms, err := j.roomStream(ctx)
	if err != nil {
		return Head{}, err
	}
	last, err := rooms.GetLastMsgForSubject(ctx, roomPrefix+key)
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return Head{}, ErrNone
	} else if err != nil {
		return Head{}, j.repair(ctx, err)
	}
	head, _, err := parseEntry(last.Sequence, last.Data)
	return head, err
}

// Alias makes one key lead to the room of another, for as long as a record is kept.
func (j *Journal) Alias(ctx context.Context, key, room string) error {
	_, err := j.streams.Publish(ctx, roomPrefix+key, Head{Alias: room}.entry(nil))
	return j.repair(ctx, err)
}
