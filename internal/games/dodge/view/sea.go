package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
)

// Speeds are in pixels a tick, and sizes in pixels.
const (
	seaSpeed, cloudSpeed = 0.5, 0.8

	stripHeight, swayReach = 4, 3
	waveCell, waveTicks    = 44, 150
	islandCell, cloudCell  = 230, 250
	cloudZoom              = 2
	dawnTicks              = 45
)

// sky is the light on the sea. All of it is dimmer than any bullet.
type sky struct{ deep, swell, land, glint canvas.Color }

// Night falls as the minute passes, and dawn breaks at the goal.
var (
	skies = [...]sky{
		{canvas.Blue[0], canvas.Blue[3], canvas.Steel[3], canvas.Blue[4]},
		{canvas.Blue[0], canvas.Blue[2], canvas.Steel[2], canvas.Blue[3]},
		{canvas.Night[2], canvas.Violet[2], canvas.Steel[1], canvas.Pink[2]},
	}
	dawn = sky{canvas.Teal[0], canvas.Teal[2], canvas.Steel[2], canvas.Gold[3]}
)

func (s sky) toward(other sky, share float32) sky {
	mix := func(a, b canvas.Color) canvas.Color {
		channel := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*share) }
		return canvas.Color{R: channel(a.R, b.R), G: channel(a.G, b.G), B: channel(a.B, b.B), A: 0xff}
	}
	return sky{mix(s.deep, other.deep), mix(s.swell, other.swell), mix(s.land, other.land), mix(s.glint, other.glint)}
}

func (p *painter) sky() sky {
	const last = len(skies) - 1
	if past := p.pastGoal(); past >= 0 {
		return skies[last].toward(dawn, min(float32(past)/dawnTicks, 1))
	}
	hour := p.progress() * float32(last)
	from := min(int(hour), last-1)
	return skies[from].toward(skies[from+1], hour-float32(from))
}

// sea fills a rectangle of the field's pixels, which may reach outside the field.
func (p *painter) sea(r canvas.Rect) {
	light := p.sky()
	p.water(r, light)
	p.waves(r, light)
	p.islands(r, light)
	p.cloudShadows(r)
}

// water draws the swell in strips that sway out of step, which makes it roll.
func (p *painter) water(r canvas.Rect, light sky) {
	p.Fill(r, light.deep)
	tile, tint := p.art.swell, light.swell.Alpha(0.5)
	scroll := p.scroll(seaSpeed)
	// Each strip has the same pixels at every height, so that they do not crawl at a fractional scale.
	defer p.Restore(p.Save())
	p.Move(0, scroll)
	for y := snap(r.Y-scroll, stripHeight); y < r.Bottom()-scroll; y += stripHeight {
		sway, _ := effects.Turn(y/120 + float32(p.layer.Now)/190)
		strip := tile.Part(0, y-snap(y, tile.H), tile.W, stripHeight)
		for x := snap(r.X-swayReach, tile.W) + swayReach*sway; x < r.Right(); x += tile.W {
			p.Tinted(strip, x, y, tint)
		}
	}
}

// scroll is how far something has passed beneath the planes.
func (p *painter) scroll(speed float32) float32 { return float32(p.layer.Now) * speed }

func snap(v, step float32) float32 { return effects.Floor(v/step) * step }

// scattered visits a fixed random place in each square cell of a scrolling plane, as far as a thing
// of some reach could show in r. Each has a random number, which neighbours never share modulo islandKinds.
func (p *painter) scattered(r canvas.Rect, cell, reach, scroll float32, visit func(at effects.Point, luck int)) {
	const kinds = islandKinds
	r = r.Inset(-reach, -reach).Shift(0, -scroll)
	for y := snap(r.Y, cell); y < r.Bottom(); y += cell {
		for x := snap(r.X, cell); x < r.Right(); x += cell {
			luck := effects.Scatter(int(x)+int(cell), int(y))
			// The room left keeps neighbours apart.
			room := int(cell - reach)
			at := effects.Pt(x+float32(luck%room), y+scroll+float32(luck/room%room))
			visit(at, effects.Scatter(luck, 1)/kinds*kinds+(int(x/cell+2*y/cell)%kinds+kinds)%kinds)
		}
	}
}

// waves break and glint, each in its own time.
func (p *painter) waves(r canvas.Rect, light sky) {
	const breakTicks, glintTicks = 72, 28
	p.scattered(r, waveCell, 10, p.scroll(seaSpeed), func(at effects.Point, luck int) {
		switch age := (p.layer.Now + luck) % waveTicks; {
		case age < breakTicks && luck/waveTicks%3 > 0:
			sprite := p.art.whitecap.At(age, breakTicks)
			p.Moving(&sprite, at.X, at.Y-float32(age)/24, canvas.Blue[4].Alpha(0.36))
		case age >= waveTicks-glintTicks:
			sprite := p.art.glint.At(waveTicks-age, glintTicks)
			p.Moving(&sprite, at.X, at.Y, light.glint.Alpha(0.5))
		}
	})
}

func (p *painter) islands(r canvas.Rect, light sky) {
	const reach, surfTicks = 104, 22
	p.scattered(r, islandCell, reach, p.scroll(seaSpeed), func(at effects.Point, luck int) {
		kind := luck % islandKinds
		if luck/islandKinds%2 == 0 {
			return
		}
		island, surf := p.art.islands[kind], p.art.surf[kind].Loop(p.layer.Now/surfTicks)
		p.Moving(&island, at.X, at.Y, light.land)
		p.Moving(&surf, at.X, at.Y, canvas.Blue[4].Alpha(0.4))
	})
}

func (p *painter) cloudShadows(r canvas.Rect) {
	const reach = 104
	p.scattered(r, cloudCell, reach, p.scroll(cloudSpeed), func(at effects.Point, luck int) {
		if cloud := p.art.clouds.Loop(luck); luck%5 > 0 {
			pen := p.Save()
			p.Move(at.X, at.Y)
			p.Enlarged(cloud, effects.Point{}, cloudZoom, shade.Alpha(0.24))
			p.Restore(pen)
		}
	})
}
