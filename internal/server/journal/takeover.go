package journal

import (
	"context"
	"errors"

	"github.com/nats-io/nats.go/jetstream"
)

// The client library would make room for a million entries if the limit were in bytes.
const readBatchEntries = 200

// Free reports whether this node may take a room that it does not hold: its owner has let it go or is gone.
func (j *Journal) Free(head Head) bool {
	return head.Owner == "" || head.Owner == j.bus.Node() || j.bus.Gone(head.Owner)
}

// Take makes a room this node's, unless anything was appended since head was read. It returns the last whole
// record and those after it, which are none if that has expired.
func (j *Journal) Take(ctx context.Context, key string, head Head) (*Writer, [][]byte, error) {
	w := &Writer{journal: j, key: key, head: head, broken: true}
	if err := w.publish(ctx, w.next(), nil, nil); err != nil {
		return nil, nil, err
	}
	var read reading
	err := j.read(ctx, key, max(head.whole, head.first), head.seq, &read)
	return w, read.records, j.repair(ctx, err)
}

// read gives a room's entries from one sequence to another.
func (j *Journal) read(ctx context.Context, key string, from, to uint64, into *reading) error {
	rooms, err := j.roomStream(ctx)
	if err != nil {
		return err
	}
	if from == to { // as after a handover
		entry, err := rooms.GetMsg(ctx, to)
		if err != nil {
			return err
		}
		return into.add(to, entry.Data)
	}
	consumer, err := rooms.CreateConsumer(ctx, jetstream.ConsumerConfig{
		FilterSubject: roomPrefix + key, DeliverPolicy: jetstream.DeliverByStartSequencePolicy, OptStartSeq: from,
		AckPolicy: jetstream.AckNonePolicy, MemoryStorage: true, Replicas: 1, InactiveThreshold: 2 * requestTimeout,
	})
	if err != nil {
		return err
	}
	defer func() { _ = rooms.DeleteConsumer(ctx, consumer.CachedInfo().Name) }() // or else it expires
	entries, err := consumer.Messages(jetstream.PullMaxMessages(readBatchEntries))
	if err != nil {
		return err
	}
	defer entries.Stop()
	for count := uint64(1); ; count++ {
		entry, err := entries.Next(jetstream.NextContext(ctx))
		if err != nil {
			return err
		}
		place, err := entry.Metadata()
		switch {
		case err != nil:
			return err
		case place.Sequence.Consumer != count:
			return errors.New("an entry of the journal was lost on the way")
		case place.Sequence.Stream > to:
			return nil
		}
		if err := into.add(place.Sequence.Stream, entry.Data()); err != nil || place.Sequence.Stream == to {
			return err
		}
	}
}

// reading joins entries into records. It drops a record that its writer never finished.
type reading struct {
	records [][]byte
	record  []byte
	open    bool
}

func (r *reading) add(seq uint64, entry []byte) error {
	head, data, err := parseEntry(seq, entry)
	if head.part&begins != 0 {
		r.record, r.open = nil, true
	}
	if r.record = append(r.record, data...); head.part&ends == 0 || !r.open {
		return err
	}
	if r.open = false; head.part&isWhole != 0 {
		r.records = [][]byte{r.record}
	} else if len(r.records) > 0 && len(r.record) > 0 {
		r.records = append(r.records, r.record)
	}
	return err
}
