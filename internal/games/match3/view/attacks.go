package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/match3"
)

func nextAttack(b *match3.Board) (next *match3.Attack) {
	for i := range b.Incoming {
		if a := &b.Incoming[i]; a.Curse != match3.NoCurse && (next == nil || a.Ticks < next.Ticks) {
			next = a
		}
	}
	return next
}

func (p *painter) curseSign(curse match3.Curse) canvas.Sprite {
	if curse == match3.Locked {
		return p.art.padlock
	}
	return p.art.smallFog
}

// warned is how much of an attack's warning has passed, from 0 to 1.
func (p *painter) warned(a *match3.Attack) float32 {
	return 1 - float32(a.Ticks)/float32(max(p.state.Rules.Attack.WarningTicks, 1))
}

// warnings lights the cells that attacks will land on, brighter as they near.
func (p *painter) warnings(b *match3.Board) {
	color := canvas.Red[2]
	if p.Flash(p.now) {
		color = canvas.Red[3]
	}
	for i := range b.Incoming {
		a := &b.Incoming[i]
		for cell := range a.Cells.Each() {
			p.Fill(square(cell).Inset(1, 1), color.Alpha(0.5+p.warned(a)/2))
		}
	}
}

// attacksInFlight lobs each attack from the match that earned it to the board that it will land on.
func (p *painter) attacksInFlight() {
	const trail, lob = 5, 30
	for seat := range p.state.Boards {
		for i := range match3.MaxAttacks {
			a := &p.state.Boards[seat].Incoming[i]
			if a.Curse == match3.NoCurse || a.Cells == 0 {
				continue
			}
			from := p.layout.spots[a.From].place(middle(int(a.Cell)))
			to := p.layout.spots[seat].place(middle(a.Cells.Nth(a.Cells.Count() / 2)))
			at := func(share float32) point {
				return from.Toward(to, ease(share)).Minus(effects.Pt(0, lob*arch(share)))
			}
			color := sides[p.state.Team(int(a.From))].light
			for n := range trail {
				p.Enlarged(p.art.twinkle[n*2/trail], at(max(p.warned(a)-0.03*float32(n+1), 0)), 1, color)
			}
			p.Enlarged(p.art.disc, at(p.warned(a)), 0.75, color.Alpha(0.8))
			p.Stamp(p.curseSign(a.Curse), at(p.warned(a)))
		}
	}
}
