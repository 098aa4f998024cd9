package thunder

import "gamebox/internal/sim"

// RankRule is the rule that the rank begins at.
const RankRule = "enemy.rank"

// Adjustments implements sim.Adjustable: a pattern that is played again keeps its rank.
func (s *State) Adjustments() []sim.RuleLine {
	if s.Mode != Pattern {
		return nil
	}
	return []sim.RuleLine{{Key: RankRule, Value: int(s.Rank)}}
}

// beginStudy starts the pattern mode with no ceremony, since its author starts it again with each save.
func (s *State) beginStudy() {
	s.Phase, s.Ships[0].Life, s.Ships[0].Y = Battle, Flying, startY
	s.admit()
}

// study plays a tick of the pattern mode, which ends on request or when it has had none for a long time.
func (s *State) study(inputs []sim.Input) {
	command, ship := inputs[0].Command, &s.Ships[0]
	s.PhaseTicks++
	switch command.Kind {
	case SetRank:
		s.Rank = min(max(command.A, 0), MaxRank)
	case TogglePause:
		s.Paused = !s.Paused
	case StepOnce:
		s.Paused = true
	case Restart:
		s.silence(&s.enemies[0])
		s.Bullets.Clear(nil)
		ship.Hits, ship.Grazes, ship.Score, s.StageTicks = 0, 0, 0, 0
	}
	if command.Kind != sim.NoCommand {
		s.PhaseTicks = 0
	}
	s.Lost = ship.Life == Absent
	if s.Lost || command.Kind == Finish || int(s.PhaseTicks) >= s.Rules.Flow.PatternTicks {
		s.enter(Finished)
	} else if !s.Paused || command.Kind == StepOnce {
		s.play(inputs)
	}
}
