package view

import (
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/screens"
	"gamebox/internal/games/shooter"
	"gamebox/internal/games/thunder"
	"gamebox/internal/games/thunder/bot"
	"gamebox/internal/sim"
)

var game = thunder.NewGame(bot.New)

// cockpit is the whole client playing Thunder, with a look at the match's view and state.
type cockpit struct {
	*headless.Box
	view  *view
	state *thunder.State
	t     *testing.T
}

type spy struct {
	*view
	cockpit *cockpit
}

func (s spy) Draw(c *canvas.Canvas, state sim.State, frame *cabinet.Frame) {
	s.cockpit.view, s.cockpit.state = s.view, state.(*thunder.State)
	s.view.Draw(c, state, frame)
}

var phone = headless.Options{Width: 1170, Height: 2532, Traits: screens.Traits{Browser: true, Touch: true}}

// board starts a match for one, and waits until the ship can be flown.
func board(t *testing.T, on headless.Options, options sim.Options) *cockpit {
	t.Helper()
	c, cab := &cockpit{t: t}, Cabinet(game)
	cab.NewView = func(on *canvas.Canvas, sound cabinet.Sound) cabinet.View { return spy{newView(game, on, sound), c} }
	c.Box = headless.New(t, []cabinet.Cabinet{cab}, on)
	plan := screens.Plan{Options: options, Players: make([]screens.Player, 1), FixedSeed: true}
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

// put sets a pointer down at a place in the frame's units.
func (c *cockpit) put(x, y float32) {
	c.Devices.Pointers = append(c.Devices.Pointers, controls.Pointer{
		ID: len(c.Devices.Pointers), Touch: c.Options.Traits.Touch, X: x * c.UI.Scale, Y: y * c.UI.Scale, Began: true,
	})
	c.Wait(1)
}

func (c *cockpit) lift() {
	c.Devices.Pointers[len(c.Devices.Pointers)-1].Ended = true
	c.Wait(2)
}

func (c *cockpit) click(r canvas.Rect) {
	c.put(r.MidX(), r.MidY())
	c.lift()
}

func TestKeysFlyFireSlowAndBomb(t *testing.T) {
	c := board(t, headless.Options{}, sim.Options{})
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
	c := board(t, phone, sim.Options{})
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
	c := board(t, phone, sim.Options{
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

// hands are ways to work the console of the pattern mode.
type hands struct {
	on                                   headless.Options
	pause, step, harder, restart, finish func(*cockpit)
}

func pointing(on headless.Options) hands {
	button := func(i int) func(*cockpit) {
		return func(c *cockpit) { c.click(c.view.console.buttons[i]) }
	}
	slide := func(c *cockpit) {
		slider := c.view.console.slider
		c.put(slider.X, slider.MidY())
		c.Devices.Pointers[0].X += (slider.W + 5) * c.UI.Scale
		c.lift()
	}
	return hands{on, button(0), button(1), slide, button(2), button(3)}
}

func pressing(hold func(*cockpit, sim.Buttons)) hands {
	chord := func(first, second sim.Buttons, ticks int) func(*cockpit) {
		return func(c *cockpit) {
			for _, held := range []struct {
				buttons sim.Buttons
				ticks   int
			}{{first, 1}, {first | second, ticks}, {first, 1}, {0, 2}} {
				hold(c, held.buttons)
				c.Wait(held.ticks)
			}
		}
	}
	return hands{
		pause: chord(sim.A, 0, 1), step: chord(sim.C, 0, 1), harder: chord(sim.A, sim.Right, 130),
		restart: chord(sim.A, sim.Up, 1), finish: chord(sim.A, sim.Down, 1),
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

func TestEveryDeviceWorksThePatternConsole(t *testing.T) {
	for name, h := range map[string]hands{
		"mouse": pointing(headless.Options{}), "touch": pointing(phone), "keys": pressing(holdKeys),
		"pad": pressing(func(c *cockpit, held sim.Buttons) { c.Devices.Pads = []controls.Pad{{Buttons: held}} }),
	} {
		t.Run(name, func(t *testing.T) {
			c := board(t, h.on, sim.Options{Mode: thunder.Pattern})
			c.Wait(120)
			h.pause(c)
			s, place, played := c.state, c.ship().Ship, c.state.StageTicks
			if c.Wait(5); !s.Paused || s.StageTicks != played {
				t.Fatal("it did not pause")
			}
			if h.step(c); s.StageTicks != played+1 {
				t.Errorf("a step played %d ticks", s.StageTicks-played)
			}
			if h.harder(c); s.Rank != thunder.MaxRank || !s.Paused {
				t.Errorf("the rank is %d, and paused is %v", s.Rank, s.Paused)
			}
			c.Shoot("thunder-pattern-" + name)
			if h.restart(c); len(s.Bullets.Bullets()) > 0 {
				t.Error("a restart left bullets")
			}
			if h.pause(c); s.Paused || c.ship().Ship != place {
				t.Errorf("paused is %v, and the ship went from %v to %v", s.Paused, place, c.ship().Ship)
			}
			h.pause(c)
			if h.finish(c); !s.Over() {
				t.Error("it did not finish")
			}
		})
	}
}
