package journal

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"gamebox/internal/server/bus"
	"gamebox/internal/server/bus/bustest"
)

func open(t testing.TB, url string) *Journal {
	t.Helper()
	log := slog.New(slog.DiscardHandler)
	b, err := bus.Start(bus.Config{URL: url, Folder: t.TempDir(), Log: log})
	check(t, err)
	t.Cleanup(b.Stop)
	bustest.Until(t, "the bus", b.Up)
	j, err := Open(t.Context(), b, log)
	check(t, err)
	return j
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func whole(text string) Record { return Record{Data: []byte(text), Whole: true} }
func more(text string) Record  { return Record{Data: []byte(text)} }

func write(t *testing.T, w *Writer, records ...Record) {
	t.Helper()
	for _, record := range records {
		check(t, w.Append(t.Context(), record))
	}
}

func take(t *testing.T, j *Journal, want ...string) *Writer {
	t.Helper()
	head, err := j.Head(t.Context(), "room")
	check(t, err)
	w, records, err := j.Take(t.Context(), "room", head)
	check(t, err)
	if !slices.EqualFunc(records, want, func(a []byte, b string) bool { return string(a) == b }) {
		t.Fatalf("read %.20q, want %.20q", records, want)
	}
	return w
}

func TestATakeoverFencesTheFormerOwnerForGood(t *testing.T) {
	url := bustest.Start(t).URL
	a, b := open(t, url), open(t, url)
	long := string(bytes.Repeat([]byte("0123456789"), 300_000)) // three times what NATS takes at once
	old := a.Begin("room")
	write(t, old, whole("first"), more("gone"), whole(long), more(""), more("one"), more(long))
	stale, err := a.Head(t.Context(), "room")
	check(t, err)

	taker := take(t, b, long, "one", long)
	if _, _, err := a.Take(t.Context(), "room", stale); !errors.Is(err, ErrFenced) {
		t.Errorf("a second takeover gave %v", err)
	}
	if err := old.Append(t.Context(), more("late")); !errors.Is(err, ErrFenced) {
		t.Errorf("a late append gave %v", err)
	}
	check(t, taker.Close(t.Context()))
	if err := old.Append(t.Context(), whole("back")); !errors.Is(err, ErrFenced) {
		t.Errorf("an append to a closed room gave %v", err)
	}
	if info, err := b.rooms.Info(t.Context()); err != nil || info.State.Msgs != 1 {
		t.Errorf("a closed room left %+v (%v)", info, err)
	}
}

// deaf loses the answers to some appends, which are stored all the same.
type deaf struct {
	jetstream.JetStream
	lose int
}

func (d *deaf) PublishMsg(ctx context.Context, m *nats.Msg, o ...jetstream.PublishOpt) (*jetstream.PubAck, error) {
	ack, err := d.JetStream.PublishMsg(ctx, m, o...)
	if d.lose--; d.lose >= 0 {
		return nil, context.DeadlineExceeded
	}
	return ack, err
}

func TestALostAnswerCostsNeitherTheRoomNorARecord(t *testing.T) {
	j := open(t, "")
	link := &deaf{JetStream: j.streams}
	j.streams = link
	w := j.Begin("room")
	write(t, w, whole("a"))
	link.lose = 1
	if w.Append(t.Context(), more("b")) == nil || w.Append(t.Context(), more("c")) == nil {
		t.Fatal("expected a failure, and then that only a whole record will do")
	}
	write(t, w, whole("abc"), more("d"))
	link.lose = 1
	if w.Append(t.Context(), whole(string(make([]byte, 2*partBytes)))) == nil {
		t.Fatal("expected a record to be left unfinished")
	}
	take(t, j, "abc", "d")
}

func TestAFullStreamTakesRecordsAgainOnceThereIsRoom(t *testing.T) {
	j := open(t, bustest.Start(t).URL)
	w := j.Begin("room")
	write(t, w, whole("a"))
	config := j.rooms.CachedInfo().Config
	config.MaxMsgs, config.Discard = 1, jetstream.DiscardNew
	_, err := j.streams.UpdateStream(t.Context(), config)
	check(t, err)
	if err := w.Append(t.Context(), more("b")); err == nil || errors.Is(err, ErrFenced) {
		t.Fatalf("a full stream gave %v", err)
	}
	check(t, j.rooms.Purge(t.Context()))
	write(t, w, whole("ab"))
	if head, err := j.Head(t.Context(), "room"); err != nil || head.Owner != j.bus.Node() {
		t.Errorf("got %+v, %v", head, err)
	}
}

func TestAReplicatedStreamFencesToo(t *testing.T) {
	url := bustest.StartCluster(t)
	a, b := open(t, url), open(t, url)
	old := a.Begin("room")
	bustest.Until(t, "a leader", func() bool { return old.Append(t.Context(), whole("a")) == nil })
	write(t, old, more("b"))
	bustest.Until(t, "the stream", func() bool {
		_, err := b.Head(t.Context(), "room")
		return err == nil
	})
	take(t, b, "a", "b")
	err := old.Append(t.Context(), more("c"))
	if replicas := b.rooms.CachedInfo().Config.Replicas; replicas != 3 || !errors.Is(err, ErrFenced) {
		t.Errorf("with %d replicas, a late append gave %v", replicas, err)
	}
}

func TestALongResultWaitsForTheDatabaseAndLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	j, result := open(t, ""), bytes.Repeat([]byte("0123456789"), 200_000)
	check(t, j.Post(t.Context(), "match", result))
	check(t, j.Post(t.Context(), "match", result))
	ctx, stop := context.WithCancel(t.Context())
	var tries int
	var working sync.WaitGroup
	working.Go(func() {
		j.Work(ctx, Recorder{Record: func(_ context.Context, got []byte) error {
			if !bytes.Equal(got, result) {
				t.Errorf("got %d bytes", len(got))
			}
			if tries++; tries == 1 {
				return errors.New("the database is away")
			}
			return nil
		}})
	})
	bustest.Until(t, "an empty queue", func() bool {
		results, err := j.streams.Stream(ctx, resultStream)
		return err == nil && results.CachedInfo().State.Msgs == 0
	})
	stop()
	if working.Wait(); tries != 2 {
		t.Errorf("it took %d tries", tries)
	}
}

func FuzzParseEntry(f *testing.F) {
	f.Add(Head{Owner: "node", Owes: true, first: 3, part: begins}.entry([]byte("data")))
	f.Fuzz(func(t *testing.T, entry []byte) {
		head, data, err := parseEntry(7, entry)
		if err != nil {
			return
		}
		if again, rest, _ := parseEntry(7, head.entry(data)); again != head || !bytes.Equal(rest, data) {
			t.Errorf("%+v became %+v", head, again)
		}
	})
}
