package thunder

import (
	"gamebox/internal/games/thunder/stages"
	"gamebox/internal/sim"
)

// State is a match of Thunder at one tick.
type State struct {
	*Campaign
	World
}

// Campaign is what never changes in a match. Copies of a state share it.
type Campaign struct {
	Mode       string
	Rules      Rules
	Stages     []*stages.Stage
	FirstStage int // the number of Stages[0] among the mode's levels
	Seats      int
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
