package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/games/tank"
)

// ghost draws the tank of a run that is being raced.
func (p *painter) ghost() {
	s, racing := p.Ghost.State.(*tank.State)
	if !racing || s.StageIndex != p.state.StageIndex || s.Round != p.state.Round || !s.Phase.InBattle() {
		return
	}
	if seat, t := p.Ghost.Seat, &s.Tanks[p.Ghost.Seat]; t.Life == tank.Alive {
		at, looks := pointAt(t.Centre()), &p.art.players[liveryOf(s, seat)][s.Players[seat].Stars]
		p.Centered(looks[t.Facing].Loop(int(t.X+t.Y)/2), at.X, at.Y, cabinet.GhostTint)
	}
}
