package artillery

import "gamebox/internal/sim"

// Step implements sim.State.
func (s *State) Step([]sim.Input, *sim.Events) { s.tick++ }

// Result implements sim.State.
func (s *State) Result() sim.Result { return make(sim.Result, s.Seats) }
