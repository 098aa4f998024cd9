package cup

import (
	"math"

	"gamebox/internal/sim"
)

// The cup's commands. They count down from the top, so that one that lands late means nothing to a round's game.
const (
	GoOn     sim.CommandKind = math.MaxUint8 - iota // from a card, a table or the podium
	DontMind                                        // ready, but in no hurry: bots alone cut nothing short
	GiveUp                                          // this round, for no points
)

// HeedTicks is how long each phase takes no notice of GoOn, since a press so soon is left over from the last.
var HeedTicks = [Done + 1]int32{Card: 20, Table: 45, Podium: 150}

// leadTicks is what is left of each phase once all are ready.
var leadTicks = [Done + 1]int32{Card: 50, Table: 12, Podium: 1}

// Step implements sim.State.
func (s *State) Step(inputs []sim.Input, events *sim.Events) {
	if s.Over() {
		return
	}
	for seat := range s.Seats {
		s.obey(seat, inputs[seat].Command.Kind, events)
	}
	if s.Phase == Playing {
		s.play(inputs, events)
	} else if s.AllReady() {
		s.TicksLeft = min(s.TicksLeft, leadTicks[s.Phase])
	}
	s.PhaseTicks++
	s.TicksLeft--
	if s.Phase < Podium && s.deserted() {
		s.enter(Podium, events)
	} else if s.TicksLeft <= 0 {
		s.nextPhase(events)
	}
	s.tick++
}

func (s *State) obey(seat int, command sim.CommandKind, events *sim.Events) {
	switch player := &s.Players[seat]; {
	case player.LeftAt != 0:
	case command == sim.Forfeit && s.Phase < Podium:
		player.LeftAt, player.GaveUp = s.tick+1, true
	case command == GiveUp:
		player.GaveUp = player.GaveUp || s.Phase == Playing && !s.Merit(seat).Out
	case command == DontMind, command == sim.Forfeit:
		player.Ready = true
	case command == GoOn && s.Waiting() && s.PhaseTicks >= HeedTicks[s.Phase]:
		if !player.Ready {
			events.Add(sim.Event{Tick: s.Tick(), Kind: Readied, Source: seat})
		}
		player.Ready, s.pressed = true, true
	}
}

// Waiting reports whether the phase is one that the players can cut short.
func (s *State) Waiting() bool { return leadTicks[s.Phase] > 0 }

// AllReady reports whether they have.
func (s *State) AllReady() bool {
	for _, player := range s.Players[:s.Seats] {
		if !player.Ready && player.LeftAt == 0 {
			return false
		}
	}
	return s.pressed
}

// deserted reports whether too few are left for a contest.
func (s *State) deserted() bool {
	present := 0
	for _, player := range s.Players[:s.Seats] {
		if player.LeftAt == 0 {
			present++
		}
	}
	return present < minSeats
}

// play steps each of the round's matches that is still going, and ends the round if none is.
func (s *State) play(inputs []sim.Input, events *sim.Events) {
	round, going := s.Round(), false
	for seat := range s.Seats {
		if s.inputs[seat] = inputs[seat]; s.Players[seat].GaveUp {
			s.inputs[seat] = sim.Input{}
			if !s.Players[seat].forfeited {
				s.inputs[seat].Command.Kind, s.Players[seat].forfeited = sim.Forfeit, true
			}
		} else if inputs[seat].Command.Kind >= GiveUp {
			s.inputs[seat].Command = sim.Command{}
		}
	}
	for i, match := range s.Copies() {
		if round.Stopped(match) {
			continue
		}
		before := 0
		if events != nil {
			before = len(*events)
		}
		if match.Step(s.inputs[i:i+round.Setup.Seats], events); events != nil {
			s.wrap((*events)[before:], i)
		}
		going = going || !round.Stopped(match)
	}
	if !going {
		s.TicksLeft = 0
	}
}

// Stopped reports whether one of the round's matches has been played out.
func (r *Round) Stopped(match sim.State) bool {
	return match.Over() || r.Game.Round.Decided != nil && r.Game.Round.Decided(match)
}

func (s *State) nextPhase(events *sim.Events) {
	switch {
	case s.Phase == Table && !s.LastRound():
		s.Index++
		s.beginRound(events)
		return
	case s.Phase == Card:
		s.playedFrom = s.tick + 1
	case s.Phase == Playing:
		s.award()
	}
	s.enter(s.Phase+1, events)
}

func (s *State) beginRound(events *sim.Events) {
	for i := range s.Seats / s.Round().Setup.Seats {
		s.setCopy(i, s.Round().opening)
	}
	for seat := range s.Seats {
		player := &s.Players[seat]
		player.GaveUp, player.forfeited = player.LeftAt != 0, false
	}
	s.enter(Card, events)
}

func (s *State) enter(phase Phase, events *sim.Events) {
	s.Phase, s.PhaseTicks, s.pressed = phase, 0, false
	if phase == Playing {
		s.TicksLeft = int32(s.Round().Ticks)
	} else if phase != Done {
		s.TicksLeft = int32(s.Rules.Ticks[phase])
	}
	for seat := range s.Players {
		s.Players[seat].Ready = false
	}
	events.Add(sim.Event{Tick: s.Tick(), Kind: PhaseBegan, Source: int(phase), Value: int(s.Index), Final: true})
}
