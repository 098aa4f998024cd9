package artillery

import (
	_ "embed"

	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

//go:embed daily.toml
var dailyFile string

// dailyChallenge is target practice. A bot would answer each player differently, so the rivals only stand there.
var dailyChallenge = sim.Daily{
	Mode: Free, Seats: sim.MaxSeats, RulesFile: dailyFile,
	Goal: locale.T("Six shots at three targets, for damage.", "六次射击，三个靶子，比拼伤害。"),
}

// shooter is the one seat that has turns in target practice.
const shooter = 0

// isTarget reports whether a seat only stands to be shot at.
func (m *Match) isTarget(seat int) bool { return m.Rules.Practice.Turns > 0 && seat != shooter }

func (s *State) practiceIsOver() bool {
	return s.Rules.Practice.Turns > 0 && (int(s.Turns) >= s.Rules.Practice.Turns || s.Fighters[shooter].Fate != Alive)
}

// PracticeTurnsLeft is how many shots target practice has yet to fire.
func (s *State) PracticeTurnsLeft() int {
	left := s.Rules.Practice.Turns - int(s.Turns)
	if s.Phase == Announcing || s.Phase == Aiming {
		left++
	}
	return left
}
