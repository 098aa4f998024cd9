package view

import (
	"fmt"

	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/tank"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

var roundEndTexts = [...]locale.Text{
	tank.ByBase:    locale.T("The other base has fallen", "对方基地被摧毁"),
	tank.ByDamage:  locale.T("Time up: the sounder base wins", "时间到，基地更完好的一方获胜"),
	tank.ByKills:   locale.T("Time up: more tanks destroyed", "时间到，击毁更多的一方获胜"),
	tank.ByForfeit: locale.T("The other team has left", "对方已离开"),
	tank.Drawn:     locale.T("Nothing between the teams", "双方不相上下"),
}

var firstToForm = locale.T("First to # wins", "先胜 # 局者获胜")

// roundBanner says who took the round and why, once the players have seen it happen.
func (p *painter) roundBanner(r canvas.Rect) {
	winner := int(p.state.RoundWinner)
	p.banner(r, teams[winner].takesRound, roundEndTexts[p.state.RoundEnd], teamLook(winner).light, white)
}

// roundScore is the score between rounds, each team's under its base.
func (p *painter) roundScore(room canvas.Rect) {
	const width, height, scoreZoom = 232, 184, 3
	s, winner := p.state, int(p.state.RoundWinner)
	inside := p.card(room.Center(min(width, room.W), height).Shift(0, canvas.Round(p.arrival(0)*room.H/4)))
	band := inside.CutTop(2*lineHeight + 6)
	p.band(band, teamLook(winner).dark)
	p.Headline(p.Say(teams[winner].takesRound), band, white)
	footer := inside.CutBottom(lineHeight + 6)
	p.band(footer, canvas.Night[2])
	p.Number(p.Say(firstToForm), s.Rules.Versus.RoundsToWin, footer.MidX(), footer.Y+3, effects.Ink(dim, canvas.Middle))

	inside = inside.Inset(gap, gap)
	p.Text(":", inside.MidX(), inside.Bottom()-scoreZoom*lineHeight, effects.BigInk(dim, scoreZoom))
	var columns [2]canvas.Rect
	divide(columns[:], inside, 2)
	for team, column := range columns {
		color := teamLook(team).light
		p.Paragraph(p.Say(teams[team].name), column.CutTop(headerSize), color)
		score := column.CutBottom(scoreZoom * lineHeight)
		p.Stretch(p.baseSprite(team), column.Center(2*tankSize, 2*tankSize), white)
		p.Number("", int(s.Teams[team].Rounds), score.MidX(), score.Y, effects.BigInk(color, scoreZoom))
	}
}

// verdict is a seat's part in a versus match.
func verdict(state sim.State, seat int) locale.Text {
	s := state.(*tank.State)
	if !s.Versus {
		return locale.Text{}
	}
	team, downed := s.TeamOf(seat), s.Players[seat].Downed
	won, lost := s.Teams[team].Rounds, s.Teams[1-team].Rounds
	return locale.T(
		fmt.Sprintf("Rounds %d-%d, tanks destroyed: %d", won, lost, downed),
		fmt.Sprintf("比分 %d:%d，击毁 %d 辆", won, lost, downed))
}
