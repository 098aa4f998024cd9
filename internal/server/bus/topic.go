package bus

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/nats-io/nats.go"
)

// Topic is a NATS subject whose messages are T, as JSON.
type Topic[T any] string

// Publish sends a message to every subscriber on every node, this one too, without waiting for them.
// While the bus is down it reaches nobody.
func (t Topic[T]) Publish(b *Bus, message T) { b.publish(string(t), message) }

// Subscribe calls hear with each later message, in order, on a goroutine of its own, until the bus stops.
func (t Topic[T]) Subscribe(b *Bus, hear func(T)) error {
	return subscribe(b, string(t), func(message T, _ string) { hear(message) })
}

func (b *Bus) publish(subject string, message any) {
	data, err := json.Marshal(message)
	if err == nil {
		err = b.Conn.Publish(subject, data)
	}
	b.report(subject, err)
}

func subscribe[T any](b *Bus, subject string, hear func(message T, replyTo string)) error {
	_, err := b.Conn.Subscribe(subject, func(m *nats.Msg) {
		var message T
		if err := json.Unmarshal(m.Data, &message); err != nil {
			b.report(m.Subject, err)
			return
		}
		hear(message, m.Reply)
	})
	return err
}

// ErrUnanswered means that the bus is down, or that a node which counts as alive did not answer.
var ErrUnanswered = errors.New("the other nodes cannot be reached")

const askTimeout = time.Second

// Question is a NATS subject on which a node asks all the others about a Q, and one that knows answers with an A.
type Question[Q, A any] string

type asking[Q any] struct {
	Node  string
	About Q
}

type answer[A any] struct {
	Node  string
	Knows bool
	Value A
}

// Answer has this node answer the others, one question at a time, until the bus stops.
func (q Question[Q, A]) Answer(b *Bus, find func(Q) (A, bool)) error {
	return subscribe(b, string(q), func(asked asking[Q], replyTo string) {
		if asked.Node != b.Node() {
			value, knows := find(asked.About)
			b.publish(replyTo, answer[A]{b.Node(), knows, value})
		}
	})
}

// Ask returns the first answer of another node that knows. It waits for a second at most.
func (q Question[Q, A]) Ask(ctx context.Context, b *Bus, about Q) (value A, known bool, err error) {
	awaited := b.Others()
	if !b.Up() {
		return value, false, ErrUnanswered
	} else if len(awaited) == 0 {
		return value, false, nil
	}
	ctx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	data, err := json.Marshal(asking[Q]{b.Node(), about})
	if err != nil {
		return value, false, err
	}
	replies, err := b.Conn.SubscribeSync(b.Conn.NewInbox())
	if err != nil {
		return value, false, ErrUnanswered
	}
	defer func() { _ = replies.Unsubscribe() }()
	if b.Conn.PublishRequest(string(q), replies.Subject, data) != nil {
		return value, false, ErrUnanswered
	}
	for len(awaited) > 0 {
		var reply answer[A]
		if m, err := replies.NextMsgWithContext(ctx); err != nil || json.Unmarshal(m.Data, &reply) != nil {
			return value, false, ErrUnanswered
		} else if reply.Knows {
			return reply.Value, true, nil
		}
		awaited = slices.DeleteFunc(awaited, func(node string) bool { return node == reply.Node })
	}
	return value, false, nil
}
