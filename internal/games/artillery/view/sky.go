package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
)

const (
	skyBands = 20

	// Weather is scattered over a square of this side, which repeats.
	weatherSpan = 480
	driftCount  = 44
	cloudCount  = 7
)

// weather is how far the wind has carried things.
type weather struct {
	wind, blown float32
}

func (w *weather) step(wind int8) {
	const ease, speed = 0.04, 0.45
	w.wind += (float32(wind) - w.wind) * ease
	w.blown += w.wind * speed
}

// wrap brings v into a span that starts at 0.
func wrap(v, span float32) float32 { return v - effects.Floor(v/span)*span }

func (p *painter) skyBands(look *theme, r canvas.Rect, bands int) {
	for i := range bands {
		from, to := float32(i)/float32(bands), float32(i+1)/float32(bands)
		p.Fill(canvas.Rect{X: r.X, Y: r.Y + r.H*from, W: r.W, H: r.H * (to - from)}, along(look.sky[:], from))
	}
}

// backdrop fills r, in pixels of the art, with what lies behind the map. Each layer follows the camera less than
// the one before it: by pan sideways, and by how far above the water it looks.
func (p *painter) backdrop(r canvas.Rect, pan, climb float32) {
	look, sprites := &themes[p.state.Map.Theme], &p.art.scenery[p.state.Map.Theme]
	horizon := r.H*0.72 + climb*0.12
	p.skyBands(look, canvas.Rect{W: r.W, H: horizon}, skyBands)
	p.Fill(canvas.Rect{Y: horizon, W: r.W, H: r.H - horizon}, look.sky[2])
	for i := 0; look.stars && i < 60; i++ {
		x, y := float32(effects.Scatter(i, 5)%1000)/1000, float32(effects.Scatter(i, 6)%600)/1000
		twinkle, _ := effects.Turn(float32(p.layer.Now+i*37) / 200)
		star := canvas.Rect{X: effects.Floor(x * r.W), Y: effects.Floor(y * r.H), W: 1, H: 1}
		p.Fill(star, white.Alpha(0.6+0.4*twinkle))
	}
	p.Stamp(sprites.sun, effects.Pt(r.W*0.26-pan*0.02, horizon*0.42))
	for i := range cloudCount {
		cloud, depth := p.art.clouds[i%2], 0.3-0.12*float32(i%2)
		x := float32(i)*(r.W+cloud.W)/cloudCount + depth*(p.weather.blown-pan*0.4)
		y := horizon * (0.12 + 0.5*float32(i*3%cloudCount)/cloudCount)
		p.Tinted(cloud, wrap(x, r.W+cloud.W)-cloud.W, y, along([]canvas.Color{white, look.sky[1]}, 0.25).Alpha(0.85))
	}
	p.horizon(sprites.far, r, pan*0.12, horizon, along([]canvas.Color{white, look.sky[2]}, 0.2).Alpha(0.7))
	p.horizon(sprites.near, r, pan*0.3, horizon+34+climb*0.12, white)
	for i := range skyBands {
		band := canvas.Rect{Y: r.H * float32(i) / skyBands, W: r.W, H: r.H / skyBands}
		p.Fill(band, look.haze.Alpha(1-(horizon-sprites.far.H/2-band.Y)/sprites.far.H))
	}
}

// horizon repeats a strip across r, standing on a line.
func (p *painter) horizon(s canvas.Sprite, r canvas.Rect, pan, line float32, tint canvas.Color) {
	for x := -wrap(pan, s.W); x < r.W; x += s.W {
		p.Tinted(s, x, line-s.H, tint)
		p.Stretch(s.Part(0, s.H-1, s.W, 1), canvas.Rect{X: x, Y: line, W: s.W, H: r.H - line}, tint)
	}
}

// drift draws leaves or snow over r. They fall straight in a calm and race in a gale.
func (p *painter) drift(r canvas.Rect, camera point) {
	frames, now := p.art.scenery[p.state.Map.Theme].drift, float32(p.layer.Now)
	for i := range driftCount {
		pace := 0.7 + float32(i%4)*0.2
		sway, _ := effects.Turn(now/110 + float32(i)*0.37)
		left := wrap(float32(effects.Scatter(i, 7)%weatherSpan)+p.weather.blown*pace+4*sway-camera.X, weatherSpan)
		top := wrap(float32(effects.Scatter(i, 8)%weatherSpan)+now*0.3*pace-camera.Y, weatherSpan)
		for x := left; x < r.W; x += weatherSpan {
			for y := top; y < r.H; y += weatherSpan {
				p.Stamp(frames.Loop(p.layer.Now/9+i), effects.Pt(x, y))
			}
		}
	}
}

// waves draws a row of them across the part of the map that is seen.
func (p *painter) waves(seen canvas.Rect, rise, speed float32, tint canvas.Color) {
	const frameTicks = 10
	// The frames play there and back.
	last := len(p.art.wave) - 1
	beat := p.layer.Now / frameTicks % (2 * last)
	wave := p.art.wave[min(beat, 2*last-beat)]
	top, shift := float32(p.state.Water)-rise, effects.Floor(float32(p.layer.Now)*speed+p.weather.blown*0.2)
	for x := seen.X - wrap(seen.X-shift, wave.W); x < seen.Right(); x += wave.W {
		p.Tinted(wave, effects.Floor(x+0.5), top, tint)
	}
}

// sea draws the nearer waves, and the depths that half hide what has sunk.
func (p *painter) sea(seen canvas.Rect) {
	const rise, opacity, bands = 2, 0.85, 4
	p.waves(seen, rise, 0.2, white.Alpha(opacity))
	deep := canvas.Rect{X: seen.X - 1, Y: float32(p.state.Water) - rise + p.art.wave[0].H, W: seen.W + 2, H: seen.H}
	for i := range bands {
		p.Fill(deep.CutTop(tileSize), along(canvas.Blue[1:3], 1-float32(i)/bands).Alpha(opacity))
	}
	p.Fill(deep, canvas.Blue[1].Alpha(opacity))
}
