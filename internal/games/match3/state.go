package match3

import (
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/games/match3/levels"
	"gamebox/internal/sim"
)

// The modes.
const (
	Timed  = "timed"
	Puzzle = "puzzle"
	Zen    = "zen"
	Versus = "versus"
	Teams  = "teams" // seats 0 and 1 against 2 and 3
)

// Phase is how far a match has come.
type Phase uint8

// The phases.
const (
	Ready    Phase = iota // the boards drop in, for Rules.Match.ReadyTicks
	Playing               // the only one that takes swaps
	Finale                // cascades run out. After a timed game or a solved puzzle, what is left goes off for points
	Ending                // the result stands, and shows for Rules.Match.EndTicks
	Finished              // the match is over
)

// Reason is why play stopped.
type Reason uint8

// The reasons.
const (
	NoReason   Reason = iota
	TimeUp            // timed; or a race that nobody finished, which the leader wins
	Solved            // a puzzle's goals are met
	OutOfMoves        // they are not
	Reached           // a race's target
	Retired           // by the Finish command
	Abandoned         // by forfeits, or by minutes with no input
)

// Limits on what a board keeps.
const (
	MaxSweeps  = 16 // shown at once; any more still clear their tiles
	MaxAttacks = 4  // on their way to one board
)

// Board is one seat's part of a match.
type Board struct {
	Tiles    [grid.Cells]Tile
	Ice      [grid.Cells]uint8 // layers left
	Sweeps   [MaxSweeps]Sweep
	Incoming [MaxAttacks]Attack
	Open     grid.Set // the cells that are not holes

	refills  [grid.Size]sim.Random // one for each column, so that nothing else changes what falls in it
	shuffles sim.Random

	Score     int32
	Collected [grid.Kinds]int32 // tiles cleared
	Swaps     int32             // that matched
	Made      int32             // specials
	MovesLeft int32             // in a puzzle
	IdleTicks int32             // that it has stood settled since the last swap that matched

	waiting order // a swap whose tiles are not yet at rest
	lastID  uint16

	Cascade     uint8 // the deepest match since it was last settled; 0 while it is
	BestCascade uint8
	Settled     bool  // every tile is at rest, none match, and there is a move
	Left        bool  // the seat has forfeited
	stirred     bool  // there may be a new match
	sweeping    uint8 // the slots of Sweeps in use
}

// Match is what never changes in a match.
type Match struct {
	Mode   string
	Seats  int
	Rules  Rules
	Level  levels.Level // levels.Full, except in a puzzle
	Number int          // the puzzle's, from 1

	hasNext bool  // a built-in puzzle follows this one
	instant Rules // for foresight
}

// Progress is what changes, besides the boards.
type Progress struct {
	attacks sim.Random

	tick       int32
	PhaseTicks int32 // since the phase began
	ClockTicks int32 // left, in a timed game or a race; a full bar is Rules.Clock.Ticks
	BonusTicks int32 // won so far, in a timed game
	quietTicks int32 // since the last command

	Phase  Phase
	Reason Reason // from the Finale on
	_      [2]uint8
}

// State is a match at one tick.
type State struct {
	*Match
	Progress
	Boards []Board // by seat

	events *sim.Events
}

// Racing reports whether seats race each other.
func (m *Match) Racing() bool { return m.Mode == Versus || m.Mode == Teams }

// HasClock reports whether ClockTicks runs.
func (m *Match) HasClock() bool { return m.Mode == Timed || m.Racing() }

// Team is the side that a seat is on.
func (m *Match) Team(seat int) int {
	if m.Mode == Teams {
		return seat / 2
	}
	return seat
}

// Target is the TeamScore that wins a race.
func (m *Match) Target() int {
	if m.Mode == Teams {
		return 2 * m.Rules.Race.Target
	}
	return m.Rules.Race.Target
}

// TeamScore is how far a team is along the track.
func (s *State) TeamScore(team int) (score int) {
	for seat := range s.Boards {
		if s.Team(seat) == team {
			score += int(s.Boards[seat].Score)
		}
	}
	return score
}

// IceLeft counts the layers that are still to break.
func (b *Board) IceLeft() (layers int) {
	for _, ice := range b.Ice {
		layers += int(ice)
	}
	return layers
}

// ToCollect is how many more of a kind a puzzle asks for.
func (s *State) ToCollect(kind grid.Kind) int {
	return max(0, s.Level.Collect[kind]-int(s.Boards[0].Collected[kind]))
}

// Tick implements sim.State.
func (s *State) Tick() int { return int(s.tick) }

// Over implements sim.State.
func (s *State) Over() bool { return s.Phase == Finished }

// Clone implements sim.State.
func (s *State) Clone() sim.State {
	clone := new(State)
	clone.CopyFrom(s)
	return clone
}

// CopyFrom implements sim.State.
func (s *State) CopyFrom(other sim.State) {
	from := other.(*State)
	s.Match, s.Progress, s.Boards = from.Match, from.Progress, append(s.Boards[:0], from.Boards...)
}

// Hash implements sim.State.
func (s *State) Hash() uint64 { return sim.Hash(&s.Progress) ^ sim.HashAll(s.Boards) }
