package controls

import (
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/sim"
)

// A direction held in a menu repeats after a delay.
const (
	repeatDelayTicks = 22
	repeatTicks      = 5
)

// Menu is what the player asks of a menu in one tick.
type Menu struct {
	Move                 sim.Buttons // one direction, or none
	Confirm, Back, Pause bool
	Any                  bool // something was pressed, whatever it was
}

// Controls follows the devices from tick to tick.
type Controls struct {
	Bindings  Bindings
	RewindKey Key
	Devices   Devices
	Menu      Menu

	// Typing gives the next tick's keys to a text field: all but Escape mean nothing to menus and games.
	Typing bool

	LastUsed   cabinet.Device
	MouseMoved bool
	PadsAdded  int // in this tick; negative if some were unplugged

	keys      []Key // held, oldest first
	presses   [sim.MaxSeats][]sim.Buttons
	pads      []padState
	heldMove  sim.Buttons
	heldTicks int
	deferred  bool // a Confirm, from the last tick
}

type padState struct {
	Pad
	held, newest sim.Buttons // the stick included
	player       int         // or unseated
}

const unseated = -1

// Update takes one tick's snapshot, whose slices must stay unchanged until the next.
func (c *Controls) Update(d Devices) {
	c.MouseMoved = d.MouseX != c.Devices.MouseX || d.MouseY != c.Devices.MouseY
	if d.Unfocused {
		d.Keys, d.Pressed = nil, nil
	}
	c.Devices, c.Menu = d, Menu{}
	held := c.readKeys() | c.readPads()
	c.Typing = false
	for _, pointer := range d.Pointers {
		if pointer.Began {
			c.Menu.Any, c.LastUsed = true, cabinet.Mouse
			if pointer.Touch {
				c.LastUsed = cabinet.Touch
			}
		}
	}
	// A slow frame can hold both a move and the press that was meant for where it leads.
	confirm := c.Menu.Confirm || c.deferred
	c.deferred = c.Menu.Confirm && c.Menu.Move != 0 && !c.Menu.Pause
	c.Menu.Confirm = confirm && !c.deferred
	c.repeatMove(held)
}

// Consume forgets this tick's presses, so that nothing else acts on them.
func (c *Controls) Consume() {
	c.Menu, c.MouseMoved = Menu{}, false
	c.Devices.Pressed, c.Devices.Wheel = nil, 0
}

// WasPressed reports whether a key went down in this tick.
func (c *Controls) WasPressed(key Key) bool { return slices.Contains(c.Devices.Pressed, key) }

// IsBound reports whether a key steers or fires for anyone.
func (c *Controls) IsBound(key Key) bool {
	_, button := c.Bindings.lookup(key, 1)
	return button != 0
}

// IsHeld reports whether any of some keys is down.
func (c *Controls) IsHeld(keys ...Key) bool {
	return slices.ContainsFunc(keys, func(key Key) bool { return slices.Contains(c.Devices.Keys, key) })
}

// Whatever the bindings, these work in menus, so that no choice of keys can lock a player out.
var menuKeys = map[Key]sim.Buttons{
	"ArrowUp": sim.Up, "ArrowDown": sim.Down, "ArrowLeft": sim.Left, "ArrowRight": sim.Right,
	"Enter": sim.A, "NumpadEnter": sim.A, "Space": sim.A, Escape: sim.B, "Backspace": sim.B,
}

func (c *Controls) menuButton(key Key) sim.Buttons {
	if button, fixed := menuKeys[key]; fixed {
		return button
	}
	_, button := c.Bindings.lookup(key, 1)
	return button
}

func (c *Controls) readKeys() (held sim.Buttons) {
	d := &c.Devices
	if c.Typing {
		if c.keys = c.keys[:0]; len(d.Pressed) > 0 {
			c.press(cabinet.Keyboard, 0)
		}
		c.Menu.Back = c.WasPressed(Escape)
		return 0
	}
	c.keys = slices.DeleteFunc(c.keys, func(key Key) bool {
		return !slices.Contains(d.Keys, key) || slices.Contains(d.Pressed, key)
	})
	c.keys = append(c.keys, d.Pressed...)
	for _, key := range d.Pressed {
		c.press(cabinet.Keyboard, c.menuButton(key))
		c.Menu.Pause = c.Menu.Pause || key == Escape || key == "Pause" || key == "P" && !c.IsBound(key)
	}
	for _, key := range c.keys {
		held |= c.menuButton(key)
	}
	return held
}

func (c *Controls) readPads() (held sim.Buttons) {
	before := len(c.pads)
	c.pads = slices.DeleteFunc(c.pads, func(p padState) bool {
		return !slices.ContainsFunc(c.Devices.Pads, func(now Pad) bool { return now.ID == p.ID })
	})
	for _, now := range c.Devices.Pads {
		i := slices.IndexFunc(c.pads, func(p padState) bool { return p.ID == now.ID })
		if i < 0 {
			i, c.pads = len(c.pads), append(c.pads, padState{player: unseated})
		}
		if c.Devices.Unfocused {
			now = Pad{ID: now.ID}
		}
		held |= c.readPad(&c.pads[i], now)
	}
	c.PadsAdded = len(c.pads) - before
	return held
}

// readPad returns the pad's buttons as a menu sees them: of the stick, only its stronger direction.
func (c *Controls) readPad(p *padState, now Pad) sim.Buttons {
	tilted, stronger := tilt(now.StickX, now.StickY, stickDeadZone)
	_, strongerBefore := tilt(p.StickX, p.StickY, stickDeadZone)
	pressed := (now.Buttons | stronger) &^ (p.Buttons | strongerBefore)
	if pressed != 0 {
		c.press(cabinet.Gamepad, pressed)
	}
	if now.Start && !p.Start {
		c.press(cabinet.Gamepad, sim.A)
		c.Menu.Pause = true
	}
	p.Pad, p.held = now, now.Buttons|tilted
	if pressed.Has(sim.Directions) {
		p.newest = lowest(pressed)
	} else if !p.held.Has(p.newest) {
		p.newest = lowest(p.held & sim.Directions)
	}
	return now.Buttons | stronger
}

func lowest(b sim.Buttons) sim.Buttons { return b & -b }

func (c *Controls) press(device cabinet.Device, buttons sim.Buttons) {
	c.LastUsed, c.Menu.Any = device, true
	c.Menu.Confirm = c.Menu.Confirm || buttons.Has(sim.A)
	c.Menu.Back = c.Menu.Back || buttons.Has(sim.B)
	if buttons.Has(sim.Directions) {
		c.Menu.Move = lowest(buttons)
	}
}

func (c *Controls) repeatMove(held sim.Buttons) {
	switch {
	case c.Menu.Move != 0:
		c.heldMove, c.heldTicks = c.Menu.Move, 0
	case !held.Has(c.heldMove):
		c.heldMove = 0
	default:
		if c.heldTicks++; c.heldTicks >= repeatDelayTicks && c.heldTicks%repeatTicks == 0 {
			c.Menu.Move = c.heldMove
		}
	}
}

// StopRepeating keeps a direction that is still held from moving through a menu that has just opened.
func (c *Controls) StopRepeating() { c.heldMove = 0 }
