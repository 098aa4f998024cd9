package screens

import (
	"fmt"
	"math"
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	seekRowHeight = 24
	speedWidth    = 32
	leastField    = 280 // that a view takes, each way

	// The keys move along the seek bar by this much, or in a long replay by a hundredth of it.
	seekStepTicks = 3 * sim.TicksPerSecond

	// A skip lands this long before its moment, whose name shows from then until as long after.
	leadInTicks = 2 * sim.TicksPerSecond
)

// knob is a button under a replay, and the key that stands for it.
type knob struct {
	icon  string
	label locale.Text
	key   controls.Key
	do    func(*playback, *App)
}

func timeKnobs() [7]knob {
	return [...]knob{
		{"icon-pause", locale.T("Play or pause", "播放或暂停"), "Space", (*playback).toggle},
		{"reel-skip-back", locale.T("Last moment", "上一个看点"), "BracketLeft", (*playback).skipBack},
		{"reel-step-back", locale.T("Step back", "后退一帧"), "Comma", (*playback).stepBack},
		{"reel-step", locale.T("Step", "前进一帧"), "Period", (*playback).stepOn},
		{"reel-skip", locale.T("Next moment", "下一个看点"), "BracketRight", (*playback).skipOn},
		{"reel-slower", locale.T("Slower", "减速"), "Minus", func(p *playback, _ *App) { p.gear(p.speed / 2) }},
		{"reel-faster", locale.T("Faster", "加速"), "Equal", func(p *playback, _ *App) { p.gear(p.speed * 2) }},
	}
}

func otherKnobs() [4]knob {
	return [...]knob{
		{"reel-mark", locale.T("Mark a range", "标记片段"), "M", (*playback).mark},
		{"reel-camera", clipLabel, "C", (*playback).clip},
		{"reel-more", moreLabel, "", func(_ *playback, a *App) { a.pause() }},
		{"icon-pad", takeOverLabel, "T", (*playback).askToTakeOver},
	}
}

func (p *playback) toggle(a *App) {
	switch {
	case !p.paused:
		p.pauseAt(a, p.aim())
	case p.line.AtEnd():
		p.play(a, 0)
	default:
		p.play(a, p.aim())
	}
}

func (p *playback) gear(speed int) { p.speed = min(max(speed, slowestSpeed), fastestSpeed) }

func (p *playback) stepBack(a *App) { p.pauseAt(a, p.aim()-1) }

func (p *playback) stepOn(a *App) {
	if p.pauseAt(a, p.aim()); !p.leaping {
		a.match.sound.hushed = false
		p.playTick(a.match)
	}
}

func (p *playback) skipOn(a *App) {
	if i := slices.IndexFunc(p.line.Moments, func(e sim.Event) bool { return e.Tick-leadInTicks > p.aim() }); i >= 0 {
		p.seek(a, p.line.Moments[i].Tick-leadInTicks)
	} else {
		p.pauseAt(a, p.line.Length())
	}
}

// skipBack passes over a moment that it has only just come to, so that a second press goes further.
func (p *playback) skipBack(a *App) {
	to := 0
	for _, event := range p.line.Moments {
		if event.Tick-leadInTicks/2 < p.aim() {
			to = event.Tick - leadInTicks
		}
	}
	p.seek(a, to)
}

// mark sets the start of the range, then its end, and then clears it.
func (p *playback) mark(a *App) {
	switch tick := p.tick(); {
	case p.marks == 0:
		p.marks, p.from = 1, tick
	case p.marks == 1 && tick != p.from:
		p.marks, p.from, p.to = 2, min(p.from, tick), max(p.from, tick)
	default:
		p.marks = 0
	}
	a.match.titleText = ""
	p.hint.say(a, a.UI.T(markHints[p.marks]), a.UI.Area.MidX())
}

// markHints say what a mark has done, by how many ends are then set.
var markHints = [...]locale.Text{
	locale.T("No range is marked", "已取消标记"),
	locale.T("Start marked. Now mark the end", "已标记起点，请再标记终点"),
	locale.T("This range plays over and over", "该片段将循环播放"),
}

func (p *playback) deskHeight(u *ui.UI) float32 {
	if u.Tall() {
		return seekRowHeight + 2*(u.RowHeight()+ui.Gap) + inputsHeight + ui.Gap
	}
	return seekRowHeight + u.RowHeight() + ui.Gap
}

