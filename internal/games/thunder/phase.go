package thunder

import (
	"gamebox/internal/games/thunder/stages"
	"gamebox/internal/sim"
)

// InBattle reports whether enemies come and ships can be hurt.
func (p Phase) InBattle() bool { return p == Battle || p == Warning }

func (s *State) enter(phase Phase) {
	s.Phase, s.PhaseTicks = phase, 0
	s.emit(PhaseBegan, int(phase), 0, 0, 0)
}

func (s *State) beginStage() {
	from := s.Stage().From
	s.Scroll, s.Clock, s.StageTicks, s.nextEntry, s.Fight = from, from, 0, 0, Fight{}
	s.shotCount, s.pickupCount = 0, 0
	for seat := range s.Seats {
		ship := &s.Ships[seat]
		if ship.Life == Absent {
			continue
		}
		ship.ClearBonus, ship.Bombs = 0, max(ship.Bombs, int16(s.Rules.Bomb.Count))
		s.repair(ship)
		s.launch(seat)
	}
	if s.Mode == Pattern {
		s.beginStudy()
	}
}

func (s *State) advancePhase() {
	if s.PhaseTicks == 0 && s.Phase == Ready {
		s.announceStage()
	}
	s.PhaseTicks++
	flow := &s.Rules.Flow
	after := func(ticks int) bool { return int(s.PhaseTicks) >= ticks }
	switch phase := s.Phase; {
	case s.countShips(Absent) == s.Seats && phase != GameOver && phase != Congratulations:
		s.lose()
	case phase.InBattle() && s.allWrecked():
		s.offer()
	case phase == Ready && after(flow.ReadyTicks):
		s.enter(Battle)
	case phase == Warning && after(flow.WarningTicks):
		s.enter(Battle)
		s.admit()
	case phase == Battle && s.tableDone() && s.shipsLeft() > 0:
		s.clearStage()
	case phase == Cleared && after(flow.ClearedTicks):
		s.flyOut()
	case phase == FlyingOut && after(flow.FlyOutTicks):
		s.nextStage()
	case phase == Offer:
		s.countOffer()
	case phase == Congratulations && after(flow.EndingTicks), phase == GameOver && after(flow.GameOverTicks):
		s.enter(Finished)
	}
}

// announceStage runs in a stage's first tick, since the first stage begins before anybody listens.
func (s *State) announceStage() {
	s.emit(sim.StageBegan, int(s.StageIndex), 0, 0, 0)
	s.emit(PhaseBegan, int(Ready), 0, 0, 0)
	s.openPractice()
}

// openPractice opens the level for as far as the stage has got.
func (s *State) openPractice() {
	if number := s.FirstStage + int(s.StageIndex); s.Mode == Arcade && number <= stages.CampaignStages {
		met := min(int(s.Fight.Met), levelsPerStage-1)
		s.emit(sim.LevelOpened, practiceIndex, 0, 0, (number-1)*levelsPerStage+1+met)
	}
}

func (s *State) clearStage() {
	s.cancelBullets()
	score := &s.Rules.Score
	for seat := range s.Seats {
		ship := &s.Ships[seat]
		if ship.Life == Struck {
			ship.become(Flying)
		}
		if ship.Life != Absent && ship.Life != Down {
			ship.ClearBonus = int32(score.Clear + int(ship.Health)*score.PerHealth + int(ship.Bombs)*score.PerBomb)
			ship.earn(int(ship.ClearBonus))
		}
	}
	s.emit(sim.StageCleared, int(s.StageIndex), 0, 0, int(s.StageTicks))
	s.enter(Cleared)
}

func (s *State) flyOut() {
	for seat := range s.Seats {
		if ship := &s.Ships[seat]; ship.Life == Flying || ship.Life == Entering {
			ship.become(Leaving)
		}
	}
	s.enter(FlyingOut)
}

func (s *State) nextStage() {
	if int(s.StageIndex)+1 == len(s.Stages) {
		s.enter(Congratulations)
		return
	}
	s.StageIndex++
	s.Phase, s.PhaseTicks = Ready, 0
	s.beginStage()
}

func (s *State) lose() {
	s.Lost = true
	s.enter(GameOver)
}
