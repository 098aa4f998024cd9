package screens_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/online"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/ui"
	"gamebox/internal/daily"
	"gamebox/internal/games"
	"gamebox/internal/games/views"
	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/server/ranking/rankingtest"
	"gamebox/internal/server/servertest"
	"gamebox/internal/sim"
)

var challengeNoon = time.Date(2031, 5, 14, 12, 0, 0, 0, time.UTC)

// enterMatch chooses a widget, and goes past any card and any making of a level.
func enterMatch(b *headless.Box, id ui.ID) {
	b.UI.FocusOn(id)
	b.Press("Enter")
	b.Until("the match", func() bool {
		if has(b, "Start") {
			b.Tap("Start")
		}
		return strings.Contains(b.Title, " points") || strings.Contains(b.Title, " 分")
	})
}

// finishBy plays to the result screen, with a bot's skill for some ticks and then giving up.
func finishBy(b *headless.Box, skill sim.Difficulty, ticks int) {
	b.PlayBy(skilled(b, skill), ticks)
	b.PlayBy(func(sim.State) sim.Input { return sim.Input{Command: sim.Command{Kind: sim.Forfeit}} }, sim.MaxTicks)
	b.Wait(25)
}

func skilled(b *headless.Box, skill sim.Difficulty) func(sim.State) sim.Input {
	game, _ := games.Find(b.MatchReplay().Setup.Game)
	return game.NewBot(skill, 0, 1).Input
}

func expectEarned(t *testing.T, b *headless.Box, id string, want bool) {
	t.Helper()
	if progress, earned := b.Progress(id); earned != want {
		t.Fatalf("%s is at %d; earned: %v, want %v", id, progress, earned, want)
	}
}

// expectGhostAt fails unless the ghost stands where its replay does at the match's tick.
func expectGhostAt(t *testing.T, b *headless.Box, run *replay.Replay) {
	t.Helper()
	b.Until("the ghost", func() bool { ghost, _ := b.Race(); return ghost != nil })
	game, _ := games.Find(run.Setup.Game)
	player, _ := replay.Play(game, run)
	player.Advance(b.MatchState().Tick(), nil)
	if ghost, _ := b.Race(); ghost.Hash() != player.State.Hash() {
		t.Fatalf("%s: at tick %d the ghost is at %d", game.ID, b.MatchState().Tick(), ghost.Tick())
	}
}

func TestEachDailyPlaysOfflineAndItsBestCanBeRaced(t *testing.T) {
	b := open(t, headless.Options{})
	b.SetNow(challengeNoon)
	b.Tap("Daily")
	for i, cab := range views.Cabinets() {
		expectEarned(t, b, "daily-six", false)
		enterMatch(b, ui.ID{Name: cab.Title[locale.English]})
		finishBy(b, sim.Hard, 2400)
		b.Shoot("daily-result-" + cab.Game.ID)
		best := b.MatchReplay()
		if days, done := b.Streak(); days != 1 || done != i+1 {
			t.Fatalf("after %s the streak is %d, with %d done", cab.Game.ID, days, done)
		}
		b.Tap("Menu")
		enterMatch(b, ui.ID{Name: "Race your best", N: i})
		b.PlayBy(rankingtest.Idle, 150)
		b.PlayBy(skilled(b, sim.Easy), 330)
		b.Wait(20)
		expectGhostAt(t, b, best)
		if moves := 10000 - best.Result[0].Score; cab.Game.ID == "sokoban" && !slices.Contains(b.FeatsToBeat(), moves) {
			t.Errorf("the bests shown are %v, without the day's %d moves", b.FeatsToBeat(), moves)
		}
		b.Shoot("race-" + cab.Game.ID)
		if finishBy(b, sim.Easy, 0); b.MatchReplay().Setup.Seed != best.Setup.Seed {
			t.Fatalf("%s: the race is on another seed", cab.Game.ID)
		}
		b.Until("the verdict", func() bool { return !strings.HasPrefix(b.RaceVerdict(), "The ghost is") })
		if verdict := b.RaceVerdict(); !strings.HasPrefix(verdict, "You lost to the ghost") {
			t.Errorf("%s: %q", cab.Game.ID, verdict)
		}
		b.Tap("Menu")
	}
	b.Wait(20)
	b.Shoot("daily-done")
	expectEarned(t, b, "daily-first", true)
	expectEarned(t, b, "daily-six", true)
	expectEarned(t, b, "ghost-beaten", false)
	b.Press("Escape")
	b.Shoot("daily-home")
	b.Tap("Achievements")
	b.Shoot("medals-some")
}

