package screens_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/online"
	"gamebox/internal/client/ui"
	"gamebox/internal/games"
	"gamebox/internal/server/ranking/rankingtest"
	"gamebox/internal/server/servertest"
	"gamebox/internal/sim"
)

func TestBeatingOnesOwnDailyGhostRanks(t *testing.T) {
	s := scoringServer(t)
	ada := s.Register("Ada")
	s.Scores.SetNow(challengeNoon)
	b := open(t, headless.Options{Profile: headless.LoggedIn(s.URL, ada.Token), Fetch: online.Fetch})
	b.Tap("Daily")
	query, best := api.BoardQuery{Course: api.Course{Game: "dodge", Day: "2031-05-14"}}, 0
	for i, id := range []ui.ID{{Name: "Sixty Seconds"}, {Name: "Race your best", N: 2}} {
		enterMatch(b, id)
		if b.Settle(); b.ScoreToBeat() != best {
			t.Errorf("%v: the score to beat is %d, want %d", id, b.ScoreToBeat(), best)
		}
		s.Scores.SetNow(challengeNoon.Add(time.Duration(i+1) * time.Hour))
		finishBy(b, sim.Hard, 300*(i+1))
		b.Settle()
		best = b.MatchReplay().Result[0].Score
		if own := servertest.Must(ada, api.Leaderboard, query).Own; own == nil || own.Score != best {
			t.Fatalf("%v: the board has %+v for a best of %d, and the result says %q", id, own, best, b.RunText())
		}
		b.Shoot(fmt.Sprint("daily-own-ghost-", i))
		b.Tap("Menu")
		b.Settle()
	}
}

func TestTheDailySaysWhatTheStreakNeedsAndWhenTheDayHasTurned(t *testing.T) {
	b := open(t, headless.Options{})
	expect := func(want string) {
		t.Helper()
		if b.StreakText() != want {
			t.Errorf("the streak reads %q, want %q", b.StreakText(), want)
		}
	}
	b.SetNow(challengeNoon)
	b.Tap("Daily")
	expect("Finish any one to start a streak")
	enterMatch(b, ui.ID{Name: "Artillery"})
	b.SetNow(challengeNoon.Add(12*time.Hour + time.Minute))
	finishBy(b, sim.Hard, sim.MaxTicks)
	expect("Finish one for day 2 of your streak")
	if toured, _ := b.Progress("all-six"); toured != 1 {
		t.Errorf("a whole challenge counts as %d games played", toured)
	}
	b.Shoot("daily-midnight")
	seed := b.MatchReplay().Setup.Seed
	if b.Tap("The new day's challenge"); b.MatchReplay().Setup.Seed == seed {
		t.Error("the new day has the old seed")
	}
}

func TestAFriendsCardLeadsToTheirGhosts(t *testing.T) {
	r := newRivals(t)
	ann, bob := r.Register("Ann"), r.Register("Bob")
	ann.Befriend(bob)
	rankingtest.Send(t, bob, games.Dodge, rankingtest.Idle)
	for _, size := range [][2]int{{1280, 720}, {280, 560}} {
		b := r.open(ann, headless.Options{Width: size[0], Height: size[1]})
		r.choose(b, "Club", "Friends", "Player Bob", "Race a ghost")
		b.Until("the list", func() bool { return has(b, "Other modes and stages") })
		b.Shoot(fmt.Sprint("friend-ghosts-", size[0]))
		if cut := b.UI.CutShort(); len(cut) > 0 || len(b.UI.Widgets()) != 3 {
			t.Errorf("at %v the list has %v, and no room for %q", size, b.UI.Widgets(), cut)
		}
		for _, id := range b.UI.Widgets() {
			reach(t, b, id)
		}
		enterMatch(b, ui.ID{Name: "Ghost"})
		if _, tag := b.Race(); !strings.HasPrefix(tag, "vs Bob") {
			t.Errorf("the corner says %q", tag)
		}
	}
}
