package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/grid"
)

// shapes is how each sweep looks and sounds.
var shapes = [...]struct {
	rows, columns float32 // how thick its beams are, in cells
	wave          float32 // how far its shock wave goes, in cells
	shakeTicks    int
	sound         string
}{
	match3.RowSweep:    {rows: 1, shakeTicks: 6, sound: "beam"},
	match3.ColumnSweep: {columns: 1, shakeTicks: 6, sound: "beam"},
	match3.Blast:       {wave: 2, shakeTicks: 12, sound: "bomb"},
	match3.KindSweep:   {wave: 1, shakeTicks: 6, sound: "arcs"},
	match3.Cross:       {rows: 1, columns: 1, wave: 1, shakeTicks: 12, sound: "beam"},
	match3.WideCross:   {rows: 3, columns: 3, wave: 2, shakeTicks: 20, sound: "bomb"},
	match3.BigBlast:    {wave: 3.4, shakeTicks: 24, sound: "bomb"},
	match3.BoardSweep:  {wave: 11, shakeTicks: 36, sound: "bomb"},
}

func (p *painter) sweeps(b *match3.Board) {
	defer p.Restore(p.Save())
	p.Clip(wholeBoard.Inset(-frameWidth, -frameWidth))
	if p.Frame.Calm {
		p.Fade(0.6)
	}
	for i := range b.Sweeps {
		sweep := &b.Sweeps[i]
		look := &shapes[sweep.Shape]
		if look.rows > 0 {
			p.beam(sweep, look.rows, true)
		}
		if look.columns > 0 {
			p.beam(sweep, look.columns, false)
		}
		if look.wave > 0 {
			p.shockWave(sweep, look.wave)
		}
		if sweep.Shape == match3.KindSweep {
			p.arcs(sweep)
		}
	}
}

// beam runs out both ways behind two comets, as fast as the rules clear the tiles, and then thins away.
func (p *painter) beam(sweep *match3.Sweep, cells float32, across bool) {
	tile, from, age := &p.state.Rules.Tile, middle(int(sweep.Cell)), float32(sweep.Age+1)
	reach := age / float32(max(tile.SweepTicks, 1)) * cellSide
	left := max(1-age/float32(tile.PopTicks+grid.Size/2*tile.SweepTicks), 0)
	color, way := cast[sweep.Kind].color, effects.Pt(0, 1)
	if across {
		way = effects.Pt(1, 0)
	}
	for _, band := range [...]struct {
		share float32
		color canvas.Color
	}{{1, color.Alpha(0.35)}, {0.62, color.Alpha(0.8)}, {0.3, canvas.White}} {
		thickness := cells * cellSide * band.share * min(1.6*left, 1)
		half := way.Times(reach).Plus(effects.Pt(way.Y, way.X).Times(thickness / 2))
		p.Fill(canvas.Rect{X: from.X - half.X, Y: from.Y - half.Y, W: 2 * half.X, H: 2 * half.Y}, band.color)
	}
	for _, side := range [...]float32{-reach, reach} {
		head := from.Plus(way.Times(side))
		p.Enlarged(p.art.disc, head, cells, color.Alpha(0.8))
		p.Enlarged(p.art.twinkle[0], head, 4*cells, canvas.White)
	}
}

func (p *painter) shockWave(sweep *match3.Sweep, cells float32) {
	const lagTicks = 3
	ticks, at := p.state.Rules.Tile.PopTicks+int(cells), middle(int(sweep.Cell))
	for i, color := range [...]canvas.Color{canvas.White, canvas.Gold[2], canvas.Red[3]} {
		age := int(sweep.Age) + 1 - i*lagTicks
		left := effects.Arrival(age, ticks)
		width := 2 * cells * cellSide * (1 - left)
		if i == 0 {
			p.Enlarged(p.art.disc, at, width/p.art.disc.W, canvas.Gold[3].Alpha(0.8*left))
		}
		p.Enlarged(p.art.ring, at, width/p.art.ring.W, color.Alpha(5*left))
	}
}

// arcs joins a rainbow by lightning to each tile that it has chosen, until that one pops.
func (p *painter) arcs(sweep *match3.Sweep) {
	const lingerTicks, hoverTicks, mostBolts = 6, 26, 12
	from, color, bolts := middle(int(sweep.Cell)), cast[sweep.Kind].color, 0
	for cell := range sweep.Cells.Each() {
		due := p.state.Rules.SweepTicks(sweep, cell)
		if int(sweep.Age) > due+lingerTicks {
			continue
		}
		p.Enlarged(p.art.ring, middle(cell), 0.75, color)
		if bolts++; bolts <= mostBolts {
			p.bolt(from, middle(cell), min(3*float32(sweep.Age+1)/float32(max(due, 1)), 1), cell, color)
		}
	}
	o := standing(from)
	o.size, o.mood, o.frame = o.size.Times(min(1.4, float32(hoverTicks-sweep.Age)/4)), glad, p.Beat(p.now, 2)
	if o.size.X > 0 {
		p.figure(grid.NoKind, o)
	}
}

// bolt is a crooked line of sparks, grown by a share of its length. Quads cannot turn, so it is made of dots.
func (p *painter) bolt(from, to point, grown float32, seed int, color canvas.Color) {
	const kinkLength, sway, leastPixels = 20, 8, 6
	way, dot := to.Minus(from), max(3, leastPixels/p.Scale())
	kinks, beat := int(way.Length()/kinkLength)+1, p.Beat(p.now, 3)
	aside, dots := effects.Pt(-way.Y, way.X).Times(sway/max(way.Length(), 1)), int(kinkLength/dot)+1
	last := from
	for kink := 1; kink <= int(grown*float32(kinks)); kink++ {
		next := from.Toward(to, float32(kink)/float32(kinks))
		if kink < kinks {
			next = next.Plus(aside.Times(2*luck(seed+grid.Cells*kink, beat) - 1))
		}
		for i := 1; i < dots; i += 2 {
			p.Enlarged(p.art.droplet[0], last.Toward(next, float32(i)/float32(dots)), dot/2, color.Alpha(0.7))
		}
		for i := range dots {
			at := last.Toward(next, float32(i)/float32(dots))
			p.Fill(canvas.Rect{X: at.X - dot/2, Y: at.Y - dot/2, W: dot, H: dot}, canvas.White)
		}
		last = next
	}
}
