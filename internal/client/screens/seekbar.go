package screens

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/sim"
)

var toneColors = [...]canvas.Color{
	cabinet.Milestone: canvas.Blue[3], cabinet.Triumph: canvas.Green[3], cabinet.Setback: canvas.Red[3],
}

func (p *playback) seekBar(a *App, reach canvas.Rect) {
	u, length, track := a.UI, max(p.line.Length(), 1), p.drawClocks(a, reach)
	s := u.Scrubber(ui.ID{Name: "Seek"}, reach, track)
	switch p.scrubbing = s.Held; {
	case s.Held:
		p.seek(a, int(s.Share*float32(length)+0.5))
	case s.Step != 0:
		p.seek(a, p.aim()+s.Step*max(seekStepTicks, length/100))
	case s.Chosen:
		p.toggle(a)
	}
	if s.Focused && a.controls.LastUsed != cabinet.Touch {
		u.Ring(reach.Inset(0, 1).Shift(0, 0.5))
	}
	p.drawTrack(a, track)
}

// drawClocks writes the time, the length and the speed at the ends of a row, and returns the track between them.
func (p *playback) drawClocks(a *App, row canvas.Rect) canvas.Rect {
	u, total := a.UI, sim.Clock(p.line.Length())
	width := u.C.Font.Width(total) + 3*ui.Gap
	u.Label(row.CutLeft(width), sim.Clock(p.aim()), ui.Centered(ui.Bright))
	u.Label(row.CutRight(speedWidth), p.speedText(), ui.Centered(ui.Bright))
	u.Label(row.CutRight(width), total, ui.Centered(ui.Quiet))
	return row.Inset(ui.Gap, 0).Center(row.W-2*ui.Gap, 4).Shift(0, 3)
}

func (p *playback) drawTrack(a *App, track canvas.Rect) {
	u, length := a.UI, max(p.line.Length(), 1)
	x := func(tick int) float32 { return track.X + track.W*float32(tick)/float32(length) }
	span := func(from, to int) canvas.Rect {
		return canvas.Rect{X: x(from), Y: track.Y, W: x(to) - x(from), H: track.H}
	}
	if p.marks > 0 {
		to := [...]int{1: p.aim(), 2: p.to}[p.marks]
		u.C.Fill(span(min(p.from, to), max(p.from, to)).Inset(-1, -3), canvas.Pink[1])
	}
	u.C.Fill(track.Inset(0, -1), canvas.Night[0])
	u.C.Fill(span(0, p.line.Indexed()), canvas.Night[4])
	u.C.Fill(span(0, p.aim()), canvas.Gold[1])
	// The gravest are drawn last, and none over its like.
	for tone, color := range toneColors {
		last := float32(0)
		for _, event := range p.line.Moments {
			if at := x(event.Tick); at >= last+4 && p.cab.MomentOf(event).Tone == cabinet.Tone(tone) {
				u.C.Centered(u.Art.Sprite("reel-moment"), at, track.Y-5, color)
				last = at
			}
		}
	}
	u.C.Centered(u.Art.Sprite("reel-knob"), x(p.aim()), track.MidY(), canvas.White)
}
