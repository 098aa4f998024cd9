package profile

import (
	"bytes"
	"errors"
	"strings"
	"testing"
	"time"
)

// tightStore has room for so many bytes.
type tightStore struct {
	*memoryStore
	room   int
	writes []string
}

func (s *tightStore) write(name string, data []byte) error {
	used := len(data)
	for other, item := range s.records {
		if other != name {
			used += len(item)
		}
	}
	if used > s.room {
		return errFull
	}
	s.writes = append(s.writes, name)
	return s.memoryStore.write(name, data)
}

// keep stores a bundle of about 4 KB, as of some minutes after noon.
func keep(p *Profile, id string, minutes int, spare bool) {
	b := Bundle{ID: id, Spare: spare, When: noon.Add(time.Duration(minutes) * time.Minute)}
	p.KeepBundle(b, [][]byte{bytes.Repeat([]byte(id), 3000/len(id))})
	p.Close()
}

func ids(p *Profile) string {
	var list []string
	for _, b := range p.Bundles() {
		list = append(list, b.ID)
	}
	return strings.Join(list, " ")
}

func TestKeepingABundleAgainWritesOnlyWhatChanged(t *testing.T) {
	s := &tightStore{memoryStore: newMemoryStore(), room: 1 << 20}
	p := open(s)
	for _, last := range []string{"one", "two"} {
		s.writes = nil
		p.KeepBundle(Bundle{ID: "a", Note: last}, [][]byte{[]byte("setup"), []byte("page"), []byte(last)})
		p.Close()
	}
	want(t, "writes", len(s.writes), 2)
	want(t, "items", len(s.records), 4)
	p.RelabelBundle(Bundle{ID: "a", Note: "renamed"})
	p = reopen(p)
	parts, err := p.OpenBundle("a")
	must(t, err)
	want(t, "parts", string(bytes.Join(parts, nil)), "setuppagetwo")
	want(t, "note", p.Bundles()[0].Note, "renamed")
	p.RemoveBundle("a")
	p.Close()
	want(t, "items left", len(s.records), 0)
}

func TestFullStorageDropsTheOldestSpareBundleAndNothingElse(t *testing.T) {
	p := open(&tightStore{memoryStore: newMemoryStore(), room: 18_000})
	p.Reach("stage", 3)
	keep(p, "pinned", 0, false)
	keep(p, "old", 1, true)
	keep(p, "middle", 2, true)
	keep(p, "new", 3, true)
	wantTroubles(t, p)
	keep(p, "newest", 4, true)
	want(t, "bundles", ids(p), "newest new middle pinned")
	p.SetText("level", strings.Repeat("#", 3000))
	p.Close()
	want(t, "bundles", ids(p), "newest new pinned")
	wantTroubles(t, p, Trouble{Crowded, "memory"})

	p.SetText("large", strings.Repeat("#", 12_000))
	p.Close()
	wantTroubles(t, p, Trouble{Full, "memory"})
	other := open(p.store)
	want(t, "bundles", ids(other), "pinned")
	want(t, "progress", other.Furthest("stage"), 3)
	want(t, "level", len(other.Text("level", "")), 3000)

	p.RemoveBundle("pinned")
	want(t, "what waited for room", len(reopen(p).Text("large", "")), 12_000)
}

func TestABundleThatCannotBeStoredLeavesTheOneThatItReplaces(t *testing.T) {
	s := &tightStore{memoryStore: newMemoryStore(), room: 5000}
	p := open(s)
	keep(p, "first", 0, false)
	p.KeepBundle(Bundle{ID: "second", Sealed: true}, [][]byte{{1}, make([]byte, 3000)}, "first")
	want(t, "stored", ids(reopen(p)), "first")
	want(t, "items", len(s.records), 2)
	want(t, "in its own window", ids(p), "second")
	want(t, "its seal", p.BreakSeal("second"), true)
	want(t, "its seal again", p.BreakSeal("second"), false)
}

func TestASealBreaksOnceAmongWindows(t *testing.T) {
	p := InMemory()
	p.KeepBundle(Bundle{ID: "a", Sealed: true}, [][]byte{{1}})
	other := reopen(p)
	want(t, "listed as sealed", other.Bundles()[0].Sealed, true)
	want(t, "first", other.BreakSeal("a"), true)
	p.RelabelBundle(Bundle{ID: "a", Sealed: true, Note: "from a stale list"})
	want(t, "second", p.BreakSeal("a"), false)
}

func TestADamagedBundleIsReportedAndSetAside(t *testing.T) {
	s := newMemoryStore()
	p := open(s)
	keep(p, "a", 0, true)
	keep(p, "b", 1, true)
	s.records["a"+indexSuffix] = s.records["a"+indexSuffix][:30]
	pieces, _ := s.list(pieceSuffix)
	for _, name := range pieces {
		s.records[name][0]++
	}
	p = open(s)
	wantTroubles(t, p, Trouble{Damaged, "memory"})
	want(t, "bundles", ids(p), "b")
	_, err := p.OpenBundle("b")
	want(t, "an altered part", errors.Is(err, ErrDamaged), true)
	p.SetBundleAside("b")
	want(t, "bundles", ids(reopen(p)), "")
	want(t, "items", len(s.records), 4)
}

func TestARunKeepsOnlyItsBestScore(t *testing.T) {
	p := InMemory()
	for _, points := range []int{100, 300, 200} {
		p.AddScore("board", Score{Points: points, When: noon, Run: "one"})
	}
	p.AddScore("board", Score{Points: 50, When: noon, Run: "another"})
	p = reopen(p)
	want(t, "best", p.Scores("board")[0].Points, 300)
	want(t, "records", len(names(t, p.store)), 2)
}
