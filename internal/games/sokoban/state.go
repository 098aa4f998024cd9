// Package sokoban is the rules of Crates: push every box onto a goal, alone or in a race.
//
// It knows no screen, sound or device. Bots and views read a State's fields and never write them.
package sokoban

import (
	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// Match is what a match's states share. It never changes.
type Match struct {
	Rules Rules
	Mode  string
	Stage int // the level's number, from 1

	Board    *board.Board
	Title    locale.Text // may be empty
	Lesson   locale.Text // one line to show with a level that teaches; empty for the rest
	Author   string
	Solution board.Moves // from the start to a win: the shortest stored with the level, or nil
}

// Phase is the part of a match that is being played.
type Phase uint8

// The phases, in order. Commands count only while Playing.
const (
	Countdown Phase = iota // only in a race
	Playing
	Ending // the result is settled, and the view celebrates
	Ended
)

// Clock is the part of a state that the seats share.
type Clock struct {
	origin  uint64 // the seed and the level, so that states of different matches never hash alike
	ticks   int32
	Elapsed int32 // ticks of Playing
	Left    int32 // ticks until the phase ends; 0 while Playing with no time limit
	Phase   Phase
	_       [3]byte
}

// Status is how a seat stands.
type Status struct {
	SolvedAt int32     // the Clock's Elapsed when it solved the level; 0 until then
	made     int32     // how much of the history is on the board
	unstart  int32     // what made was before a Restart that Undo can still take back, or 0
	Facing   board.Dir // the way of the last step made or tried
	Helped   bool      // it sent Help
	Out      bool      // it forfeited
	_        byte
}

// Player is one seat, on a board of its own.
type Player struct {
	Status

	// Position is the board as it stands, with the counts of moves and pushes. Clone it to try anything.
	Position *board.Position

	history history

	stuck   []board.Square // a cache, for the Version in stuckAt
	stuckAt uint64
}

// State is a match at one tick.
type State struct {
	*Match
	Clock
	Players []Player // by seat

	planner Planner // scratch
}

// Solved reports that the seat has finished the level. Its board then stays as it is.
func (p *Player) Solved() bool { return p.SolvedAt > 0 }

// Moves leads from the start to Position; its String is the LURD so far. It lasts until the state next changes.
//
// Commands take effect at once, however long the walk. To animate, a view keeps a Position of its own and the moves
// that led to it: it undoes those that Moves no longer begins with, and then steps through the rest.
func (p *Player) Moves() board.Moves { return p.history.moves[:p.made] }

// Undone is the moves after Moves that Redo would make again.
func (p *Player) Undone() board.Moves { return p.history.moves[p.made:] }

// CanUndo reports whether Undo would do anything.
func (p *Player) CanUndo() bool { return p.made > 0 || p.unstart > 0 }

// Version differs whenever Moves or Undone does, rollbacks included, so it can key a cache. It is cheap.
func (p *Player) Version() uint64 { return mix(p.history.hash(), uint64(p.made)) }

// Stuck lists the boxes that can no longer reach a goal, on dead squares or frozen. It raises no false alarm.
// It allocates only when the position has changed, and the list lasts until then.
func (p *Player) Stuck() []board.Square {
	if version := p.Version(); version != p.stuckAt {
		p.stuck, p.stuckAt = p.Position.Stuck(p.stuck[:0]), version
	}
	return p.stuck
}

// Tick implements sim.State.
func (s *State) Tick() int { return int(s.ticks) }

// Over implements sim.State.
func (s *State) Over() bool { return s.Phase == Ended }

// Clone implements sim.State.
func (s *State) Clone() sim.State {
	c := s.begin(len(s.Players))
	c.CopyFrom(s)
	return c
}

// CopyFrom implements sim.State.
func (s *State) CopyFrom(other sim.State) {
	from := other.(*State)
	s.Clock = from.Clock
	for seat := range s.Players {
		p, source := &s.Players[seat], &from.Players[seat]
		p.Status = source.Status
		p.Position.CopyFrom(source.Position)
		p.history.copyFrom(&source.history)
	}
}

// Hash implements sim.State.
func (s *State) Hash() uint64 {
	hash := sim.Hash(&s.Clock)
	for seat := range s.Players {
		p := &s.Players[seat]
		hash = mix(mix(hash, sim.Hash(&p.Status)), p.history.hash())
		hash = mix(mix(hash, uint64(p.Position.Player)), sim.HashAll(p.Position.Boxes()))
	}
	return hash
}

func mix(hash, more uint64) uint64 { return sim.Hash(&[2]uint64{hash, more}) }
