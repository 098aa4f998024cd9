package tank

import "gamebox/internal/games/tank/stages"

// Where the rules say so, a stage's queue gives only the number of its enemies, and chance the rest.

// mostDrawnHits is the most hits that a drawn enemy needs.
const mostDrawnHits = 3

// DrawOdds are the chances of a drawn enemy, in the early stages or the late ones.
type DrawOdds struct {
	CarrierOneIn int
	Hits         [mostDrawnHits]int // the shares that need one hit, two and three
}

// earlyStagesLeft counts the early stages after this one. It is negative in the late ones.
func (s *State) earlyStagesLeft() int {
	return s.Rules.Draw.EarlyStages - s.FirstStage - int(s.StageIndex)
}

func (s *State) nextEnemy() Tank {
	if !s.Rules.Draw.Enemies {
		next := s.Stage().Queue[s.Spawned]
		return Tank{Kind: next.Kind, Carrier: next.Carrier, Hits: uint8(s.Rules.Kinds[next.Kind].Hits)}
	}
	odds := &s.Rules.Draw.Early
	if s.earlyStagesLeft() < 0 {
		odds = &s.Rules.Draw.Late
	}
	t := Tank{Kind: stages.Kind(s.random.Below(stages.Kinds)), Carrier: s.random.OneIn(odds.CarrierOneIn)}
	extraHits, _ := s.roll(odds.Hits[:])
	t.Hits = uint8(1 + extraHits)
	return t
}

// drawInterval settles how soon enemies follow each other in this stage.
func (s *State) drawInterval() {
	rules := &s.Rules.Draw
	if !rules.Interval {
		return
	}
	ticks := rules.GraceTicks
	if left := s.earlyStagesLeft(); left >= 0 {
		ticks += rules.EarlyTicks + rules.StepTicks*s.random.Below(left+1)
	}
	s.drawnInterval = int16(min(ticks, maxTimerTicks))
}

// roll picks one of some shares by their sizes. It reports false if all are zero.
func (s *State) roll(shares []int) (picked int, found bool) {
	total := 0
	for _, share := range shares {
		total += share
	}
	if total == 0 {
		return 0, false
	}
	for roll := s.random.Below(total); roll >= shares[picked]; picked++ {
		roll -= shares[picked]
	}
	return picked, true
}
