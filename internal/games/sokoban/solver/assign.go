package solver

import "math"

// assignment pairs boxes with targets for the fewest pushes in all, by the Hungarian method.
// That total is a lower bound on the pushes left.
type assignment struct {
	boxes []spot
	price []int32 // by target
	owner []int8  // by target: its box, or none

	slack []int32
	via   []int8
	order []int8
}

func newAssignment(size int) *assignment {
	return &assignment{
		boxes: make([]spot, size), price: make([]int32, size), owner: make([]int8, size),
		slack: make([]int32, size), via: make([]int8, size), order: make([]int8, size),
	}
}

func (a *assignment) solve(w *way, boxes set) int {
	a.boxes = boxes.list(a.boxes[:0])
	for goal := range a.owner {
		a.owner[goal], a.price[goal] = none, 0
	}
	for box := range a.boxes {
		a.seat(w, int8(box))
	}
	return a.total(w)
}

// after solves for another assignment's boxes with one of them moved, which costs far less than solve.
func (a *assignment) after(w *way, before *assignment, from, to spot) int {
	copy(a.boxes, before.boxes)
	copy(a.price, before.price)
	copy(a.owner, before.owner)
	for goal, box := range a.owner {
		if a.boxes[box] == from {
			a.boxes[box], a.owner[goal] = to, none
			a.seat(w, box)
			break
		}
	}
	return a.total(w)
}

func (a *assignment) costs(w *way, box int8) []uint16 {
	return w.distance[int(a.boxes[box])*len(a.owner):][:len(a.owner)]
}

func (a *assignment) total(w *way) (pushes int) {
	for goal, box := range a.owner {
		pushes += int(a.costs(w, box)[goal])
	}
	return pushes
}

// seat finds the cheapest chain of boxes giving up their targets that ends at a vacant one.
func (a *assignment) seat(w *way, box int8) {
	slack, price, order := a.slack, a.price, a.order
	for goal := range order {
		order[goal], slack[goal] = int8(goal), math.MaxInt32
	}
	goal, settled, offset := int8(none), 0, int32(0)
	for mover := box; mover != none; settled++ {
		costs := a.costs(w, mover)
		if goal != none {
			offset = slack[goal] - int32(costs[goal]) + price[goal]
		}
		best, least := settled, int32(math.MaxInt32)
		for i := settled; i < len(order); i++ {
			g := order[i]
			if cost := offset + int32(costs[g]) - price[g]; cost < slack[g] {
				slack[g], a.via[g] = cost, goal
			}
			if rank := 2*slack[g] + int32(count(a.owner[g] != none)); rank < least {
				best, least = i, rank
			}
		}
		order[settled], order[best] = order[best], order[settled]
		goal = order[settled]
		mover = a.owner[goal]
	}
	for _, g := range order[:settled] {
		price[g] += slack[g] - slack[goal]
	}
	for ; a.via[goal] != none; goal = a.via[goal] {
		a.owner[goal] = a.owner[a.via[goal]]
	}
	a.owner[goal] = box
	w.spend((settled + 1) * len(order) / 2)
}

// leastPushes bounds the whole solution.
func (w *way) leastPushes() int {
	if w.distance == nil {
		return w.toNearest(w.sources)
	}
	return newAssignment(len(w.goals)).solve(w, w.sources)
}

// toNearest is the weaker bound for boxes too many to match.
func (w *way) toNearest(boxes set) (pushes int) {
	for at := range boxes.all() {
		pushes += int(w.nearest[at])
	}
	w.spend(len(w.goals))
	return pushes
}
