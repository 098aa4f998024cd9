package artillery

// Charging reports whether the fighter whose turn it is holds the button.
func (w *World) Charging() bool { return w.ChargeTicks > 0 }

// Power is where the power bar stands, from 0 to FullPower.
func (s *State) Power() int { return s.Rules.PowerAfter(int(s.ChargeTicks)) }

// PowerAfter is the power of a charge held for some ticks: it climbs, falls back, and climbs again.
func (r *Rules) PowerAfter(ticks int) int {
	climb := r.Aim.ChargeTicks
	ticks %= 2 * climb
	return min(ticks, 2*climb-ticks) * FullPower / climb
}

// TicksLeft is the clock: of the choice while Picking, and of the turn while Announcing and Aiming. Otherwise it is 0.
func (s *State) TicksLeft() int {
	switch s.Phase {
	case Picking:
		return s.Rules.Turn.PickTicks - int(s.PhaseTicks)
	case Announcing:
		return s.Rules.Turn.Ticks
	case Aiming:
		return s.Rules.Turn.Ticks - int(s.PhaseTicks)
	default:
		return 0
	}
}

// Flooding reports whether the water has begun to rise.
func (s *State) Flooding() bool { return int(s.Round) > s.Rules.Water.CalmRounds }
