package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/games/shooter"
	shooterview "gamebox/internal/games/shooter/view"
	"gamebox/internal/games/thunder"
)

// ghost draws the ship of a run that is being raced.
func (p *painter) ghost() {
	s, racing := p.Ghost.State.(*thunder.State)
	if !racing || s.StageIndex != p.state.StageIndex || s.Over() {
		return
	}
	if ship := &s.Ships[p.Ghost.Seat]; aloft(ship) {
		sprite := p.art.ships[p.Ghost.Seat].At(int(ship.Bank)+shooter.MaxBank, 2*shooter.MaxBank+1)
		p.put(sprite, shooterview.At(ship.X, ship.Y), cabinet.GhostTint)
	}
}
