package archive

import (
	"encoding/json"
	"strconv"
	"testing"

	"gamebox/internal/client/profile"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

var match = &replay.Replay{Setup: sim.Setup{Game: "toy", Seats: 1, FirstStage: 1}, Result: sim.Result{{Score: 7}}}

func TestOnlyTheOldestUnpinnedAndUnsuspendedMatchesGo(t *testing.T) {
	p := profile.InMemory()
	defer p.Close()
	a, parts, plan := New(p), match.Parts(), json.RawMessage("{}")
	entries := []Entry{
		{ID: "pinned", Pinned: true},
		{ID: "level", Suspended: &Suspension{Level: "one", Plan: plan}},
		{ID: "ranked", Suspended: &Suspension{Plan: plan}, Exact: true},
	}
	for n := range MaxSuspended + 1 {
		entries = append(entries, Entry{ID: "left" + strconv.Itoa(100-n), Suspended: &Suspension{Plan: plan}})
	}
	for n := range Recent {
		entries = append(entries, Entry{ID: "done" + strconv.Itoa(999-n)})
	}
	for _, e := range entries {
		a.Keep(e, match, parts)
		a.Trim()
	}
	for _, e := range entries {
		if _, kept := a.Get(e.ID); kept == (e.ID == "left100") {
			t.Errorf("%s is kept: %v", e.ID, kept)
		}
	}
	if loaded, err := a.Load("pinned"); err != nil || loaded.Result[0].Score != 7 {
		t.Errorf("it loads as %+v: %v", loaded, err)
	}
}

func FuzzNote(f *testing.F) {
	f.Add(`{"Seat":1,"Result":[{"Place":1},{"Place":2}],"Suspended":{"Plan":{}}}`)
	f.Add(`{"Seat":3,"Result":[{}]}`)
	f.Fuzz(func(t *testing.T, note string) {
		p := profile.InMemory()
		defer p.Close()
		p.KeepBundle(profile.Bundle{ID: "a", Note: note}, match.Parts())
		for _, e := range New(p).List() {
			if e.ID != "a" || e.Outcome() == "" {
				t.Errorf("it is listed as %+v", e)
			}
		}
	})
}
