package views

import (
	"slices"
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/headless"
	client "gamebox/internal/client/screens"
	"gamebox/internal/games"
	"gamebox/internal/games/shooter"
	"gamebox/internal/games/thunder"
	thunderview "gamebox/internal/games/thunder/view"
	"gamebox/internal/sim"
)

// cockpit is the whole client playing Thunder, with a look at the match's state.
type cockpit struct {
	*headless.Box
	state *thunder.State
	t     *testing.T
}

type cockpitView struct {
	cabinet.View
	cockpit *cockpit
}

func (s cockpitView) Draw(c *canvas.Canvas, state sim.State, frame *cabinet.Frame) {
	s.cockpit.state = state.(*thunder.State)
	s.View.Draw(c, state, frame)
}

var thunderPhone = headless.Options{Width: 1170, Height: 2532, Traits: client.Traits{Browser: true, Touch: true}}

// boardThunder starts a match for one, and waits until the ship can be flown.
func boardThunder(t *testing.T, on headless.Options, options sim.Options) *cockpit {
	t.Helper()
	c, cab := &cockpit{t: t}, thunderview.Cabinet(games.Thunder)
	newView := cab.NewView
	cab.NewView = func(on *canvas.Canvas, sound cabinet.Sound) cabinet.View {
		return cockpitView{newView(on, sound), c}
	}
	c.Box = headless.New(t, []cabinet.Cabinet{cab}, on)
	plan := client.Plan{Options: options, Players: make([]client.Player, 1), FixedSeed: true}
	if err := c.Play(thunder.ID, plan); err != nil {
		t.Fatal(err)
	}
	c.Wait(30)
	if on.Traits.Touch {
		c.Tap("Start")
	} else {
		c.Press("Enter")
	}
	c.until("the ship to fly", func() bool { return c.state != nil && c.ship().Life == thunder.Flying })
	return c
}

func (c *cockpit) ship() *thunder.Ship { return &c.state.Ships[0] }

func (c *cockpit) until(what string, done func() bool) {
	c.t.Helper()
	for ticks := 0; !done(); ticks++ {
		if c.Wait(1); ticks > 3000 {
			c.t.Fatalf("waited in vain for %s", what)
		}
	}
}

func (c *cockpit) firing(kind thunder.ShotKind) bool {
	shots := c.state.Shots()
	return len(shots) > 0 && shots[len(shots)-1].Kind == kind
}

// put sets a finger down at a place in the frame's units.
func (c *cockpit) put(x, y float32) {
	c.Devices.Pointers = append(c.Devices.Pointers, controls.Pointer{
		ID: len(c.Devices.Pointers), Touch: true, X: x * c.UI.Scale, Y: y * c.UI.Scale, Began: true,
	})
	c.Wait(1)
}

func (c *cockpit) lift() {
	c.Devices.Pointers[len(c.Devices.Pointers)-1].Ended = true
	c.Wait(2)
}

func TestKeysFlyFireSlowAndBomb(t *testing.T) {
	c := boardThunder(t, headless.Options{}, sim.Options{})
	flown := func(keys ...controls.Key) int32 {
		from := c.ship().X
		c.Hold(keys...)
		c.Wait(10)
		return c.ship().X - from
	}
	fast := flown("ArrowRight", "Z")
	if fast <= 0 || !c.firing(thunder.Spread) {
		t.Errorf("right and Z moved the ship by %d, with shots %v", fast, c.state.Shots())
	}
	if slow := flown("ArrowLeft", "X"); slow >= 0 || -slow > fast/3 || !c.firing(thunder.Beam) {
		t.Errorf("left and X moved the ship by %d, against %d, with shots %v", slow, fast, c.state.Shots())
	}
	c.until("the battle", func() bool { return c.state.Phase == thunder.Battle })
	bombs := c.ship().Bombs
	if c.Press("C"); c.ship().Bombs != bombs-1 {
		t.Errorf("C left %d of %d bombs", c.ship().Bombs, bombs)
	}
	c.Wait(20)
	c.Shoot("thunder-bomb")
}

