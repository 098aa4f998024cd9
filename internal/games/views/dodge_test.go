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
	"gamebox/internal/replay"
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
	b.Press("Escape")
	b.Tap("Save replay")
	for _, file := range b.Saved {
		recorded, err := replay.Decode(file)
		if err != nil {
			t.Fatal(err)
		}
		player, err := replay.Play(games.Dodge, recorded)
		if err != nil {
			t.Fatal(err)
		}
		player.Advance(recorded.Log.Ticks, nil)
		state := player.State.(*dodge.State)
		plane := &state.Planes[0]
		x, y := state.Home(0)
		return shooter.Pixels(plane.X - x), shooter.Pixels(plane.Y - y), plane.Missiles
	}
	t.Fatal("no replay was saved")
	return 0, 0, 0
}

func TestKeysFlyThePlaneAndFireAMissile(t *testing.T) {
	b := startSixtySeconds(t, headless.Options{})
	b.Hold("ArrowLeft", "ArrowUp", "Z")
	b.Wait(20)
	if dx, dy, missiles := flown(t, b); dx > -20 || dy != dx || missiles != 2 {
		t.Errorf("the plane moved %d, %d and has %d missiles", dx, dy, missiles)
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
