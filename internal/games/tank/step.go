package tank

import "gamebox/internal/sim"

// Step implements sim.State.
func (s *State) Step(inputs []sim.Input, events *sim.Events) {
	if s.Over() {
		return
	}
	s.events = events
	if someoneLeft := s.readInputs(inputs); someoneLeft && s.Versus {
		s.checkWalkover()
	}
	if s.Phase.InBattle() {
		s.battle()
	}
	s.advancePhase()
	s.tick++
	s.events = nil
}

func (s *State) battle() {
	s.movePlayers()
	s.moveEnemies()
	s.moveShells()
	s.runTimers()
	s.firePlayers()
	s.fireEnemies()
	s.spawnEnemy()
	s.resolveHits()
	s.collectItem()
}

func (s *State) readInputs(inputs []sim.Input) (someoneLeft bool) {
	for seat := range s.Seats {
		player, buttons := &s.Players[seat], inputs[seat].Buttons
		if s.Phase == Losing || player.left {
			buttons = 0
		}
		player.pressed, player.buttons = buttons&^player.buttons, buttons
		if inputs[seat].Command.Kind == sim.Forfeit {
			player.left, player.Lives = true, 0
			s.Tanks[seat].Life, someoneLeft = Absent, true
		}
	}
	return someoneLeft
}

func (s *State) runTimers() {
	countDown(&s.ClockTicks)
	s.runShovel()
	for slot := range s.Tanks {
		t := &s.Tanks[slot]
		switch t.Life {
		case Absent:
		case Alive:
			countDown(&t.ShieldTicks)
			countDown(&t.StunTicks)
		case Spawning:
			if countDown(&t.Timer); t.Timer == 0 {
				t.Life = Alive
			}
		case Dying:
			if countDown(&t.Timer); t.Timer == 0 {
				t.Life = Absent
				if slot < FirstEnemy {
					s.loseLife(slot)
				}
			}
		}
	}
}

func countDown(ticks *int16) {
	if *ticks > 0 {
		*ticks--
	}
}
