package match3

import (
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/sim"
)

const (
	lowClockSeconds = 10

	// Specials that go off in the finale can make more. After this long the rest are left alone.
	finaleTicks = 20 * sim.TicksPerSecond

	// The finale cashes one spare move a step, and one more for each of these that remain.
	cashBatch = 12
)

func (s *State) enter(phase Phase) { s.Phase, s.PhaseTicks = phase, 0 }

func (s *State) advancePhase() {
	if s.tick == 0 && s.Mode == Puzzle {
		s.events.Add(sim.Event{Kind: sim.StageBegan})
	}
	s.PhaseTicks++
	switch s.Phase {
	case Ready:
		if s.abandoned() {
			s.stop(Abandoned)
		} else if int(s.PhaseTicks) >= s.Rules.Match.ReadyTicks {
			s.enter(Playing)
			s.emit(Began, Happening{})
		}
	case Playing:
		s.runClock()
		if reason := s.reasonToStop(); reason != NoReason {
			s.stop(reason)
		}
	case Finale:
		if busy := s.celebrate(); !busy && s.settled() {
			s.end()
		}
	case Ending:
		if int(s.PhaseTicks) >= s.Rules.Match.EndTicks {
			s.enter(Finished)
		}
	}
}

func (s *State) runClock() {
	if !s.HasClock() {
		s.quietTicks++
		return
	}
	s.ClockTicks--
	seconds := int(s.ClockTicks) / sim.TicksPerSecond
	if s.ClockTicks%sim.TicksPerSecond == 0 && seconds > 0 && seconds <= lowClockSeconds {
		s.emit(ClockLow, Happening{Amount: seconds})
	}
}

// winTime adds to the clock, as far as the bar has room and the game's allowance lasts.
func (s *State) winTime(ticks, cell int) {
	ticks = min(ticks, s.Rules.Clock.Ticks-int(s.ClockTicks), s.Rules.Clock.MostBonusTicks-int(s.BonusTicks))
	if ticks > 0 {
		s.ClockTicks += int32(ticks)
		s.BonusTicks += int32(ticks)
		s.emit(TimeWon, Happening{Cell: cell, Amount: ticks})
	}
}

func (s *State) reasonToStop() Reason {
	switch b := &s.Boards[0]; {
	case s.abandoned() || int(s.quietTicks) >= s.Rules.Match.QuietTicks:
		return Abandoned
	case s.Racing() && s.targetReached():
		return Reached
	case s.HasClock() && s.ClockTicks <= 0:
		return TimeUp
	case s.Mode == Puzzle && s.goalsMet():
		return Solved
	case s.Mode == Puzzle && b.MovesLeft == 0 && b.Settled:
		return OutOfMoves
	}
	return NoReason
}

// abandoned reports whether forfeits have left nobody to play, or nobody to race.
func (s *State) abandoned() bool {
	present := 0
	for team := range s.teams() {
		if s.present(team) {
			present++
		}
	}
	return present < min(2, s.teams())
}

func (s *State) targetReached() bool {
	for team := range s.teams() {
		if s.rank(team) >= s.Target() {
			return true
		}
	}
	return false
}

func (s *State) goalsMet() bool {
	for kind := range grid.NoKind {
		if s.ToCollect(kind) > 0 {
			return false
		}
	}
	return int(s.Boards[0].Score) >= s.Level.Score && s.Boards[0].IceLeft() == 0
}

func (s *State) stop(reason Reason) {
	s.Reason = reason
	s.enter(Finale)
	s.emit(Stopped, Happening{Amount: int(reason)})
}

func (s *State) settled() bool {
	for seat := range s.Boards {
		if !s.Boards[seat].Settled {
			return false
		}
	}
	return true
}

// celebrate turns spare moves into line clearers, and then sets off the specials, one at a time.
// It reports whether any of that is left to do.
func (s *State) celebrate() bool {
	if s.Reason != Solved && (s.Mode != Timed || s.Reason != TimeUp) {
		return false
	}
	p, now := s.play(0), int(s.PhaseTicks)%s.Rules.Match.FinaleStepTicks == 0
	if p.MovesLeft > 0 {
		if now && p.Settled {
			for range 1 + (p.MovesLeft-1)/cashBatch {
				p.cashMove()
			}
		}
		return true
	}
	v := p.survey()
	left := v.specials & v.free
	if left == 0 || s.PhaseTicks > finaleTicks {
		return false
	}
	if now {
		p.Settled = false
		p.pop(left.First(), 1)
	}
	return true
}

func (p *play) cashMove() {
	p.MovesLeft--
	cell := p.Open.First()
	if plain := p.Open &^ p.survey().specials; plain != 0 {
		cell = plain.Nth(p.shuffles.Below(plain.Count()))
		p.Tiles[cell].Special = grid.RowClearer + grid.Special(p.MovesLeft%2)
	}
	p.emit(MoveCashed, Happening{Cell: cell, Amount: p.award(p.rules.Points.SpareMove, 1)})
}

func (s *State) end() {
	s.enter(Ending)
	s.emit(Ended, Happening{Amount: s.Stars()})
	if s.Reason != Solved {
		return
	}
	s.events.Add(sim.Event{Tick: s.Tick(), Kind: sim.StageCleared, Value: s.Tick(), Final: true})
	if s.hasNext {
		s.events.Add(sim.Event{
			Tick: s.Tick(), Kind: sim.LevelOpened, Source: puzzleMode, Value: s.Number + 1, Final: true,
		})
	}
}
