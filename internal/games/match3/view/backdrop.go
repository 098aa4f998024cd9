package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/grid"
)

// weather is a time of day over the meadow.
type weather struct {
	sky       [4]canvas.Color // from the top
	far, near canvas.Color    // the light on the mountains and clouds, and on the meadow
	motes     canvas.Color    // petals, or fireflies
	starry    bool
}

var (
	noon = weather{
		sky: [...]canvas.Color{canvas.Blue[2], canvas.Blue[3], canvas.Blue[4], canvas.Pink[3]},
		far: canvas.White, near: canvas.White, motes: canvas.Pink[3],
	}
	dawn = weather{
		sky: [...]canvas.Color{canvas.Teal[1], canvas.Teal[2], canvas.Teal[3], canvas.Gold[3]},
		far: canvas.White, near: canvas.White, motes: canvas.Pink[3],
	}
	sunset = weather{
		sky: [...]canvas.Color{canvas.Violet[1], canvas.Pink[1], canvas.Red[4], canvas.Gold[2]},
		far: canvas.Pink[2], near: canvas.Clay[4], motes: canvas.Gold[3],
	}
	night = weather{
		sky: [...]canvas.Color{canvas.Night[1], canvas.Blue[0], canvas.Violet[0], canvas.Violet[1]},
		far: canvas.Night[4], near: canvas.Steel[1], motes: canvas.Green[4], starry: true,
	}
	weathers = map[string]*weather{
		match3.Timed: &noon, match3.Puzzle: &dawn, match3.Zen: &night, match3.Versus: &sunset, match3.Teams: &sunset,
	}
)

func (p *painter) backdrop() {
	area, w, a := p.Frame.Area, weathers[p.state.Mode], p.art
	ground := area.Bottom() - a.meadow.H
	p.sky(w, canvas.Rect{X: area.X, Y: area.Y, W: area.W, H: area.H - a.meadow.H})
	for _, layer := range [...]struct {
		sprite canvas.Sprite
		rise   float32
		light  canvas.Color
	}{{a.mountains, 72, w.far}, {a.hills, 30, w.near}, {a.meadow, 0, w.near}} {
		p.Tile(layer.sprite, canvas.Rect{X: area.X, Y: ground - layer.rise, W: area.W, H: layer.sprite.H}, layer.light)
	}
	p.Tinted(a.tree, area.X-8, ground+24-a.tree.H, w.near)
	p.Tinted(a.cottage, area.Right()-a.cottage.W-10, ground+16-a.cottage.H, w.near)
	if area.W > area.H {
		p.Tinted(a.cottage, area.X+a.tree.W-16, ground+34-a.cottage.H, w.near)
	}
	p.motes(w)
	p.crowd()
}

func (p *painter) sky(w *weather, r canvas.Rect) {
	const stars, clouds, shades = 40, 8, 4
	const bands = shades*(len(w.sky)-1) + 1
	a, band := p.art, effects.Floor((r.H-30)/float32(bands))
	for i := range bands {
		color := blend(w.sky[i/shades], w.sky[(i+shades-1)/shades], float32(i%shades)/shades)
		strip := canvas.Rect{X: r.X, Y: r.Y + float32(i)*band, W: r.W, H: band}
		if i == bands-1 {
			strip.H = r.Bottom() - strip.Y
		}
		p.Fill(strip, color)
		p.Tile(a.dither, canvas.Rect{X: r.X, Y: strip.Y - a.dither.H, W: r.W, H: a.dither.H}, color)
	}
	for i := 0; i < stars && w.starry; i++ {
		p.Centered(a.twinkle[1+min((p.now/20+i)%7, 1)], r.X+r.W*luck(i, 1), r.Y+r.H*luck(i, 2), canvas.Blue[4])
	}
	p.Sprite(a.sun, r.X+effects.Floor(r.W/7), r.Bottom()-a.mountains.H-a.sun.H/2)
	for i := range clouds {
		cloud := a.cloud.Loop(i)
		x := wrap(r.W*0.382*float32(i)+float32(p.now)*(0.04+0.02*float32(i%3)), r.W+cloud.W) - cloud.W
		p.Tinted(cloud, r.X+x, r.Y+effects.Floor((r.H-90)*float32(i)/clouds), w.far.Alpha(0.9))
	}
}

// motes drift down over the scenery.
func (p *painter) motes(w *weather) {
	const count = 18
	area := p.Frame.Area
	for i := range count {
		x := wrap(area.W*luck(i, 4)+0.2*float32(p.now), area.W) + 6*wave(p.now+17*i, 150)
		y := wrap(area.H*luck(i, 5)+float32(p.now)*(0.12+0.2*luck(i, 6)), area.H)
		p.Centered(p.art.droplet[1+(p.now/24+i)%2], area.X+x, area.Y+y, w.motes)
	}
}

// crowd stands on the meadow, and jumps for each match.
func (p *painter) crowd() {
	const every, jumpTicks = 38, 22
	r, seat := p.layout.crowd, 0
	for !p.heard(seat) {
		seat++
	}
	t, count := &p.tables[seat], min(int(r.W/every), grid.Kinds)
	for i := range count {
		feet := effects.Pt(canvas.Round(r.MidX()+(float32(i)-float32(count-1)/2)*every), r.Bottom()-6-float32(i%2)*5)
		p.Stretch(p.art.disc, canvas.Rect{X: feet.X - 12, Y: feet.Y - 5, W: 24, H: 7}, canvas.Green[0].Alpha(0.45))
		o, kind := standing(feet.Minus(effects.Pt(0, cellSide/2))), grid.Kind((i*3+2)%grid.Kinds)
		o.fidget(i, p.now)
		if age := p.now - max(t.matchedAt, t.sweptAt) - 2*i; age >= 0 && age < jumpTicks {
			jump := arch(float32(age) / jumpTicks)
			o.squash(0.15 - 0.25*jump)
			o.at.Y, o.mood = o.at.Y-10*jump, glad
		}
		p.figure(kind, o)
	}
}

func blend(from, to canvas.Color, share float32) canvas.Color {
	mix := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*share) }
	return canvas.Color{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: from.A}
}

// luck is a fixed share, from 0 to 1, for each pair of numbers.
func luck(a, b int) float32 { return float32(effects.Scatter(a, b)%1000) / 1000 }

func wrap(v, limit float32) float32 { return v - effects.Floor(v/limit)*limit }