func TestAStreakGoesByTheDayThatARunBegan(t *testing.T) {
	b := open(t, headless.Options{})
	b.Tap("Daily")
	fly := func(begin, end time.Time, streak int) {
		t.Helper()
		b.SetNow(begin)
		b.Wait(1)
		enterMatch(b, ui.ID{Name: "Sixty Seconds"})
		b.SetNow(end)
		finishBy(b, sim.Easy, 100)
		if days, _ := b.Streak(); days != streak {
			t.Fatalf("from %v to %v: the streak is %d, want %d", begin, end, days, streak)
		}
		b.Tap("Menu")
	}
	first := daily.Of(challengeNoon)
	fly((first + 900).Start(), (first + 900).Start(), 1) // a wrong clock
	for day := range daily.Day(7) {
		expectEarned(t, b, "daily-week", false)
		midnight := (first + day).End()
		fly(midnight.Add(-time.Minute), midnight.Add(time.Minute), int(day)+1)
	}
	expectEarned(t, b, "daily-week", true)
	fly((first + 7).Start(), (first + 7).Closes().Add(time.Minute), 0)
}

func TestADailyRanksOnTheServersDateAndItsGhostDoesNot(t *testing.T) {
	s := scoringServer(t)
	ada := s.Register("Ada")
	s.Scores.SetNow(challengeNoon)
	b := open(t, headless.Options{Profile: headless.LoggedIn(s.URL, ada.Token), Fetch: online.Fetch})
	b.Tap("Daily")
	enterMatch(b, ui.ID{Name: "Artillery"})
	b.Settle()
	b.PlayBy(skilled(b, sim.Hard), 1500)

	// It is left and taken up again, and ends just after midnight.
	b.Press("Escape")
	b.Tap("Quit", "Continue later")
	b.Wait(20)
	b.Shoot("daily-wrong-clock")
	enterMatch(b, ui.ID{Name: "Artillery"})
	b.Settle()
	afterMidnight := daily.Of(challengeNoon).End().Add(time.Minute)
	s.Scores.SetNow(afterMidnight)
	b.SetNow(afterMidnight)
	finishBy(b, sim.Hard, sim.MaxTicks)
	if b.Settle(); b.RunText() != "Ranked. Your best of the day is No. 1." {
		t.Fatalf("the result says %q", b.RunText())
	}
	b.Shoot("daily-ranked")
	b.Tap("Menu")
	b.TapAt(b.Locate(ui.ID{Name: "Leaderboards", N: 3}))
	b.UI.FocusOn(ui.ID{Name: "Day"})
	b.Press("ArrowLeft")
	b.Until("yesterday's board", func() bool { _, shown := b.UI.Find(ui.ID{Name: "Entry", N: 1}); return shown })
	b.Shoot("daily-board")
	enterMatch(b, ui.ID{Name: "Race its ghost", N: 1})
	if _, tag := b.Race(); !strings.HasPrefix(tag, "vs Ada: +0") || b.MatchReplay().Ticket != "" {
		t.Errorf("the race shows %q, with the ticket %q", tag, b.MatchReplay().Ticket)
	}
	course := api.Course{Game: "artillery", Day: "2031-05-14"}
	board := servertest.Must(ada, api.Leaderboard, api.BoardQuery{Course: course})
	if board.Total != 1 {
		t.Errorf("the day's board has %d entries", board.Total)
	}
}

func TestARaceSurvivesSuspendingAndRewinding(t *testing.T) {
	b := open(t, headless.Options{})
	b.Tap("Tanks")
	if has(b, "Race your best") {
		t.Fatal("there is a best before any run")
	}
	enterMatch(b, ui.ID{Name: "1 player"})
	finishBy(b, sim.Hard, 1200)
	best := b.MatchReplay()
	b.Tap("Menu")
	b.Shoot("menu-with-ghost")
	for _, e := range b.Archive().List() {
		b.Archive().Delete(e.ID)
	}
	enterMatch(b, ui.ID{Name: "Race your best"})
	b.PlayBy(skilled(b, sim.Easy), 700)
	b.Close()

	b = open(t, headless.Options{Profile: b.Profile})
	b.Tap("Continue")
	enterMatch(b, ui.ID{Name: "Match"})
	expectGhostAt(t, b, best)
	b.Press("Escape")
	b.Tap("Rewind")
	for range 10 {
		b.Wait(10)
		expectGhostAt(t, b, best)
	}
	if b.Wait(200); b.MatchState().Tick() >= 700 {
		t.Fatalf("the rewind left the match at tick %d", b.MatchState().Tick())
	}
	finishBy(b, sim.Hard, 7000)
	if verdict := b.RaceVerdict(); !strings.HasPrefix(verdict, "You beat the ghost") {
		t.Fatalf("the verdict is %q", verdict)
	}
	expectEarned(t, b, "ghost-beaten", false)
	expectEarned(t, b, "line-held", false)

	b.Tap("Try again")
	b.PlayBy(skilled(b, sim.Hard), 7000)
	b.Wait(20)
	b.Shoot("medal-in-play")
	finishBy(b, sim.Hard, 0)
	b.Shoot("race-won")
	expectEarned(t, b, "ghost-beaten", true)
	expectEarned(t, b, "line-held", true)

	// Watching it earns nothing.
	watcher := open(t, headless.Options{})
	if err := watcher.WatchAt(b.MatchReplay(), 0); err != nil {
		t.Fatal(err)
	}
	for range 4 {
		watcher.Press("Equal")
	}
	watcher.Until("the stage's end", func() bool { watcher.Wait(200); return watcher.MatchState().Tick() >= 7000 })
	expectEarned(t, watcher, "line-held", false)
}

