package view

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/games/dodge"
	shooterview "gamebox/internal/games/shooter/view"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// ghost draws the plane of a run that is being raced.
func (p *painter) ghost() {
	if s, racing := p.Ghost.State.(*dodge.State); racing && !s.Planes[p.Ghost.Seat].Down && !s.Over() {
		plane := &s.Planes[p.Ghost.Seat]
		at, body := shooterview.At(plane.X, plane.Y), banked(p.art.planes[p.Ghost.Seat], plane)
		p.Moving(&body, at.X, at.Y+1, cabinet.GhostTint)
	}
}

// lead counts down to the ghost's time, since two planes in the air always have the same score.
func lead(own sim.State, ghost cabinet.Ghost) cabinet.Lead {
	ahead := int(own.(*dodge.State).Planes[ghost.Seat].Ticks) - ghost.Final.Score
	gap := dodge.TimeText(sim.Abs(ahead))
	if ahead < 0 {
		return cabinet.Lead{Ahead: ahead, Text: locale.T(gap[0]+" to go", "还差 "+gap[1])}
	}
	return cabinet.Lead{Ahead: ahead, Text: locale.T("+"+gap[0], "+"+gap[1])}
}
