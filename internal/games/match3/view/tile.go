package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/grid"
)

const (
	// finePixels is the fewest device pixels in a cell that show a face. Below it, the small pictures stand in.
	finePixels = 25

	fadingCurseTicks = 45
)

func (p *painter) coarse() bool { return p.Scale()*cellSide < finePixels }

func (p *painter) tile(s *stage, cell int) {
	t, o := &s.Tiles[cell], p.pose(s, cell)
	if t.Phase == match3.Falling {
		if o.at.Y < -cellSide/2 {
			return
		}
		defer p.Restore(p.Save())
		p.Clip(shaft(s.Open, o.at))
	}
	if t.Curse == match3.Hidden {
		fog := p.art.fog.Loop(o.frame)
		if p.coarse() {
			fog = p.art.smallFog
		}
		p.Stretch(fog, o.box(), canvas.White)
		return
	}
	if t.Special == grid.Bomb {
		p.Enlarged(p.art.halo.Loop(p.Beat(p.now, 5)), o.at, o.size.X, canvas.White)
	}
	if t.Special == grid.Rainbow {
		o.frame = p.Beat(p.now, 4)
	}
	p.figure(t.Kind, o)
	p.regalia(t, &o)
	if t.Curse == match3.Locked {
		hold := min(0.4+float32(t.CurseTicks)/fadingCurseTicks, 1)
		p.Stretch(p.art.characters[t.Kind].flash, o.box(), canvas.Night[1].Alpha(0.35*hold))
		p.Stretch(p.art.chains, o.box(), canvas.White.Alpha(hold))
	}
}

// shaft is where a falling tile shows: it passes behind the frame and the holes.
func shaft(open grid.Set, at point) canvas.Rect {
	column, row := int(at.X/cellSide), int(effects.Floor(at.Y/cellSide-0.5))
	r := canvas.Rect{X: float32(column-1) * cellSide, Y: float32(row) * cellSide, W: 3 * cellSide, H: 2 * cellSide}
	for i, cut := range [...]func(float32) canvas.Rect{r.CutTop, r.CutBottom} {
		if cell := beside(0, column, row+i); cell == noCell || !open.Has(cell) {
			cut(cellSide)
		}
	}
	return r
}

func (o *pose) box() canvas.Rect { return o.rows(0, cellSide) }

// rows is where some rows of a character's picture go.
func (o *pose) rows(from, count float32) canvas.Rect {
	return canvas.Rect{
		X: o.at.X - o.size.X*cellSide/2, Y: o.at.Y + (from-cellSide/2)*o.size.Y,
		W: o.size.X * cellSide, H: o.size.Y * count,
	}
}

// figure draws a character.
func (p *painter) figure(kind grid.Kind, o pose) {
	who := &p.art.characters[kind]
	if p.coarse() {
		p.Stretch(who.small, o.box(), canvas.White)
	} else {
		face := who.face[o.mood]
		p.Stretch(who.body.Loop(o.frame), o.box(), canvas.White)
		turned := o.rows(faceDrop, face.H).Shift(canvas.Round(o.look.X), canvas.Round(0.7*o.look.Y))
		p.Stretch(face, turned, canvas.White)
	}
	if o.flash > 0 {
		if p.Frame.Calm {
			o.flash = min(o.flash, 0.4)
		}
		p.Stretch(who.flash, o.box(), canvas.White.Alpha(o.flash))
	}
}

// regalia marks a special, over its character.
func (p *painter) regalia(t *match3.Tile, o *pose) {
	switch t.Special {
	case grid.RowClearer, grid.ColumnClearer:
		p.stripes(t, o)
	case grid.Bomb:
		held := o.at.Plus(effects.Pt(10, 7).Times(o.size.X))
		p.Enlarged(p.art.bomb.Loop(p.Beat(p.now, 6)), held, o.size.X, canvas.White)
	case grid.Rainbow:
		for i := range 3 {
			sin, cos := effects.Turn(float32(p.now%120)/120 + float32(i)/3)
			p.Stamp(p.art.twinkle.Loop(p.now/8+i), o.at.Plus(effects.Pt(cos, sin).Times(15*o.size.X)))
		}
	}
}

// stripes paints a line clearer with bands that run its way, and gives it an arrow at each end.
func (p *painter) stripes(t *match3.Tile, o *pose) {
	const width, every = 3, 8
	shape, box, paint := p.art.characters[t.Kind].flash, o.box(), canvas.White.Alpha(0.7)
	if t.Kind == grid.White {
		paint = canvas.Pink[1].Alpha(0.6)
	}
	for at := float32(p.Beat(p.now, 5) % every); at+width <= cellSide; at += every {
		if t.Special == grid.RowClearer {
			p.Stretch(shape.Part(0, at, cellSide, width), o.rows(at, width), paint)
		} else {
			band := canvas.Rect{X: box.X + at*o.size.X, Y: box.Y, W: width * o.size.X, H: box.H}
			p.Stretch(shape.Part(at, 0, width, cellSide), band, paint)
		}
	}
	reach := (14.5 + 1.5*wave(p.now, 28)) * o.size.X
	for i, way := range ways {
		if (way.dy == 0) == (t.Special == grid.RowClearer) {
			p.Stamp(p.art.arrows[i], o.at.Plus(effects.Pt(float32(way.dx), float32(way.dy)).Times(reach)))
		}
	}
}
