package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/dodge"
	"gamebox/internal/games/shooter"
	shooterview "gamebox/internal/games/shooter/view"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	countdownSeconds = 5
	milestoneTicks   = 10 * sim.TicksPerSecond

	// How long each announcement stays.
	goTicks, numberTicks, recordTicks, goalTicks, hintTicks = 30, 50, 90, 170, 180

	// The ending's banner waits for the explosion.
	bannerDelayTicks = 20
)

var (
	readyText    = locale.T("READY", "准备")
	goText       = locale.T("GO!", "开始！")
	goalText     = locale.T("YOU MADE IT!", "挑战成功！")
	minuteText   = locale.T("A FULL MINUTE!", "满一分钟！")
	overtimeText = locale.T("Fly on for the record", "继续飞，刷新纪录")
	recordText   = locale.T("NEW BEST!", "新纪录！")
	downText     = locale.T("SHOT DOWN", "被击落")
	drawText     = locale.T("A DRAW", "平局")
	winnerTexts  = [sim.MaxSeats]locale.Text{
		locale.T("P1 WINS!", "1P 获胜！"), locale.T("P2 WINS!", "2P 获胜！"),
		locale.T("P3 WINS!", "3P 获胜！"), locale.T("P4 WINS!", "4P 获胜！"),
	}

	headlineRow = canvas.Rect{X: 30, Y: 62, W: fieldSize - 60, H: 3 * canvas.LineHeight}
)

// progress is the share of the goal that has been flown, up to 1.
func (p *painter) progress() float32 {
	return min(float32(p.state.Clock)/float32(p.state.Rules.Run.GoalTicks), 1)
}

// pastGoal is the ticks since the goal was surely reached, or negative.
func (p *painter) pastGoal() int {
	s := p.state
	past := int(s.Clock) - s.Rules.Run.GoalTicks
	if past < 0 {
		return past
	}
	if s.Over() {
		return past + s.Rules.Run.EndingTicks
	}
	if s.Phase == dodge.Ending {
		past += int(s.PhaseTicks)
	}
	return past - int(p.unsettled)
}

// countdown is the seconds left to the goal, once they are few, or else 0.
func countdown(s *dodge.State) int {
	left := (s.Rules.Run.GoalTicks - int(s.Clock) + sim.TicksPerSecond - 1) / sim.TicksPerSecond
	if s.Phase != dodge.Flying || left > countdownSeconds {
		return 0
	}
	return max(left, 0)
}

// pastBest is the ticks flown beyond the player's best time, or 0. It is 0 where there is no best.
func (p *painter) pastBest() int {
	if p.Frame.HighScore == 0 || p.state.Seats > 1 {
		return 0
	}
	return max(int(p.state.Clock)-p.Frame.HighScore, 0)
}

// announce writes on the sea, under the planes and bullets, since play goes on meanwhile.
func (p *painter) announce() {
	defer p.Restore(p.Save())
	s, clock := p.state, int(p.state.Clock)
	if p.Frame.Device == cabinet.Touch && clock < hintTicks && s.Phase < dodge.Ending && !p.skip.offered {
		p.Text(p.Say(dragTip), fieldMiddle.X, fieldSize-40, effects.Outlined(dim, 1))
	}
	switch past := p.pastGoal(); {
	case s.Phase == dodge.Ready:
		p.Headline(p.Say(readyText), headlineRow.Shift(-fieldSize*effects.Arrival(int(s.PhaseTicks), 8), 0), white)
	case s.Phase != dodge.Flying:
	case clock < goTicks:
		p.fadeOut(clock, goTicks)
		p.Headline(p.Say(goText), headlineRow, gold)
	case past >= 0 && past < goalTicks:
		p.celebrate(past)
	case countdown(s) > 0:
		p.watermark(countdown(s), sim.TicksPerSecond-1-(s.Rules.Run.GoalTicks-clock-1)%sim.TicksPerSecond)
	case p.pastBest() > 0 && p.pastBest() < recordTicks:
		p.fadeOut(p.pastBest(), recordTicks)
		style := canvas.Style{Color: canvas.Green[4].Alpha(0.6), Align: canvas.Middle, Zoom: 2}
		p.Text(p.Say(recordText), fieldMiddle.X, headlineRow.Y, style)
	case clock >= milestoneTicks && clock != s.Rules.Run.GoalTicks:
		p.watermark(clock/milestoneTicks*10, clock%milestoneTicks)
	}
}

func (p *painter) fadeOut(age, ticks int) { p.Fade(effects.Clamp(float32(ticks-age)/20, 0, 1)) }

// watermark is a faint, huge number, to be read without looking away from the plane.
func (p *painter) watermark(number, age int) {
	const zoom = 12
	p.fadeOut(age, numberTicks)
	style := canvas.Style{Color: white.Alpha(0.2), Align: canvas.Middle, Zoom: zoom}
	p.Number("", number, fieldMiddle.X+zoom/2, fieldMiddle.Y-zoom*canvas.LineHeight/2, style)
}

func (p *painter) celebrate(age int) {
	const sweepTicks = 36
	if left := 1 - float32(age)/sweepTicks; left > 0 {
		shooterview.Ring(p.Canvas, fieldMiddle, fieldSize*0.75*(1-left*left), 40, canvas.Gold[3].Alpha(0.45*left))
	}
	p.fadeOut(age, goalTicks)
	row := headlineRow.Shift(0, -120*effects.Arrival(age, 16))
	// Soon sheer, and with no outline, so that a bullet crossing it still reads first.
	p.Fade(0.65 + 0.35*effects.Arrival(age-sweepTicks, sweepTicks))
	p.Enlarged(p.art.wings, effects.Pt(row.MidX(), row.Y-20), 3, white)
	text, style := minuteText, canvas.Style{Color: canvas.Gold[3], Align: canvas.Middle}
	if p.state.Seats == 1 {
		text = goalText
		p.Text(p.Say(overtimeText), row.MidX(), row.Bottom()+2, style)
	}
	style.Zoom = 3
	p.Text(p.Say(text), row.MidX(), row.Y, style)
}

// conclude says how it ended, clear of the planes, until the client's results cover the field.
func (p *painter) conclude() {
	s := p.state
	age := int(s.PhaseTicks) - max(bannerDelayTicks, int(p.unsettled))
	if s.Phase != dodge.Ending || age < 0 {
		return
	}
	row := canvas.Rect{X: fieldSize * effects.Arrival(age, 10), Y: 56, W: fieldSize, H: 50}
	if s.Planes[p.hero()].Y < fieldSize/2*shooter.Pixel {
		row.Y = fieldSize - row.Bottom()
	}
	text, colour := p.ending()
	p.Banner(p.Say(text), row, colour)
}

// hero is the first seat in first place.
func (p *painter) hero() int {
	for seat := range p.state.Seats {
		if p.state.Place(seat) == 1 {
			return seat
		}
	}
	return 0
}

func (p *painter) ending() (locale.Text, canvas.Color) {
	switch s, hero := p.state, p.hero(); {
	case s.Seats > 1:
		for seat := hero + 1; seat < s.Seats; seat++ {
			if s.Place(seat) == 1 {
				return drawText, white
			}
		}
		return winnerTexts[hero], seatColours[hero].bright
	case p.pastBest() > 0:
		return recordText, canvas.Green[3]
	case p.pastGoal() >= 0:
		return goalText, gold
	}
	return downText, canvas.Red[3]
}
