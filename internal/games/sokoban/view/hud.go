package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/locale"
)

const (
	cardCorner = 5
	line       = canvas.LineHeight
)

var (
	buttonNames = [buttons]locale.Text{
		locale.T("Undo", "撤销"), locale.T("Redo", "重做"), locale.T("Restart", "重来"), locale.T("Hint", "提示"),
	}
	stopText  = locale.T("Stop", "停止")
	hintNames = [...]locale.Text{
		resting: buttonNames[hintButton], thinking: stopText, watching: stopText,
		showing: locale.T("Push it", "代我推"), offering: locale.T("Go back", "退回"),
	}
	countNames = [...]locale.Text{movesFeat: locale.T("Moves", "步数"), pushesFeat: locale.T("Pushes", "推动")}
	stageForm  = locale.T("Stage #", "第 # 关")
	dailyText  = locale.T("Daily", "每日挑战")
	bestForm   = locale.T("Best #", "最佳 #")
	noBestText = locale.T("Best -", "最佳 -")
	stuckText  = locale.T("A crate can no longer reach a goal. Undo to free it.", "有箱子再也到不了目标点了，请撤销。")
	lookText   = locale.T("Hold Hint and steer to look around.", "按住提示再按方向，可移动视野。")
	solvedText = locale.T("Solved!", "过关！")
	recordText = locale.T("A new best!", "新纪录！")
	deviceTips = [...]locale.Text{
		cabinet.Keyboard: locale.T("Hold Undo to rewind. R restarts.", "按住撤销可连续后退，R 键重来。"),
		cabinet.Mouse:    locale.T("Click a square to walk, or drag a crate.", "点击格子行走，或直接拖动箱子。"),
		cabinet.Gamepad:  locale.T("Hold Undo to rewind, or Hint to restart.", "按住撤销可连续后退，按住提示重来。"),
		cabinet.Touch:    locale.T("Swipe or tap to walk, or drag a crate.", "滑动或点按行走，或直接拖动箱子。"),
	}
)

// card draws a frame, and returns its inside.
func (p *painter) card(r canvas.Rect) canvas.Rect {
	p.Panel(p.art.card, r, cardCorner, canvas.White)
	return r.Inset(cardCorner+2, cardCorner)
}

func (p *painter) soloHUD() {
	s, inside := p.state, p.card(p.layout.card)
	var cells [3]canvas.Rect // the heading, and then by feat
	if p.layout.tall {
		share(inside.CutRight(min(inside.W*0.56, 200)), cells[movesFeat:], 2, 0)
		cells[0] = inside
	} else {
		share(inside.CutBottom(canvas.Round(inside.H/2)), cells[movesFeat:], 2, 0)
		cells[0] = inside
		p.Fill(inside.CutBottom(1), canvas.Clay[1])
	}
	p.heading(cells[0])
	position := s.Players[0].Position
	p.count(cells[movesFeat], movesFeat, position.Moves)
	p.count(cells[pushesFeat], pushesFeat, position.Pushes)
	p.note()
	if t := &p.seats[0]; s.Players[0].Solved() && t.idle > 0 {
		p.Fireworks(t.layer.Art, t.field, t.idle)
		p.Headline(p.Say(p.praise()), p.card(p.layout.note).Inset(0, -gap), canvas.Gold[2])
	}
}

func (p *painter) praise() locale.Text {
	player, bests := &p.state.Players[0], p.Frame.Bests
	switch position := player.Position; {
	case player.Helped:
		return helpedText
	case len(bests) > pushesFeat && (position.Moves < bests[movesFeat] || position.Pushes < bests[pushesFeat]):
		return recordText
	}
	return solvedText
}

// heading is the level's number and title, and how many crates are home.
func (p *painter) heading(r canvas.Rect) {
	s, zoom := p.state, float32(1)
	if r.H > 6*line && s.Stage < 1000 {
		zoom = 2
	}
	r = r.Center(r.W, min(r.H, (zoom+3)*line+2*gap))
	if y, ink := r.CutTop(zoom*line).Y, effects.BigInk(canvas.Gold[2], zoom); p.Frame.Daily {
		p.Text(p.Say(dailyText), r.MidX(), y, ink)
	} else {
		p.Number(p.Say(stageForm), s.Stage, r.MidX(), y, ink)
	}
	tally := r.CutBottom(line + 2)
	title := p.Say(s.Title)
	if title == "" {
		title = s.Author
	}
	p.Paragraph(title, r, canvas.White)
	p.tally(0, tally.Center(min(tally.W, 72), line))
	if s.Players[0].Helped {
		p.Sprite(p.art.icons[hintButton], tally.Right()-10, tally.Y+1)
	}
}

