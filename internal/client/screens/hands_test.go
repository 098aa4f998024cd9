package screens_test

import (
	"slices"
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/screens"
	"gamebox/internal/games/views"
	"gamebox/internal/sim"
)

// probe is a view that keeps the hands of the last tick.
type probe struct {
	cabinet.View
	hands [sim.MaxSeats]cabinet.Hands
}

func (p *probe) Input(_ sim.State, seat int, hands cabinet.Hands) sim.Input {
	p.hands[seat] = hands
	return sim.Input{}
}

// probed starts a match for two, on a cabinet changed to taste.
func probed(t *testing.T, change func(*cabinet.Cabinet)) (*headless.Box, *probe) {
	t.Helper()
	p, cab := &probe{}, views.Cabinets()[0]
	newView := cab.NewView
	cab.NewView = func(c *canvas.Canvas, sound cabinet.Sound) cabinet.View {
		p.View = newView(c, sound)
		return p
	}
	change(&cab)
	b := headless.New(t, []cabinet.Cabinet{cab}, headless.Options{})
	if err := b.Play(cab.Game.ID, screens.Plan{Players: make([]screens.Player, 2)}); err != nil {
		t.Fatal(err)
	}
	b.Wait(1)
	b.Tap("Start")
	return b, p
}

func TestPlayersWhoTakeTurnsShareEveryDevice(t *testing.T) {
	b, p := probed(t, func(cab *cabinet.Cabinet) { cab.TakesTurns = true })
	b.Hold("A", "Digit1", "T")
	b.Devices.Pads = []controls.Pad{{StickY: -0.3}}
	b.Wait(1)
	for seat, hands := range p.hands[:2] {
		if hands.Held != sim.Left || !slices.Equal(hands.Keys, []string{"Digit1"}) || hands.StickY != -0.3 {
			t.Errorf("seat %d has %+v", seat, hands)
		}
	}
}

func TestOnlyFingersOffTheDeckReachTheView(t *testing.T) {
	b, p := probed(t, func(cab *cabinet.Cabinet) { cab.Deck = cabinet.ButtonsOnly })
	b.Devices.Pointers = []controls.Pointer{
		{ID: 1, Touch: true, X: 1250, Y: 650, Began: true},
		{ID: 2, Touch: true, X: 100, Y: 600, Began: true},
	}
	b.Wait(2)
	want := []cabinet.Pointer{{ID: 2, Touch: true, X: 100 / b.UI.Scale, Y: 600 / b.UI.Scale}}
	if hands := p.hands[0]; hands.Held != sim.A || !slices.Equal(hands.Pointers, want) || p.hands[1].Pointers != nil {
		t.Errorf("the seats have %+v", p.hands[:2])
	}

	b.Press("Escape", "Escape")
	if pointers := p.hands[0].Pointers; len(pointers) != 0 {
		t.Errorf("fingers from before the menu still point: %+v", pointers)
	}
}
