package screens_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/online"
	"gamebox/internal/client/profile"
	"gamebox/internal/client/screens"
	"gamebox/internal/games"
	"gamebox/internal/games/sokoban"
	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/locale"
	"gamebox/internal/server"
	"gamebox/internal/server/ranking/rankingtest"
	"gamebox/internal/server/servertest"
	"gamebox/internal/sim"
)

// contestant is a player at a box that runs faster than real time, and so gets tickets from yesterday.
type contestant struct {
	*headless.Box
	player  servertest.Player
	offline atomic.Bool
}

func newContestant(t *testing.T, player servertest.Player, kept *profile.Profile) *contestant {
	c := &contestant{player: player}
	if kept == nil {
		kept = headless.LoggedIn(player.Server.URL, player.Token)
	}
	c.Box = open(t, headless.Options{Profile: kept, Fetch: func(r online.Request, done func(int, []byte)) {
		var course api.Course
		if c.offline.Load() {
			done(0, nil)
		} else if strings.HasSuffix(r.URL, api.StartRun.Path) && json.Unmarshal(r.Body, &course) == nil {
			ticket, _ := json.Marshal(rankingtest.Ticket(t, player, course))
			done(200, ticket)
		} else {
			online.Fetch(r, done)
		}
	}})
	return c
}

func scoringServer(t *testing.T) *servertest.Server {
	return servertest.Start(t, server.Config{Games: games.All})
}

// start goes from home into a game, and past its card.
func (c *contestant) start(title string) {
	c.Tap(title)
	c.Wait(2)
	c.Settle()
	if c.Tap("1 player"); strings.HasPrefix(c.Title, "How to play") {
		c.Press("Enter")
	}
}

func (c *contestant) expectStanding(t *testing.T, want string) {
	t.Helper()
	c.Wait(2)
	if c.Settle(); !strings.HasPrefix(c.RunText(), want) {
		t.Fatalf("the result says %q, want %q", c.RunText(), want)
	}
}

func (c *contestant) entries(game string) int {
	return servertest.Must(c.player, api.Leaderboard, api.BoardQuery{Course: api.Course{Game: game}}).Total
}

func TestARunRanksAndSoDoesItsRetry(t *testing.T) {
	c := newContestant(t, scoringServer(t).Register("Ada"), nil)
	c.start("Sixty Seconds")
	waitFor(t, c.Box, "Game over")
	c.expectStanding(t, "Ranked No. 1")
	c.Shoot("ranked-result")
	c.Tap("Try again")
	waitFor(t, c.Box, "Game over")
	c.expectStanding(t, "Ranked")
}

func TestWithNoTicketAtHandARunStartsAtOnceUnranked(t *testing.T) {
	c := newContestant(t, scoringServer(t).Register("Ada"), nil)
	c.offline.Store(true)
	c.start("Sixty Seconds")
	c.Expect("Sixty Seconds: ")
	waitFor(t, c.Box, "Game over")
	c.expectStanding(t, "Unranked: it began with no ticket")
}

func TestARunWhoseUploadFailsIsSentOnTheNextVisit(t *testing.T) {
	c := newContestant(t, scoringServer(t).Register("Ada"), nil)
	c.start("Sixty Seconds")
	c.offline.Store(true)
	waitFor(t, c.Box, "Game over")
	c.expectStanding(t, "This ranked run is kept")

	// Whoever logs in meanwhile neither gets it nor loses it.
	login := func(p servertest.Player) *contestant {
		c.Profile.SetText("login/"+p.Server.URL, `{"token":"`+p.Token+`"}`)
		next := newContestant(t, p, c.Profile)
		next.Settle()
		return next
	}
	if login(c.player.Server.Register("Bob")).entries("dodge") != 0 {
		t.Fatal("it ranked for someone else")
	}
	if login(c.player).entries("dodge") != 1 {
		t.Fatal("it was not sent")
	}
	if keys, _ := c.Profile.Texts("unsent/"); len(keys) > 0 {
		t.Errorf("the profile still has %v", keys)
	}
}