func TestADragFliesAndFiresWhileTheOtherThumbHoldsTheBeam(t *testing.T) {
	c := boardThunder(t, thunderPhone, sim.Options{})
	from := c.ship().X
	c.put(100, 400)
	c.Devices.Pointers[0].X += 40 * c.UI.Scale
	c.Wait(30)
	if moved := shooter.Pixels(c.ship().X - from); moved < 40 || !c.firing(thunder.Spread) {
		t.Errorf("a drag moved the ship %d pixels, with shots %v", moved, c.state.Shots())
	}
	var deck controls.Deck
	deck.Arrange(c.UI.Area, cabinet.ButtonsOnly, 3)
	c.put(deck.Buttons[1].MidX(), deck.Buttons[1].MidY())
	from = c.ship().X
	c.Devices.Pointers[0].X -= 20 * c.UI.Scale
	if c.Wait(10); c.ship().X >= from || !c.firing(thunder.Beam) {
		t.Errorf("with the beam held the ship moved by %d, with shots %v", c.ship().X-from, c.state.Shots())
	}
	c.until("points", func() bool { return c.ship().Score > 0 })
	c.Shoot("thunder-phone")
}

func TestAThumbLeftDownSpendsNoContinueAndATapDoes(t *testing.T) {
	c := boardThunder(t, thunderPhone, sim.Options{
		Mode: thunder.Practice, Stage: 2, Difficulty: sim.Hard,
		Overrides: []sim.RuleLine{{Key: "ship.health", Value: 1}},
	})
	continues := c.state.Continues
	c.put(100, 400)
	c.until("the offer", func() bool { return c.state.Phase == thunder.Offer && c.state.PhaseTicks > 60 })
	c.Shoot("thunder-continue")
	if c.lift(); c.state.Continues != continues {
		t.Fatal("a continue was spent without a tap")
	}
	if c.TapAt(400, 1200); c.state.Continues != continues-1 {
		t.Error("a tap took no continue")
	}
}

func holdKeys(c *cockpit, buttons sim.Buttons) {
	var keys []controls.Key
	for i, key := range controls.DefaultBindings[controls.Alone] {
		if buttons.Has(1 << i) {
			keys = append(keys, key)
		}
	}
	c.Hold(keys...)
}

func TestKeysOrAPadWorkThePatternConsole(t *testing.T) {
	for name, hold := range map[string]func(*cockpit, sim.Buttons){
		"keys": holdKeys,
		"pad":  func(c *cockpit, held sim.Buttons) { c.Devices.Pads = []controls.Pad{{Buttons: held}} },
	} {
		t.Run(name, func(t *testing.T) {
			c := boardThunder(t, headless.Options{}, sim.Options{Mode: thunder.Pattern})
			chord := func(first, second sim.Buttons, ticks int) {
				both := slices.Repeat([]sim.Buttons{first | second}, ticks)
				for _, held := range slices.Concat([]sim.Buttons{first}, both, []sim.Buttons{first, 0, 0}) {
					hold(c, held)
					c.Wait(1)
				}
			}
			c.Wait(120)
			chord(sim.A, sim.Down, 1)
			chord(sim.A, 0, 1)
			s, place, played := c.state, c.ship().Ship, c.state.StageTicks
			if c.Wait(5); !s.Paused || s.StageTicks != played || s.Over() {
				t.Fatal("it did not pause")
			}
			if chord(sim.C, 0, 1); s.StageTicks != played+1 {
				t.Errorf("a step played %d ticks", s.StageTicks-played)
			}
			if chord(sim.A, sim.Right, 130); s.Rank != thunder.MaxRank || !s.Paused {
				t.Errorf("the rank is %d, and paused is %v", s.Rank, s.Paused)
			}
			c.Shoot("thunder-pattern")
			if chord(sim.A, sim.Up, 1); len(s.Bullets.Bullets()) > 0 {
				t.Error("a restart left bullets")
			}
			chord(sim.A, 0, 1)
			if chord(sim.A, sim.Left, 1); s.Paused || s.Rank == thunder.MaxRank || c.ship().Ship != place {
				t.Errorf("paused %v, rank %d, ship at %v from %v", s.Paused, s.Rank, c.ship().Ship, place)
			}
			chord(sim.A, 0, 1)
			if chord(sim.A, sim.Down, 1); !s.Over() {
				t.Error("it did not finish")
			}
		})
	}
}
