package tank

import "gamebox/internal/games/tank/stages"

// The beats of the tally.
const (
	tallyWaitTicks  = 30
	tallyKillTicks  = 9
	tallyRowTicks   = 20
	tallyTotalTicks = 30
	tallyBonusTicks = 15
	tallyHoldTicks  = 120
)

// TallyProgress is how much of the tally has been counted up.
type TallyProgress struct {
	Rows    int               // how many kinds of enemy have begun to show
	Counted [stages.Kinds]int // each seat shows its kills up to this
	Items   bool
	Totals  bool
	Bonus   bool

	endTick int // when all of it shows
}

// TallyProgress is where the count stands, in the Tally phase.
func (s *State) TallyProgress() TallyProgress { return s.tallyAt(int(s.PhaseTicks)) }

func (s *State) tallyAt(ticks int) TallyProgress {
	var p TallyProgress
	at := tallyWaitTicks
	for kind := range stages.Kinds {
		most := 0
		for seat := range s.Seats {
			most = max(most, int(s.Players[seat].Kills[kind]))
		}
		if ticks >= at {
			p.Rows++
			p.Counted[kind] = min(most, (ticks-at)/tallyKillTicks)
		}
		at += most*tallyKillTicks + tallyRowTicks
	}
	p.Items = ticks >= at
	at += tallyTotalTicks - tallyRowTicks
	p.endTick = at + tallyBonusTicks
	p.Totals, p.Bonus = ticks >= at, ticks >= p.endTick
	return p
}

// runTally counts, and reports when the tally is over. A press finishes the count; another leaves.
func (s *State) runTally() (over bool) {
	before := s.tallyAt(int(s.PhaseTicks) - 1)
	if s.skipPressed() {
		if before.Bonus {
			return true
		}
		s.PhaseTicks = int32(before.endTick)
	}
	now := s.TallyProgress()
	if now.Counted != before.Counted {
		s.emit(KillCounted, 0, 0, 0, 0)
	}
	if now.Bonus && !before.Bonus {
		s.awardBonus()
	}
	return int(s.PhaseTicks) >= now.endTick+tallyHoldTicks
}

// TotalKills counts the enemies that the player destroyed in this stage.
func (p *Player) TotalKills() int {
	total := 0
	for _, kills := range p.Kills {
		total += int(kills)
	}
	return total
}

// StagePoints is what a seat has scored in this stage: by kills, items and the bonus.
func (s *State) StagePoints(seat int) int {
	return int(s.Players[seat].Score - s.playersBefore[seat].Score)
}

// awardBonus pays the partner with strictly the most kills, if they and the base still stand.
func (s *State) awardBonus() {
	if s.Seats == 1 || s.BaseDown {
		return
	}
	best, tied := 0, false
	for seat := 1; seat < s.Seats; seat++ {
		if lead := s.Players[seat].TotalKills() - s.Players[best].TotalKills(); lead >= 0 {
			best, tied = seat, lead == 0
		}
	}
	if !tied && s.Players[best].Lives > 0 {
		s.Players[best].Bonus = true
		s.emit(BonusShown, best, 0, 0, s.Rules.Stage.KillsBonus)
		s.score(best, s.Rules.Stage.KillsBonus)
	}
}
