package screens_test

import (
	"slices"
	"strings"
	"testing"

	"gamebox/internal/client/controls"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/screens"
	"gamebox/internal/cup"
	"gamebox/internal/cup/cuptest"
	"gamebox/internal/games"
	"gamebox/internal/games/artillery"
	"gamebox/internal/games/tank"
	"gamebox/internal/games/thunder"
	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

// awaitAct plays until the title names a part of the cup.
func awaitAct(t *testing.T, b *headless.Box, label string) {
	t.Helper()
	for ticks := 0; !strings.Contains(b.Title, label); ticks++ {
		if b.Wait(1); ticks > 300 {
			t.Fatalf("the box shows %q, want %q", b.Title, label)
		}
	}
}

// playCup begins a cup with some games first.
func playCup(t *testing.T, b *headless.Box, players int, first ...*sim.Game) {
	t.Helper()
	options := sim.Options{Mode: cup.Short, Seats: players}
	for !slices.EqualFunc(simtest.Start[*cup.State](t, games.Cup, options).Rounds[:len(first)], first,
		func(r cup.Round, g *sim.Game) bool { return r.Game == g }) {
		options.Seed++
	}
	plan := screens.Plan{Options: options, FixedSeed: true, Players: make([]screens.Player, players)}
	if err := b.Play(cup.ID, plan); err != nil {
		t.Fatal(err)
	}
	b.Wait(30)
}

func cupOf(b *headless.Box) *cup.State { return b.MatchState().(*cup.State) }

func giveUpRound(b *headless.Box) {
	b.Press("Escape")
	b.Tap("Give up this round")
}

func TestAFingerAloneFinishesACupAgainstBots(t *testing.T) {
	b := open(t, headless.Options{Width: 390, Height: 844, Traits: screens.Traits{Touch: true}})
	b.Tap("Party cup", "Mode", "Mode", "Start")
	goOn := func(label string, ticks int) {
		awaitAct(t, b, label)
		b.Wait(ticks)
		b.TapAt(195, 400)
	}
	for range 3 {
		goOn("Get ready", 30)
		b.Wait(60)
		b.TapAt(380, 10)
		b.Tap("Give up this round")
		goOn("The table", 50)
	}
	goOn("The podium", 160)
	awaitAct(t, b, "Bot")
	if len(b.Profile.Scores("cup/short/normal/4")) > 0 {
		t.Error("a cup entered the high scores")
	}
}

func TestTheDeckFollowsTheRoundsGame(t *testing.T) {
	b := open(t, headless.Options{Width: 390, Height: 844, Traits: screens.Traits{Touch: true}})
	playCup(t, b, 2, games.Tank)
	var deck controls.Deck
	deck.Arrange(b.UI.Area, 0, 1)
	x, y := deck.Buttons[0].MidX()*b.UI.Scale, deck.Buttons[0].MidY()*b.UI.Scale
	b.TapAt(x, y)
	if !cupOf(b).Players[0].Ready {
		t.Fatal("on the card, a tap where the deck will be did not count")
	}
	b.Press("Enter")
	awaitAct(t, b, "Tanks")
	b.Wait(130)
	b.TapAt(x, y)
	b.TapAt(x, y)
	if cupOf(b).Copies()[0].(*tank.State).ShellsOut[0] == 0 {
		t.Error("the deck's button did not fire")
	}
}

func TestPadsKeepTheirPlayersThroughAGameOfTurns(t *testing.T) {
	b := open(t, headless.Options{})
	hold := func(first, second sim.Buttons, ticks int) {
		b.Devices.Pads = []controls.Pad{{ID: 1, Buttons: first}, {ID: 2, Buttons: second}}
		b.Wait(ticks)
	}
	goOn := func(ticks int) {
		hold(0, 0, ticks)
		hold(sim.A, sim.A, 1)
		hold(0, 0, 1)
	}
	hold(0, 0, 1)
	playCup(t, b, 2, games.Artillery, games.Thunder)
	goOn(1)
	awaitAct(t, b, "Artillery")
	hold(0, 0, 40)
	hold(0, sim.A, 20)
	hold(0, 0, 2)
	if cupOf(b).Copies()[0].(*artillery.State).Fighters[0].Shots != 1 {
		t.Error("in a game of turns, the second pad did not fire the first seat's shot")
	}
	giveUpRound(b)
	awaitAct(t, b, "The table")
	goOn(50)
	awaitAct(t, b, "Get ready")
	goOn(30)
	awaitAct(t, b, "Thunder")
	hold(0, 0, 100)
	hold(sim.Left, sim.Right, 20)
	copies := cupOf(b).Copies()
	if first, second := copies[0].(*thunder.State).Ships[0], copies[1].(*thunder.State).Ships[0]; first.X >= second.X {
		t.Errorf("the ships are at %d and %d", first.X, second.X)
	}
}

func TestARoomPlaysACupToItsPodium(t *testing.T) {
	withParty(t, append(slices.Clip(games.All), cuptest.Quick(games.All, 120)), func(p *party) {
		host := p.open("Ann", headless.Options{})
		p.choose(host, "Party cup", "Online", "Host on this network", "Copy link", "To the room")
		guest := p.join("Bob", host.Clipboard)
		host.Shoot("cup-room")
		p.choose(guest, "Ready")
		p.choose(host, "Ready")
		seen := map[string]bool{}
		for range 1300 {
			p.pass(1)
			seen[guest.Title[strings.LastIndex(guest.Title, ",")+1:]] = true
		}
		for _, label := range []string{"Get ready", "Tanks", "Thunder", "Crates", "The table", "The podium"} {
			if !seen[" "+label+" - Gamebox"] {
				t.Errorf("the guest never saw %q, only %v", label, seen)
			}
		}
		p.choose(guest, "Rematch")
		p.choose(host, "Rematch")
		expectLabel(t, guest, "Party cup: 0 points")
	})
}

func TestACupIsNeverRated(t *testing.T) {
	for _, mode := range games.Cup.Modes {
		if games.Cup.Rates(mode) {
			t.Errorf("a %s cup can be rated", mode.ID)
		}
	}
	if versus, _ := games.Tank.Mode(tank.ModeVersus); !games.Tank.Rates(versus) {
		t.Error("versus cannot be rated")
	}
}

func TestACupContinuesAndRewindsFromOneRoundIntoAnother(t *testing.T) {
	b := open(t, headless.Options{})
	playCup(t, b, 2, games.Dodge, games.Thunder)
	b.Press("F", "Enter")
	awaitAct(t, b, "Sixty Seconds")
	giveUpRound(b)
	awaitAct(t, b, "The table")
	b.Wait(50)
	b.Press("F", "Enter")
	awaitAct(t, b, "Get ready")
	hash := b.MatchState().Hash()
	b.Close()

	b = open(t, headless.Options{Profile: b.Profile})
	b.Wait(20)
	b.Shoot("cup-continue")
	if goOn(b); b.MatchState().Hash() != hash {
		t.Fatalf("the cup goes on from tick %d in another state", b.MatchState().Tick())
	}
	b.Press("F")
	b.Hold("B")
	awaitAct(t, b, "Sixty Seconds")
	b.Hold()
	if s := cupOf(b); s.Index != 0 || !b.MatchReplay().Assisted {
		t.Errorf("a rewind came to round %d", s.Index+1)
	}
	expectStraightPlay(t, b, b.MatchState().Tick())
}
