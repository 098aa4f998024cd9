package effects

import "gamebox/internal/canvas"

const confettiCount = 70

// Headline draws outlined text in the middle of r, as large as fits.
func (p *Painter) Headline(words string, r canvas.Rect, color canvas.Color) {
	const margin = 4
	zoom := max(min(Floor((r.W-2*margin)/p.Font.Width(words)), Floor(r.H/canvas.LineHeight)), 1)
	style := Outlined(color, zoom)
	style.Shadow = style.Outline
	y := canvas.Round(r.MidY() - zoom*canvas.LineHeight/2)
	p.Text(words, r.MidX(), y, style)
	// A second strike thickens the strokes of Chinese, which are thin at this size.
	p.Text(words, r.MidX()+Floor(zoom/2), y, canvas.Style{Color: color, Align: canvas.Middle, Zoom: zoom})
}

// Banner is a headline on a dark band that fills r, edged in the text's colour.
func (p *Painter) Banner(words string, r canvas.Rect, color canvas.Color) {
	p.Fill(r, canvas.Night[0].Alpha(0.8))
	p.Fill(r.CutTop(2), color)
	p.Fill(r.CutBottom(2), color)
	p.Headline(words, r, color)
}

var festive = [...]canvas.Color{canvas.Gold[2], canvas.Pink[2], canvas.Teal[2], canvas.Blue[3], canvas.Green[3]}

// Fireworks fills a rectangle with rockets and confetti, so many ticks after they began. They need no memory.
func (p *Painter) Fireworks(art *Art, r canvas.Rect, ticks int) {
	defer p.Restore(p.Save())
	p.Enter(r, 1)
	const everyTicks, lastTicks, rays = 22, 66, 14
	for rocket := max(ticks-lastTicks+everyTicks, 0) / everyTicks; rocket <= ticks/everyTicks; rocket++ {
		left := 1 - float32(ticks-rocket*everyTicks)/lastTicks
		x, y := r.W*float32(10+Scatter(rocket, 1)%80)/100, r.H*float32(10+Scatter(rocket, 2)%55)/100
		reach, color := 48*(1-left*left*left), festive[rocket%len(festive)].Alpha(3*left)
		y += 14 * (1 - left) * (1 - left)
		for ray := range rays {
			sin, cos := Turn(float32(ray) / rays)
			p.Centered(art.Spark[0], x+reach*cos, y+reach*sin, color)
			p.Centered(art.Chip[0], x+0.7*reach*cos, y+0.7*reach*sin, color)
		}
	}
	for i := range confettiCount {
		fallen := float32(ticks)*(0.6+float32(i%5)/8) - float32(Scatter(i, 3)%300)
		if fallen < 0 {
			continue
		}
		sway, flutter := Turn(float32(ticks+7*i) / 50)
		x := r.W*float32(Scatter(i, 4)%100)/100 + 5*sway
		y := fallen - Floor(fallen/r.H)*r.H
		p.Fill(canvas.Rect{X: x, Y: y, W: 3, H: 2 + flutter}, festive[i%len(festive)])
	}
}
