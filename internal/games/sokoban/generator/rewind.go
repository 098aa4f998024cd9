package generator

import "gamebox/internal/games/sokoban/board"

// A room with more positions than this is too loose to be interesting, and is judged by those found so far.
const (
	maxPositions = 1 << 15
	tableBits    = 16
)

// homeCost is how many lines a start is marked down for each box that is on a goal already.
const homeCost = 2

// rewind pulls the boxes off a room's goals in every way, breadth first, to find the start that is furthest
// from a win. Distance is in lines: runs of pushes of one box in one direction.
type rewind struct {
	room  room
	limit int // lines

	positions []position
	table     []int32 // 1 more than an index into positions, or 0
	next      int

	best  position
	worth int
}

type position struct {
	boxes, reach squares
	slot, lines  int32
}

func (w *rewind) begin(r room, limit int) {
	if w.table == nil {
		w.table = make([]int32, 1<<tableBits)
	}
	for _, p := range w.positions {
		w.table[p.slot] = 0
	}
	w.room, w.limit, w.positions, w.next, w.worth = r, limit, w.positions[:0], 0, 0
	for rest := r.floor &^ r.goals; rest != 0; rest &^= r.flood(rest.first(), rest) {
		w.offer(r.goals, rest.first(), 0)
	}
}

func (w *rewind) done() bool {
	return w.next == len(w.positions) || len(w.positions) >= maxPositions || w.worth >= w.limit
}

// step tries every pull from one position.
func (w *rewind) step() {
	r, from := &w.room, w.positions[w.next]
	w.next++
	open := r.floor &^ from.boxes
	for _, d := range board.Dirs {
		for rest := from.boxes & r.shift(from.reach, d.Opposite()); rest != 0; rest &= rest - 1 {
			others := from.boxes &^ rest.first()
			for box := r.shift(rest.first(), d); r.shift(box, d)&open != 0; box = r.shift(box, d) {
				w.offer(others|box, r.shift(box, d), from.lines+1)
			}
		}
	}
}

func (w *rewind) offer(boxes, player squares, lines int32) {
	slot := int32(boxes * 0x9e3779b97f4a7c15 >> (64 - tableBits))
	for ; w.table[slot] != 0; slot = (slot + 1) % (1 << tableBits) {
		if old := &w.positions[w.table[slot]-1]; old.boxes == boxes && old.reach&player != 0 {
			return
		}
	}
	p := position{boxes, w.room.flood(player, w.room.floor&^boxes), slot, lines}
	w.positions = append(w.positions, p)
	w.table[slot] = int32(len(w.positions))
	if worth := int(lines) - homeCost*(boxes&w.room.goals).count(); worth > w.worth {
		w.best, w.worth = p, worth
	}
}
