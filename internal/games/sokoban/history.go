package sokoban

import (
	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/sim"
)

// MaxMoves is the longest history. A move beyond it is refused; undoing and restarting still work.
const MaxMoves = 250_000

const pageMoves = 256

// history is a seat's moves, the undone ones included. Each full page is summed up with all before it,
// so hashing reads only the last page, and copying only the pages that differ.
type history struct {
	moves  board.Moves
	joined []bool   // by move: one command made it and the move before
	sums   []uint64 // by full page
}

func newHistory() history {
	const pages = 8 // enough for most levels never to grow it
	return history{make(board.Moves, 0, pages*pageMoves), make([]bool, 0, pages*pageMoves), make([]uint64, 0, pages)}
}

func (h *history) add(move board.Move, joined bool) {
	h.moves, h.joined = append(h.moves, move), append(h.joined, joined)
	if len(h.moves)%pageMoves == 0 {
		h.sums = append(h.sums, h.hash())
	}
}

func (h *history) cut(length int) {
	h.moves, h.joined, h.sums = h.moves[:length], h.joined[:length], h.sums[:length/pageMoves]
}

func (h *history) hash() (sum uint64) {
	if len(h.sums) > 0 {
		sum = h.sums[len(h.sums)-1]
	}
	rest := len(h.sums) * pageMoves
	return mix(mix(sum, sim.HashAll(h.moves[rest:])), sim.HashAll(h.joined[rest:]))
}

func (h *history) copyFrom(from *history) {
	pages := min(len(h.sums), len(from.sums))
	for pages > 0 && h.sums[pages-1] != from.sums[pages-1] {
		pages--
	}
	same := pages * pageMoves
	h.moves = append(h.moves[:same], from.moves[same:]...)
	h.joined = append(h.joined[:same], from.joined[same:]...)
	h.sums = append(h.sums[:pages], from.sums[pages:]...)
}

// commandEnd is the nearest place between two commands, looking from a move back (-1) or on (1).
func (h *history) commandEnd(from, way int) int {
	at := from + way
	for at > 0 && at < len(h.moves) && h.joined[at] {
		at += way
	}
	return min(max(at, 0), len(h.moves))
}
