package artillery

import (
	"slices"

	"gamebox/internal/sim"
)

// Everyone sees the last choice for a moment.
const pickedTicks = 30

func (s *State) pick(inputs []sim.Input) {
	waiting := false
	for seat := range s.Seats {
		if f := &s.Fighters[seat]; f.Fate == Alive && !f.Ready {
			s.choose(seat, inputs[seat])
			waiting = true
		}
	}
	if !waiting {
		s.stillTicks++
	}
	if s.TicksLeft() > 0 && s.stillTicks < pickedTicks && !s.decided() {
		return
	}
	for seat := range s.Seats {
		s.Fighters[seat].Ready = true
	}
	s.place = uint8(s.Seats - 1)
	s.passTurn()
}

func (s *State) choose(seat int, input sim.Input) {
	f := &s.Fighters[seat]
	pressed := f.pressed(input)
	choice := Character(int(f.Character+Characters)+axis(pressed, sim.Left, sim.Right)) % Characters
	// A button held from the menu is not a press.
	confirmed := pressed.Has(sim.A) && s.tick > 1
	if c := input.Command; c.Kind == Pick && c.A >= 0 && c.A < int16(Characters) {
		choice, confirmed = Character(c.A), c.B != 0
	}
	if choice != f.Character {
		s.become(seat, choice)
		s.emitAt(Browsed, seat, int(choice))
	}
	if confirmed {
		// Players at one screen pick one after another, so the clock starts again.
		f.Ready, s.PhaseTicks = true, 0
		s.emitAt(Picked, seat, int(choice))
	}
}

func (s *State) become(seat int, character Character) {
	f, stats := &s.Fighters[seat], &s.Rules.Characters[character]
	late := s.Rules.Turn.LateHealth * slices.Index(s.order, uint8(seat)) / (s.Seats - 1)
	f.Character, f.Stamina = character, int16(stats.Stamina)
	f.MaxHealth = int16(stats.Health + late)
	f.Health = f.MaxHealth
}
