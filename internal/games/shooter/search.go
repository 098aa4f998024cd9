package shooter

import (
	"slices"

	"gamebox/internal/sim"
)

// turnCost is what a planner counts against each change of buttons. It keeps the flight smooth.
const turnCost = 600

const (
	maxLegs   = 8
	maxRoutes = 20

	glanceRoutes = 3
	calmDanger   = 3 * turnCost // a route with no more needs no second thought

	// Routes that end a leg in the same cell of a grid over all that the craft can reach count as one.
	// That keeps them spread out, so that some pass on each side of a cloud.
	gridSide = 11

	// maxWork bounds a look, in threats considered. A search that reaches it plans fewer legs.
	maxWork = 80_000
)

var headings = [...]sim.Buttons{
	0, sim.Left, sim.Right, sim.Up, sim.Down,
	sim.Up | sim.Left, sim.Up | sim.Right, sim.Down | sim.Left, sim.Down | sim.Right,
}

// route is one way to fly the legs so far.
type route struct {
	cost    int64
	danger  int64 // its share of the cost
	x, y    int32
	moves   [maxLegs]sim.Buttons
	held    sim.Buttons // the last of them
	legs    uint8
	hitLegs uint8 // a bit for each leg in which it is hit
	found   bool
}

// move is one way to fly a leg.
type move struct {
	held   sim.Buttons
	dx, dy int32
	cost   int64
}

// search is the scratch memory of a beam search.
type search struct {
	routes []route
	moves  []move
	cells  [gridSide * gridSide]route
	sweeps []sweep // what any route could meet in this leg
	near   []sweep // what one route could
	work   int
}

// findRoute returns the cheapest route that it can. Most of the time a glance finds a safe one.
func (p *Planner) findRoute(start route, wish Wish) route {
	p.search.work = 0
	glanced := p.beam(start, wish, glanceRoutes)
	if glanced.danger <= calmDanger {
		return glanced
	}
	affordable := glanceRoutes * (maxWork - p.search.work) / (p.search.work + 1)
	if affordable <= glanceRoutes {
		return glanced
	}
	pondered := p.beam(start, wish, min(p.routes, affordable))
	if pondered.legs == glanced.legs && pondered.cost < glanced.cost {
		return pondered
	}
	return glanced
}

// beam extends the best few routes by every move, leg after leg, and returns the cheapest.
func (p *Planner) beam(start route, wish Wish, width int) route {
	s := &p.search
	s.routes = append(s.routes[:0], start)
	tick := p.reactionTicks
	for leg, ticks := range p.legs {
		if s.work > maxWork {
			break
		}
		p.listMoves(ticks, wish)
		p.sweepThreats(tick, ticks)
		tick += ticks
		p.extend(start, leg, tick, wish)
		s.keepCheapest(width)
	}
	return s.routes[0]
}

// keepCheapest empties the cells into the routes. They go cheapest first, so that most extensions
// of the later ones are dropped before their danger is weighed.
func (s *search) keepCheapest(width int) {
	s.routes = s.routes[:0]
	for i := range s.cells {
		cell := &s.cells[i]
		if !cell.found {
			continue
		}
		cell.found = false
		at := len(s.routes)
		for at > 0 && s.routes[at-1].cost > cell.cost {
			at--
		}
		if at < width {
			s.routes = slices.Insert(s.routes[:min(len(s.routes), width-1)], at, *cell)
		}
	}
}

func (p *Planner) listMoves(ticks int, wish Wish) {
	s := &p.search
	s.moves = s.moves[:0]
	add := func(extra sim.Buttons, cost int) {
		for _, heading := range headings {
			dx, dy := Heading(heading, p.craft.speed(extra))
			s.moves = append(s.moves, move{heading | extra, dx * int32(ticks), dy * int32(ticks), int64(cost * ticks)})
		}
	}
	add(0, wish.Fast)
	if p.craft.SlowButton != 0 {
		add(p.craft.SlowButton, wish.Slow)
	}
}

// extend flies one more leg, which ends at a tick, and leaves the cheapest route to each cell.
func (p *Planner) extend(start route, leg, endTick int, wish Wish) {
	s, ticks := &p.search, int64(p.legs[leg])
	fastest := int64(max(p.craft.Speed, p.craft.SlowSpeed))
	reach := fastest*int64(endTick-p.reactionTicks) + Pixel
	perCell := gridSide << 40 / (2*reach + 1)
	cellOf := func(offset int32) int64 { return min(max((int64(offset)+reach)*perCell>>40, 0), gridSide-1) }
	for i := range s.routes {
		if s.work > maxWork && i > 0 {
			return
		}
		from := &s.routes[i]
		s.gather(from.x, from.y, int32(fastest*ticks))
		for _, m := range s.moves {
			x, y := p.craft.Bounds.Clamp(from.x+m.dx, from.y+m.dy)
			awayX, awayY := int64(sim.Abs(x-wish.X)), int64(sim.Abs(y-wish.Y))
			cost := from.cost + m.cost + (awayX*int64(wish.PullX)+awayY*int64(wish.PullY))*ticks/Pixel
			if m.held != from.held {
				cost += turnCost
			}
			cell := &s.cells[cellOf(y-start.y)*gridSide+cellOf(x-start.x)]
			if cell.found && cell.cost <= cost {
				continue
			}
			unease, hit := s.weigh(from.x, from.y, x, y)
			danger := p.dangerCost(unease, hit, endTick, ticks)
			if cost += danger; cell.found && cell.cost <= cost {
				continue
			}
			*cell = *from
			cell.cost, cell.x, cell.y, cell.found = cost, x, y, true
			cell.moves[leg], cell.held = m.held, m.held
			cell.danger += danger
			cell.legs++
			if hit {
				cell.hitLegs |= 1 << leg
			}
		}
	}
}
