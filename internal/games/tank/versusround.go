package tank

import (
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// RoundTallyTicks is how long the score shows between rounds.
const RoundTallyTicks = 150

// advanceRound is advancePhase for the phases that differ in versus.
func (s *State) advanceRound() {
	ticks := int(s.PhaseTicks)
	switch {
	case s.Phase == Battle:
		s.BattleTicks++
		s.runRound()
	case s.Phase == Winning && ticks >= s.Rules.Stage.WonTicks:
		s.enter(Tally)
	case s.Phase == Tally && (ticks >= RoundTallyTicks || s.skipPressed()):
		if s.decided {
			s.enter(Victory)
			return
		}
		s.Round++
		s.beginStage()
	}
}

// beginRound starts the teams level, but for the rounds that they have won.
func (s *State) beginRound() {
	s.RoundWinner, s.toss = NoTeam, uint8(s.random.Below(len(s.Teams)))
	for team := range s.Teams {
		s.Teams[team] = Team{BaseHits: uint8(s.Rules.Versus.BaseHits), Rounds: s.Teams[team].Rounds}
	}
	for seat := range s.Seats {
		s.Players[seat].Stars, s.Players[seat].Might = int16(s.Rules.Player.Stars), 0
	}
	s.Terrain.Fill(s.BaseOf(Blue), stages.Base)
}

func (s *State) runRound() {
	red, blue := &s.Teams[Red], &s.Teams[Blue]
	countDown(&red.GuardTicks)
	countDown(&blue.GuardTicks)
	sounder := ahead(int(red.BaseHits), int(blue.BaseHits))
	switch every := s.Rules.Versus.ItemTicks; {
	case s.BaseDown:
		s.endRound(sounder, ByBase)
	case s.RoundTicksLeft() > 0:
		if every > 0 && int(s.BattleTicks)%every == every/2 {
			s.supplyItem()
		}
	case sounder != NoTeam:
		s.endRound(sounder, ByDamage)
	case !s.SuddenDeath && s.Rules.Versus.SuddenDeathTicks > 0:
		s.beginSuddenDeath()
	default:
		s.endRound(ahead(int(red.Kills), int(blue.Kills)), ByKills)
	}
}

func (s *State) supplyItem() {
	if entries := s.Stage().Entries; s.drawItem() {
		s.Item.X, s.Item.Y = centreOf(entries[s.random.Below(len(entries))])
		s.emit(ItemDropped, FirstEnemy, s.Item.X, s.Item.Y, int(s.Item.Kind))
	}
}

func (s *State) beginSuddenDeath() {
	s.SuddenDeath, s.ShovelTicks = true, 0
	for team := range s.Teams {
		s.Teams[team].BaseHits = 1
		s.buildRing(team, stages.Empty)
	}
	s.emit(SuddenDeath, 0, FieldSize/2, FieldSize/2, 0)
}

// hitTeamBase counts a hit, and reports whether it was the last that the base could take.
func (s *State) hitTeamBase(sh *Shell, team int) (fell bool) {
	side := &s.Teams[team]
	if s.Phase != Battle || side.GuardTicks > 0 {
		return false
	}
	if s.hostileTo(sh, team) {
		s.score(int(sh.Owner), s.Rules.Versus.HitPoints)
	}
	if side.BaseHits--; side.BaseHits > 0 {
		side.GuardTicks = int16(s.Rules.Versus.GuardTicks)
		x, y := centreOf(s.BaseOf(team))
		s.emit(BaseHit, int(sh.Owner), x, y, team)
	}
	return side.BaseHits == 0
}

// mendBase is what a heart does in versus, where lives are not counted.
func (s *State) mendBase(team int) {
	if side := &s.Teams[team]; !s.SuddenDeath && side.BaseHits > 0 && int(side.BaseHits) < s.Rules.Versus.BaseHits {
		side.BaseHits++
	}
}

func (s *State) endRound(winner int, why RoundEnd) {
	toWin := s.Rules.Versus.RoundsToWin
	if winner == NoTeam {
		why = Drawn
	} else {
		s.Teams[winner].Rounds++
	}
	// Drawn rounds count as played, so that a match ends even if nobody moves.
	left := 2*(toWin-1) - int(s.Round)
	s.decided = s.decided || left == 0 || sim.Abs(int(s.Teams[Red].Rounds)-int(s.Teams[Blue].Rounds)) > left
	s.RoundWinner, s.RoundEnd = uint8(winner), why
	s.emit(RoundEnded, 0, FieldSize/2, FieldSize/2, winner)
	s.enter(Winning)
}

// checkWalkover gives the match to a team whose rivals have all left.
func (s *State) checkWalkover() {
	var present [2]int
	for seat := range s.Seats {
		if !s.Players[seat].left {
			present[s.TeamOf(seat)] = 1
		}
	}
	if s.decided || present == [2]int{1, 1} {
		return
	}
	winner := ahead(present[Red], present[Blue])
	if winner == NoTeam {
		s.Teams[Red].Rounds, s.Teams[Blue].Rounds = 0, 0
	} else {
		s.Teams[winner].Rounds = uint8(s.Rules.Versus.RoundsToWin - 1)
	}
	s.decided = true
	s.endRound(winner, ByForfeit)
}
