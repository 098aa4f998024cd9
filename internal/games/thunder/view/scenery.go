package view

import (
	"cmp"
	"math"

	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/thunder/stages"
)

// layer is one depth of a scenery. Places along it are in pixels from the field's bottom edge as the stage begins.
type layer struct {
	form   form
	sprite string
	tint   canvas.Color
	pace   float32 // pixels a tick; 0 means the ground's

	from, to float32 // along it; no to means no end
	in, out  int     // the ticks at which it begins to fade in and out; 0 for never

	x, spread float32 // props lie within spread of x, and a bank winds as far either side of it
	gap       float32 // between props; 0 for a single one, at from
	zoom      float32 // of props; 0 means 1
	sway      float32 // how far a ground swings from side to side
	side      side
}

// side is where a layer is. At the right it is mirrored.
type side uint8

const (
	left side = iota
	right
	both
)

type form uint8

const (
	props  form = iota // sprites dotted along it
	ground             // tiles across the field
	column             // tiles down a line on each side of the factory
	bank               // a winding edge of land
	ashore             // props that follow the winding of a bank
)

const (
	fadeFor   = 500 // ticks
	bankSlice = 2   // the height of the slices that a bank is bent in
	bankTaper = 420 // how far it takes to enter or leave
)

func (p *painter) scenery(kind stages.Scenery, scroll int) {
	p.Fill(wholeField, canvas.Night[1])
	for i := range sceneries[kind] {
		l := &sceneries[kind][i]
		tint := l.tint.Alpha(l.presence(scroll))
		// Whole device pixels keep a layer's pieces from sliding against each other.
		bottom := canvas.Round(float32(scroll)*cmp.Or(l.pace, 1)*p.Scale()) / p.Scale()
		if tint.A == 0 {
			continue
		}
		frames := p.art.Frames(l.sprite)
		switch l.form {
		case ground, column:
			p.tiles(l, frames[0], bottom, tint)
		case bank:
			p.bank(l, frames[0], bottom, tint)
		default:
			p.props(l, frames, bottom, tint)
		}
	}
}

func (l *layer) presence(scroll int) float32 {
	share := float32(1)
	if l.in > 0 {
		share = float32(scroll-l.in) / fadeFor
	}
	if l.out > 0 {
		share = min(share, 1-float32(scroll-l.out)/fadeFor)
	}
	return share
}

// visible is the first and last of the pieces, step apart, that reach the field.
func (l *layer) visible(bottom, step, height float32) (first, last int) {
	top := min(bottom+fieldHeight, cmp.Or(l.to, math.MaxFloat32)-1)
	return max(int(effects.Floor((bottom-height-l.from)/step))+1, 0), int(effects.Floor((top - l.from) / step))
}

// yOf is where the top of something of a given height is in the field.
func yOf(along, height, bottom float32) float32 { return fieldHeight - (along + height - bottom) }

func (p *painter) tiles(l *layer, tile canvas.Sprite, bottom float32, tint canvas.Color) {
	if l.form == column {
		// It runs at its own pace, but begins where the factory does.
		defer p.Restore(p.Save())
		p.Clip(canvas.Rect{W: fieldWidth, H: yOf(factoryAt, 0, bottom/l.pace)})
	}
	sin, _ := effects.Turn(bottom / 300)
	shift := canvas.Round((sin-1)*l.sway*p.Scale()) / p.Scale()
	first, last := l.visible(bottom, tile.H, tile.H)
	for n := first; n <= last; n++ {
		y := yOf(l.from+float32(n)*tile.H, tile.H, bottom)
		if l.form == column {
			p.Tinted(tile, l.x-tile.W/2, y, tint)
			p.Tinted(tile, fieldWidth-l.x-tile.W/2, y, tint)
			continue
		}
		for x := shift; x < fieldWidth; x += tile.W {
			p.Tinted(tile, x, y, tint)
		}
	}
}

// winding is how far a bank bulges, from -1 to 1. It is two waves of parabolas, which cost less than sines.
func winding(along float32, side side) float32 {
	wave := func(turns float32) float32 {
		t := 2*(turns-float32(int(turns))) - 1
		return 4 * t * (1 - max(t, -t))
	}
	along += float32(side) * 470
	return 0.7*wave(along/1130) + 0.3*wave(along/370)
}

func (s side) has(other side) bool { return s == both || s == other }

func (p *painter) bank(l *layer, strip canvas.Sprite, bottom float32, tint canvas.Color) {
	first, last := l.visible(bottom, bankSlice, bankSlice)
	for side := range both {
		for n := first; n <= last && l.side.has(side); n++ {
			along := l.from + float32(n)*bankSlice
			away := max(1-min(along-l.from, l.to-along)/bankTaper, 0)
			reach := effects.Floor(l.x + l.spread*winding(along, side) - away*away*(l.x+l.spread))
			slice := strip.Part(0, strip.H-bankSlice-float32(n*bankSlice%int(strip.H)), strip.W, bankSlice)
			if y := yOf(along, bankSlice, bottom); side == left {
				p.Tinted(slice, reach-strip.W, y, tint)
			} else {
				p.Tinted(slice.Flipped(), fieldWidth-reach, y, tint)
			}
		}
	}
}

func (p *painter) props(l *layer, frames canvas.Frames, bottom float32, tint canvas.Color) {
	const tallest = 300
	zoom, seed := cmp.Or(l.zoom, 1), int(l.from+l.x)
	first, last := 0, 0
	if l.gap > 0 {
		first, last = l.visible(bottom, l.gap, tallest)
	}
	for side := range both {
		for n := first; n <= last && l.side.has(side); n++ {
			luck, along := effects.Scatter(n, seed+int(side)), l.from+float32(n)*l.gap
			sprite := frames.Loop(luck / 256)
			stray := float32(luck%256)/128 - 1
			if l.form == ashore {
				stray = winding(along+sprite.H/2, side)
			}
			x := effects.Floor(l.x + l.spread*stray)
			if side == right {
				x = fieldWidth - x
			}
			p.Enlarged(sprite, point{X: x, Y: yOf(along, sprite.H*zoom/2, bottom)}, zoom, tint)
		}
	}
}
