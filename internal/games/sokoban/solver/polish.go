package solver

import "slices"

const (
	polishReach = 40 // how many legs apart two may be and still be joined
	polishTicks = 10_000 * ticksPerWork
)

// polisher shortens a route. A hunt often moves a box twice where once would do, so wherever two legs move the
// same box it tries making them as one, at the later time and then at the earlier, and keeps what plays better.
type polisher struct {
	*puzzle
	route []leg
	costs []int // pushes, by leg
	end   int64 // ticks

	lay      *layout
	before   set  // the boxes before the first leg in question
	standing spot // and the player
	first    int
	tries    int  // made at joining it
	improved bool // in this pass

	trial     []leg // to take the place of the legs from first to last
	trialCost []int
	last      int
	walker    spot
}

func newPolisher(p *puzzle, route []leg, ticks int64) *polisher {
	return &polisher{
		puzzle: p, route: route, end: p.ticks + ticks, lay: newLayout(p.floor),
		before: append(set(nil), p.boxes...), standing: p.player,
	}
}

// step returns false when the route is as short as it will get.
func (p *polisher) step() bool {
	switch {
	case p.ticks > p.end || p.packed:
		return false
	case len(p.trialCost) < len(p.trial):
		p.playTrial()
	case len(p.costs) < len(p.route):
		p.lay.load(p.before)
		next := p.route[len(p.costs)]
		stop := p.lay.follow(p.trip, next, p.standing)
		if stop == none {
			return false
		}
		p.costs = append(p.costs, int(p.trip.stops[stop].pushes))
		if p.pass(next); len(p.costs) == len(p.route) {
			p.rewind()
		}
	case p.first < len(p.route):
		p.propose()
	case p.improved:
		p.rewind()
	default:
		return false
	}
	return true
}

func (p *polisher) rewind() {
	copy(p.before, p.boxes)
	p.standing, p.first, p.improved = p.player, 0, false
}

func (p *polisher) pass(next leg) {
	p.before.remove(next.from)
	p.before.add(next.to)
	p.standing = next.player
}

// propose sets up the next trial, or moves on a leg.
func (p *polisher) propose() {
	one, end := p.route[p.first], min(len(p.route), p.first+polishReach)
	for p.last = p.first + 1; p.last < end && p.route[p.last].from != one.to; {
		p.last++
	}
	if p.tries++; p.last == end || p.tries > 2 {
		p.pass(one)
		p.first, p.tries = p.first+1, 0
		return
	}
	joined, between := p.route[p.last], p.route[p.first+1:p.last]
	joined.from = one.from
	if p.trial, p.trialCost = p.trial[:0], p.trialCost[:0]; p.tries == 1 {
		p.trial = append(append(p.trial, between...), joined)
	} else {
		p.trial = append(append(p.trial, joined), between...)
	}
	p.lay.load(p.before)
	p.walker = p.standing
	p.spend(polishReach)
}

func (p *polisher) playTrial() {
	next := p.trial[len(p.trialCost)]
	stop := p.lay.follow(p.trip, next, p.walker)
	if stop == none {
		p.trial = p.trial[:0]
		return
	}
	p.walker, p.trialCost = next.player, append(p.trialCost, int(p.trip.stops[stop].pushes))
	// Follow leaves the player's zone marked, and the rest of the route needs it to be the same.
	if len(p.trialCost) < len(p.trial) || p.lay.zone[p.route[p.last].player] != playerZone ||
		sum(p.trialCost) > sum(p.costs[p.first:p.last+1]) {
		return
	}
	p.route = slices.Replace(p.route, p.first, p.last+1, p.trial...)
	p.costs = slices.Replace(p.costs, p.first, p.last+1, p.trialCost...)
	p.tries, p.improved = 0, true
	p.spend(len(p.route) / 4)
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}
