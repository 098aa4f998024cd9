package journal

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// The queue holds results and reminders. All but the last part of a long result wait beside it, out of the queue.
const (
	resultPrefix    = "results."
	queueSubjects   = resultPrefix + "queue.*"
	resultSubject   = resultPrefix + "queue.result"
	reminderSubject = resultPrefix + "queue.reminder"
	partPrefix      = resultPrefix + "part."
	partsHeader     = "Earlier-Parts"
	recorderName    = "recorder"
)

const (
	// RecordTimeout bounds one try at a result. One whose node has not answered by some time after goes to another.
	RecordTimeout = 5 * time.Second
	redeliverTime = RecordTimeout + 3*time.Second

	retryDelay    = 2 * time.Second
	reminderDelay = 5 * time.Second
	fetchTime     = 5 * time.Second
)

// The queue gives out nothing new while this many wait for another try, as every reminder does once.
// JetStream's own limit of 1,000 would hold all the nodes together to 200 results a second.
const maxWaiting = 20_000

// ErrUnreadable is what a Recorder says of a result that no further try would help.
var ErrUnreadable = errors.New("the result cannot be read")

// Post queues a result. The queue may give it out more than once.
func (j *Journal) Post(ctx context.Context, id string, result []byte) error {
	parts := slices.Collect(slices.Chunk(result, partBytes))
	for i, data := range parts {
		message := &nats.Msg{Subject: resultSubject, Data: data, Header: nats.Header{}}
		if i < len(parts)-1 {
			message.Subject = partSubject(id, strconv.Itoa(i))
		} else {
			message.Header.Set(jetstream.MsgIDHeader, id)
			message.Header.Set(partsHeader, strconv.Itoa(i))
		}
		if _, err := j.streams.PublishMsg(ctx, message); err != nil {
			return j.repair(ctx, err)
		}
	}
	return nil
}

func partSubject(id, number string) string { return partPrefix + id + "." + number }

// Remind goes before a record that owes a result. If the room's node then dies before posting that,
// and nobody comes back to the room, the reminder has it revived.
func (j *Journal) Remind(ctx context.Context, key string) error {
	_, err := j.streams.Publish(ctx, reminderSubject, []byte(key))
	return j.repair(ctx, err)
}

// Recorder is what the queue needs of a node.
type Recorder struct {
	Record func(ctx context.Context, result []byte) error
	Revive func(ctx context.Context, key string, head Head)
}

// Work takes this node's share of the queue until ctx ends.
func (j *Journal) Work(ctx context.Context, recorder Recorder) {
	for ctx.Err() == nil {
		if err := j.workOn(ctx, recorder); err != nil {
			_ = j.repair(ctx, err)
			select {
			case <-ctx.Done():
			case <-time.After(repairInterval):
			}
		}
	}
}

func (j *Journal) workOn(ctx context.Context, recorder Recorder) error {
	queue, err := j.streams.CreateOrUpdateConsumer(ctx, resultStream, jetstream.ConsumerConfig{
		Durable: recorderName, FilterSubject: queueSubjects, AckWait: redeliverTime, MaxAckPending: maxWaiting,
	})
	for err == nil && ctx.Err() == nil {
		fetching, cancel := context.WithTimeout(ctx, fetchTime)
		var item jetstream.Msg
		item, err = queue.Next(jetstream.FetchContext(fetching))
		cancel()
		switch {
		case errors.Is(err, nats.ErrTimeout) || errors.Is(err, context.DeadlineExceeded):
			err = nil
		case err != nil:
		case item.Subject() == reminderSubject:
			err = j.heed(ctx, item, recorder)
		default:
			err = j.record(ctx, item, recorder)
		}
	}
	return err
}

func (j *Journal) heed(ctx context.Context, reminder jetstream.Msg, recorder Recorder) error {
	if place, err := reminder.Metadata(); err != nil || place.NumDelivered == 1 {
		return reminder.NakWithDelay(reminderDelay)
	}
	key := string(reminder.Data())
	head, err := j.Head(ctx, key)
	if errors.Is(err, ErrNone) || err == nil && !head.Owes {
		return reminder.Ack()
	}
	if err == nil && j.Free(head) {
		recorder.Revive(ctx, key, head)
	}
	return reminder.NakWithDelay(reminderDelay)
}

func (j *Journal) record(ctx context.Context, item jetstream.Msg, recorder Recorder) error {
	ctx, cancel := context.WithTimeout(ctx, RecordTimeout)
	defer cancel()
	id := item.Headers().Get(jetstream.MsgIDHeader)
	result, purge, err := j.join(ctx, id, item)
	if err == nil {
		err = recorder.Record(ctx, result)
	}
	switch {
	case errors.Is(err, ErrUnreadable):
		j.log.Error("a match could not be recorded", "match", id, "error", err)
		return item.Term()
	case err != nil:
		if place, _ := item.Metadata(); place != nil && place.NumDelivered == 1 && !errors.Is(err, context.Canceled) {
			j.log.Warn("a result waits for the database", "match", id, "error", err)
		}
		return item.NakWithDelay(retryDelay)
	case purge == nil:
		return item.Ack()
	}
	if err := item.DoubleAck(ctx); err != nil {
		return err
	}
	return purge()
}

// join returns a result with its earlier parts, and what removes those if it has any.
func (j *Journal) join(ctx context.Context, id string, last jetstream.Msg) (all []byte, purge func() error, err error) {
	earlier, _ := strconv.Atoi(last.Headers().Get(partsHeader))
	if earlier == 0 {
		return last.Data(), nil, nil
	}
	results, err := j.streams.Stream(ctx, resultStream)
	if err != nil {
		return nil, nil, err
	}
	for i := range earlier {
		stored, err := results.GetLastMsgForSubject(ctx, partSubject(id, strconv.Itoa(i)))
		if errors.Is(err, jetstream.ErrMsgNotFound) {
			return nil, nil, ErrUnreadable
		} else if err != nil {
			return nil, nil, err
		}
		all = append(all, stored.Data...)
	}
	purge = func() error { return results.Purge(ctx, jetstream.WithPurgeSubject(partSubject(id, "*"))) }
	return append(all, last.Data()...), purge, nil
}
