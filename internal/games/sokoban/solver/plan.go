package solver

import "slices"

// stage is a part of a plan. Once boxes stand on all its needs, its pool may be filled in any order.
type stage struct {
	needs, pool set
	size        int // of needs
	rank        int // steps done before it
}

// planner turns a rehearsal into stages, a step at a time, from the last stage to the first.
type planner struct {
	*way
	rehearsed *hunt
	path      []int32 // its positions still to do, the next one last
	layered   bool
	stages    []stage
	deadline  []int16 // by spot: the last stage at which a box there can be packed, counted from the end

	top int32 // the position in which the newest stage's pool is full
}

func newPlanner(w *way, rehearsed *hunt, layered bool) *planner {
	p := &planner{way: w, rehearsed: rehearsed, layered: layered, deadline: make([]int16, w.spots), top: none}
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
		p.stages, p.top = append(p.stages, stage{pool: p.newSet()}), from.parent
	}
	newest := &p.stages[len(p.stages)-1]
	if newest.needs = after; !left {
		p.top = none
		return true
	}
	newest.pool.add(from.by.from())
	l := p.spare
	l.load(t.boxes(from.parent))
	l.walk(t.player(from.parent))
	p.setOut(from.by.from())
	p.trip.travel(l, !p.pull, nil)
	for _, s := range p.trip.stops {
		if p.deadline[s.at] == 0 {
			p.deadline[s.at] = int16(len(p.stages))
		}
	}
	return true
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
		p.stages = append(p.stages, stage{needs: p.newSet(), pool: rest})
	}
	slices.Reverse(p.stages)
	for i := range p.stages {
		if p.stages[i].size = p.stages[i].needs.count(); i > 0 {
			p.stages[i].rank = p.stages[i-1].rank + max(p.stages[i-1].pool.count(), 1)
		}
	}
	for at, fromEnd := range p.deadline {
		if fromEnd != 0 {
			p.deadline[at] = int16(len(p.stages)) - fromEnd
		}
	}
	p.spend(p.spots + 2*len(p.stages)*p.words)
	return &plan{
		way: p.way, style: s, stages: p.stages, deadline: p.deadline,
		due: make([]int, len(p.stages)), opens: make([]int16, p.spots),
	}
}
