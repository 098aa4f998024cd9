package screens_test

import (
	"os"
	"strings"
	"testing"

	"gamebox/internal/client/controls"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/screens"
	"gamebox/internal/sim"
)

// At this power only a lowered aim hits, as the case that leaves it alone shows.
func TestEachDeviceAloneHitsInArtillery(t *testing.T) {
	const chargeTicks = 80
	pointBlank, err := os.ReadFile("../../../examples/maps/point-blank.txt")
	if err != nil {
		t.Fatal(err)
	}
	keys := func(key controls.Key) func(*headless.Box) { return func(b *headless.Box) { b.Hold(key) } }
	pad := func(p controls.Pad) func(*headless.Box) {
		return func(b *headless.Box) { b.Devices.Pads = []controls.Pad{p} }
	}
	pointer := func(x, y float32, touch bool) func(*headless.Box) {
		return func(b *headless.Box) {
			b.Devices.Pointers = []controls.Pointer{{ID: 1, Touch: touch, X: x, Y: y, Began: true}}
		}
	}
	rest, click, drag := func(*headless.Box) {}, pointer(1120, 536, false), pointer(1120, 536, true)
	padA := pad(controls.Pad{Buttons: sim.A})
	for name, c := range map[string]struct {
		pick, aim, fire func(*headless.Box)
		hits            bool
	}{
		"no aim": {keys("Z"), rest, keys("Z"), false},
		"keys":   {keys("Z"), keys("ArrowDown"), keys("Z"), true},
		"pad":    {padA, pad(controls.Pad{StickY: 1}), padA, true},
		"mouse":  {click, rest, click, true},
		"touch":  {drag, drag, pointer(1200, 660, true), true},
	} {
		b := open(t, headless.Options{})
		hold := func(begin func(*headless.Box), ticks int) {
			begin(b)
			b.Wait(ticks)
			b.Devices = controls.Devices{Pads: make([]controls.Pad, len(b.Devices.Pads))}
			b.Wait(2)
		}
		b.Tap("Artillery")
		b.Open(screens.File{Name: "point-blank.txt", Data: pointBlank})
		b.Wait(2)
		b.Tap("2 players", "Start")
		b.Wait(30)
		hold(c.pick, 1)
		hold(c.pick, 1)
		b.Wait(150)
		hold(c.aim, 110)
		hold(c.fire, chargeTicks)
		b.Shoot("artillery-" + name)
		b.Wait(120)
		if b.Expect("Artillery: "); strings.HasPrefix(b.Title, "Artillery: 0 points") == c.hits {
			t.Errorf("%s: the title is %q", name, b.Title)
		}
	}
}
