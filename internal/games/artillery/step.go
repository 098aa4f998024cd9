package artillery

import "gamebox/internal/sim"

// Step implements sim.State.
func (s *State) Step(inputs []sim.Input, events *sim.Events) {
	if s.Over() {
		return
	}
	s.events = events
	if s.tick++; s.tick == 1 {
		s.emit(sim.StageBegan, 0, 0, 0, 0)
	}
	s.PhaseTicks++
	for seat := range s.Seats {
		s.Fighters[seat].Walking = false
		if inputs[seat].Command.Kind == sim.Forfeit && s.Phase < Ending {
			s.defeat(seat, Forfeited)
		}
	}
	switch s.Phase {
	case Picking:
		s.pick(inputs)
	case Announcing:
		s.announce()
	case Aiming:
		s.takeTurn(inputs[s.Turn])
	case Flying:
		s.moveShells()
	case Settling:
		s.settle()
	case Ending:
		if int(s.PhaseTicks) >= s.Rules.Turn.EndTicks {
			s.enter(Finished)
		}
	}
	s.moveBodies()
	for seat := range s.Seats {
		s.Fighters[seat].held = inputs[seat].Buttons
	}
	s.events = nil
}

func (w *World) enter(phase Phase) {
	w.Phase, w.PhaseTicks, w.stillTicks, w.ChargeTicks = phase, 0, 0, 0
}

// pressed is the buttons that have gone down since the last tick.
func (f *Fighter) pressed(input sim.Input) sim.Buttons { return input.Buttons &^ f.held }

// axis is -1 or 1 if just one of two opposite buttons is held.
func axis(held, less, more sim.Buttons) int {
	switch held & (less | more) {
	case less:
		return -1
	case more:
		return 1
	}
	return 0
}
