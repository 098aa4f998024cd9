package views

import (
	"strings"
	"testing"

	"gamebox/internal/client/controls"
	"gamebox/internal/client/headless"
	client "gamebox/internal/client/screens"
	"gamebox/internal/games"
	"gamebox/internal/games/match3"
	"gamebox/internal/sim"
)

// rainbowLevel has a rainbow under the cursor, and swapping that always matches.
var rainbowLevel = sim.Options{Mode: match3.Puzzle, Levels: []sim.Level{{
	Text: "moves: 9\nscore: 90000\n" + strings.Repeat("........\n", 3) + "...@....\n" + strings.Repeat("........\n", 4),
}}}

func startMatchThree(t *testing.T, on headless.Options, options sim.Options, players int) *headless.Box {
	t.Helper()
	b := headless.New(t, Cabinets(), on)
	options.Seats = players
	plan := client.Plan{Options: options, Players: make([]client.Player, players), FixedSeed: true}
	if err := b.Play(match3.ID, plan); err != nil {
		t.Fatal(err)
	}
	b.Wait(1)
	b.Press("Enter")
	b.Wait(120)
	return b
}

func TestEveryDeviceSwapsInMatchThree(t *testing.T) {
	phone := headless.Options{Width: 390, Height: 844, Traits: client.Traits{Touch: true}}
	drag := func(p controls.Pointer, dx float32) func(*headless.Box) {
		return func(b *headless.Box) {
			b.Devices.Pointers = []controls.Pointer{p}
			b.Wait(1)
			b.Devices.Pointers[0].X += dx
		}
	}
	for name, test := range map[string]struct {
		on   headless.Options
		swap func(*headless.Box)
	}{
		"keys": {swap: func(b *headless.Box) { b.Press("Z", "ArrowLeft") }},
		"pad": {swap: func(b *headless.Box) {
			for _, held := range []sim.Buttons{0, sim.A, 0, sim.Down, 0} {
				b.Devices.Pads = []controls.Pad{{ID: 1, Buttons: held}}
				b.Wait(1)
			}
		}},
		"mouse": {swap: drag(controls.Pointer{X: 584, Y: 320, Began: true}, -40)},
		"swipe": {phone, drag(controls.Pointer{Touch: true, X: 172, Y: 358, Began: true}, 24)},
		"taps": {phone, func(b *headless.Box) {
			b.TapAt(172, 358)
			b.TapAt(172, 405)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			b := startMatchThree(t, test.on, rainbowLevel, 1)
			test.swap(b)
			b.Wait(20)
			board := &savedState(t, b, games.Match3).(*match3.State).Boards[0]
			if board.Swaps != 1 || board.Score == 0 {
				t.Errorf("%d swaps scored %d", board.Swaps, board.Score)
			}
		})
	}
}

func TestTwoPlayersAtAKeyboardEachSwapOnTheirOwnBoard(t *testing.T) {
	b := startMatchThree(t, headless.Options{}, sim.Options{Mode: match3.Versus}, 2)
	b.Press("F", "Comma")
	b.Hold("A", "ArrowDown")
	b.Wait(2)
	boards := savedState(t, b, games.Match3).(*match3.State).Boards
	const cursor, left, below = 27, 26, 35
	for seat, to := range []int{left, below} {
		if tile := boards[seat].Tiles[to]; tile.Phase != match3.Swapping || tile.From != cursor {
			t.Errorf("seat %d has %+v in cell %d", seat, tile, to)
		}
	}
}
