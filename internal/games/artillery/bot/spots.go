package bot

import (
	"gamebox/internal/games/artillery"
	"gamebox/internal/games/artillery/maps"
	"gamebox/internal/sim"
)

// spot is somewhere to stand.
type spot struct {
	x, y    int
	way     int // to walk there: -1, 0 or 1
	stamina int // left on arrival
	worth   int
}

// The distances that it considers walking, each way, in pixels.
var strolls = [...]int{18, 40, 72, 160}

// findSpots lists where the fighter stands, and where it could walk to without a dangerous fall.
func (p *planner) findSpots() {
	s, f := p.now, p.now.Active()
	x, y := f.Feet()
	p.spots = append(p.spots[:0], spot{x: x, y: y, stamina: int(f.Stamina)})
	if !p.mayWalk || f.Airborne {
		return
	}
	for _, way := range [...]int{-1, 1} {
		at, walked := spot{x: x, y: y, way: way, stamina: int(f.Stamina)}, 0
		for _, distance := range strolls {
			before := walked
			for walked < distance && at.stamina > 0 && step(s, &at) {
				if walked++; (int(f.Stride)+walked)%s.Rules.Walk.PixelsPerStamina == 0 {
					at.stamina--
				}
			}
			if walked-before >= maps.TileSize {
				p.spots = append(p.spots, at)
			}
		}
	}
}

// step moves a spot one pixel on, unless that is blocked or near a drop into the water.
func step(s *artillery.State, at *spot) bool {
	// Online, its inputs may land late and carry it this much farther.
	const overshoot = 10
	x, y, ok := s.Footstep(at.x, at.y, at.way)
	if !ok || s.Drowns(floor(s, x, y)) || s.Ground.Fits(x+at.way*overshoot, y) &&
		s.Drowns(floor(s, x+at.way*overshoot, y)) {
		return false
	}
	at.x, at.y = x, floor(s, x, y)
	return true
}

// floor is where feet let go at x, y come to rest, or drown.
func floor(s *artillery.State, x, y int) int {
	for y &^= maps.TileSize - 1; !s.Ground.Bears(x, y) && !s.Drowns(y); {
		y += maps.TileSize
	}
	return y
}

// peril is what it costs to end a turn at a place: the water may reach it, or one blast may drop it in.
func peril(s *artillery.State, x, y int) (cost int) {
	const edgePixels, edgeCost, floodRounds = 20, 4 * healthWorth, 3
	for _, aside := range [...]int{-edgePixels, edgePixels} {
		if s.Drowns(floor(s, x+aside, y-artillery.BodyHeight)) {
			cost += edgeCost
		}
	}
	water := &s.Rules.Water
	for rounds := 1; rounds <= floodRounds; rounds++ {
		rises := min(int(s.Round)+rounds-water.CalmRounds, rounds)
		if rises > 0 && s.Drowns(y+rises*water.RisePixels) {
			return cost + lifeWorth/(rounds*rounds*rounds)
		}
	}
	return cost
}

// findHavens lists places to be carried to: the top of the ground, here and there across the map.
func (p *planner) findHavens() {
	const apart = 9 * maps.TileSize
	s := p.now
	for x := apart / 2; x < s.Map.Width(); x += apart {
		y := floor(s, x, 0)
		if !s.Drowns(y) && sim.Abs(x-p.spots[0].x) > apart/2 {
			p.targets = append(p.targets, target{x: x, y: y, haven: true})
		}
	}
}
