package thunder

import (
	"gamebox/internal/bulletml"
	"gamebox/internal/games/thunder/stages"
	"gamebox/internal/sim"
)

// State is a match of Thunder at one tick.
type State struct {
	*Campaign
	World
	Bullets *bulletml.Field // the enemies'; each Look is a shooter.Look

	events *sim.Events // during Step
}

// Campaign is what never changes in a match. Copies of a state share it.
type Campaign struct {
	Mode       string
	Rules      Rules
	Stages     []*stages.Stage
	FirstStage int // the number of Stages[0] among the mode's levels
	Seats      int

	firstPattern []int // where each stage's patterns begin among those of Bullets
}

// Stage is the stage under way. In the pattern mode it has a title and one row, for a Beacon.
func (s *State) Stage() *stages.Stage { return s.Stages[s.StageIndex] }

// Boss is the boss or mid-boss on the field, or nil.
func (s *State) Boss() *Enemy {
	for i := range s.Enemies() {
		if s.Fight.Step != NoFight && s.enemies[i].ID == s.Fight.ID {
			return &s.enemies[i]
		}
	}
	return nil
}

// Attack is the row of the boss's attack, with its Name and its time limit in Stay, or nil.
func (s *State) Attack() *stages.Row {
	if boss := s.Boss(); boss != nil {
		return &s.Stage().Rows[boss.row]
	}
	return nil
}

// SecondsToContinue is the count shown during an Offer, down to 0.
func (s *State) SecondsToContinue() int {
	return max(0, s.Rules.Flow.OfferTicks-1-int(s.PhaseTicks)) / sim.TicksPerSecond
}

// Multiplier is what a ship's chain multiplies its points for a kill by.
func (s *State) Multiplier(seat int) int {
	return min(1+int(s.Ships[seat].Chain)/s.Rules.Score.ChainStep, s.Rules.Score.MaxMultiplier)
}

// Tick implements sim.State.
func (s *State) Tick() int { return int(s.tick) }

// Over implements sim.State.
func (s *State) Over() bool { return s.Phase == Finished }

// Result implements sim.State. The seats are one team; of equal scores the less often hit is better.
func (s *State) Result() sim.Result {
	result := make(sim.Result, s.Seats)
	for seat := range result {
		result[seat] = sim.Standing{Score: int(s.Ships[seat].Score), TieBreak: -int(s.Ships[seat].Hits)}
		if s.Over() {
			result[seat].Place = 1
		}
		if s.Over() && s.Lost {
			result[seat].Place = 2
		}
	}
	return result
}

// Clone implements sim.State.
func (s *State) Clone() sim.State {
	clone := &State{Bullets: new(bulletml.Field)}
	clone.CopyFrom(s)
	return clone
}

// CopyFrom implements sim.State. It copies only what is alive.
func (s *State) CopyFrom(other sim.State) {
	from := other.(*State)
	s.Campaign, s.Course, s.Fight, s.Ships = from.Campaign, from.Course, from.Fight, from.Ships
	copy(s.enemies[:], from.Enemies())
	copy(s.shots[:], from.Shots())
	copy(s.pickups[:], from.Pickups())
	s.Bullets.CopyFrom(from.Bullets)
}

// Hash implements sim.State.
func (s *State) Hash() uint64 {
	parts := [...]uint64{
		sim.Hash(&s.Course), sim.Hash(&s.Fight), sim.Hash(&s.Ships),
		sim.HashAll(s.Enemies()), sim.HashAll(s.Shots()), sim.HashAll(s.Pickups()), s.Bullets.Hash(),
	}
	return sim.Hash(&parts)
}

// Reseed gives a copy a different future, so that a bot looking ahead does not know the real one.
// All chance in Thunder is the patterns' $rand.
func (s *State) Reseed(seed uint64) { s.Bullets.Reseed(seed) }
