package views

import (
	"strings"
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/headless"
	client "gamebox/internal/client/screens"
	"gamebox/internal/games"
	"gamebox/internal/games/dodge"
	"gamebox/internal/games/shooter"
	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

func startSixtySeconds(t *testing.T, options headless.Options) *headless.Box {
	t.Helper()
	b := headless.New(t, Cabinets(), options)
	if err := b.Play(dodge.ID, client.Plan{Players: []client.Player{{}}, FixedSeed: true}); err != nil {
		t.Fatal(err)
	}
	b.Wait(1)
	b.Tap("Start")
	b.Wait(45)
	return b
}

// flown is how far the plane has moved, in pixels, and the missiles that it has left, by the match's replay.
func flown(t *testing.T, b *headless.Box) (dx, dy int, missiles int32) {
	t.Helper()
	state := savedState(t, b, games.Dodge).(*dodge.State)
	plane := &state.Planes[0]
	x, y := state.Home(0)
	return shooter.Pixels(plane.X - x), shooter.Pixels(plane.Y - y), plane.Missiles
}

func TestKeysFlyThePlaneAndFireAMissile(t *testing.T) {
	b := startSixtySeconds(t, headless.Options{})
	b.Hold("ArrowLeft", "ArrowUp", "Z")
	b.Wait(20)
	if dx, dy, missiles := flown(t, b); dx > -20 || dy != dx || missiles != 2 {
		t.Errorf("the plane moved %d, %d and has %d missiles", dx, dy, missiles)
	}
}

func TestAPadFliesThePlaneAndFiresAMissile(t *testing.T) {
	cross, stick := controls.Pad{Buttons: sim.Right | sim.Down}, controls.Pad{StickX: 0.7, StickY: 0.7}
	for _, pad := range []controls.Pad{cross, stick} {
		pad.Buttons |= sim.A
		b := startSixtySeconds(t, headless.Options{})
		b.Devices.Pads = []controls.Pad{pad}
		b.Wait(20)
		if dx, dy, missiles := flown(t, b); dx < 20 || dy != dx || missiles != 2 {
			t.Errorf("with %+v the plane moved %d, %d and has %d missiles", pad, dx, dy, missiles)
		}
	}
}

func TestTheMouseDragsThePlane(t *testing.T) {
	b := startSixtySeconds(t, headless.Options{})
	b.Devices.Pointers = []controls.Pointer{{X: 100, Y: 600, Began: true}}
	b.Wait(1)
	b.Devices.Pointers[0].X += 64
	b.Wait(25)
	if dx, dy, missiles := flown(t, b); dx != 40 || dy != 0 || missiles != 3 {
		t.Errorf("the plane moved %d, %d and has %d missiles", dx, dy, missiles)
	}
}

func TestOneThumbDragsThePlaneWhileTheOtherFires(t *testing.T) {
	b := startSixtySeconds(t, headless.Options{Width: 390, Height: 844, Traits: client.Traits{Touch: true}})
	var deck controls.Deck
	deck.Arrange(b.UI.Area, cabinet.ButtonsOnly, 1)
	b.Devices.Pointers = []controls.Pointer{{ID: 1, Touch: true, X: 100, Y: 700, Began: true}}
	b.Wait(1)
	b.Devices.Pointers[0].Y -= 16
	b.TapAt(deck.Buttons[0].MidX(), deck.Buttons[0].MidY())
	b.Devices.Pointers[0].Y -= 16
	b.Wait(25)
	if dx, dy, missiles := flown(t, b); dx != 0 || dy != -40 || missiles != 2 {
		t.Errorf("the plane moved %d, %d and has %d missiles", dx, dy, missiles)
	}
}

func TestAPressOnTheFirstFrameOfTheResultsFliesAgain(t *testing.T) {
	b := startSixtySeconds(t, headless.Options{})
	for tick := 0; tick < 3600 && !strings.HasPrefix(b.Title, "Game over"); tick++ {
		b.Wait(1)
	}
	b.Expect("Game over")
	b.Press("Z")
	b.Expect("Sixty Seconds: 0")
}

// idleUntilHit starts a match, and returns in the tick when the first plane, left alone, goes down.
func idleUntilHit(t *testing.T, plan client.Plan) *headless.Box {
	t.Helper()
	b := headless.New(t, Cabinets(), headless.Options{})
	plan.FixedSeed, plan.Options.Seats = true, len(plan.Players)
	if err := b.Play(dodge.ID, plan); err != nil {
		t.Fatal(err)
	}
	b.Wait(1)
	b.Press("Enter")
	twin, inputs := simtest.Start[*dodge.State](t, games.Dodge, plan.Options), make([]sim.Input, len(plan.Players))
	bots := []sim.Bot{games.Dodge.NewBot(sim.Normal, 1, 0), games.Dodge.NewBot(sim.Normal, 2, 0)}
	for !twin.Planes[0].Down {
		for seat := 1; seat < len(inputs); seat++ {
			inputs[seat] = bots[seat-1].Input(twin)
		}
		twin.Step(inputs, nil)
	}
	b.Wait(twin.Tick())
	return b
}

func TestAPressSkipsTheExplosionButAMissileTooLateDoesNot(t *testing.T) {
	b := idleUntilHit(t, client.Plan{Players: []client.Player{{}}})
	b.Wait(5)
	b.Hold("Z")
	b.Wait(20)
	b.Expect("Sixty Seconds:")
	b.Hold()
	b.Wait(1)
	b.Press("Z")
	b.Expect("Game over")
}

func TestADownedPlayerNeedNotWatchTheBots(t *testing.T) {
	bot := client.Player{Bot: true, Skill: sim.Normal}
	players := []client.Player{{}, bot, bot}
	b := idleUntilHit(t, client.Plan{Options: sim.Options{Mode: dodge.LastStanding}, Players: players})
	b.Wait(200)
	b.Expect("Sixty Seconds:")
	b.Shoot("dodge-skip")
	b.TapAt(300, 300)
	b.Wait(150)
	b.Expect("Bot ")
}
