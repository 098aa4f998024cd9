package screens_test

import (
	"os"
	"path/filepath"
	"testing"

	"gamebox/internal/client/controls"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/profile"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/ui"
	"gamebox/internal/games"
	"gamebox/internal/replay"
	"gamebox/internal/server/servertest"
	"gamebox/internal/sim"
)

// playAWhile begins a game's main mode, with bots in any other seats, and presses keys for about two seconds.
func playAWhile(t *testing.T, b *headless.Box, game *sim.Game) {
	t.Helper()
	players := make([]screens.Player, game.Modes[0].MinSeats)
	for seat := range players {
		players[seat].Bot = seat > 0
	}
	b.Profile.SetNumber(game.ID+"/card/1", 1)
	if err := b.Play(game.ID, screens.Plan{Players: players}); err != nil {
		t.Fatal(err)
	}
	for _, key := range []controls.Key{"ArrowDown", "Z", "ArrowLeft", "ArrowUp"} {
		b.Hold(key)
		b.Wait(30)
	}
	b.Hold()
}

// goOn continues the game that was last left.
func goOn(b *headless.Box) {
	b.Wait(1)
	enter(b, "Continue")
	b.UI.FocusOn(ui.ID{Name: "Match"})
	b.Hold("Enter")
	b.Wait(1)
	b.Hold()
	b.Until("the game", func() bool { return len(b.UI.Widgets()) == 0 })
}

// window opens the profile in a folder, as each start of the program does.
func window(t *testing.T, home string) *profile.Profile {
	t.Setenv("GAMEBOX_HOME", home)
	return profile.Open()
}

func TestEveryGameContinuesWhereItWasClosed(t *testing.T) {
	for _, game := range games.Playable {
		b := open(t, headless.Options{})
		playAWhile(t, b, game)
		tick, hash := b.MatchState().Tick(), b.MatchState().Hash()
		b.Close()
		b = open(t, headless.Options{Profile: b.Profile})
		if goOn(b); b.MatchState().Hash() != hash || b.MatchReplay().Assisted {
			t.Errorf("%s goes on from tick %d, want %d, unassisted", game.ID, b.MatchState().Tick(), tick)
		}
		b.Press("ArrowDown")
		if expectStraightPlay(t, b, tick+2); len(b.Archive().List()) != 1 {
			t.Errorf("%s is kept %d times", game.ID, len(b.Archive().List()))
		}
	}
}

func TestACrashLosesAFewSecondsAndTwoWindowsLoseNothingOfEachOther(t *testing.T) {
	home := t.TempDir()
	first := open(t, headless.Options{Profile: window(t, home)})
	second := open(t, headless.Options{Profile: window(t, home)})
	playAWhile(t, first, games.Tank)
	playAWhile(t, second, games.Tank)
	first.Wait(300)
	second.Close()
	first.Profile.Close() // its writes land, but the box is never closed

	third := open(t, headless.Options{Profile: window(t, home)})
	kept := third.Archive().List()
	if len(kept) != 2 || kept[1].Suspended == nil || kept[1].Ticks < first.MatchState().Tick()-3*sim.TicksPerSecond {
		t.Fatalf("the profile has %+v", kept)
	}

	// One window takes up the game that another is still playing, which then keeps it again.
	enter(third, "Continue")
	enterID(third, ui.ID{Name: "Match", N: 1})
	third.Close()
	first.Close()
	last := open(t, headless.Options{Profile: window(t, home)})
	for _, e := range last.Archive().List() {
		if _, err := last.Archive().Load(e.ID); err != nil || len(last.Archive().List()) != 3 {
			t.Errorf("of %d games: %v", len(last.Archive().List()), err)
		}
	}
}

