package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/match3"
	"gamebox/internal/locale"
)

const (
	shoutTicks   = 56
	goTicks      = 30
	stopTicks    = 70
	slideTicks   = 12
	bannerHeight = 46
	starsHeight  = 80
)

var (
	readyText = locale.T("READY?", "准备")
	goText    = locale.T("GO!", "开始！")
	winText   = locale.T("WINNER!", "胜利！")
	leftText  = locale.T("LEFT", "已离开")
	placeText = [...]locale.Text{
		locale.T("DRAW", "平局"), locale.T("2ND", "第二名"), locale.T("3RD", "第三名"), locale.T("4TH", "第四名"),
	}
	reasonTexts = [...]locale.Text{
		match3.TimeUp: locale.T("TIME UP!", "时间到！"), match3.Solved: locale.T("SOLVED!", "过关！"),
		match3.OutOfMoves: locale.T("OUT OF MOVES", "步数用完"), match3.Reached: locale.T("FINISH!", "冲线！"),
		match3.Retired: locale.T("WELL PLAYED", "玩得不错"), match3.Abandoned: locale.T("GAME OVER", "游戏结束"),
	}
)

// shout is a word that springs up over a board.
type shout struct {
	text       locale.Text
	color      canvas.Color
	multiplier int     // 0 for none
	down       float32 // the share of the board that is above it
	at         int
}

// decided reports whether the result stands, and no rollback can take it back.
func (p *painter) decided() bool {
	return p.state.Over() || p.state.Phase == match3.Ending && int(p.state.PhaseTicks) >= p.Frame.Unsettled
}

// announce draws the words over a seat's board.
func (p *painter) announce(seat int) {
	s, spot := p.state, &p.layout.spots[seat]
	age, board := int(s.PhaseTicks), spot.outer()
	switch {
	case s.Racing() && s.Boards[seat].Left:
		p.Fill(spot.cells, canvas.Night[0].Alpha(0.6))
		p.banner(board, leftText, canvas.Steel[2], slideTicks)
	case p.decided():
		p.result(seat, board)
	case spot.small:
	case s.Phase == match3.Ready && s.Mode == match3.Puzzle:
		p.goalList(p.card(board.Center(min(board.W, 220), cardHeight), p.Say(goalText), canvas.Green[1]))
	case s.Phase == match3.Ready:
		p.banner(board, readyText, canvas.Gold[2], age)
	case s.Phase == match3.Playing && age < goTicks:
		p.shout(spot, &shout{text: goText, color: canvas.Green[4], down: 0.5}, age*shoutTicks/goTicks)
	case s.Phase == match3.Finale && age >= p.Frame.Unsettled && age < stopTicks:
		p.banner(board, reasonTexts[s.Reason], canvas.Gold[2], age)
	default:
		t := &p.tables[seat]
		p.shout(spot, &t.shout, p.now-t.shout.at)
	}
}

// banner opens across the middle of a board.
func (p *painter) banner(board canvas.Rect, text locale.Text, color canvas.Color, age int) canvas.Rect {
	r := board.Center(board.W, effects.Clamp(effects.Floor(board.H/5), 20, bannerHeight))
	defer p.Restore(p.Save())
	p.Clip(r.Inset(0, r.H/2*effects.Arrival(age, slideTicks)))
	p.Banner(p.Say(text), r, color)
	return r
}

// shout springs a word up over a board, and lets it fade.
func (p *painter) shout(spot *spot, s *shout, age int) {
	if age >= shoutTicks {
		return
	}
	text := p.Say(s.text)
	zoom := effects.Clamp(effects.Floor(min(0.7*spot.cells.W/p.Font.Width(text), 0.6+1.6*spot.zoom)), 1, 4)
	defer p.Restore(p.Save())
	p.Move(spot.cells.MidX(), spot.cells.Y+s.down*spot.cells.H)
	p.Fade(min(float32(shoutTicks-age)/10, 1))
	if !p.Frame.Calm {
		p.Zoom(1 - 0.7*effects.Arrival(age, 16)*wave(age+3, 14))
	}
	words, times := zoom*p.Font.Width(text)+3*gap, float32(0)
	if s.multiplier > 0 {
		times = zoom*(p.Font.Width("x")+effects.NumberWidth(s.multiplier)) + gap
	}
	r := canvas.Rect{}.Center(words+times, zoom*canvas.LineHeight+gap)
	p.Panel(p.art.button, r, cardEdge, canvas.Night[1].Alpha(0.75))
	p.Headline(text, r.CutLeft(words), s.color)
	if s.multiplier > 0 {
		p.Number("x", s.multiplier, r.MidX()-gap/2, r.Y+gap/2, effects.Outlined(canvas.Gold[2], zoom))
	}
}

func (p *painter) result(seat int, board canvas.Rect) {
	s := p.state
	age, place := int(s.PhaseTicks), s.Place(seat)
	if s.Over() {
		age = s.Rules.Match.EndTicks
	}
	text, color := reasonTexts[s.Reason], canvas.Steel[3]
	if s.Racing() {
		text = placeText[place-1]
	}
	if place == 1 && !p.tied(seat) {
		if color = canvas.Gold[2]; s.Racing() {
			text = winText
		}
		p.Fireworks(p.art.Art, board, age)
	}
	r := p.banner(board, text, color, age)
	if s.Stars() > 0 {
		shelf := canvas.Rect{X: r.X, Y: r.Y - starsHeight, W: r.W, H: starsHeight}
		defer p.Restore(p.Save())
		p.Fade(1 - effects.Arrival(age, slideTicks))
		p.Fill(shelf, canvas.Night[0].Alpha(0.8))
		p.stars(effects.Pt(shelf.MidX(), shelf.MidY()+gap), age)
	}
}

func (p *painter) tied(seat int) bool {
	for other := range p.state.Boards {
		if p.state.Team(other) != p.state.Team(seat) && p.state.Place(other) == p.state.Place(seat) {
			return true
		}
	}
	return false
}

// stars stamps a puzzle's stars down, one after another.
func (p *painter) stars(at point, age int) {
	const everyTicks, apart, zoom = 18, 64, 2
	for i := range mostStars {
		place := at.Plus(effects.Pt(float32(i-1)*apart, float32(i%2)*-2*gap))
		p.Enlarged(p.art.bigPrize[0], place, zoom, canvas.White)
		if since := age - (i+1)*everyTicks; since >= 0 && i < p.state.Stars() {
			p.Enlarged(p.art.bigPrize[1], place, zoom+2*effects.Arrival(since, slideTicks), canvas.White)
		}
	}
}
