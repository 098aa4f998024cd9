package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/thunder"
	"gamebox/internal/sim"
)

const (
	rankStep                 = 5
	repeatAfter, repeatEvery = 20, 5 // ticks, for a held button
)

// The console's buttons, in the order shown.
var buttonCommands = [...]sim.CommandKind{thunder.TogglePause, thunder.StepOnce, thunder.Restart, thunder.Finish}

// console works the controls of the pattern mode.
//
// Nothing is shot there, so keys and pads borrow the weapons: a tap of Fire pauses, Bomb steps, and while Fire is held
// left and right set the rank. In a pause, where nobody is dodging, up then restarts and down finishes.
type console struct {
	// Where the last Draw put them.
	slider  canvas.Rect
	buttons [len(buttonCommands)]canvas.Rect

	held      sim.Buttons
	heldTicks int  // since held changed
	chorded   bool // a direction was used since Fire went down

	// The pointer that is on a control.
	gripped bool
	pointer int
	button  int // an index into buttons, or -1 for the slider
	ticks   int

	free []cabinet.Pointer
}

// take returns the command that hands give, and leaves in them only what steers the ship.
func (c *console) take(s *thunder.State, hands *cabinet.Hands) sim.Command {
	command := c.press(s, hands)
	if len(hands.Pointers) == 0 {
		return command
	}
	c.free = c.free[:0]
	for _, p := range hands.Pointers {
		if p.Began {
			c.grip(p)
		}
		if !c.gripped || p.ID != c.pointer {
			c.free = append(c.free, p)
		} else if worked := c.work(s, p); worked.Kind != sim.NoCommand {
			command = worked
		}
	}
	hands.Pointers = c.free
	return command
}

func repeats(ticks int) bool { return ticks == 0 || ticks >= repeatAfter && ticks%repeatEvery == 0 }

func setRank(s *thunder.State, rank int) sim.Command {
	if rank = effects.Clamp(rank, 0, thunder.MaxRank); rank != int(s.Rank) {
		return sim.Command{Kind: thunder.SetRank, A: int16(rank)}
	}
	return sim.Command{}
}

func (c *console) press(s *thunder.State, hands *cabinet.Hands) sim.Command {
	held := hands.Held
	pressed, released := held&^c.held, c.held&^held
	if c.heldTicks++; held != c.held {
		c.held, c.heldTicks = held, 0
	}
	again := c.heldTicks > 0 && repeats(c.heldTicks)
	acts := func(button sim.Buttons) bool { return pressed.Has(button) || again && held.Has(button) }
	if hands.Held &^= thunder.SpreadButton | thunder.BombButton; !held.Has(thunder.SpreadButton) {
		tapped := released.Has(thunder.SpreadButton) && !c.chorded
		switch c.chorded = false; {
		case tapped:
			return sim.Command{Kind: thunder.TogglePause}
		case acts(thunder.BombButton):
			return sim.Command{Kind: thunder.StepOnce}
		}
		return sim.Command{}
	}
	hands.Held &^= sim.Directions
	// A direction that was steering when Fire went down is not part of a chord.
	if pressed.Has(thunder.SpreadButton) {
		return sim.Command{}
	}
	switch c.chorded = c.chorded || pressed.Has(sim.Directions); {
	case !c.chorded:
	case acts(sim.Left):
		return setRank(s, int(s.Rank)-rankStep)
	case acts(sim.Right):
		return setRank(s, int(s.Rank)+rankStep)
	case s.Paused && pressed.Has(sim.Up):
		return sim.Command{Kind: thunder.Restart}
	case s.Paused && pressed.Has(sim.Down):
		return sim.Command{Kind: thunder.Finish}
	}
	return sim.Command{}
}

func (c *console) grip(p cabinet.Pointer) {
	c.gripped = c.gripped && c.pointer != p.ID
	for i := -1; i < len(c.buttons); i++ {
		r := c.slider.Inset(-padding, -2)
		if i >= 0 {
			r = c.buttons[i]
		}
		if r.Contains(p.X, p.Y) {
			c.gripped, c.pointer, c.button, c.ticks = true, p.ID, i, 0
		}
	}
}

func (c *console) work(s *thunder.State, p cabinet.Pointer) sim.Command {
	ticks := c.ticks
	c.gripped, c.ticks = !p.Ended, ticks+1
	if c.button < 0 {
		return setRank(s, int(canvas.Round((p.X-c.slider.X)/max(c.slider.W, 1)*thunder.MaxRank)))
	}
	if kind := buttonCommands[c.button]; ticks == 0 || kind == thunder.StepOnce && repeats(ticks) {
		return sim.Command{Kind: kind}
	}
	return sim.Command{}
}
