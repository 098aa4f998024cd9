package shooter

import (
	"math"
	"testing"

	"gamebox/internal/bulletml"
	"gamebox/internal/sim"
)

func fly(held sim.Held, ticks int) Ship {
	ship := Ship{X: 200 * Pixel, Y: 200 * Pixel}
	for range ticks {
		ship.Steer(held, 2*Pixel, Field(400, 400).Inset(10*Pixel))
	}
	return ship
}

func TestAllEightWaysAreEquallyFast(t *testing.T) {
	for _, buttons := range headings[1:] {
		ship := fly(sim.Held{Buttons: buttons}, 50)
		if got := Pixels(Length(ship.X-200*Pixel, ship.Y-200*Pixel)); got != 100 {
			t.Errorf("buttons %b flew %d pixels", buttons, got)
		}
	}
}

func TestSteering(t *testing.T) {
	for name, c := range map[string]struct {
		held              sim.Held
		ticks, x, y, bank int
	}{
		"axes of zero are no place":      {sim.Held{}, 9, 200, 200, 0},
		"opposite buttons cancel":        {sim.Held{Buttons: sim.Left | sim.Right | sim.Up}, 5, 200, 190, 0},
		"it banks by degrees":            {sim.Held{Buttons: sim.Right}, 2, 204, 200, 4},
		"it stays in bounds":             {sim.Held{Buttons: sim.Left | sim.Up}, 999, 10, 10, -MaxBank},
		"a drag is no faster":            {sim.Held{X: 260, Y: 280}, 25, 230, 240, 10},
		"a drag stops level at its end":  {sim.Held{X: 260, Y: 281}, 70, 260, 281, 0},
		"buttons win over a drag":        {sim.Held{Buttons: sim.Down, X: 1, Y: 1}, 5, 200, 210, 0},
		"any axes are safe":              {sim.Held{X: math.MinInt16, Y: math.MaxInt16}, 999, 10, 390, 0},
		"one axis of zero is still some": {sim.Held{X: 200}, 999, 200, 10, 0},
	} {
		if ship := fly(c.held, c.ticks); Pixels(ship.X) != c.x || Pixels(ship.Y) != c.y || int(ship.Bank) != c.bank {
			t.Errorf("%s: it is at %d, %d with bank %d", name, Pixels(ship.X), Pixels(ship.Y), ship.Bank)
		}
	}
	if x, y := Toward(0, -5); x == 0 && y == 0 {
		t.Error("a drag to the corner reads as none")
	}
}

func TestALabelNamesALook(t *testing.T) {
	for look := range Looks {
		if got := LookOf(look.String()); got != look {
			t.Errorf("%v reads as %v", look, got)
		}
	}
	labels := map[string]string{"seed_Star2_BLUE": "blue-star", "": "pink-ball", "starred": "pink-ball"}
	for label, want := range labels {
		if got := LookOf(label).String(); got != want {
			t.Errorf("%q reads as %s", label, got)
		}
	}
}

func TestAnAbsurdBulletDoesNotWrapRoundIntoTheField(t *testing.T) {
	if x, y := Units(bulletml.Pixels(65536+100, -65536+100)); Field(500, 500).Inset(-999*Pixel).Holds(x, y) {
		t.Errorf("it is at %d, %d", Pixels(x), Pixels(y))
	}
}
