package match3

import (
	"slices"

	"gamebox/internal/games/match3/grid"
)

// attack announces a curse on so many tiles of the leading rival.
func (s *State) attack(from, cell int, curse Curse, tiles int) {
	victim := s.leadingRival(from)
	if tiles == 0 || victim < 0 {
		return
	}
	for i := range MaxAttacks {
		if slot := &s.Boards[victim].Incoming[i]; slot.Curse == NoCurse {
			*slot = Attack{
				Cells: s.aim(curse, tiles), Ticks: int32(s.Rules.Attack.WarningTicks),
				Curse: curse, From: uint8(from), Cell: uint8(cell),
			}
			// One cell can send two attacks in a tick, which are one event.
			if !slices.ContainsFunc(s.Boards[victim].Incoming[:i], func(a Attack) bool {
				return a.Ticks == slot.Ticks && a.Curse == curse && a.From == slot.From && a.Cell == slot.Cell
			}) {
				s.emit(AttackSent, Happening{Seat: from, Cell: cell, Curse: curse, Amount: victim})
			}
			return
		}
	}
}

// leadingRival is -1 if there is none. Of equals it takes the next seat round, which favours nobody.
func (s *State) leadingRival(of int) int {
	leader := -1
	for step := 1; step < s.Seats; step++ {
		seat := (of + step) % s.Seats
		b := &s.Boards[seat]
		if s.Team(seat) != s.Team(of) && !b.Left && (leader < 0 || b.Score > s.Boards[leader].Score) {
			leader = seat
		}
	}
	return leader
}

// aim scatters locks, and spreads a patch of hiding from one cell.
func (s *State) aim(curse Curse, tiles int) (cells grid.Set) {
	within := grid.All
	if curse == Hidden {
		within = grid.Only(s.attacks.Below(grid.Cells))
	}
	for range tiles {
		if within == cells {
			within = within.Grown()
		}
		left := within &^ cells
		cells |= grid.Only(left.Nth(s.attacks.Below(left.Count())))
	}
	return cells
}

func (s *State) landAttacks() {
	for seat := range s.Boards {
		p := s.play(seat)
		for i := range p.Incoming {
			attack := &p.Incoming[i]
			if attack.Curse == NoCurse {
				continue
			}
			if attack.Ticks--; !p.live() {
				*attack = Attack{}
			} else if attack.Ticks <= 0 {
				p.suffer(attack)
				*attack = Attack{}
			}
		}
	}
}

func (p *play) suffer(attack *Attack) {
	ticks := p.rules.Attack.LockTicks
	if attack.Curse == Hidden {
		ticks = p.rules.Attack.HideTicks
	}
	for cell := range attack.Cells.Each() {
		if t := &p.Tiles[cell]; t.Phase != Empty && t.Phase != Popping {
			t.Curse, t.CurseTicks = attack.Curse, int16(ticks)
		}
	}
	p.Settled = false // until it is known to have a move still
	p.emit(AttackHit, Happening{Cell: attack.Cells.First(), Curse: attack.Curse, Amount: int(attack.From)})
}

func (p *play) liftCurse(cell int) {
	t := &p.Tiles[cell]
	p.emit(CurseLifted, Happening{Cell: cell, Curse: t.Curse})
	t.Curse, t.CurseTicks = NoCurse, 0
}

// breakLocks frees a board whose every move is locked. A shuffle would let a rival change its tiles.
func (p *play) breakLocks() {
	for cell := range p.Tiles {
		if p.Tiles[cell].Curse == Locked {
			p.liftCurse(cell)
		}
	}
}
