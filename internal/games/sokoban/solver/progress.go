package solver

import (
	"math/bits"
	"slices"
)

// midDistance leaves room for a distance that may be negative.
const midDistance = 512

// plan guides a hunt by an order of packing.
type plan struct {
	*way
	style  style
	stages []stage
	serves []uint64 // by spot: the deliveries that a box there could make, when their time comes
	risky  set      // where a loose box is urgent

	scout         *scout // nil when pulling
	fixed, coming set
	matcher       matcher

	// Of the position.
	near    []nearStage // those that lack at most one box, last first
	reached int
	urgent  int

	// Of the position, and after lift of it less one box.
	boxes set
	from  spot
	now   prospect
	opens []int16 // by spot: the later stage that a box there would begin, or 0
}

type nearStage struct {
	stage   int
	lacking bool
	lacks   spot
}

// prospect is how some boxes stand at a stage.
type prospect struct {
	stage, packed int
	unserved      int    // deliveries to come that no box can make
	wanted        uint64 // a box that could make one of these would leave one fewer
}

func (p *plan) enter(l *layout, boxes set, f *features) {
	p.shut()
	p.near = p.near[:0]
	reached := none
	for i, s := range slices.Backward(p.stages) {
		n, lacking := nearStage{stage: i}, 0
		for w, word := range s.needs {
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
	p.reached, p.boxes = reached, boxes
	now := p.prospect(reached, boxes)
	f.packed, f.astray = now.packed, now.unserved
	p.now, p.urgent = now, 0
	for at := range boxes.all() {
		p.urgent += p.isUrgent(at)
	}
	f.urgent = p.urgent
	if p.scout != nil && reached+1 < len(p.stages) {
		this, next := &p.stages[reached], &p.stages[reached+1]
		for i := range p.fixed {
			p.fixed[i], p.coming[i] = next.needs[i]&boxes[i], next.needs[i]&^this.needs[i]
		}
		p.scout.survey(l, p.fixed, p.coming)
		f.blockers = p.scout.blockers
	}
	p.spend(len(p.stages) * (1 + p.words/4))
}

// isUrgent counts a box on a risky spot, unless the plan wants it there.
func (p *plan) isUrgent(at spot) int {
	return p.risky.bit(at) &^ p.stages[min(p.reached+1, len(p.stages)-1)].needs.bit(at)
}

// spared reports that packing a box next would leave no more deliveries unserved.
func (p *plan) spared(box spot) bool {
	this, next := &p.stages[p.reached], &p.stages[p.reached+1]
	if this.needs.has(box) || this.toCome == 0 {
		return true
	}
	p.boxes.remove(box)
	without := p.prospect(p.reached, p.boxes)
	p.boxes.add(box)
	return without.unserved == p.now.unserved || without.wanted&this.toCome&^next.toCome != 0
}

func (p *plan) shut() {
	for _, n := range p.near {
		p.opens[n.lacks] = 0
	}
}

// prospect matches the loose boxes with the deliveries still to come.
func (p *plan) prospect(stage int, boxes set) prospect {
	s, m := &p.stages[stage], &p.matcher
	now := prospect{stage: stage, packed: s.rank + s.pool.shared(boxes)}
	if s.toCome == 0 {
		return now
	}
	m.vacant = s.toCome
	box := uint8(0)
	for i, word := range boxes {
		for word &^= s.needs[i]; word != 0; word &= word - 1 {
			m.wants[box], m.tried = p.serves[i<<6+bits.TrailingZeros64(word)]&s.toCome, 0
			m.seat(box)
			box++
		}
	}
	now.unserved, now.wanted = bits.OnesCount64(m.vacant), m.vacant
	for before := uint64(0); before != now.wanted; {
		before = now.wanted
		for held := s.toCome &^ before; held != 0; held &= held - 1 {
			if m.wants[m.holder[bits.TrailingZeros64(held)]]&now.wanted != 0 {
				now.wanted |= held & -held
			}
		}
	}
	p.spend(3 * int(box))
	return now
}

func (p *plan) lift(boxes set, from spot) {
	p.boxes, p.from = boxes, from
	p.shut()
	for _, n := range p.near {
		if p.stages[n.stage].needs.has(from) {
			continue
		}
		if !n.lacking {
			p.now = p.prospect(n.stage, boxes)
			break
		}
		p.opens[n.lacks] = max(p.opens[n.lacks], int16(n.stage))
	}
	p.spend(len(p.near))
}

func (p *plan) rate(s *stop, f *features) {
	if stage := p.opens[s.at]; stage != 0 {
		then := p.prospect(int(stage), p.boxes)
		f.packed, f.astray = then.packed, then.unserved
	} else {
		f.packed = p.now.packed + p.stages[p.now.stage].pool.bit(s.at)
		f.astray = p.now.unserved - count(p.serves[s.at]&p.now.wanted != 0)
	}
	f.urgent = p.urgent - p.isUrgent(p.from) + p.isUrgent(s.at)*count(f.packed <= p.now.packed)
	if p.scout != nil {
		f.blockers = p.scout.blockers - p.scout.path.bit(p.from) + p.scout.path.bit(s.at)
	}
	switch nearer := int(p.nearest[p.from]) - int(p.nearest[s.at]); p.style.parking {
	case awayFromTargets:
		f.distance = midDistance + nearer
	case fewestPushes:
		f.distance = int(s.pushes)
	case towardsTargets:
		f.distance = midDistance - nearer
	}
}