func TestARunThatIsEndedEarlyStillRanks(t *testing.T) {
	for title, game := range map[string]string{"Sixty Seconds": "dodge", "Thunder": "thunder"} {
		c := newContestant(t, scoringServer(t).Register("Ada"), nil)
		c.start(title)
		c.Hold("Z")
		for tick := 0; tick < 3000 && strings.Contains(c.Title, ": 0 points"); tick++ {
			c.Wait(1)
		}
		c.Press("Escape")
		c.Tap("Quit", "End it now")
		if c.Settle(); c.entries(game) != 1 {
			t.Errorf("%s has no entry", title)
		}
	}
}

func TestAnEntryOpensItsReplay(t *testing.T) {
	s := scoringServer(t)
	var last servertest.Player
	for i := range 14 {
		last = s.Register(fmt.Sprint([...]string{"Ada ", "王小明", "Wolfgang Wilhelm W"}[i%3], i))
		rankingtest.Send(t, last, games.Dodge, rankingtest.Idle)
	}
	for _, size := range [][2]int{{1280, 720}, {280, 560}, {560, 280}} {
		for _, language := range []locale.Language{locale.English, locale.Chinese} {
			kept := headless.LoggedIn(s.URL, last.Token)
			kept.SetText("last-game", "dodge")
			b := open(t, headless.Options{
				Profile: kept, Fetch: online.Fetch, Width: size[0], Height: size[1],
				Traits: screens.Traits{Language: language, Touch: size[0] < 1000},
			})
			enter(b, "Club", "Leaderboards")
			b.Settle()
			b.Wait(1)
			if b.Shoot(fmt.Sprint("leaderboards-", size[0], "-", language.Tag())); len(b.UI.CutShort()) > 0 {
				t.Errorf("at %v, cut short: %q", size, b.UI.CutShort())
			}
			for b.Press("ArrowDown"); b.UI.Focused().Name != "Entry"; b.Press("ArrowDown") {
				if b.UI.Focused().Name == "Game" {
					t.Fatalf("at %v the keys go round, past the entries", size)
				}
			}
			b.Press("Enter")
			if b.Settle(); !strings.Contains(b.Title, locale.T("replay", "录像").In(language)) {
				t.Errorf("the entry led to %q", b.Title)
			}
		}
	}
}

func TestALinkPlaysAReplayForAGuest(t *testing.T) {
	s := scoringServer(t)
	ada := s.Register("Ada")
	rankingtest.Send(t, ada, games.Dodge, rankingtest.Idle)
	id := servertest.Must(ada, api.Leaderboard, api.BoardQuery{Course: api.Course{Game: "dodge"}}).Own.ReplayID
	for link, title := range map[string]string{id: "Sixty Seconds: ", "gone": "That did not work"} {
		b := open(t, headless.Options{Fetch: online.Fetch, Traits: screens.Traits{Browser: true, Server: s.URL}})
		b.Join(api.ReplayFragment + link)
		b.Settle()
		b.Expect(title)
	}
}

func TestAHalfPlayedLevelRanksOnItsFirstTicket(t *testing.T) {
	player := scoringServer(t).Register("Ada")
	bot := games.Sokoban.NewBot(sim.Hard, 0, 1)
	solved := rankingtest.Play(t, games.Sokoban, rankingtest.Ticket(t, player, api.Course{Game: "sokoban"}), bot.Input)
	steps, dirs := "", map[string]board.Dir{"l": board.Left, "u": board.Up, "r": board.Right, "d": board.Down}
	for _, change := range solved.Log.Changes {
		for letter, dir := range dirs {
			if change.Input.Command == sokoban.Step(dir) {
				steps += letter
			}
		}
	}
	c := newContestant(t, player, nil)
	c.start("Crates")
	walk(c.Box, steps[:1])
	if c.Close(); c.entries("sokoban") != 0 {
		t.Fatal("half a level ranked")
	}

	c = newContestant(t, player, c.Profile)
	c.offline.Store(true) // so it has no new ticket
	c.start("Crates")
	c.offline.Store(false)
	walk(c.Box, steps[1:])
	win(t, c.Box)
	c.expectStanding(t, "Ranked No. 1")
}
