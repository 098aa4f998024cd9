package solver

import "slices"

// firstBatch is how many ordinary moves are queued at first. Most positions never need more.
const firstBatch = 4

var noChoice = choice{rank: 1<<weightShift - 1, by: more}

// offer lists a position's moves, a box at a time.
type offer struct {
	node     int32
	cell     *cell // nil when no position is being listed
	features features
	after    features // of the move in hand; kept here, or the guide would make it garbage
	allowed  []uint8
	boxes    []spot // still to do
	trip     *trip

	advice [advisors]choice
	batch  []choice // the best ordinary moves not yet queued, in order
	room   int
}

func (h *hunt) beginOffer(i int32) {
	o, l := &h.offer, h.lay
	o.node = i
	o.features = features{zones: len(l.ends), closed: h.islands - l.openLoops()}
	for at := range l.boxes.all() {
		o.features.clashes += h.hot.with(l.boxes, at)
	}
	o.features.clashes /= 2
	h.guide.enter(l, h.key, &o.features)
	o.cell, h.cells.current = h.cells.of(h.style.cell(o.features)), nil
	boxes := l.boxes
	if !h.rehearsing() && h.style.fenced {
		boxes = h.fencer.urgent(l)
	}
	o.boxes = o.boxes[:0]
	for at := range boxes.all() {
		if h.canMove(at) {
			o.boxes = append(o.boxes, at)
		}
	}
	for advisor := range o.advice {
		o.advice[advisor] = noChoice
	}
	o.batch, o.room = o.batch[:0], firstBatch<<(2*min(h.nodes.at(i).batches, 3))
	h.spend(30 + 4*len(h.goals))
}

func (h *hunt) canMove(at spot) bool {
	var room [4]shift
	return h.lay.reached(at) != 0 && (h.rehearsing() && h.exits().has(at) ||
		len(h.pushesOf(h.lay, at, h.offer.allowed, room[:0])) > 0)
}

func (h *hunt) offerNextBox() {
	o, l := &h.offer, h.lay
	if len(o.boxes) == 0 {
		h.endOffer()
		return
	}
	from := o.boxes[len(o.boxes)-1]
	o.boxes = o.boxes[:len(o.boxes)-1]
	l.flip(from)
	o.trip.clear()
	o.trip.begin(from, l.reached(from))
	o.trip.travel(l, h.pull, o.allowed)
	h.guide.lift(l.boxes, from)

	now, n := &o.features, h.nodes.at(o.node)
	left := l.cutAt(from, 0)
	lifted := features{
		zones: now.zones - int(left.zones), closed: now.closed - int(left.loops),
		clashes: now.clashes - h.hot.with(l.boxes, from),
	}
	own := noChoice
	for i := count(!h.rehearsing() || !h.exits().has(from)); i < len(o.trip.stops); i++ {
		s := &o.trip.stops[i]
		f := &o.after
		*f = lifted
		if !h.rehearsing() || !h.exits().has(s.at) {
			f.zones += int(s.zones)
			f.closed += int(s.loops)
			f.clashes += h.hot.with(l.boxes, s.at)
		}
		h.guide.rate(s, f)
		c := choice{by: newShift(from, s.at, s.side), node: o.node}
		c.rank = h.style.score(f, c.by)
		if n.batches == 0 && !h.advise(c, f, &own) {
			continue
		}
		if n.listed.before(c) {
			o.list(c)
		}
	}
	if own != noChoice {
		h.queue(own, h.ownWeight(from))
	}
	h.spend(10 + 5*len(o.trip.stops))
	l.flip(from)
}

func (o *offer) list(c choice) {
	if len(o.batch) < o.room {
		o.batch = append(o.batch, c)
	} else if !c.before(o.batch[o.room-1]) {
		return
	}
	i := len(o.batch) - 1
	for ; i > 0 && c.before(o.batch[i-1]); i-- {
		o.batch[i] = o.batch[i-1]
	}
	o.batch[i] = c
}

func (h *hunt) endOffer() {
	o := &h.offer
	n := h.nodes.at(o.node)
	for advisor, c := range o.advice {
		if c != noChoice && !slices.Contains(o.advice[:advisor], c) {
			h.queue(c, 0)
		}
	}
	weight := otherWeight + batchWeight*int(n.batches)
	for _, c := range o.batch {
		if !slices.Contains(o.advice[:], c) {
			h.queue(c, weight)
		}
	}
	if len(o.batch) == o.room {
		n.listed = o.batch[o.room-1]
		n.batches = min(n.batches+1, 100)
		h.queue(choice{rank: n.listed.rank, by: more, node: o.node}, weight+batchWeight)
	}
	o.cell = nil
}

func (h *hunt) queue(c choice, weight int) {
	c.rank |= uint64(min(int(h.nodes.at(c.node).weight)+weight, mostWeight)) << weightShift
	h.cells.push(h.offer.cell, c)
}