func TestADamagedSuspendedGameIsSetAsideWithAMessage(t *testing.T) {
	home := t.TempDir()
	b := open(t, headless.Options{Profile: window(t, home)})
	playAWhile(t, b, games.Tank)
	b.Close()
	pieces, _ := filepath.Glob(filepath.Join(home, "*.piece"))
	if err := os.Truncate(pieces[0], 20); err != nil {
		t.Fatal(err)
	}
	b = open(t, headless.Options{Profile: window(t, home)})
	enter(b, "Continue", "Match")
	expectSaid(t, b, "set aside")
	aside, _ := filepath.Glob(filepath.Join(home, "*.damaged"))
	if b.Profile.Refresh(); len(aside) != 1 || len(b.Archive().List()) > 0 {
		t.Errorf("set aside: %v; still listed: %v", aside, b.Archive().List())
	}
}

func TestAMatchLeftTwiceHasOneHighScore(t *testing.T) {
	b := open(t, headless.Options{})
	playAWhile(t, b, games.Dodge)
	b.Wait(90)
	b.Close()
	b = open(t, headless.Options{Profile: b.Profile})
	goOn(b)
	waitFor(t, b, "Game over")
	scores := b.Profile.Scores("dodge/classic/normal/1")
	if len(scores) != 1 || scores[0].Points != b.MatchState().Result()[0].Score {
		t.Errorf("the table has %v", scores)
	}
}

// rankedWindow is a logged-in player's, on a profile in a folder.
func rankedWindow(t *testing.T, player servertest.Player, home string) *contestant {
	kept, login := window(t, home), headless.LoggedIn(player.Server.URL, player.Token)
	keys, _ := login.Texts("")
	for _, key := range keys {
		kept.SetText(key, login.Text(key, ""))
	}
	return newContestant(t, player, kept)
}

func (c *contestant) finish(t *testing.T, standing string) {
	t.Helper()
	waitFor(t, c.Box, "Game over")
	c.expectStanding(t, standing)
}

func TestARankedRunStaysRankedOnlyIfItResumesExactlyAndOnce(t *testing.T) {
	const spoiled = "Unranked: it did not resume exactly"
	player := scoringServer(t).Register("Ada")
	for name, play := range map[string]func(t *testing.T, c *contestant, another func() *contestant){
		"quit, and closed": func(t *testing.T, c *contestant, another func() *contestant) {
			c.Press("Escape")
			enter(c.Box, "Quit", "Continue later", "Back")
			goOn(c.Box)
			c.Press("ArrowLeft")
			c.Close()
			c = another()
			goOn(c.Box)
			c.finish(t, "Ranked")
		},
		"crashed": func(t *testing.T, c *contestant, another func() *contestant) {
			c.Profile.Close()
			c = another()
			goOn(c.Box)
			expectSaid(t, c.Box, "goes on unranked")
			c.finish(t, spoiled)
		},
		"resumed and crashed": func(t *testing.T, c *contestant, another func() *contestant) {
			c.Close()
			c = another()
			goOn(c.Box)
			c.Press("ArrowLeft")
			c.Profile.Close()
			c = another()
			goOn(c.Box)
			c.finish(t, spoiled)
		},
		"rehearsed in the theatre": func(t *testing.T, c *contestant, another func() *contestant) {
			c.Close()
			c = another()
			enter(c.Box, "Theatre", "Match", "Take over", "Take over")
			c.Expect("Sixty Seconds: 0 points, assisted")
			c.Close()
			goOn(c.Box)
			c.finish(t, spoiled)
		},
		"taken from a hidden tab": func(t *testing.T, c *contestant, another func() *contestant) {
			c.Hide()
			second := another()
			goOn(second.Box)
			second.finish(t, "Ranked")
			c.Wait(1)
			expectSaid(t, c.Box, "Another window")
			c.finish(t, spoiled)
		},
	} {
		t.Run(name, func(t *testing.T) {
			home := t.TempDir()
			another := func() *contestant { return rankedWindow(t, player, home) }
			c := another()
			c.start("Sixty Seconds")
			c.Wait(190)
			play(t, c, another)
		})
	}
}

func hold(b *headless.Box, key controls.Key, ticks int) {
	b.Hold(key)
	b.Wait(ticks)
	b.Hold()
	b.Wait(1)
}

