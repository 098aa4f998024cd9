package ghosts_test

import (
	"strconv"
	"testing"

	"gamebox/internal/client/archive"
	"gamebox/internal/client/ghosts"
	"gamebox/internal/client/profile"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

func scoring(score, tieBreak int) *replay.Replay {
	return &replay.Replay{
		Setup: sim.Setup{Game: "toy", Seats: 1, FirstStage: 1}, Result: sim.Result{{Score: score, TieBreak: tieBreak}},
	}
}

func TestOnlyTheBestIsKeptAndApartFromTheTheatre(t *testing.T) {
	p := profile.InMemory()
	store := ghosts.New(p)
	for _, try := range []struct {
		score, tieBreak int
		best            bool
	}{{10, 0, true}, {9, 5, false}, {10, 0, false}, {10, 1, true}} {
		if store.Offer(ghosts.Run{Course: "a"}, scoring(try.score, try.tieBreak)) != try.best {
			t.Errorf("%+v was judged otherwise", try)
		}
	}
	best, _ := store.Best("a")
	if match, err := store.Load(best.ID); err != nil || match.Result[0].TieBreak != 1 {
		t.Errorf("the best is %+v: %v", match, err)
	}
	if len(p.Bundles()) != 1 || len(archive.New(p).List()) != 0 {
		t.Errorf("the profile has %v", p.Bundles())
	}
}

func TestOldGhostsGoButNotOneThatARaceNeeds(t *testing.T) {
	p := profile.InMemory()
	store := ghosts.New(p)
	held := store.Hold(scoring(1, 0), nil)
	store.Offer(ghosts.Run{Course: "last week", Day: 100}, scoring(1, 0))
	store.Offer(ghosts.Run{Course: "today", Day: 107}, scoring(1, 0))
	if _, kept := store.Best("last week"); kept {
		t.Error("an old day's ghost is kept")
	}
	for i := range ghosts.MaxBests + 5 {
		store.Offer(ghosts.Run{Course: strconv.Itoa(i)}, scoring(1, 0))
		if i%10 == 0 {
			store.Hold(scoring(1, 0), func(id string) bool { return id == held })
		}
	}
	if _, err := store.Load(held); err != nil || len(p.Bundles()) > ghosts.MaxBests+6 {
		t.Errorf("%d are kept, and the one that is needed gives %v", len(p.Bundles()), err)
	}
}
