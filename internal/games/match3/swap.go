package match3

import (
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/sim"
)

// order takes a Swap command, and keeps it for a moment if it cannot be played yet.
func (p *play) order(command sim.Command) {
	from, to := int(command.A)/grid.Cells, int(command.A)%grid.Cells
	if !grid.Adjacent(from, to) {
		return
	}
	o := order{tile: uint16(command.B), ticks: int16(p.rules.Tile.GraceTicks), from: uint8(from), to: uint8(to)}
	if !p.attempt(o) {
		p.waiting = o
	}
}

// attempt begins a swap if it can. It reports false if the order should wait.
func (p *play) attempt(o order) (done bool) {
	asked := Move{int(o.from), int(o.to)}
	move, ok := p.follow(asked, o.tile)
	if !ok || !p.Open.Has(move.From) || !p.Open.Has(move.To) {
		return true
	}
	if p.state.Phase == Ready || !p.Tiles[move.From].Resting() || !p.Tiles[move.To].Resting() || !p.hasMoveToSpend() {
		return false
	}
	for _, cell := range [...]int{move.From, move.To} {
		if p.Tiles[cell].Curse == Locked {
			p.emit(SwapRefused, Happening{Cell: cell})
			return true
		}
	}
	// The player never saw the tile where it is now, so a swap that would only slide back is not theirs.
	if move == asked || p.WouldMatch(move) {
		p.beginSwap(move)
	}
	return true
}

// follow shifts a move down to where its tile has fallen. It fails if the tile has gone.
func (b *Board) follow(move Move, tile uint16) (Move, bool) {
	if tile == 0 || b.Tiles[move.To].ID == tile && b.Tiles[move.To].Phase == Swapping {
		return move, true // a tile that is out on a swap may yet slide back
	}
	for ; max(move.From, move.To) < grid.Cells; move.From, move.To = move.From+grid.Size, move.To+grid.Size {
		if b.Tiles[move.From].ID == tile {
			return move, true
		}
	}
	return move, false
}

// hasMoveToSpend counts the swaps under way against a puzzle's moves, since each may yet cost one.
func (p *play) hasMoveToSpend() bool {
	if p.state.Mode != Puzzle {
		return true
	}
	left := p.MovesLeft
	for cell := range p.Tiles {
		if t := &p.Tiles[cell]; t.Phase == Swapping && t.Picked {
			left--
		}
	}
	return left > 0
}

func (p *play) beginSwap(move Move) {
	p.Tiles[move.From].Picked = true
	p.exchange(move, Swapping)
	p.Settled = false
	p.emit(SwapBegan, Happening{Cell: move.To})
}

func (p *play) exchange(move Move, phase TilePhase) {
	a, b := &p.Tiles[move.From], &p.Tiles[move.To]
	a.From, b.From = uint8(move.From), uint8(move.To)
	a.enter(phase)
	b.enter(phase)
	*a, *b = *b, *a
}

// finishSwap judges the swap whose picked tile has arrived in a cell.
func (p *play) finishSwap(cell int) {
	other := int(p.Tiles[cell].From)
	a, b, both := &p.Tiles[cell], &p.Tiles[other], grid.Only(cell)|grid.Only(other)
	a.rest()
	b.rest()
	p.stirred = true
	if a.Fuse != 0 || b.Fuse != 0 {
		return // a sweep has caught them in the middle, and they stay for it
	}
	if v := p.survey(); !p.combine(cell, other) && v.matches()&both == 0 {
		a.Picked = true
		p.exchange(Move{cell, other}, Returning)
		p.emit(SwapFailed, Happening{Cell: cell})
		return
	}
	p.swapped |= both
	p.Swaps++
	p.IdleTicks = 0
	p.MovesLeft = max(0, p.MovesLeft-1)
}
