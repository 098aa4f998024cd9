package solver

import "slices"

// stage is a part of a plan. Once boxes stand on all its needs, its pool may be filled in any order.
type stage struct {
	needs, pool set
	rank        int    // steps done before it
	toCome      uint64 // the deliveries of this stage and the later ones
}

// planner turns a rehearsal into stages, a step at a time, from the last stage to the first.
type planner struct {
	*way
	rehearsed *hunt
	path      []int32 // its positions still to do, the next one last
	layered   bool
	stages    []stage
	serves    []uint64 // by spot: the deliveries that a box there could make
	toCome    uint64   // the deliveries so far, a bit each, the last of the plan lowest

	top int32 // the position in which the newest stage's pool is full
}

func newPlanner(w *way, rehearsed *hunt, layered bool) *planner {
	p := &planner{way: w, rehearsed: rehearsed, layered: layered, serves: make([]uint64, w.spots), top: none}
	p.stages = []stage{{needs: w.targets, pool: w.newSet()}}
	if rehearsed != nil && rehearsed.table.size() > 0 {
		for i := rehearsed.best; rehearsed.links.at(i).parent != none; i = rehearsed.links.at(i).parent {
			p.path = append(p.path, i)
		}
	}
	return p
}

// step returns false when the plan is ready.
func (p *planner) step() bool {
	if len(p.path) == 0 {
		return false
	}
	i, t := p.path[len(p.path)-1], p.rehearsed.table
	p.path = p.path[:len(p.path)-1]
	from := *p.rehearsed.links.at(i)
	after := slices.Clone(t.boxes(i)[:p.words])
	left := after.count() < p.stages[len(p.stages)-1].needs.count()
	if !left || !p.joins(from.by) {
		p.stages, p.top = append(p.stages, stage{pool: p.newSet(), toCome: p.toCome}), from.parent
	}
	newest := &p.stages[len(p.stages)-1]
	if newest.needs = after; !left {
		p.top = none
		return true
	}
	newest.pool.add(from.by.from())
	if len(p.goals) <= mostMatched {
		p.addDelivery(from)
		newest.toCome = p.toCome
	}
	return true
}

// addDelivery finds the spots from which a box could be brought to where one has just left from.
func (p *planner) addDelivery(from link) {
	t := p.rehearsed.table
	delivery := p.toCome + 1
	p.toCome |= delivery
	p.spare.load(t.boxes(from.parent))
	p.spare.walk(t.player(from.parent))
	p.setOut(from.by.from())
	p.trip.travel(p.spare, !p.pull, nil)
	// Walking from the targets, the player meets each spot first on a side that a box there would not cut off.
	l := p.spare
	l.walk(from.by.from())
	met := p.newSet()
	for _, at := range l.spotsOf(playerZone) {
		for side, neighbour := range &p.next[at] {
			if !p.isWall(neighbour) && met.has(neighbour) && p.trip.seen[at]>>side&1 != 0 {
				p.serves[at] |= delivery
			}
		}
		met.add(at)
	}
	p.serves[from.by.from()] |= delivery
	p.serves[from.by.to()] |= delivery
	p.spend(3 * p.spots)
}

func (p *planner) setOut(from spot) {
	p.spare.flip(from)
	p.trip.clear()
	p.trip.begin(from, p.spare.reached(from))
}

// joins reports that a box could have left before the others of the newest pool.
func (p *planner) joins(by shift) bool {
	if !p.layered || p.top == none {
		return false
	}
	p.spare.load(p.rehearsed.table.boxes(p.top))
	p.spare.walk(p.rehearsed.table.player(p.top))
	p.setOut(by.from())
	p.trip.travel(p.spare, !p.pull, nil)
	return p.trip.seen[by.to()] != 0
}

// plan finishes the stages. Whatever the rehearsal left on the board is packed first, in any order.
func (p *planner) plan(s style) *plan {
	if rest := p.stages[len(p.stages)-1].needs; rest.count() > 0 {
		p.stages = append(p.stages, stage{needs: p.newSet(), pool: rest, toCome: p.toCome})
	}
	slices.Reverse(p.stages)
	for i, before := range p.stages[:len(p.stages)-1] {
		p.stages[i+1].rank = before.rank + max(before.pool.count(), 1)
	}
	p.spend(len(p.stages) * p.words)
	made := &plan{way: p.way, style: s, stages: p.stages, serves: p.serves, opens: make([]int16, p.spots)}
	made.risky = p.risky(s)
	if !p.pull {
		made.scout, made.fixed, made.coming = newScout(p.floor, made.spared), p.newSet(), p.newSet()
	}
	return made
}

// risky gives the spots on which a loose box is urgent.
func (p *planner) risky(s style) set {
	share := len(p.goals) * s.eighths / 8
	isRisky := func(spot) bool { return false }
	switch s.urgency {
	case sealedBoxes:
		last := p.toCome & (2<<share - 1)
		isRisky = func(at spot) bool { return last != 0 && p.serves[at]&last == 0 }
	case distantBoxes:
		var distances []uint16
		for at := range p.sources.all() {
			distances = append(distances, p.nearest[at])
		}
		slices.Sort(distances)
		isRisky = func(at spot) bool { return p.nearest[at] > distances[share] }
	case unmovedBoxes:
		isRisky = p.sources.has
	}
	risky := p.newSet()
	for at := range spot(p.spots) {
		if isRisky(at) {
			risky.add(at)
		}
	}
	p.spend(p.spots)
	return risky
}
