package bus

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"gamebox/internal/server/bus/bustest"
)

func start(t *testing.T, config Config) (b *Bus, stop func()) {
	t.Helper()
	config.Log = slog.New(slog.NewTextHandler(t.Output(), nil))
	b, err := Start(config)
	if err != nil {
		t.Fatal(err)
	}
	stop = sync.OnceFunc(b.Stop)
	t.Cleanup(stop)
	return b, stop
}

func TestNodesFindEachOtherAgainAfterNATSRestarts(t *testing.T) {
	t.Parallel()
	nats := bustest.Start(t)
	a, _ := start(t, Config{URL: nats.URL})
	b, stopB := start(t, Config{URL: nats.URL})
	const halves Question[int, int] = "test.halves"
	if err := halves.Answer(b, func(n int) (int, bool) { return n / 2, n%2 == 0 }); err != nil {
		t.Fatal(err)
	}
	bustest.Until(t, "a meeting", func() bool { return slices.Equal(a.Others(), []string{b.Node()}) })

	nats.Stop()
	bustest.Until(t, "the bus to be down", func() bool { return !a.Up() })
	if _, _, err := halves.Ask(t.Context(), a, 8); err == nil || a.Gone(b.Node()) {
		t.Errorf("with the bus down, asking gave %v and the other node is gone: %v", err, a.Gone(b.Node()))
	}
	nats.Restart()
	bustest.Until(t, "an answer", func() bool {
		half, _, _ := halves.Ask(t.Context(), a, 8)
		return half == 4
	})
	bustest.Until(t, "nobody to know", func() bool {
		_, known, err := halves.Ask(t.Context(), a, 7)
		return !known && err == nil
	})
	stopB()
	bustest.Until(t, "a farewell", func() bool { return len(a.Others()) == 0 })
}

func TestALeaseRunsOutOnlyWhileTheBusIsUp(t *testing.T) {
	var n nodes
	n.init("me", 3*time.Second)
	began := time.Now()
	hear := func(second int, node string, want ...Event) {
		t.Helper()
		if got := n.hear(beat{Node: node}, began.Add(time.Duration(second)*time.Second)); !slices.Equal(got, want) {
			t.Errorf("%s at %d s gave %v, want %v", node, second, got, want)
		}
	}
	hear(0, "me", Event{Kind: Returned})
	hear(1, "other", Event{Came, "other"})
	hear(4, "me")
	hear(5, "me", Event{Went, "other"})
	hear(6, "other", Event{Came, "other"})
	n.up = false
	hear(60, "me", Event{Kind: Returned})
	hear(66, "me")
	hear(67, "me", Event{Went, "other"})
}

func TestEmbeddedStreamsOutliveARestartAndAreMended(t *testing.T) {
	t.Parallel()
	config := Config{Folder: t.TempDir()}
	publish := func(b *Bus) (uint64, error) {
		streams, _ := jetstream.New(b.Conn)
		if _, err := streams.CreateStream(t.Context(), jetstream.StreamConfig{Name: "notes"}); err != nil {
			return 0, err
		}
		ack, err := streams.Publish(t.Context(), "notes", nil)
		if err != nil {
			return 0, err
		}
		return ack.Sequence, nil
	}
	expect := func(b *Bus, want uint64) {
		t.Helper()
		if got, err := publish(b); got != want {
			t.Fatalf("published number %d (%v), want %d", got, err, want)
		}
	}
	b, stop := start(t, config)
	expect(b, 1)
	second, _ := start(t, config)
	expect(second, 1) // in a folder of its own
	stop()
	b, _ = start(t, config)
	expect(b, 2)
	if trouble := b.embedded.mend(); trouble != "" {
		t.Errorf("sound streams were mended: %s", trouble)
	}
	_ = b.embedded.server.ShutdownJetStream() // as NATS does on a full disk
	b.embedded.mend()
	expect(b, 3)
}

func TestAStreamThatCouldNotWriteIsMended(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	b, _ := start(t, Config{Folder: folder})
	streams, _ := jetstream.New(b.Conn)
	config := jetstream.StreamConfig{Name: "notes", MaxBytes: 100_000}
	if _, err := streams.CreateStream(t.Context(), config); err != nil {
		t.Fatal(err)
	}
	// Each note needs a file of its own, and cannot have one while a folder has the name.
	note, next := make([]byte, 30_000), filepath.Join(folder, "jetstream", "$G", "streams", "notes", "msgs", "2.blk")
	err := errors.Join(os.Mkdir(next, 0o700), b.Conn.Publish("notes", note), b.Conn.Publish("notes", note))
	if err != nil {
		t.Fatal(err)
	}
	bustest.Until(t, "a failed write", func() bool { return b.embedded.writeFailure.Load() != nil })
	if err := os.Remove(next); err != nil {
		t.Fatal(err)
	}
	bustest.Until(t, "a write", func() bool {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		_, err := streams.Publish(ctx, "notes", note)
		return err == nil
	})
}

func TestABadAddressIsRefusedWithoutItsPassword(t *testing.T) {
	_, err := Start(Config{URL: "nats://me:secret@127.0.0.1:port", Log: slog.New(slog.DiscardHandler)})
	if err == nil || strings.Contains(err.Error(), "secret") {
		t.Errorf("got %v", err)
	}
}