func TestARankedRunIsRewoundOnlyByChoice(t *testing.T) {
	c := newContestant(t, scoringServer(t).Register("Ada"), nil)
	c.start("Sixty Seconds")
	hold(c.Box, "B", 100)
	expectSaid(t, c.Box, "no rewind")
	c.Press("Escape")
	if enter(c.Box, "Rewind", "Stay ranked"); c.MatchReplay().Assisted || c.MatchReplay().Ticket == "" {
		t.Fatal("the run was spoiled")
	}
	if enter(c.Box, "Rewind", "Rewind, unranked"); !c.MatchReplay().Assisted || c.MatchReplay().Ticket != "" {
		t.Fatal("the run is still ranked")
	}
	c.Press("Escape")
	enter(c.Box, "Quit", "Solo run", "1 player")
	if hold(c.Box, "B", 40); !c.MatchReplay().Assisted || c.entries("dodge") > 0 {
		t.Error("practice has no rewind, or something ranked")
	}
}

func TestEveryGameRewindsByKeyPadAndFinger(t *testing.T) {
	for _, game := range games.Playable {
		b := open(t, headless.Options{Traits: screens.Traits{Touch: true}})
		playAWhile(t, b, game)
		if hold(b, "B", 5); b.MatchReplay().Assisted {
			t.Fatalf("%s: a stray press rewound it", game.ID)
		}
		b.TapAt(1, 1)
		button := b.RewindButton()
		x, y := button.MidX()*b.UI.Scale, button.MidY()*b.UI.Scale
		finger := controls.Pointer{Touch: true, Began: true, X: x, Y: y}
		for _, devices := range []controls.Devices{
			{Pointers: []controls.Pointer{finger}},
			{Keys: []controls.Key{"B"}, Pressed: []controls.Key{"B"}},
			{Pads: []controls.Pad{{Shoulder: true}}},
		} {
			before := b.MatchState().Tick()
			b.Devices = devices
			b.Wait(45)
			b.Devices = controls.Devices{Pads: make([]controls.Pad, len(devices.Pads))}
			b.Wait(2)
			if got := b.MatchReplay(); !got.Assisted || got.Log.Ticks >= before || replay.Verify(game, got) != nil {
				t.Fatalf("%s, %+v: from tick %d to %d, assisted %v",
					game.ID, devices, before, got.Log.Ticks, got.Assisted)
			}
			b.Wait(100)
		}
	}
}

func TestAGameOverOffersARewindThatSetsNoRecord(t *testing.T) {
	b := open(t, headless.Options{})
	playAWhile(t, b, games.Dodge)
	waitFor(t, b, "Game over")
	fair := b.MatchState().Result()[0].Score
	b.Wait(30)
	enter(b, "Rewind")
	b.Wait(150)
	if b.Expect("Sixty Seconds: "); b.MatchState().Result()[0].Score >= fair {
		t.Fatal("it went back to no earlier than the crash")
	}
	b.Press("X", "Z")
	waitFor(t, b, "Game over")
	if scores := b.Profile.Scores("dodge/classic/normal/1"); len(scores) != 1 || scores[0].Points != fair {
		t.Errorf("the table has %v, want only %d", scores, fair)
	}
	if kept := b.Archive().List(); len(kept) != 2 || !kept[0].Assisted || kept[1].Assisted {
		t.Errorf("the theatre has %+v", kept)
	}
}

func TestTheRewindKeyIsReboundButNeverShared(t *testing.T) {
	b := open(t, headless.Options{})
	enter(b, "Settings", "Keys", "Rewind")
	b.Press("Z")
	expectSaid(t, b, "another job")
	enter(b, "Rewind")
	b.Press("E")
	b = open(t, headless.Options{Profile: b.Profile})
	playAWhile(t, b, games.Tank)
	if hold(b, "E", 30); !b.MatchReplay().Assisted {
		t.Error("the new key does not rewind")
	}
}
