package thunder

import "gamebox/internal/sim"

// Step implements sim.State.
func (s *State) Step(inputs []sim.Input, events *sim.Events) {
	if s.Over() {
		return
	}
	s.events = events
	s.readInputs(inputs)
	if s.Mode == Pattern {
		s.study(inputs)
	} else {
		s.takeContinues()
		if s.Phase != Offer && s.Phase != GameOver {
			s.play(inputs)
		}
		s.advancePhase()
	}
	s.tick++
	s.events = nil
}

func (s *State) play(inputs []sim.Input) {
	s.moveShips(inputs)
	s.runBombs()
	s.fireShips()
	s.followTable()
	s.moveEnemies()
	s.moveShots()
	s.runFight()
	s.moveBullets()
	s.touchShips()
	s.removeEnemies()
	s.movePickups()
	s.runChains()
	s.Scroll++
	s.StageTicks++
}

func (s *State) readInputs(inputs []sim.Input) {
	for seat := range s.Seats {
		ship, buttons := &s.Ships[seat], inputs[seat].Buttons
		ship.pressed, ship.buttons = buttons&^ship.buttons, buttons
		if inputs[seat].Command.Kind == sim.Forfeit {
			ship.become(Absent)
			ship.BombTicks = 0
		}
	}
}

// countDown reports whether a timer ran out just now.
func countDown[T int16 | uint8](ticks *T) bool {
	if *ticks == 0 {
		return false
	}
	*ticks--
	return *ticks == 0
}
