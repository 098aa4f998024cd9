package ui

import (
	"gamebox/internal/canvas"
	"gamebox/internal/client/controls"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// Deck draws the touch controls, with a label for each button.
func (u *UI) Deck(deck *controls.Deck, labels []locale.Text) {
	for _, r := range [...]canvas.Rect{deck.Left, deck.Right} {
		u.C.Tile(u.Art.Sprite("touch-deck"), r, canvas.White)
	}
	frame := 0
	for i, direction := range [...]sim.Buttons{sim.Up, sim.Right, sim.Down, sim.Left} {
		if deck.Hands.Newest == direction {
			frame = i + 1
		}
	}
	if deck.Cross.W > 0 {
		u.Picture(u.Art.Frames("touch-cross")[frame], deck.Cross, canvas.White)
	}
	for i, r := range deck.Buttons {
		pressed := 0
		if deck.Hands.Held.Has(sim.A << i) {
			pressed = 1
		}
		u.Picture(u.Art.Frames("touch-button")[pressed], r, canvas.White)
		u.Label(r.Shift(0, float32(2*pressed-2)), u.T(labels[i]), Centered(Plain))
	}
}
