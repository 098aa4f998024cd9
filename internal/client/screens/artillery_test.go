package screens_test

import (
	"os"
	"strings"
	"testing"

	"gamebox/internal/client/controls"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/ui"
	"gamebox/internal/games"
	"gamebox/internal/games/artillery"
	"gamebox/internal/replay"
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

func TestAnInterruptedChargeIsNoShotInArtillery(t *testing.T) {
	withParty(t, games.All, func(p *party) {
		local, host := p.open("Bo", headless.Options{}), p.open("Ada", headless.Options{})
		p.choose(local, "Artillery", "1 player", "Start")
		p.choose(host, "Artillery", "Online", "Host on this network", "To the room")
		host.TapAt(host.Locate(ui.ID{Name: "Seat", N: 1}))
		p.choose(host, "Ready", "Start")
		for _, b := range p.boxes {
			p.pass(60)
			b.Press("Z")
			p.pass(200)
			for _, interrupt := range []func(){
				func() { b.Hold("Z", "Escape") }, func() { b.Devices.Unfocused = true }, func() {},
			} {
				if shotsFired(p, b) != 0 {
					t.Fatalf("%q: an interrupted charge was fired", b.Title)
				}
				b.Hold("Z")
				p.pass(30)
				interrupt()
				p.pass(5)
				b.Devices = controls.Devices{}
				if p.pass(5); !strings.HasPrefix(b.Title, "Artillery") {
					b.Press("Escape")
				}
				p.pass(30)
			}
			if shotsFired(p, b) != 1 {
				t.Errorf("%q: a plain release was not fired", b.Title)
			}
		}
	})
}

// shotsFired counts the first seat's, in a replay saved from the menu.
func shotsFired(p *party, b *headless.Box) (shots int) {
	clear(b.Saved)
	b.Press("Escape")
	p.choose(b, "Save replay", "Resume")
	for _, file := range b.Saved {
		saved, err := replay.Decode(file)
		if err != nil {
			p.t.Fatal(err)
		}
		player, err := replay.Play(games.Artillery, saved)
		if err != nil {
			p.t.Fatal(err)
		}
		player.Advance(saved.Log.Ticks, nil)
		shots += int(player.State.(*artillery.State).Fighters[0].Shots)
	}
	return shots
}

func TestHighScoresStepThroughTheModes(t *testing.T) {
	b := open(t, headless.Options{})
	b.Tap("Artillery", "High scores")
	for _, mode := range games.Artillery.Modes {
		_, asks := b.UI.Find(ui.ID{Name: "Players"})
		if b.Tap("Mode"); asks != (mode.MinSeats < mode.MaxSeats) {
			t.Errorf("%s: a choice of players is %v", mode.ID, asks)
		}
	}
}

func TestAToastLeavesArtillerysClockInSight(t *testing.T) {
	b := open(t, headless.Options{})
	b.Tap("Artillery", "2 players", "Start")
	b.Press("Z", "Z")
	b.Wait(200)
	const x, clockY, belowY = 626, 30, 130
	before := b.Canvas.Render()
	clock, below := before.At(x, clockY), before.At(x, belowY)
	b.Devices.Pads = []controls.Pad{{}}
	b.Wait(1)
	if after := b.Canvas.Render(); after.At(x, clockY) != clock || after.At(x, belowY) == below {
		t.Error("the news of the gamepad covers the clock, or is not below it")
	}
}
