package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/grid"
)

var (
	cellColors = [2]canvas.Color{canvas.Night[2], canvas.Night[3]}
	wholeBoard = canvas.Rect{W: boardSide, H: boardSide}
)

// middle is the centre of a cell, in the board's units.
func middle(cell int) point {
	r := square(cell)
	return effects.Pt(r.MidX(), r.MidY())
}

func square(cell int) canvas.Rect {
	x, y := grid.XY(cell)
	return canvas.Rect{X: float32(x * cellSide), Y: float32(y * cellSide), W: cellSide, H: cellSide}
}

// board draws a seat's board in its place, with all that is on it.
func (p *painter) board(seat int, s *spot) {
	b, layer := &p.state.Boards[seat], p.tables[seat].effects
	pen := p.Save()
	jolt := layer.Jolt(p.Frame.Calm || s.small)
	p.Move(s.cells.X+jolt.X, s.cells.Y+jolt.Y)
	p.Zoom(s.zoom)
	p.frame(b.Open)
	p.field(seat)
	if p.own[seat] && p.state.Phase <= match3.Playing && !b.Left {
		p.cursor(seat)
	}
	p.Particles(layer)
	if !s.small {
		p.Labels(layer, wholeBoard)
	}
	p.Restore(pen)
}

// field draws what is inside a board's frame.
func (p *painter) field(seat int) {
	b, stage := &p.state.Boards[seat], p.stage(seat)
	p.cells(b.Open, &b.Ice)
	p.warnings(b)
	p.glows(&stage)
	var raised grid.Set
	for cell := range b.Open.Each() {
		switch t := &b.Tiles[cell]; {
		case t.Phase == match3.Empty:
		case t.Picked || t.Phase == match3.Forming || cell == stage.picked:
			raised |= grid.Only(cell)
		default:
			p.tile(&stage, cell)
		}
		if b.Ice[cell] > 1 {
			p.Sprite(p.art.frost, square(cell).X, square(cell).Y)
		}
	}
	for cell := range raised.Each() {
		p.tile(&stage, cell)
	}
	p.sweeps(b)
}

func (p *painter) cells(open grid.Set, ice *[grid.Cells]uint8) {
	for cell := range open.Each() {
		x, y := grid.XY(cell)
		r := square(cell)
		p.Fill(r, cellColors[(x+y)%2])
		if layers := int(ice[cell]); layers > 0 {
			p.Tinted(p.art.ice.Loop(layers-1), r.X, r.Y, canvas.White.Alpha(0.5+0.24*float32(layers)))
		}
	}
}

// frame runs a rail wherever an open cell meets one that is not, with a joint at each corner of the cells.
func (p *painter) frame(open grid.Set) {
	has := func(x, y int) int {
		if cell := beside(0, x, y); cell != noCell && open.Has(cell) {
			return 1
		}
		return 0
	}
	for y := range grid.Size + 1 {
		for x := range grid.Size + 1 {
			left, top := float32(x*cellSide-frameWidth), float32(y*cellSide-frameWidth)
			here, above, before := has(x, y), has(x, y-1), has(x-1, y)
			if joint := has(x-1, y-1) | above<<1 | before<<2 | here<<3; joint != 0 && joint != 15 {
				p.Sprite(p.art.joint[joint], left, top)
			}
			if here != above {
				p.Sprite(p.art.across[here], left+2*frameWidth, top)
			}
			if here != before {
				p.Sprite(p.art.upright[here], left, top+2*frameWidth)
			}
		}
	}
}

// glows lights the cells of the selection and of the hint.
func (p *painter) glows(s *stage) {
	if s.picked != noCell {
		p.Panel(p.art.button, square(s.picked), 4, canvas.Gold[2].Alpha(0.85))
	}
	if s.hint.From != noCell {
		glow := canvas.Teal[2].Alpha(0.7 + 0.3*wave(p.now, hintBeatTicks))
		p.Panel(p.art.button, square(s.hint.From), 4, glow)
		p.Panel(p.art.button, square(s.hint.To), 4, glow)
	}
}

func (p *painter) cursor(seat int) {
	h := &p.tables[seat].hand
	shown := h.keyed || !h.pointed && (p.Frame.Device == cabinet.Keyboard || p.Frame.Device == cabinet.Gamepad)
	switch picked := find(&p.state.Boards[seat], h.picked); {
	case picked != noCell:
		p.brackets(middle(picked), 1, canvas.Gold[2])
		for i, way := range ways {
			next := beside(picked, way.dx, way.dy)
			if h.keyed && next != noCell && p.state.Boards[seat].Open.Has(next) {
				p.Stamp(p.art.pointers[i], middle(picked).Toward(middle(next), 0.66+0.04*wave(p.now, 30)))
			}
		}
	case h.onFinish:
	case shown:
		p.brackets(h.glide, 2+wave(p.now, 50), canvas.White)
	case h.hovering:
		p.brackets(h.glide, 1, canvas.White.Alpha(0.6))
	}
}

// brackets marks the corners of the cell around a point, so far outside it.
func (p *painter) brackets(at point, out float32, color canvas.Color) {
	reach := cellSide/2 + out - p.art.bracket.W/2
	p.Centered(p.art.bracket, at.X-reach, at.Y-reach, color)
	p.Centered(p.art.bracket.Flipped(), at.X+reach, at.Y-reach, color)
	p.Centered(p.art.lowBracket, at.X-reach, at.Y+reach, color)
	p.Centered(p.art.lowBracket.Flipped(), at.X+reach, at.Y+reach, color)
}
