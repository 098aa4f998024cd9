package generator

import (
	"math/bits"

	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/sim"
)

// symmetry is how a room's walls repeat.
type symmetry uint8

const (
	lopsided symmetry = iota
	mirrored
	halfTurned
)

var (
	symmetries = [...]symmetry{lopsided, lopsided, mirrored, mirrored, halfTurned}
	frameSizes = [...][2]int{
		{5, 5}, {6, 5}, {7, 4}, {6, 6}, {7, 5}, {5, 7}, {8, 5}, {7, 6}, {9, 5},
		{7, 7}, {8, 6}, {10, 5}, {9, 6}, {8, 7}, {9, 7},
	}
)

const (
	floorSlack = 3 // how far a room's floor may be from the order's

	// How much of its frame a room's floor fills.
	leastFillPercent, mostFillPercent = 55, 85
)

// draft lays overlapping halls, stands pillars in them and picks goals. The room may not be tidy.
func draft(random *sim.Random, order Order, kind symmetry) (r room) {
	size := frameSizes[random.Below(len(frameSizes))]
	if fill := 100 * order.Floor / (size[0] * size[1]); fill < leastFillPercent || fill > mostFillPercent {
		return r
	}
	r = room{frame: newFrame(size[0], size[1]), symmetry: kind}
	for r.floor.count() < order.Floor+floorSlack/2 {
		width, height := 2+random.Below(3), 2+random.Below(3)
		r.floor |= r.repeat(r.block(random.Below(r.width-width+1), random.Below(r.height-height+1), width, height))
	}
	for r.floor.count() > order.Floor {
		inner := r.floor &^ r.beside(r.all&^r.floor) & r.block(1, 1, r.width-2, r.height-2)
		if inner == 0 {
			break
		}
		r.floor &^= r.repeat(pick(random, inner))
	}
	for range order.Boxes {
		r.addGoal(random)
	}
	return r
}

// Goals side by side look meant, and have to be filled in the right order.
const strayGoalOneIn = 5

func (r *room) addGoal(random *sim.Random) {
	free := r.floor &^ r.goals
	if near := r.beside(r.goals) & free; near != 0 && !random.OneIn(strayGoalOneIn) {
		free = near
	}
	r.goals |= pick(random, free)
}

// altered moves a goal, or builds or removes a wall or two.
func (r *room) altered(random *sim.Random) room {
	next := *r
	if random.OneIn(3) {
		next.goals &^= pick(random, r.goals)
		next.addGoal(random)
		return next
	}
	for range 1 + random.Below(2) {
		next.floor ^= r.repeat(pick(random, r.beside(r.floor)&r.all&^r.goals))
	}
	return next
}

// tidy asks for one floor of the right size, with no dead end but a goal, no walls that touch only at a corner,
// and no hall so wide that nothing is in the way.
func (r *room) tidy(order Order) bool {
	if sim.Abs(r.floor.count()-order.Floor) > floorSlack || r.goals&^r.floor != 0 || r.goals.count() != order.Boxes {
		return false
	}
	right, below := r.shift(r.floor, board.Left), r.shift(r.floor, board.Up)
	across := r.shift(right, board.Up)
	chequered := (r.floor ^ right) & (r.floor ^ below) &^ (r.floor ^ across)
	twos := r.floor & right & below & across
	threes := twos & r.shift(twos, board.Left)
	threes &= r.shift(threes, board.Up)
	return chequered == 0 && threes&r.beside(threes) == 0 && r.deadEnds(r.floor)&^r.goals == 0 &&
		r.flood(r.floor.first(), r.floor) == r.floor
}

// repeat adds the squares that the room's symmetry pairs with some.
func (r *room) repeat(s squares) squares {
	for rest := s; rest != 0 && r.symmetry != lopsided; rest &= rest - 1 {
		i := bits.TrailingZeros64(uint64(rest))
		x, y := r.width-1-i%r.width, i/r.width
		if r.symmetry == halfTurned {
			y = r.height - 1 - y
		}
		s |= r.at(x, y)
	}
	return s
}

func pick(random *sim.Random, from squares) squares {
	for range random.Below(from.count()) {
		from &= from - 1
	}
	return from.first()
}
