package match3

import "gamebox/internal/sim"

// Step implements sim.State.
func (s *State) Step(_ []sim.Input, _ *sim.Events) { s.tick++ }
