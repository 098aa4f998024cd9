package sokoban

import (
	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/sim"
)

// Everything that a player does is a command, and takes effect in the tick that carries it. Held input means nothing.
// A tick carries one command, so a view queues any more, such as the steps of a pasted solution.
const (
	stepKind sim.CommandKind = sim.FirstGameCommand + iota
	walkKind
	pushKind
	undoKind
	redoKind
	restartKind
	seekKind
	helpKind
)

// The commands with no argument.
var (
	// Undo takes back the last Step, WalkTo or PushTo, whole. Straight after a Restart, it takes that back.
	Undo = sim.Command{Kind: undoKind}

	// Redo makes the next undone Step, WalkTo or PushTo again. Any new move forgets what was undone.
	Redo = sim.Command{Kind: redoKind}

	// Restart undoes every move.
	Restart = sim.Command{Kind: restartKind}

	// Help marks the seat, for good, as having used a hint or a solution.
	Help = sim.Command{Kind: helpKind}
)

// Step walks or pushes one square.
func Step(d board.Dir) sim.Command { return sim.Command{Kind: stepKind, A: int16(d)} }

// WalkTo takes a shortest walk to a square, pushing nothing.
func WalkTo(to board.Square) sim.Command { return sim.Command{Kind: walkKind, A: int16(to)} }

// PushTo takes the box on one square to another in the fewest pushes, moving no other. See State.Targets.
func PushTo(box, to board.Square) sim.Command {
	return sim.Command{Kind: pushKind, A: int16(box), B: int16(to)}
}

const seekShift = 15

// Seek undoes or redoes until a number of moves are made.
func Seek(moves int) sim.Command {
	return sim.Command{Kind: seekKind, A: int16(moves >> seekShift), B: int16(moves & (1<<seekShift - 1))}
}

func (s *State) obey(seat int, command sim.Command, events *sim.Events) {
	p := &s.Players[seat]
	a, b, made := board.Square(command.A), board.Square(command.B), int(p.made)
	switch command.Kind {
	case stepKind:
		s.step(seat, board.Dir(command.A&3), events)
	case walkKind:
		s.play(seat, s.planner.Walk(p.Position, a), events)
	case pushKind:
		s.play(seat, s.Route(seat, a, b), events)
	case undoKind:
		if p.unstart > 0 {
			s.seek(seat, int(p.unstart), Undid, events)
		} else {
			s.seek(seat, p.history.commandEnd(made, -1), Undid, events)
		}
	case redoKind:
		s.seek(seat, p.history.commandEnd(made, 1), Redid, events)
	case restartKind:
		s.seek(seat, 0, Restarted, events)
		p.unstart = max(p.unstart, int32(made))
	case seekKind:
		kind, to := Redid, min(max(int(a)<<seekShift+int(b), 0), len(p.history.moves))
		if to < made {
			kind = Undid
		}
		s.seek(seat, to, kind, events)
	case helpKind:
		p.Helped = true
	}
}

// Targets lists the squares to which PushTo would take a seat's box. The list lasts until the next call or Step.
func (s *State) Targets(seat int, box board.Square) []board.Square {
	return s.planner.Targets(s.Players[seat].Position, box, s.Rules.Guard)
}

// Route is the moves that PushTo would make, if any. They last until the next call or Step.
func (s *State) Route(seat int, box, to board.Square) board.Moves {
	return s.planner.Push(s.Players[seat].Position, box, to, s.Rules.Guard)
}

func (s *State) step(seat int, d board.Dir, events *sim.Events) {
	p := &s.Players[seat]
	p.Facing = d
	move, ok := p.Position.Step(d)
	if !ok {
		s.report(events, Blocked, seat, 0)
		return
	}
	fatal := s.Rules.Guard && move.IsPush() && s.Board.Dead(s.Board.Next(p.Position.Player, d))
	if p.Position.Undo(move); fatal {
		s.report(events, Guarded, seat, 0)
		return
	}
	s.play(seat, board.Moves{move}, events)
}

// play makes moves that are known to be possible, as one command. It stops at a win.
func (s *State) play(seat int, moves board.Moves, events *sim.Events) {
	p := &s.Players[seat]
	before, pushes := int(p.made), p.Position.Pushes
	if len(moves) == 0 || before+len(moves) > MaxMoves {
		s.report(events, Blocked, seat, 0)
		return
	}
	p.history.cut(before)
	for i := 0; i < len(moves) && !p.Position.Won(); i++ {
		move, _ := p.Position.Step(moves[i].Dir())
		p.history.add(move, i > 0)
		p.Facing = move.Dir()
	}
	p.made, p.unstart = int32(len(p.history.moves)), 0
	kind := Walked
	if p.Position.Pushes > pushes {
		kind = Pushed
	}
	s.report(events, kind, seat, int(p.made)-before)
}

func (s *State) seek(seat, to int, kind sim.EventKind, events *sim.Events) {
	p := &s.Players[seat]
	moves, from := p.history.moves, int(p.made)
	if to == from {
		return
	}
	for i := from; i > to; i-- {
		p.Position.Undo(moves[i-1])
	}
	for i := from; i < to; i++ {
		p.Position.Step(moves[i].Dir())
	}
	p.made, p.unstart, p.Facing = int32(to), 0, board.Down
	if to > 0 {
		p.Facing = moves[to-1].Dir()
	}
	s.report(events, kind, seat, sim.Abs(to-from))
}
