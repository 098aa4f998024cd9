package sokoban

import "gamebox/internal/sim"

// Rules is the tuning of a match. rules.toml explains each value.
type Rules struct {
	Guard bool // a push onto a dead square is refused
	Warn  bool // the view may mark Player.Stuck

	CountdownSeconds, LimitSeconds, ChaseSeconds int // of a race
	EndingTicks                                  int

	SolvedPoints int
}

const hourSeconds = 60 * 60

func (r *Rules) fields() []sim.RuleField {
	return []sim.RuleField{
		sim.Switch("help.guard", &r.Guard),
		sim.Switch("help.warn", &r.Warn),
		sim.Number("clock.countdown_seconds", &r.CountdownSeconds, 0, 10),
		sim.Number("clock.limit_seconds", &r.LimitSeconds, 1, hourSeconds),
		sim.Number("clock.chase_seconds", &r.ChaseSeconds, 0, hourSeconds),
		sim.Number("clock.ending_ticks", &r.EndingTicks, 1, 10*sim.TicksPerSecond),
		sim.Number("score.solved_points", &r.SolvedPoints, 1, 1_000_000),
	}
}