// tally is a bar of the crates that a seat has home.
func (p *painter) tally(seat int, r canvas.Rect) {
	shown := &p.seats[seat].shown
	all := len(shown.Boxes())
	done := all - shown.Astray()
	p.Fill(r, canvas.Night[2])
	p.Fill(canvas.Rect{X: r.X, Y: r.Y, W: r.W * float32(done) / float32(all), H: r.H}, canvas.Green[2])
	p.Number("# /", done, r.MidX()+2, r.Y, effects.Ink(canvas.White, canvas.Right))
	p.Number("", all, r.MidX()+5, r.Y, effects.Ink(canvas.White, canvas.Left))
}

func (p *painter) count(r canvas.Rect, feat, n int) {
	zoom := float32(2)
	if zoom*effects.NumberWidth(n) > r.W {
		zoom = 1
	}
	r = r.Center(r.W, 4*line)
	p.Text(p.Say(countNames[feat]), r.MidX(), r.Y, effects.BigInk(canvas.Clay[4], 1))
	p.Number("", n, r.MidX(), r.MidY()-zoom*line/2, effects.BigInk(canvas.White, zoom))
	if len(p.Frame.Bests) <= feat {
		p.Text(p.Say(noBestText), r.MidX(), r.Bottom()-line, effects.BigInk(canvas.Night[4], 1))
		return
	}
	form, best := p.Say(bestForm), p.Frame.Bests[feat]
	if p.Font.Width(form)+effects.NumberWidth(best) > r.W+2*gap {
		form = ""
	}
	p.Number(form, best, r.MidX(), r.Bottom()-line, effects.BigInk(canvas.Steel[2], 1))
}

// note is the one thing most worth saying.
func (p *painter) note() {
	c, s := &p.coach, p.state
	words, color := deviceTips[p.Frame.Device], canvas.Steel[2]
	switch {
	case c.task != resting || c.wordsTicks > 0:
		words, color = c.words, canvas.Gold[3]
	case p.warns && len(s.Players[0].Stuck()) > 0:
		words, color = stuckText, canvas.Red[4]
	case s.Lesson[0] != "":
		words, color = s.Lesson, canvas.White
	case p.layout.own < 0:
		return // the tips are of no use to someone who only watches
	case p.Frame.Device == cabinet.Gamepad && p.seats[0].cropped():
		words = lookText
	}
	inside := p.card(p.layout.note)
	if c.task == thinking {
		// Looking back from a lost position may take it round again.
		p.Fill(progress(inside, c.thought%patienceTicks, patienceTicks), canvas.Green[1])
	}
	p.Paragraph(p.Say(words), inside, color)
}

func progress(r canvas.Rect, done, of int) canvas.Rect {
	return r.CutLeft(r.W * min(float32(done)/float32(of), 1))
}

func (h *hands) restarting() bool {
	return h.hintHeld > restartHoldTicks/4 && h.hintHeld <= restartHoldTicks
}

func (p *painter) buttons() {
	seat := max(p.layout.own, 0)
	t, player := &p.seats[seat], &p.state.Players[seat]
	useful := [buttons]bool{player.CanUndo(), len(player.Undone()) > 0, len(player.Moves()) > 0, true}
	for button, r := range p.layout.buttons {
		if r.W == 0 {
			continue
		}
		frames, icon, name, tint := p.art.plainButton, p.art.icons[button], buttonNames[button], canvas.White
		if task := p.coach.task; button == hintButton && task != resting {
			if frames, name = p.art.greenButton, hintNames[task]; name == stopText {
				icon = p.art.stop
			}
		}
		if !useful[button] || !player.Racing() || p.layout.own < 0 {
			tint = canvas.Steel[1]
		}
		down := min(t.held[button], 1)
		p.Panel(frames[down], r, cardCorner, tint)
		if r = r.Shift(0, float32(2*down-1)); button == restartButton && t.restarting() {
			p.Fill(progress(r.Inset(2, 3), t.hintHeld, restartHoldTicks), canvas.Gold[1])
		}
		var picture canvas.Rect
		if r.H < buttonHeight-gap {
			r.CutLeft(gap)
			picture = r.CutLeft(16)
		} else {
			r = r.Inset(0, gap+1)
			picture = r.CutTop(18)
		}
		p.Centered(icon, picture.MidX(), picture.MidY(), tint)
		p.Text(p.Say(name), r.MidX(), canvas.Round(r.MidY()-line/2), effects.BigInk(tint, 1))
	}
}
