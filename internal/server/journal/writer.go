package journal

import (
	"context"
	"errors"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// ErrFenced means that the room is no longer this node's.
var ErrFenced = errors.New("another node has taken the room")

var errNeedsWhole = errors.New("after a failure the room must be written whole")

// JetStream purges a subject by reading every entry of the stream between its first and its last, and takes no
// write meanwhile. A closed room that is spread over more entries than this is left to expire.
const maxPurgeSpan = 20_000

// Writer appends to one room's journal. It is not safe for concurrent use.
type Writer struct {
	journal *Journal
	key     string
	head    Head
	unsure  bool // whether the last append was stored
	broken  bool // no record makes sense until a whole one
}

// Record is something to append.
type Record struct {
	Data    []byte
	Whole   bool // it needs none of those before it
	Owes    bool // see Head
	Release bool // any node may take the room at once
}

// Begin starts a new room's journal. Nothing is written yet.
func (j *Journal) Begin(key string) *Writer { return &Writer{journal: j, key: key, broken: true} }

// NeedsWhole reports whether the next record must be whole: the first must, and the first after any failure.
// So nothing piles up while NATS is away, and an append whose answer was lost does no harm.
func (w *Writer) NeedsWhole() bool { return w.broken }

// Written reports whether anything may have been stored.
func (w *Writer) Written() bool { return w.head.seq != 0 || w.unsure }

// Append stores a record. One with no data only proves that the room is still this node's.
func (w *Writer) Append(ctx context.Context, record Record) error {
	if w.broken && !record.Whole {
		return errNeedsWhole
	}
	w.broken = true
	if err := w.makeSure(ctx); err != nil {
		return err
	}
	var began uint64
	for data := record.Data; began == 0 || len(data) > 0; {
		size, next := min(len(data), partBytes), w.next()
		if began == 0 {
			next.part |= begins
		}
		if record.Whole {
			next.part |= isWhole
		}
		if size == len(data) {
			next.part, next.Owes = next.part|ends, record.Owes
			if record.Whole && began != 0 {
				next.whole = began
			}
			if record.Release {
				next.Owner = ""
			}
		}
		if err := w.publish(ctx, next, data[:size], nil); err != nil {
			return err
		}
		if data = data[size:]; began == 0 {
			began = w.head.seq
		}
	}
	w.broken = false
	return nil
}

// Close ends the room for good. Its last entry stays, so that a former owner cannot bring it back.
func (w *Writer) Close(ctx context.Context) error {
	if err := w.makeSure(ctx); err != nil {
		return err
	}
	var header nats.Header
	if w.head.seq-w.head.first <= maxPurgeSpan {
		header = nats.Header{jetstream.MsgRollup: {jetstream.MsgRollupSubject}}
	}
	return w.publish(ctx, Head{Closed: true}, nil, header)
}

func (w *Writer) next() Head {
	return Head{Owner: w.journal.bus.Node(), Owes: w.head.Owes, first: w.head.first, whole: w.head.whole}
}

func (w *Writer) publish(ctx context.Context, head Head, data []byte, header nats.Header) error {
	j := w.journal
	message := &nats.Msg{Subject: roomPrefix + w.key, Header: header, Data: head.entry(data)}
	ack, err := j.streams.PublishMsg(ctx, message, jetstream.WithExpectLastSequencePerSubject(w.head.seq))
	if w.unsure = err != nil; err == nil {
		w.head = head
		w.head.passed(ack.Sequence)
		return nil
	}
	if !outOfSequence(err) {
		return j.repair(ctx, err)
	}
	// That is also the answer when an earlier append of this node's came late, or the entries have expired.
	if fenced := w.makeSure(ctx); fenced != nil {
		return fenced
	}
	return err
}

func outOfSequence(err error) bool {
	const whileAnotherIsInFlight = 10164 // from a replicated stream
	refusal, ok := errors.AsType[*jetstream.APIError](err)
	return ok && (refusal.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequence ||
		refusal.ErrorCode == whileAnotherIsInFlight)
}

// makeSure learns what became of a failed append. Sending that again under a message id would not tell:
// JetStream checks the sequence before it looks for a duplicate.
func (w *Writer) makeSure(ctx context.Context) error {
	if !w.unsure {
		return nil
	}
	head, err := w.journal.Head(ctx, w.key)
	switch {
	case errors.Is(err, ErrNone):
	case err != nil:
		return err
	case head.Owner != w.journal.bus.Node():
		return ErrFenced
	}
	w.head, w.unsure = head, false
	return nil
}
