package view

import (
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/effects"
	"gamebox/internal/games/sokoban"
	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/sim"
)

// In units: how far a pointer goes before it is no tap, and a finger before it swipes or turns.
const tapSlack, swipeReach = 8, 14

// gesture is what a pointer turns out to be doing.
type gesture uint8

const (
	ignored gesture = iota // it began on a button or on nothing, or was part of a pinch
	tapping
	dragging // a crate
	roaming  // the mouse pans, and a finger swipes
)

// touch is the pointer that a player is using.
type touch struct {
	gesture  gesture
	id, age  int
	anchor   point
	grabbed  board.Square // the crate that it began on, or nowhere
	again    bool         // which was already picked
	swipe    sim.Buttons
	onButton [buttons]bool

	pinch  point // between two fingers
	spread float32
}

func (v *view) readPointers(s *sokoban.State, t *seat, h *cabinet.Hands) {
	if h.MouseMoved {
		t.hover = t.square(s.Board, effects.Pt(h.MouseX, h.MouseY))
	} else if h.Held != 0 {
		t.hover = nowhere
	}
	// Fingers that overlap only as one lifts are quick taps, not a pinch.
	if len(h.Pointers) == 2 && !h.Pointers[0].Ended && !h.Pointers[1].Ended {
		t.readPinch(effects.Pt(h.Pointers[0].X, h.Pointers[0].Y), effects.Pt(h.Pointers[1].X, h.Pointers[1].Y))
		return
	}
	t.spread = 0
	t.age++
	present := false
	for _, p := range h.Pointers {
		at := effects.Pt(p.X, p.Y)
		if p.Began {
			v.land(s, t, p.ID, at)
		}
		if p.ID == t.id {
			present = true
			v.slide(s, t, &p, at)
		}
	}
	if !present {
		t.touch = touch{}
	}
}

func (t *seat) readPinch(a, b point) {
	between, spread := a.Toward(b, 0.5), max(a.Minus(b).Length(), 1)
	if t.spread > 0 {
		t.pan(between.Minus(t.pinch))
		t.magnify(spread/t.spread, between)
	}
	t.touch, t.picked, t.hover = touch{pinch: between, spread: spread}, nowhere, nowhere
}

func (v *view) land(s *sokoban.State, t *seat, id int, at point) {
	t.touch = touch{id: id, anchor: at, grabbed: nowhere}
	for button, r := range v.layout.buttons {
		t.onButton[button] = r.Contains(at.X, at.Y)
	}
	if !t.field.Contains(at.X, at.Y) || v.coach.stop() {
		return
	}
	t.gesture = tapping
	if square := t.square(s.Board, at); s.Players[t.number].Position.BoxAt(square) >= 0 {
		t.grabbed, t.again, t.picked = square, t.picked == square, square
		t.targets = append(t.targets[:0], s.Targets(t.number, square)...)
		v.play(t, "pick")
	}
}

func (v *view) slide(s *sokoban.State, t *seat, p *cabinet.Pointer, at point) {
	square, moved := t.square(s.Board, at), at.Minus(t.anchor)
	if t.gesture == tapping && t.grabbed != nowhere && square != t.grabbed {
		t.gesture = dragging
	} else if t.gesture == tapping && t.grabbed == nowhere && moved.Length() > tapSlack {
		t.gesture = roaming
	}
	switch {
	case t.gesture == dragging:
		t.hover = square
	case t.gesture != roaming:
	case !p.Touch:
		t.pan(moved)
		t.anchor = at
	case moved.Length() > swipeReach:
		t.swipe, t.anchor = wayOf(moved), at
	}
	if !p.Ended {
		return
	}
	if p.Touch {
		t.hover = nowhere
	}
	switch {
	case t.gesture != tapping && t.gesture != dragging:
	case square == t.grabbed && square != nowhere:
		if t.again || len(t.targets) == 0 {
			t.picked = nowhere
		}
	case t.picked != nowhere && slices.Contains(t.targets, square):
		v.order(t, sokoban.PushTo(t.picked, square))
	case t.picked != nowhere:
		t.picked = nowhere
		v.play(t, "bump")
	case s.Board.Inside(square) && square != s.Players[t.number].Position.Player:
		v.order(t, sokoban.WalkTo(square))
	}
}

func wayOf(moved point) sim.Buttons {
	switch across := moved.X*moved.X > moved.Y*moved.Y; {
	case across && moved.X < 0:
		return sim.Left
	case across:
		return sim.Right
	case moved.Y < 0:
		return sim.Up
	}
	return sim.Down
}
