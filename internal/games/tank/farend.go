package tank

import (
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// FarEnd is a reused copy of a versus match, as it looks from the other end of the field. Seats keep their teams.
type FarEnd struct {
	state   State
	of      *Campaign      // what the state's is the opposite of
	terrain stages.Terrain // likewise; it seldom changes
}

// Of returns the copy, brought up to date.
func (f *FarEnd) Of(s *State) *State {
	far := &f.state
	if f.of != s.Campaign {
		campaign := *s.Campaign
		campaign.Stages = nil
		for i := range s.Stages {
			campaign.Stages = append(campaign.Stages, s.Stages[i].Opposite())
		}
		f.of, far.Campaign = s.Campaign, &campaign
	}
	turned := far.Terrain
	if s.Terrain != f.terrain {
		f.terrain, turned = s.Terrain, s.Terrain
		turned.TurnRound()
	}
	far.World = s.World
	far.Terrain = turned
	far.Item.X, far.Item.Y = FieldSize-s.Item.X, FieldSize-s.Item.Y
	for seat := range s.Seats {
		t := &far.Tanks[seat]
		t.X, t.Y, t.Facing = FieldSize-TankSize-t.X, FieldSize-TankSize-t.Y, t.Facing.Turned(2)
	}
	for i := range far.Shells() {
		sh := &far.shells[i]
		sh.X, sh.Y, sh.Facing = FieldSize-sh.X, FieldSize-sh.Y, sh.Facing.Turned(2)
	}
	return far
}

// Reversed is the buttons that do the same from the far end.
func Reversed(buttons sim.Buttons) sim.Buttons {
	reversed := buttons &^ sim.Directions
	for d := range Direction(4) {
		if buttons.Has(d.Button()) {
			reversed |= d.Turned(2).Button()
		}
	}
	return reversed
}
