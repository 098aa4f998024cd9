package solver

import "math/bits"

// plan guides a hunt by an order of packing.
type plan struct {
	*way
	style    style
	stages   []stage
	deadline []int16 // by spot: the last stage at which a box there can still be packed

	// Of the position.
	near     []nearStage // those that lack at most one box, last first
	due      []int       // by stage: the boxes with that deadline
	distance int

	// Of the position less one box.
	boxes          set
	stage, packed  int
	opens          []int16 // by spot: the later stage that a box there would begin, or 0
	astray, latest int     // the boxes too many for the stages before the latest that has so many
	rest           int     // distance
}

type nearStage struct {
	stage   int
	lacking bool
	lacks   spot
}

func (p *plan) enter(boxes set, f *features) {
	for _, n := range p.near {
		p.opens[n.lacks] = 0
	}
	p.near = p.near[:0]
	reached := none
	for i := len(p.stages) - 1; i >= 0; i-- {
		n, lacking := nearStage{stage: i}, 0
		for w, word := range p.stages[i].needs {
			if word &^= boxes[w]; word != 0 {
				n.lacking, n.lacks = true, spot(w<<6+bits.TrailingZeros64(word))
				if lacking += bits.OnesCount64(word); lacking > 1 {
					break
				}
			}
		}
		if lacking <= 1 {
			p.near = append(p.near, n)
		}
		if lacking == 0 {
			reached = max(reached, i)
		}
	}
	clear(p.due)
	p.distance = 0
	for at := range boxes.all() {
		p.due[p.deadline[at]]++
		p.distance += int(p.nearest[at])
	}
	p.findAstray()
	f.packed, f.astray = p.packedAt(reached, boxes), p.astray
	p.spend(len(p.stages) * (1 + p.words/4))
}

func (p *plan) packedAt(stage int, boxes set) int {
	return p.stages[stage].rank + p.stages[stage].pool.shared(boxes)
}

// findAstray compares, at each stage, the boxes whose time has run out with those that can have been packed.
func (p *plan) findAstray() {
	late := 0
	p.astray, p.latest = 0, 0
	for i, due := range p.due {
		if excess := late - p.stages[i].size; excess >= p.astray {
			p.astray, p.latest = excess, i
		}
		late += due
	}
	p.spend(len(p.due) / 2)
}

func (p *plan) lift(boxes set, from spot) {
	p.boxes, p.rest = boxes, p.distance-int(p.nearest[from])
	p.opens[from] = 0
	for _, n := range p.near {
		p.opens[n.lacks] = 0
	}
	for _, n := range p.near {
		if p.stages[n.stage].needs.has(from) {
			continue
		}
		if !n.lacking {
			p.stage, p.packed = n.stage, p.packedAt(n.stage, boxes)
			break
		}
		p.opens[n.lacks] = max(p.opens[n.lacks], int16(n.stage))
	}
	p.due[p.deadline[from]]--
	p.findAstray()
	p.due[p.deadline[from]]++
	p.spend(len(p.near))
}

func (p *plan) rate(s *stop, f *features) {
	stage := p.stage
	if f.packed = p.packed; p.opens[s.at] != 0 {
		stage = int(p.opens[s.at])
		f.packed = p.packedAt(stage, p.boxes)
	}
	f.packed += p.stages[stage].pool.bit(s.at)
	f.astray = p.astray + count(int(p.deadline[s.at]) < p.latest)
	switch p.style.pulls {
	case 0:
		f.distance = p.rest + int(p.nearest[s.at])
	case 1:
		f.distance = int(s.pushes)
	case 2:
		f.distance = 4000 - p.rest - int(p.nearest[s.at])
	}
}
