package match3

import (
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/sim"
)

// Step implements sim.State.
func (s *State) Step(inputs []sim.Input, events *sim.Events) {
	if s.Over() {
		return
	}
	s.events = events
	s.landAttacks()
	for seat := range s.Boards {
		p := s.play(seat)
		p.step()
		p.take(inputs[seat].Command)
	}
	s.advancePhase()
	s.tick++
	s.events = nil
}

// play is one board during one tick.
type play struct {
	*Board
	state *State
	rules *Rules
	seat  int

	imagined bool     // by Foresee: nothing reaches the match, and new tiles are blank
	swapped  grid.Set // the cells whose swap has just ended
}

func (s *State) play(seat int) play {
	return play{Board: &s.Boards[seat], state: s, rules: &s.Rules, seat: seat}
}

func (p *play) step() {
	p.ageSweeps()
	arrived, due, empty := p.moveTiles()
	for cell := range arrived.Each() {
		p.finishSwap(cell)
	}
	for cell := range due.Each() {
		p.pop(cell, int(p.Tiles[cell].Cascade))
	}
	if p.stirred {
		p.clearMatches()
	}
	p.fall(empty)
	p.settle()
}

// live reports whether the seat is still making moves.
func (p *play) live() bool { return !p.imagined && !p.Left && p.state.Phase <= Playing }

func (p *play) emit(kind sim.EventKind, h Happening) {
	if !p.imagined {
		h.Seat = p.seat
		p.state.emit(kind, h)
	}
}

func (p *play) take(command sim.Command) {
	s := p.state
	switch {
	case !p.live():
		return
	case command.Kind == sim.Forfeit:
		p.Left = true
		p.emit(SeatLeft, Happening{})
		return
	case command.Kind == Finish && s.Mode == Zen:
		s.stop(Retired)
		return
	}
	if p.waiting.ticks > 0 {
		if p.waiting.ticks--; p.attempt(p.waiting) {
			p.waiting = order{}
		}
	}
	if command.Kind == Swap {
		s.quietTicks = 0
		p.order(command)
	}
}

// moveTiles gives every tile its tick. It finds the picked tiles whose swap has
// ended, the tiles that a sweep has reached, and the cells that are empty.
func (p *play) moveTiles() (arrived, due, empty grid.Set) {
	var stacks [grid.Size]stack
	for cell := grid.Cells - 1; cell >= 0; cell-- {
		t, at := &p.Tiles[cell], grid.Only(cell)
		if t.Curse != NoCurse {
			if t.CurseTicks--; t.CurseTicks <= 0 {
				p.liftCurse(cell)
			}
		}
		switch t.Phase {
		case Idle:
		case Empty:
			empty |= at
		case Falling:
			p.drop(cell, &stacks[cell%grid.Size])
		default:
			if t.Age++; int(t.Age) < p.rules.PhaseTicks(t.Phase) {
				break
			}
			switch {
			case t.Phase == Popping:
				*t, empty = Tile{Cascade: deeper(t.Cascade)}, empty|at
			case t.Phase != Swapping:
				p.stirred = p.stirred || t.Phase != Landed
				t.rest()
			case t.Picked:
				arrived |= at
			}
		}
		if t.Fuse > 1 {
			t.Fuse--
		}
		if t.Fuse == 1 && (t.Phase == Idle || t.Phase == Landed) {
			due |= at
		}
	}
	return arrived, due, empty & p.Open
}

// settle notices when a board has come to rest, and sees that it has a move.
func (p *play) settle() {
	if p.Settled {
		if p.state.Phase == Playing {
			p.IdleTicks++
		}
		return
	}
	if p.stirred {
		return
	}
	for cell := range p.Open.Each() {
		if !p.Tiles[cell].Resting() {
			return
		}
	}
	if p.Cascade > 0 {
		p.emit(CascadeOver, Happening{Cascade: int(p.Cascade)})
		p.Cascade = 0
	}
	if p.live() {
		switch v := p.survey(); {
		case !v.swaps(p.Open).Any():
			p.shuffle()
			return
		case !v.swaps(v.free).Any():
			p.breakLocks()
		}
	}
	p.Settled = true
}
