package cup

import (
	"fmt"

	"gamebox/internal/sim"
)

// Phase is a part of a cup.
type Phase uint8

// The phases. Each round runs from Card to Table.
const (
	Card Phase = iota
	Playing
	Whistle // the round stands still
	Table
	Podium
	Done
)

// State is a cup at one tick.
type State struct {
	*Match
	World

	// copies holds the matches of each round that this state has been in. Only the present round's mean anything.
	copies [][]sim.State

	inputs [sim.MaxSeats]sim.Input // for them, during Step
}

// Match is what never changes in a cup.
type Match struct {
	Rules  Rules
	Rounds []Round
	Seats  int
}

// World is everything that Step changes outside the round's own matches.
type World struct {
	tick       int32
	PhaseTicks int32 // since the phase began
	TicksLeft  int32 // of the phase, at most
	playedFrom int32 // the tick on which the round's matches began

	Players [sim.MaxSeats]Player

	Index   int16 // of the round
	Phase   Phase
	pressed bool // somebody asked to go on, rather than not minding
}

// Player is one seat's part.
type Player struct {
	LeftAt int32 // the tick after it forfeited the cup, or 0

	Points int16
	Gained int16            // of those, in the last round that ended
	Places [MaxRounds]uint8 // in each round, from 1; 0 if it was given up or is still to come

	Ready     bool // to go on
	GaveUp    bool // this round
	forfeited bool // and the round's game has been told
	_         uint8
}

func newState(games []*sim.Game, setup sim.Setup) (sim.State, error) {
	m := &Match{Seats: setup.Seats}
	if setup.Rules.Fill(m.Rules.fields()); len(setup.Levels) != m.Rules.Rounds {
		return nil, fmt.Errorf("the cup has %d rounds, and its rules ask for %d", len(setup.Levels), m.Rules.Rounds)
	}
	for i, text := range setup.Levels {
		round, err := readRound(games, text, setup.Seats)
		if err != nil {
			return nil, fmt.Errorf("round %d: %w", i+1, err)
		}
		m.Rounds = append(m.Rounds, round)
	}
	s := &State{Match: m, copies: make([][]sim.State, len(m.Rounds))}
	s.beginRound(nil)
	return s, nil
}

// Round is the one announced, under way or just ended.
func (s *State) Round() *Round { return &s.Rounds[s.Index] }

// Copies are the round's matches: one that the seats share, or one for each.
func (s *State) Copies() []sim.State { return s.copies[s.Index] }

// setCopy overwrites the next or an earlier one of the round's matches.
func (s *State) setCopy(index int, from sim.State) {
	if copies := s.Copies(); index < len(copies) {
		copies[index].CopyFrom(from)
	} else {
		s.copies[s.Index] = append(copies, from.Clone())
	}
}

// Tick implements sim.State.
func (s *State) Tick() int { return int(s.tick) }

// Over implements sim.State.
func (s *State) Over() bool { return s.Phase == Done }

// Clone implements sim.State.
func (s *State) Clone() sim.State {
	clone := &State{Match: s.Match, copies: make([][]sim.State, len(s.Rounds))}
	clone.CopyFrom(s)
	return clone
}

// CopyFrom implements sim.State.
func (s *State) CopyFrom(other sim.State) {
	from := other.(*State)
	s.World = from.World
	for i, match := range from.Copies() {
		s.setCopy(i, match)
	}
}

// Hash implements sim.State.
func (s *State) Hash() uint64 {
	parts := [1 + sim.MaxSeats]uint64{sim.Hash(&s.World)}
	for i, match := range s.Copies() {
		parts[1+i] = match.Hash()
	}
	return sim.Hash(&parts)
}
