package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/effects"
	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/sim"
)

func (t *turn) cellAt(at point) int {
	cell := beside(0, int(effects.Floor(at.X/cellSide)), int(effects.Floor(at.Y/cellSide)))
	if cell == noCell || !t.board.Open.Has(cell) {
		return noCell
	}
	return cell
}

func (t *turn) overFinish(x, y float32) bool {
	return t.state.Mode == match3.Zen && t.layout.finishButton().Contains(x, y)
}

func (t *turn) pointers(hands cabinet.Hands) {
	if hands.MouseMoved {
		t.gaze = t.spot.locate(hands.MouseX, hands.MouseY)
		cell := t.cellAt(t.gaze)
		t.pointed = true
		t.keyed, t.hovering, t.onFinish = false, cell != noCell, t.overFinish(hands.MouseX, hands.MouseY)
		if t.hovering {
			t.cursor = cell
		}
	}
	gripping := false
	for _, p := range hands.Pointers {
		at := t.spot.locate(p.X, p.Y)
		if p.Began {
			t.press(p, t.spot.locate(p.X-p.DX, p.Y-p.DY))
		}
		if t.grip.tile != 0 && t.grip.pointer == p.ID {
			gripping = true
			t.drag(at, p.Ended)
		}
	}
	if !gripping {
		t.grip = grip{}
	}
}

func (t *turn) press(p cabinet.Pointer, at point) {
	t.keyed, t.pointed, t.hovering, t.gaze = false, true, t.hovering && !p.Touch, at
	if t.onFinish = t.overFinish(p.X, p.Y); t.onFinish {
		t.command = sim.Command{Kind: match3.Finish}
	}
	before := t.picked
	t.picked, t.grip = 0, grip{}
	if cell := t.cellAt(at); cell != noCell {
		t.cursor = cell
		t.pick(cell)
		t.grip = grip{tile: t.picked, pointer: p.ID, from: at, before: before}
	}
}

// drag swaps a tile that is pulled far enough. A click on a neighbour waits for its end, since it may become a drag.
func (t *turn) drag(at point, ended bool) {
	g := &t.grip
	t.gaze, g.pull = at, at.Minus(g.from)
	if g.pull.X*g.pull.X > g.pull.Y*g.pull.Y {
		g.pull.Y = 0
	} else {
		g.pull.X = 0
	}
	cell, before := find(t.board, g.tile), find(t.board, g.before)
	switch reach := g.pull.Length(); {
	case cell == noCell:
	case reach >= swipeReach:
		t.swap(cell, beside(cell, int(1.5*g.pull.X/reach), int(1.5*g.pull.Y/reach)))
	case !ended:
		return
	case grid.Adjacent(before, cell):
		t.swap(before, cell)
	case before == cell:
		t.picked = 0
	}
	*g = grip{}
}
