package solver

import "slices"

// The advisors. Each names at most one move in a position: the best of those that improve its feature.
const (
	packer = iota
	gatherer
	connector
	looper
	unblocker
	clearer
	rescuer
	advisors
)

// ownWeight is the weight of a box's best move. A local style favours the boxes that the last move made room for,
// since the others could as well have moved before it.
func (h *hunt) ownWeight(from spot) int {
	last := h.links.at(h.offer.node)
	if !h.style.local || last.parent == none {
		return ownWeight
	}
	vacated := last.by.from()
	passes := func(s stop) bool { return s.at == vacated || h.next[s.at][s.side] == vacated }
	switch {
	case from == last.by.to():
		return otherWeight + 1
	case slices.Contains(h.ring[from][:], vacated) || slices.ContainsFunc(h.offer.trip.stops, passes):
		return ownWeight
	}
	return otherWeight
}

// advise shows a move to the advisors, and keeps its box's best in own. It returns false if the move loses.
func (h *hunt) advise(c choice, f *features, own *choice) bool {
	o := &h.offer
	now := &o.features
	safe := f.packed >= now.packed && f.astray <= now.astray
	wanted := [advisors]bool{
		packer:    f.packed > now.packed && f.astray <= now.astray,
		gatherer:  f.astray < now.astray && f.packed >= now.packed,
		clearer:   safe && f.blockers < now.blockers,
		rescuer:   safe && f.urgent < now.urgent,
		connector: safe && f.zones < now.zones,
		looper:    safe && f.zones <= now.zones && f.closed < now.closed,
		unblocker: safe && f.zones <= now.zones && f.clashes < now.clashes,
	}
	best := c.before(*own)
	for advisor := range wanted {
		wanted[advisor] = wanted[advisor] && c.before(o.advice[advisor])
		best = best || wanted[advisor]
	}
	if !best {
		return true
	}
	to := c.by.to()
	h.lay.toggle(to)
	refused := h.refusesHere(to, h.next[to][c.by.side()])
	if h.lay.toggle(to); refused {
		return false
	}
	for advisor := range wanted {
		if wanted[advisor] {
			o.advice[advisor] = c
		}
	}
	if c.before(*own) {
		*own = c
	}
	return true
}