// makeRoom takes the controls' room from a frame, and returns what is left. If that is too low for a view,
// it shrinks the canvas's units, to whole device pixels where it can.
func (p *playback) makeRoom(a *App, frame *cabinet.Frame) canvas.Rect {
	frame.Area.CutBottom(p.deskHeight(a.UI))
	field := frame.Area
	if field.H < leastField {
		scale := a.UI.Scale * field.H / leastField
		if scale > 2 {
			scale = float32(math.Floor(float64(scale)))
		}
		a.Canvas.Zoom(scale / a.UI.Scale)
		frame.Area.W, frame.Area.H = field.W*a.UI.Scale/scale, max(field.H*a.UI.Scale/scale, leastField)
	}
	return field
}

func (p *playback) overlay(a *App, field canvas.Rect) {
	u := a.UI
	if goal, seeking := p.line.Seeking(); seeking {
		u.Banner(field, a.t("Seeking", "正在定位"), float32(p.line.Indexed())/float32(goal))
	}
	if !p.hint.showing(a) {
		p.caption(a, field)
	}
	desk := canvas.Rect{Y: field.Bottom(), W: u.Area.W, H: u.Area.H - field.Bottom()}
	u.C.Fill(desk, canvas.Night[1])
	u.C.Fill(canvas.Rect{Y: desk.Y, W: desk.W, H: 1}, canvas.Night[4])
	desk = desk.Inset(ui.Gap, 0)
	if a.top() != a.match {
		p.drawTrack(a, p.drawClocks(a, desk.CutTop(seekRowHeight)))
		return
	}
	if u.Tapped(field) && !u.Tapped(a.match.pauseReach(a)) {
		p.toggle(a)
	}
	// Start also confirms, but here it opens the menu.
	a.controls.Menu.Confirm = a.controls.Menu.Confirm && !a.controls.Menu.Pause
	p.shortcuts(a)
	p.seekBar(a, desk.CutTop(seekRowHeight))
	p.buttons(a, desk)
	p.hint.show(a, field)
}

// caption names the moment at hand, just above the knob.
func (p *playback) caption(a *App, field canvas.Rect) {
	for _, event := range p.line.Moments {
		if ahead := event.Tick - p.line.Tick(); ahead > leadInTicks || ahead <= -leadInTicks/2 {
			continue
		}
		moment := p.cab.MomentOf(event)
		name, style := a.UI.T(moment.Name), ui.Plain
		style.Color = toneColors[moment.Tone]
		room := field.W - a.UI.C.Font.Width(name) - 2*ui.Gap
		x := canvas.Round(room * float32(event.Tick) / float32(max(p.line.Length(), 1)))
		a.UI.Tag(field.CutBottom(canvas.LineHeight+1).Shift(x, 0), name, style)
		return
	}
}

func (p *playback) speedText() string {
	if p.speed < normalSpeed {
		return fmt.Sprintf("1/%dx", normalSpeed/p.speed)
	}
	return fmt.Sprintf("%dx", p.speed/normalSpeed)
}

func (p *playback) shortcuts(a *App) {
	times, others := timeKnobs(), otherKnobs()
	for _, k := range slices.Concat(times[:], others[:]) {
		if a.controls.WasPressed(k.key) && !p.refuses(k) {
			// The key may also be one that confirms.
			a.controls.Consume()
			k.do(p, a)
			a.UI.Stale = true
		}
	}
}

func (p *playback) refuses(k knob) bool { return k.label == takeOverLabel && p.line.Done() }

func (p *playback) buttons(a *App, desk canvas.Rect) {
	const takeOverWidth = 92
	u, times, others := a.UI, timeKnobs(), otherKnobs()
	if p.paused {
		times[0].icon = "icon-play"
	}
	first := u.Row(&desk)
	var second, inputs canvas.Rect
	if u.Tall() {
		second, inputs = u.Row(&desk), desk.CutTop(inputsHeight)
	} else {
		pitch := min(first.H+ui.Gap, 32)
		inputs = first
		first, second = inputs.CutLeft(pitch*float32(len(times))-ui.Gap), inputs.CutRight(3*pitch+takeOverWidth)
		inputs = inputs.Inset(ui.Gap, 0)
	}
	for i, k := range times {
		p.press(a, ui.Share(&first, len(times)-i), k)
	}
	last := second.CutRight(max(takeOverWidth, second.W*2/5))
	second.CutRight(ui.Gap)
	for i, k := range others[:len(others)-1] {
		p.press(a, ui.Share(&second, len(others)-1-i), k)
	}
	p.press(a, last, others[len(others)-1])
	p.showInputs(a, inputs)
}

func (p *playback) press(a *App, r canvas.Rect, k knob) {
	if a.UI.Focused() == (ui.ID{Name: k.label[locale.English]}) {
		p.hint.explain(a, k, r)
	}
	if a.UI.Button(r, ui.Button{Label: k.label, Icon: k.icon, Off: p.refuses(k)}) {
		k.do(p, a)
	}
}
