package profile

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

func want[T comparable](t *testing.T, what string, got, expected T) {
	t.Helper()
	if got != expected {
		t.Errorf("%s = %v, want %v", what, got, expected)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantTroubles(t *testing.T, p *Profile, expected ...Trouble) {
	t.Helper()
	var got []Trouble
	for trouble, ok := p.TakeTrouble(); ok; trouble, ok = p.TakeTrouble() {
		got = append(got, trouble)
	}
	if !slices.Equal(got, expected) {
		t.Errorf("troubles = %v, want %v", got, expected)
	}
}

func names(t *testing.T, s store) []string {
	t.Helper()
	list, err := s.list(recordSuffix)
	must(t, err)
	return list
}

func reopen(p *Profile) *Profile {
	p.Close()
	again := open(p.store)
	again.Close()
	return again
}

func TestAnEmptyProfileGivesTheFallbacks(t *testing.T) {
	p := InMemory()
	defer p.Close()
	want(t, "text", p.Text("k", "en"), "en")
	want(t, "number", p.Number("k", 7), 7)
	want(t, "furthest", p.Furthest("k"), 0)
	want(t, "scores", len(p.Scores("k")), 0)
	_, ok := p.Best("k")
	want(t, "has a best", ok, false)
	wantTroubles(t, p)
}

func TestEachKindKeepsOnlyItsWinner(t *testing.T) {
	p := InMemory()
	for _, n := range []int{5, 9, 2, 4} {
		p.SetText("k", strconv.Itoa(n))
		p.SetNumber("k", n)
		p.Reach("k", n)
		p.Improve("k", n)
		p.Close()
	}
	want(t, "records", len(names(t, p.store)), 4)
	for _, p := range []*Profile{p, reopen(p)} {
		want(t, "text", p.Text("k", ""), "4")
		want(t, "number", p.Number("k", 0), 4)
		want(t, "furthest", p.Furthest("k"), 9)
		best, _ := p.Best("k")
		want(t, "best", best, 2)
	}
}

func TestZeroAndEmptyAreSettingsToo(t *testing.T) {
	p := InMemory()
	p.SetNumber("volume", 0)
	p.SetText("name", "")
	p = reopen(p)
	want(t, "volume", p.Number("volume", 8), 0)
	want(t, "name", p.Text("name", "x"), "")
}

func TestScoresKeepTheTopTenWithTiesToTheEarlier(t *testing.T) {
	p := InMemory()
	for i := range 10 {
		want(t, "rank of a new record", p.AddScore("b", Score{Points: 100 * (i + 1), When: noon}), 1)
	}
	want(t, "rank of a tie with last place", p.AddScore("b", Score{Points: 100, When: noon}), 0)
	want(t, "rank of a later tie", p.AddScore("b", Score{Points: 900, Stage: 3, When: noon.Add(time.Hour)}), 3)
	want(t, "rank of an earlier tie", p.AddScore("b", Score{Points: 900, Stage: 4, When: noon.Add(-time.Hour)}), 2)
	scores := reopen(p).Scores("b")
	want(t, "lines", len(scores), 10)
	want(t, "second", scores[1], Score{Points: 900, Stage: 4, When: noon.Add(-time.Hour)})
	want(t, "fourth", scores[3].Stage, 3)
	want(t, "last", scores[9].Points, 300)
	want(t, "records", len(names(t, p.store)), 10)
}

func TestTheLastChangeWinsEvenIfTheClockWasPutBack(t *testing.T) {
	s := newMemoryStore()
	data, err := record{Kind: kindNumber, Key: "k", Value: 1, Serial: time.Now().AddDate(1, 0, 0).UnixMicro()}.encode()
	must(t, err)
	must(t, s.write(newName(kindNumber), data))
	p := open(s)
	p.SetNumber("k", 2)
	want(t, "number", reopen(p).Number("k", 0), 2)
}

func TestWindowsWithEqualRecordsDoNotRemoveEachOthers(t *testing.T) {
	s := newMemoryStore()
	data, err := record{Kind: kindFurthest, Key: "k", Value: 3}.encode()
	must(t, err)
	a, b := record{name: "a" + recordSuffix}, record{name: "b" + recordSuffix}
	for _, r := range []*record{&a, &b} {
		must(t, s.write(r.name, data))
		*r, err = decode(r.name, data)
		must(t, err)
	}
	for _, met := range [][]record{{a, b}, {b, a}} {
		w := writer{store: s, stored: tables{}}
		w.prune(met[0])
		w.prune(met[1])
	}
	want(t, "records", len(names(t, s)), 1)
}

// faultyStore is a disk that can be full or slow.
type faultyStore struct {
	store
	full atomic.Bool
	busy chan struct{} // writes wait until it is closed
}

func (f *faultyStore) write(name string, data []byte) error {
	if f.busy != nil {
		<-f.busy
	}
	if f.full.Load() {
		return errors.New("no space left")
	}
	return f.store.write(name, data)
}

func TestASlowDiskStallsOnlyClose(t *testing.T) {
	s := &faultyStore{store: newMemoryStore(), busy: make(chan struct{})}
	p := open(s)
	for n := range 5000 {
		p.SetNumber("volume", n)
	}
	p.Refresh()
	want(t, "volume", p.Number("volume", 0), 4999)
	close(s.busy)
	want(t, "stored volume", reopen(p).Number("volume", 0), 4999)
}

func TestAFullDiskKeepsOldProgressAndCatchesUpLater(t *testing.T) {
	s := &faultyStore{store: newMemoryStore()}
	p := open(s)
	p.Reach("k", 2)
	p.Close()
	s.full.Store(true)
	p.Reach("k", 3)
	p.Reach("k", 4)
	want(t, "stored while full", reopen(p).Furthest("k"), 2)
	want(t, "in memory", p.Furthest("k"), 4)
	wantTroubles(t, p, Trouble{Unwritable, "memory"})
	s.full.Store(false)
	want(t, "stored once there is room", reopen(p).Furthest("k"), 4)
	wantTroubles(t, p)
}

func TestARecordTooLargeToReadIsNotWritten(t *testing.T) {
	p := InMemory()
	p.SetText("huge", strings.Repeat("x", maxRecordBytes))
	p.Reach("k", 2)
	again := reopen(p)
	wantTroubles(t, p, Trouble{Unwritable, "memory"})
	wantTroubles(t, again)
	want(t, "furthest", again.Furthest("k"), 2)
}

func TestReadingASettingAllocatesNothing(t *testing.T) {
	p := InMemory()
	p.SetText("language", "zh")
	p.Close()
	want(t, "allocations", testing.AllocsPerRun(10, func() { p.SetText("language", p.Text("language", "")) }), 0)
}
