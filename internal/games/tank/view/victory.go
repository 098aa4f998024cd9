package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/tank"
	"gamebox/internal/locale"
)

var (
	victoryText  = locale.T("VICTORY!", "大获全胜")
	baseSafeText = locale.T("The base stands!", "基地守住了！")
	wellWonText  = locale.T("The field is theirs", "称霸战场")
	rematchText  = locale.T("This calls for a rematch", "再来一场吧")
)

// victory parades the winners. After a drawn match both teams stand still, with no trophy.
func (p *painter) victory(r canvas.Rect) {
	s, ticks := p.state, int(p.state.PhaseTicks)
	headline, line, color, first, last := victoryText, baseSafeText, gold, 0, s.Seats
	if s.Versus {
		headline, line, color = teams[s.Leader()].wins, wellWonText, teamLook(s.Leader()).light
		first, last = [...]int{0, s.Seats / 2, 0}[s.Leader()], [...]int{s.Seats / 2, s.Seats, s.Seats}[s.Leader()]
	}
	zoom := float32(1)
	if r.H >= 240 {
		zoom = 2
	}
	trophy, leap := zoom*p.art.trophy.H, float32(5)
	if s.Versus && s.Leader() == tank.NoTeam {
		line, trophy, leap = rematchText, 0, 0
	} else {
		p.Fireworks(p.art.Art, r, ticks)
	}
	stand := r.Center(r.W, 3*lineHeight+trophy+headerSize+zoom*tankSize+4*gap).Shift(0, p.arrival(0)*r.H)
	p.Headline(p.Say(headline), stand.CutTop(3*lineHeight), color)
	p.Paragraph(p.Say(line), stand.CutTop(headerSize+gap), white)
	if plinth := stand.CutTop(trophy + 2*gap); trophy > 0 {
		p.Enlarged(p.art.trophy, effects.Pt(r.MidX(), plinth.MidY()), zoom, white)
	}
	for seat := first; seat < last; seat++ {
		hop, _ := effects.Turn(float32(ticks+15*seat) / 40)
		x := r.MidX() + (float32(seat)-float32(first+last-1)/2)*zoom*(tankSize+6)
		at := effects.Pt(x, stand.MidY()-leap*max(hop, 0))
		p.Enlarged(p.playerSprites(seat)[tank.Up].Loop(ticks/4), at, zoom, white)
		p.number(seat, ahead(at, tank.Down, zoom*turretBack), zoom)
	}
}
