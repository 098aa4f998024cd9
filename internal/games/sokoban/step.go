package sokoban

import "gamebox/internal/sim"

// Step implements sim.State.
func (s *State) Step(inputs []sim.Input, events *sim.Events) {
	if s.Over() {
		return
	}
	if s.ticks == 0 {
		events.Add(sim.Event{Kind: sim.StageBegan})
	}
	switch s.Phase {
	case Countdown:
		s.takeForfeits(inputs)
		s.countDown(events)
	case Playing:
		s.Elapsed++
		s.takeForfeits(inputs)
		s.takeCommands(inputs, events)
		s.announceSolvers(events)
		s.runClock(events)
	default:
		if s.Left--; s.Left == 0 {
			s.Phase = Ended
		}
	}
	s.ticks++
}

func (s *State) countDown(events *sim.Events) {
	if s.Left%sim.TicksPerSecond == 0 {
		events.Add(sim.Event{Tick: s.Tick(), Kind: Counted, Value: int(s.Left) / sim.TicksPerSecond})
	}
	if s.Left--; s.Left < 0 {
		s.Phase, s.Left = Playing, int32(s.Rules.LimitSeconds*sim.TicksPerSecond)
	}
}

// Racing reports that a seat has neither solved the level nor left.
func (p *Player) Racing() bool { return !p.Solved() && !p.Out }

func (s *State) takeForfeits(inputs []sim.Input) {
	for seat := range s.Players {
		if p := &s.Players[seat]; p.Racing() && inputs[seat].Command.Kind == sim.Forfeit {
			p.Out = true
		}
	}
}

func (s *State) takeCommands(inputs []sim.Input, events *sim.Events) {
	for seat := range s.Players {
		if p := &s.Players[seat]; p.Racing() {
			if s.obey(seat, inputs[seat].Command, events); p.Position.Won() {
				p.SolvedAt = s.Elapsed
			}
		}
	}
}

func (s *State) announceSolvers(events *sim.Events) {
	for seat := range s.Players {
		if s.Players[seat].SolvedAt != s.Elapsed {
			continue
		}
		s.report(events, Solved, seat, s.Place(seat))
		if s.Mode == Race {
			s.Left = min(s.Left, int32(s.Rules.ChaseSeconds*sim.TicksPerSecond)+1)
		} else {
			events.Add(sim.Event{Tick: s.Tick(), Kind: sim.StageCleared, Value: int(s.Elapsed), Final: true})
		}
	}
}

func (s *State) runClock(events *sim.Events) {
	racing, out := 0, 0
	for seat := range s.Players {
		if p := &s.Players[seat]; p.Out {
			out++
		} else if p.Racing() {
			racing++
		}
	}
	over := racing == 0 || out > 0 && out == len(s.Players)-1
	if !over && s.Left > 0 {
		if s.Left--; s.Left == 0 {
			over = true
			events.Add(sim.Event{Tick: s.Tick(), Kind: TimeUp, Final: true})
		}
	}
	if over {
		s.Phase, s.Left = Ending, int32(s.Rules.EndingTicks)
	}
}
