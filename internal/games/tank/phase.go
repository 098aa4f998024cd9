package tank

import (
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// Phase is a part of a match.
type Phase uint8

// The phases. Each stage runs from Curtain to Tally, through either Winning or Losing.
const (
	Curtain Phase = iota
	Battle
	Winning // the last enemy is gone, but the base can still be lost
	Losing  // the enemies drive on; the players cannot
	Tally
	Victory
	Finished
)

const (
	// CurtainOpeningTicks is the last part of the curtain, which a press skips to.
	CurtainOpeningTicks = 24

	// VictoryTicks is how long the celebration lasts.
	VictoryTicks = 420

	// A press this soon after a phase begins is left over from the fight, and skips nothing.
	skipGuardTicks = 30
)

// InBattle reports whether tanks move in this phase.
func (p Phase) InBattle() bool { return p >= Battle && p <= Losing }

// EnemiesLeft counts the enemies that have not yet entered.
func (s *State) EnemiesLeft() int { return len(s.Stage().Queue) - int(s.Spawned) }

// WillRetry reports whether losing this stage starts it again.
func (s *State) WillRetry() bool {
	for _, player := range s.Players[:s.Seats] {
		if !player.left {
			return s.Retries > 0 && !s.Versus
		}
	}
	return false
}

func (s *State) advancePhase() {
	s.PhaseTicks++
	if s.Versus && s.Phase >= Battle && s.Phase <= Tally {
		s.advanceRound()
		return
	}
	ticks, rules := int(s.PhaseTicks), &s.Rules.Stage
	switch s.Phase {
	case Curtain:
		if s.skipPressed() {
			s.PhaseTicks = max(s.PhaseTicks, int32(rules.CurtainTicks-CurtainOpeningTicks))
		}
		if ticks >= rules.CurtainTicks {
			s.beginBattle()
		}
	case Battle:
		s.BattleTicks++
		if !s.checkLoss() && s.EnemiesLeft() == 0 && s.enemiesOnField() == 0 {
			s.enter(Winning)
		}
	case Winning:
		if !s.checkLoss() && ticks >= rules.WonTicks {
			s.emit(sim.StageCleared, int(s.StageIndex), 0, 0, int(s.BattleTicks))
			s.enter(Tally)
		}
	case Losing:
		if ticks >= rules.LostTicks {
			s.enter(Tally)
		}
	case Tally:
		if s.runTally() {
			s.endStage()
		}
	case Victory:
		if ticks >= VictoryTicks || s.skipPressed() {
			s.enter(Finished)
		}
	case Finished:
	}
}

func (s *State) enter(phase Phase) {
	s.Phase, s.PhaseTicks = phase, 0
	s.emit(PhaseBegan, int(phase), 0, 0, 0)
}

func (s *State) skipPressed() bool {
	for seat := range s.Seats {
		if s.Players[seat].pressed.Has(sim.A) {
			return s.PhaseTicks > skipGuardTicks
		}
	}
	return false
}

func (s *State) checkLoss() bool {
	lives := int16(0)
	for seat := range s.Seats {
		lives += s.Players[seat].Lives
	}
	if s.BaseDown || lives == 0 {
		s.Lost = true
		s.enter(Losing)
	}
	return s.Lost
}

// beginStage lays out the field behind the curtain. Only the players and the course of the match carry over.
func (s *State) beginStage() {
	s.World = World{
		random: s.random, tick: s.tick, StageIndex: s.StageIndex, Retries: s.Retries,
		Players: s.Players, Terrain: s.Stage().Terrain, Teams: s.Teams, Round: s.Round,
	}
	if s.Versus {
		s.beginRound()
	}
	s.Terrain.Fill(s.Stage().Base, stages.Base)
	for seat := range s.Seats {
		player := &s.Players[seat]
		player.Kills, player.Items, player.Bonus = [stages.Kinds]int16{}, 0, false
	}
	s.playersBefore = s.Players
	s.enter(Curtain)
}

func (s *State) beginBattle() {
	s.enter(Battle)
	s.drawInterval()
	s.emit(sim.StageBegan, int(s.StageIndex), 0, 0, 0)
	for seat := range s.Seats {
		if s.Players[seat].Lives > 0 {
			s.spawnPlayer(seat)
		}
	}
}

func (s *State) endStage() {
	switch {
	case s.Lost && s.WillRetry():
		s.Retries--
		for seat := range s.Seats {
			if player := &s.Players[seat]; !player.left {
				*player = s.playersBefore[seat]
				player.Lives = max(player.Lives, int16(s.Rules.Player.Lives))
			}
		}
		s.beginStage()
	case s.Lost:
		s.enter(Finished)
	case int(s.StageIndex) == len(s.Stages)-1:
		s.enter(Victory)
	default:
		for seat := range s.Seats {
			s.Players[seat].boat, s.Players[seat].gun = s.Tanks[seat].Boat, s.Tanks[seat].Gun
		}
		s.StageIndex++
		s.beginStage()
	}
}
