package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/sokoban"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const goTicks = 40

var (
	playerForm = locale.T("Player #", "玩家 #")
	botForm    = locale.T("Bot #", "电脑 #")
	movesForm  = locale.T("Moves #", "# 步")
	goText     = locale.T("Go!", "开始！")
	leftText   = locale.T("Left", "已离开")
	timeUpText = locale.T("Time!", "时间到")
	placeNames = [sim.MaxSeats]locale.Text{
		locale.T("1st", "第一"), locale.T("2nd", "第二"), locale.T("3rd", "第三"), locale.T("4th", "第四"),
	}
)

func (p *painter) raceHUD() {
	s, bar := p.state, p.card(p.layout.card)
	y := canvas.Round(bar.MidY() - line/2)
	p.Number(p.Say(stageForm), s.Stage, bar.X, y, effects.Ink(canvas.Gold[2], canvas.Left))
	ticks, color := int(s.Elapsed), canvas.White
	if s.Phase == sokoban.Playing && s.Left > 0 && int(s.Left) <= s.Rules.ChaseSeconds*sim.TicksPerSecond {
		ticks, color = int(s.Left), canvas.Red[4]
	}
	p.Duration(ticks, false, bar.Right(), y, effects.Ink(color, canvas.Right))
	for i := range p.seats {
		p.tag(i)
		p.standing(&p.seats[i])
	}
	area := p.Frame.Area
	if s.Phase == sokoban.Countdown {
		seconds := int(s.Left)/sim.TicksPerSecond + 1
		p.Number("", seconds, area.MidX(), area.MidY()-3*line, effects.Outlined(canvas.Gold[2], 6))
	} else if s.Phase == sokoban.Playing && s.Elapsed < goTicks {
		p.Headline(p.Say(goText), area.Center(area.W/2, 4*line), canvas.Green[4])
	}
}

// tag names a racer, and says how far they are.
func (p *painter) tag(seat int) {
	const tallyWidth, movesWidth = 44, 72
	r := p.card(p.layout.tags[seat])
	r = r.Center(r.W, line)
	if r.W > 2*tallyWidth {
		p.tally(seat, r.CutRight(tallyWidth))
	}
	if r.W > 2*movesWidth {
		moves := r.CutRight(movesWidth)
		p.Number(p.Say(movesForm), p.state.Players[seat].Position.Moves, moves.Right()-2*gap, r.Y,
			effects.Ink(canvas.Steel[2], canvas.Right))
	}
	var who cabinet.Seat
	if seat < len(p.Frame.Seats) {
		who = p.Frame.Seats[seat]
	}
	style, form := effects.Ink(seatColors[seat], canvas.Left), playerForm
	if who.Bot {
		form = botForm
	}
	if who.Name != "" {
		p.Text(p.Wrap(who.Name, r.W, 1)[0], r.X, r.Y, style)
	} else {
		p.Number(p.Say(form), seat+1, r.X, r.Y, style)
	}
}

// standing announces how a racer ended, once no rollback can change it.
func (p *painter) standing(t *seat) {
	s, player := p.state, &p.state.Players[t.number]
	ending := 0
	if s.Phase >= sokoban.Ending {
		ending = s.Rules.EndingTicks - int(s.Left)
	}
	words, color := timeUpText, canvas.Steel[3]
	switch {
	case player.Out:
		words = leftText
	case player.Solved() && int(s.Elapsed-player.SolvedAt)+ending > p.Frame.Unsettled && t.idle > 0:
		place := s.Place(t.number)
		if words, color = placeNames[place-1], seatColors[t.number]; place == 1 {
			p.Fireworks(t.layer.Art, t.field, t.idle)
		}
	case player.Solved() || ending <= p.Frame.Unsettled || s.Place(t.number) == 1:
		return
	}
	field := t.field
	p.Banner(p.Say(words), field.CutBottom(effects.Clamp(canvas.Round(field.H/3), line+gap, 3*line)), color)
}
