package view

import (
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/effects"
	"gamebox/internal/games/shooter"
	"gamebox/internal/sim"
)

const (
	// A ship goes a little further than the finger, so that one thumb's reach crosses the field.
	dragGain = 1.25

	// Online every change of input is a message, so a drag changes it only once in so many ticks.
	onlineDragTicks = 4
)

// Steering turns hands into held input. Its zero value is ready.
//
// Keys and pads hold directions. A finger or the mouse, put down anywhere, drags the ship by as much
// as it moves, so it need never cover it.
type Steering struct {
	zoom   float32
	online bool
	drags  [sim.MaxSeats]drag
}

type drag struct {
	active  bool
	pointer int
	last    effects.Point // the pointer, in the frame's units
	goal    effects.Point // where the ship is to go, in pixels

	x, y      int16 // the axes last given
	waitTicks int   // until they may change again
}

// Follow notes how large the field is, and whether the match is online. Call it in Draw.
func (s *Steering) Follow(l *Layout, frame *cabinet.Frame) {
	s.zoom, s.online = l.Zoom, s.online || frame.Unsettled > 0
}

// Held is a seat's held input: every button that the hands hold, and the place that they drag the ship to.
// Bounds are those that the rules keep the ship in. Call it once a tick for each seat.
func (s *Steering) Held(seat int, hands cabinet.Hands, ship *shooter.Ship, bounds shooter.Box) sim.Held {
	held, d := sim.Held{Buttons: newestWins(hands)}, &s.drags[seat]
	if held.Buttons.Has(sim.Directions) || s.zoom == 0 || !d.follow(hands.Pointers, ship, dragGain/s.zoom) {
		*d = drag{}
		return held
	}
	// The goal stops at the edge with the ship, which so turns back as soon as the finger does.
	low, high := At(bounds.Left, bounds.Top), At(bounds.Right, bounds.Bottom)
	d.goal = effects.Pt(effects.Clamp(d.goal.X, low.X, high.X), effects.Clamp(d.goal.Y, low.Y, high.Y))
	x, y := shooter.Toward(int(d.goal.X+0.5), int(d.goal.Y+0.5))
	if d.waitTicks--; d.waitTicks <= 0 && (x != d.x || y != d.y) {
		d.x, d.y = x, y
		if s.online {
			d.waitTicks = onlineDragTicks
		}
	}
	held.X, held.Y = d.x, d.y
	return held
}

// follow moves the goal with the pointer that drags, or takes up another. It reports whether there is one.
func (d *drag) follow(pointers []cabinet.Pointer, ship *shooter.Ship, gain float32) bool {
	i := slices.IndexFunc(pointers, func(p cabinet.Pointer) bool {
		return d.active && p.ID == d.pointer && !p.Began && !p.Ended
	})
	if i >= 0 {
		at := effects.Pt(pointers[i].X, pointers[i].Y)
		d.goal, d.last = d.goal.Plus(at.Minus(d.last).Times(gain)), at
		return true
	}
	for _, p := range pointers {
		if !p.Ended {
			*d = drag{active: true, pointer: p.ID, last: effects.Pt(p.X, p.Y), goal: At(ship.X, ship.Y)}
			return true
		}
	}
	return false
}

// newestWins lets a direction override its opposite, so that rolling from one key to the other never stalls the ship.
func newestWins(hands cabinet.Hands) sim.Buttons {
	held := hands.Held
	for _, axis := range [...]sim.Buttons{sim.Left | sim.Right, sim.Up | sim.Down} {
		if held&axis == axis && hands.Newest.Has(axis) {
			held &^= axis &^ hands.Newest
		}
	}
	return held
}