func TestInCratesFewerMovesLead(t *testing.T) {
	b := open(t, headless.Options{})
	b.Tap("Crates")
	enterMatch(b, ui.ID{Name: "1 player"})
	b.Press("ArrowRight", "ArrowLeft", "ArrowUp", "ArrowDown")
	finishBy(b, sim.Hard, sim.MaxTicks)
	moves := 10000 - b.MatchReplay().Result[0].Score
	b.Close()

	b = open(t, headless.Options{Profile: b.Profile})
	b.Tap("Theatre", "More")
	enterMatch(b, ui.ID{Name: "Race its ghost"})
	if _, tag := b.Race(); tag != fmt.Sprintf("vs Ghost: %d moves in hand", moves) {
		t.Errorf("the corner says %q", tag)
	}
	b.Wait(300) // time is no part of it
	if finishBy(b, sim.Hard, sim.MaxTicks); !strings.HasPrefix(b.RaceVerdict(), "You beat") {
		t.Errorf("the verdict is %q", b.RaceVerdict())
	}
}

func TestALevelOfOnesOwnEarnsOnlyTheArchitect(t *testing.T) {
	b := oneCrate(t, headless.Options{})
	for _, seconds := range []int{1, 20} {
		expectEarned(t, b, "architect", false)
		b.Press("T")
		if has(b, "Start") {
			b.Tap("Start")
		}
		b.PlayBy(rankingtest.Idle, seconds*sim.TicksPerSecond)
		finishBy(b, sim.Hard, sim.MaxTicks)
		b.Tap("Back to the edit")
	}
	expectEarned(t, b, "architect", true)
	expectEarned(t, b, "first-crate", false)
}

func TestTheChallengeScreensFitAPhone(t *testing.T) {
	for _, size := range [][2]int{{390, 844}, {844, 390}} {
		b := open(t, headless.Options{Width: size[0], Height: size[1], Traits: screens.Traits{Touch: true}})
		b.SetNow(challengeNoon)
		b.Tap("Daily")
		enterMatch(b, ui.ID{Name: "Tanks"})
		finishBy(b, sim.Hard, 1200)
		b.Shoot(fmt.Sprint("phone-result-", size[0]))
		b.Tap("Menu")
		b.Wait(20)
		b.Shoot(fmt.Sprint("phone-daily-", size[0]))
		cut := slices.Clone(b.UI.CutShort())
		enterMatch(b, ui.ID{Name: "Race your best"})
		b.PlayBy(rankingtest.Idle, 600)
		b.Wait(20)
		b.Shoot(fmt.Sprint("phone-race-", size[0]))
		if cut = append(cut, b.UI.CutShort()...); len(cut) > 0 {
			t.Errorf("at %v: no room for %q", size, cut)
		}
	}
}

func TestOnlineOnlyWhatTheRefereeConfirmedEarns(t *testing.T) {
	withParty(t, games.All, func(p *party) {
		host, guest := p.raceCrates()

		// The guest's pushes never reach the server, so its solve is only ever a prediction.
		p.wires[len(p.wires)-1].client = nil
		for _, b := range []*headless.Box{guest, host} {
			for range 3 {
				b.Hold()
				b.Hold("ArrowRight")
				p.pass(1)
			}
			b.Hold()
			if b.MatchState().Result().Scores()[slices.Index(p.boxes, b)] == 0 {
				t.Fatal("the level is not solved on the player's own screen")
			}
		}
		p.pass(sim.TicksPerSecond)
		guest.Close()
		expectEarned(t, guest, "first-crate", false)
		p.boxes = p.boxes[:1]
		p.pass(50 * sim.TicksPerSecond)
		expectEarned(t, host, "first-crate", true)
		if wins, _ := host.Progress("online-wins"); wins != 1 {
			t.Errorf("the winner has %d online wins", wins)
		}
	})
}
