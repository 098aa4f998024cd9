package match3

import (
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/games/match3/levels"
	"gamebox/internal/sim"
)

// Rules is the tuning of a match. rules.toml explains each value and gives its unit.
type Rules struct {
	Match struct{ ReadyTicks, EndTicks, HintTicks, QuietTicks, FinaleStepTicks int }
	Tile  struct {
		SwapTicks, PopTicks, BounceTicks, ShuffleTicks, SweepTicks, GraceTicks int
		Gravity, TopSpeed                                                      int
	}
	Points struct{ Tile, SpareMove, TopCascade int }
	Feats  [feats]struct{ Points, Ticks, Locks, Hides int }
	Clock  struct{ Ticks, MostBonusTicks int }
	Moves  struct{ Extra int }
	Race   struct{ Target int }
	Attack struct{ WarningTicks, LockTicks, HideTicks int }
}

// feat is a big match, which earns points, and time or an attack.
type feat uint8

const (
	madeLine feat = iota
	madeBomb
	madeRainbow
	pairedSpecials
	cascaded // each step from featCascade on
	feats

	featCascade = 3
)

var featNames = [feats]string{"four", "corner", "five", "pair", "cascade"}

// Bounds on rule values. They keep a tile's timers within a byte and its speed within an int16.
const (
	maxPhaseTicks = 120
	maxTimerTicks = 30000
	maxClockTicks = 60 * 60 * sim.TicksPerSecond
	maxPoints     = 10000
	maxSpeed      = 16 * CellUnits
	maxCursed     = 32
)

func (r *Rules) fields() []sim.RuleField {
	phase := func(key string, to *int) sim.RuleField { return sim.Number(key, to, 1, maxPhaseTicks) }
	timer := func(key string, to *int) sim.RuleField { return sim.Number(key, to, 0, maxTimerTicks) }
	fields := []sim.RuleField{
		timer("match.ready_ticks", &r.Match.ReadyTicks),
		timer("match.end_ticks", &r.Match.EndTicks),
		timer("match.hint_ticks", &r.Match.HintTicks),
		sim.Number("match.quiet_ticks", &r.Match.QuietTicks, 1, maxClockTicks),
		phase("match.finale_step_ticks", &r.Match.FinaleStepTicks),

		phase("tile.swap_ticks", &r.Tile.SwapTicks),
		phase("tile.pop_ticks", &r.Tile.PopTicks),
		phase("tile.bounce_ticks", &r.Tile.BounceTicks),
		phase("tile.shuffle_ticks", &r.Tile.ShuffleTicks),
		sim.Number("tile.sweep_ticks", &r.Tile.SweepTicks, 0, 10),
		phase("tile.grace_ticks", &r.Tile.GraceTicks),
		sim.Number("tile.gravity", &r.Tile.Gravity, 1, maxSpeed/2),
		sim.Number("tile.top_speed", &r.Tile.TopSpeed, 16, maxSpeed),

		sim.Number("points.tile", &r.Points.Tile, 1, 1000),
		sim.Number("points.spare_move", &r.Points.SpareMove, 0, maxPoints),
		sim.Number("points.top_cascade", &r.Points.TopCascade, 1, 99),

		sim.Number("clock.ticks", &r.Clock.Ticks, 1, maxClockTicks),
		sim.Number("clock.most_bonus_ticks", &r.Clock.MostBonusTicks, 0, maxClockTicks),
		sim.Number("moves.extra", &r.Moves.Extra, -levels.MaxMoves, levels.MaxMoves),
		sim.Number("race.target", &r.Race.Target, 1, levels.MaxScore),

		timer("attack.warning_ticks", &r.Attack.WarningTicks),
		sim.Number("attack.lock_ticks", &r.Attack.LockTicks, 1, maxTimerTicks),
		sim.Number("attack.hide_ticks", &r.Attack.HideTicks, 1, maxTimerTicks),
	}
	for i, name := range featNames {
		fields = append(fields,
			sim.Number(name+".points", &r.Feats[i].Points, 0, maxPoints),
			timer(name+".ticks", &r.Feats[i].Ticks),
			sim.Number(name+".locks", &r.Feats[i].Locks, 0, maxCursed),
			sim.Number(name+".hides", &r.Feats[i].Hides, 0, maxCursed),
		)
	}
	return fields
}

// PhaseTicks is how long a tile's phase lasts: its Age stays below this. It is 0 for one of no fixed length.
func (r *Rules) PhaseTicks(phase TilePhase) int {
	switch phase {
	case Swapping, Returning:
		return r.Tile.SwapTicks
	case Popping, Forming:
		return r.Tile.PopTicks
	case Landed:
		return r.Tile.BounceTicks
	case Shuffling:
		return r.Tile.ShuffleTicks
	}
	return 0
}

// SweepTicks is how long a sweep takes from its own cell to another.
func (r *Rules) SweepTicks(sweep *Sweep, cell int) int {
	x0, y0 := grid.XY(int(sweep.Cell))
	x, y := grid.XY(cell)
	dx, dy := sim.Abs(x-x0), sim.Abs(y-y0)
	if sweep.Shape == KindSweep {
		return (dx + dy + kindSweepLead) * r.Tile.SweepTicks
	}
	return max(dx, dy) * r.Tile.SweepTicks
}

// kindSweepLead, in cells, lets a player see which tiles a rainbow has chosen before the first one pops.
const kindSweepLead = 4
