package screens_test

import (
	"testing"

	"gamebox/internal/client/controls"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/ui"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// seatPeople goes from the home screen to the card of a mode of Tanks, with bots in the seats that people leave.
func seatPeople(b *headless.Box, modeSteps, people int) {
	b.Tap("Tanks")
	for range modeSteps {
		b.Tap("Mode")
	}
	b.Shoot("tank-menu")
	b.Tap("Up to 4, or bots...")
	for seat := 1; seat < people; seat++ {
		b.TapAt(b.Locate(ui.ID{Name: "Seat", N: seat}))
		b.Press("ArrowLeft", "ArrowLeft", "ArrowLeft")
	}
	b.Shoot("tank-seats")
	b.Tap("Start")
	b.Expect("How to play")
}

func TestTwoShareTheKeyboardAndTheRestTakePads(t *testing.T) {
	for modeSteps, mode := range []string{"classic", "1990", "versus"} {
		for people := 3; people <= sim.MaxSeats; people++ {
			b := open(t, headless.Options{})
			pads := []controls.Pad{{ID: 1}, {ID: 2}}[:people-controls.KeyboardPlayers]
			b.Devices.Pads = pads
			seatPeople(b, modeSteps, people)
			b.Tap("Start")
			b.Press("W", "F", "ArrowLeft")
			for i := range pads {
				pads[i].Buttons = []sim.Buttons{sim.Down, sim.Right}[i]
			}
			b.Wait(2)
			for i := range pads {
				pads[i].Buttons = 0
			}
			r := savedReplay(t, b)
			if sim.PlainMode(r.Setup.Mode) != mode || r.Setup.Seats != sim.MaxSeats {
				t.Fatalf("%s for %d: it plays %s with %d seats", mode, people, r.Setup.Mode, r.Setup.Seats)
			}
			for seat, want := range []sim.Buttons{sim.Up | sim.A, sim.Left, sim.Down, sim.Right} {
				bot := r.ControllerAt(seat, 0).Controller == replay.Bot
				if bot != (seat >= people) || !bot && buttonsUsed(r, seat) != want {
					t.Errorf("%s for %d: seat %d (bot: %v) pressed %b", mode, people, seat, bot, buttonsUsed(r, seat))
				}
			}
		}
	}
}
