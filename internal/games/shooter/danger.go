package shooter

import "gamebox/internal/sim"

const (
	// Danger is weighed in sixteenths of a pixel, so that products of four lengths fit 64 bits.
	coarse = 12

	// A threat that flies further than this in a leg, in those units, is too fast to plan for.
	maxSweep = 1 << 14

	hitCost   = 2_000_000
	brushCost = 1500 // for a tick at the very edge of a hit; it falls away quickly with the room left
	fullBrush = 1 << 8

	// Danger this many ticks off counts half, since much may change by then.
	halfTicks = 16
)

// sweep is the path of a threat during one leg, in coarse units.
type sweep struct {
	x, y, dx, dy int32
	reachX       int32 // from the middle of the path to the side of a box around it and its berth
	reachY       int32
	hit, berth   int32 // squared distances from the craft
}

// sweepThreats lists the threats that any route could come near in a leg.
func (p *Planner) sweepThreats(fromTick, ticks int) {
	s := &p.search
	s.sweeps = s.sweeps[:0]
	if fromTick+ticks <= p.craft.SafeTicks {
		return
	}
	area := Box{s.routes[0].x, s.routes[0].y, s.routes[0].x, s.routes[0].y}
	for _, r := range s.routes {
		area = Box{min(area.Left, r.x), min(area.Top, r.y), max(area.Right, r.x), max(area.Bottom, r.y)}
	}
	area = area.Inset(-max(p.craft.Speed, p.craft.SlowSpeed) * int32(ticks))
	middleX, middleY := (area.Left+area.Right)>>(coarse+1), (area.Top+area.Bottom)>>(coarse+1)
	halfX, halfY := (area.Right-area.Left)>>(coarse+1), (area.Bottom-area.Top)>>(coarse+1)
	after := func(place, speed int32, ticks int) int32 {
		return int32((int64(place) + int64(speed)*int64(ticks)) >> coarse)
	}
	for _, t := range p.threats {
		w := sweep{
			x: after(t.X, t.VX, fromTick), y: after(t.Y, t.VY, fromTick),
			dx: after(0, t.VX, ticks), dy: after(0, t.VY, ticks),
		}
		hit := (t.Radius + p.craft.Radius + Pixel/4) >> coarse
		berth := hit + p.berth>>coarse
		w.reachX, w.reachY = sim.Abs(w.dx)/2+berth, sim.Abs(w.dy)/2+berth
		if w.touches(middleX, middleY, halfX, halfY) && max(w.reachX, w.reachY) < maxSweep {
			w.hit, w.berth = hit*hit, berth*berth
			s.sweeps = append(s.sweeps, w)
		}
	}
	s.work += len(p.threats)
}

func (w *sweep) touches(x, y, halfX, halfY int32) bool {
	return max(sim.Abs(w.x+w.dx>>1-x)-w.reachX-halfX, sim.Abs(w.y+w.dy>>1-y)-w.reachY-halfY) <= 0
}

// gather lists the sweeps that a craft could come near from one place.
func (s *search) gather(x, y, reach int32) {
	s.near = s.near[:0]
	for i := range s.sweeps {
		if w := &s.sweeps[i]; w.touches(x>>coarse, y>>coarse, reach>>coarse, reach>>coarse) {
			s.near = append(s.near, *w)
		}
	}
	s.work += len(s.sweeps)
}

// weigh flies straight past the near threats. Each adds up to fullBrush of unease, by how close it comes.
func (s *search) weigh(fromX, fromY, toX, toY int32) (unease int64, hit bool) {
	fromX, fromY = fromX>>coarse, fromY>>coarse
	moveX, moveY := toX>>coarse-fromX, toY>>coarse-fromY
	for i := range s.near {
		w := &s.near[i]
		x, y, dx, dy := int64(w.x-fromX), int64(w.y-fromY), int64(w.dx-moveX), int64(w.dy-moveY)
		closing, span := -(x*dx + y*dy), dx*dx+dy*dy
		gap := x*x + y*y // squared, at its least
		if closing >= span {
			gap += span - 2*closing
		} else if closing > 0 {
			if (gap-int64(w.berth))*span >= closing*closing {
				continue
			}
			gap -= closing * closing / span
		}
		if gap <= int64(w.hit) {
			s.work += i
			return 0, true
		}
		if gap < int64(w.berth) {
			depth := (int64(w.berth) - gap) * fullBrush / int64(w.berth-w.hit)
			unease += depth * depth * depth / (fullBrush * fullBrush)
		}
	}
	s.work += len(s.near)
	return unease, false
}

func (p *Planner) dangerCost(unease int64, hit bool, endTick int, ticks int64) int64 {
	cost := unease * brushCost * ticks / fullBrush
	if hit {
		cost = hitCost
	}
	if cost == 0 {
		return 0
	}
	return cost * halfTicks / int64(halfTicks+endTick-p.reactionTicks)
}
