package tank

import "gamebox/internal/games/tank/stages"

const (
	// Spots is how many places a tank can stand on the grid, along each side of the field.
	Spots = stages.Tiles - 1

	// NoRoute is the cost of a spot from which the target cannot be reached.
	NoRoute = 0xffff

	brickCost = 2 // for each brick tile under a spot, where an open step costs 1

	// A firing place costs this much for each tile between it and the base. It is
	// more than the dearest step, so an enemy that can get closer does.
	rangeCost = 2 + 4*brickCost

	routeLifeTicks = 45
)

// Route holds, for each spot by row and column, the cost of getting from there to a target.
type Route [Spots][Spots]uint16

type target uint8

const (
	toBase target = iota
	toPlayers
	targets
)

type plottedRoute struct {
	costs Route
	era   uint16 // when it was plotted, counted in route lives from 1
}

// route returns the way to a target, plotting it afresh if it has gone stale.
func (s *State) route(to target) *Route {
	plotted := &s.routes[to]
	era := uint16(s.tick/routeLifeTicks)&0x7fff + 1
	if plotted.era == era {
		return &plotted.costs
	}
	plotted.era = era
	costs := &plotted.costs
	costs.Clear()
	if to == toBase {
		s.markFiringPlaces(costs)
	} else {
		for _, t := range s.Tanks[:s.Seats] {
			if t.Life != Absent {
				costs[(t.Y+TileSize/2)/TileSize][(t.X+TileSize/2)/TileSize] = 0
			}
		}
	}
	costs.Spread(&s.Terrain)
	return costs
}

// markFiringPlaces marks the spots in line with the base that no steel shields it from.
func (s *State) markFiringPlaces(costs *Route) {
	base := s.Stage().Base
	for d := range Direction(4) {
		dx, dy := d.Delta()
		for tiles := 2; ; tiles++ {
			x, y := base.X+int(dx)*tiles, base.Y+int(dy)*tiles
			if x < 0 || y < 0 || x >= Spots || y >= Spots {
				break
			}
			centreX, centreY := centreOf(stages.Place{X: x, Y: y})
			if s.Sight(centreX, centreY, d.Turned(2), int16(tiles*TileSize), true) != stages.Base {
				break
			}
			if spotCost(&s.Terrain, x, y) != 0 {
				costs[y][x] = uint16(tiles * rangeCost)
			}
		}
	}
}

// Clear forgets every way. Set the cost of the target's spots next, then Spread.
func (r *Route) Clear() {
	for x := range r[0] {
		r[0][x] = NoRoute
	}
	for y := range r {
		r[y] = r[0]
	}
}

// spotCost is the cost of driving off a spot and so, on the way, of getting onto it. It is 0 where no tank can go.
func spotCost(terrain *stages.Terrain, x, y int) uint16 {
	cost := uint16(1)
	for _, tile := range [...]stages.Tile{terrain[y][x], terrain[y][x+1], terrain[y+1][x], terrain[y+1][x+1]} {
		if tile.IsBrick() {
			cost += brickCost
		} else if tile.BlocksTanks() {
			return 0
		}
	}
	return cost
}

// Spread works outward from the spots that have a cost, until each holds its cheapest way to one of them.
func (r *Route) Spread(terrain *stages.Terrain) {
	type spot struct{ x, y uint8 }
	var (
		queue      [1024]spot // a ring; a spot is in it once at most
		queued     [Spots][Spots]bool
		costs      [Spots][Spots]uint16
		head, tail uint
	)
	push := func(x, y int) {
		if !queued[y][x] {
			queued[y][x], queue[tail%uint(len(queue))] = true, spot{uint8(x), uint8(y)}
			tail++
		}
	}
	for y := range Spots {
		for x := range Spots {
			if costs[y][x] = spotCost(terrain, x, y); r[y][x] != NoRoute {
				push(x, y)
			}
		}
	}
	for ; head != tail; head++ {
		from := queue[head%uint(len(queue))]
		queued[from.y][from.x] = false
		for d := range Direction(4) {
			x, y, inside := neighbour(int(from.x), int(from.y), d)
			if inside && costs[y][x] != 0 && r[from.y][from.x]+costs[y][x] < r[y][x] {
				r[y][x] = r[from.y][from.x] + costs[y][x]
				push(x, y)
			}
		}
	}
}

// Downhill is the way to go from a spot, preferring straight on. It reports false if no neighbour is closer.
func (r *Route) Downhill(x, y int, facing Direction) (Direction, bool) {
	best, bestCost := facing, r[y][x]
	for quarters := range 4 {
		d := facing.Turned(quarters)
		if nextX, nextY, inside := neighbour(x, y, d); inside && r[nextY][nextX] < bestCost {
			best, bestCost = d, r[nextY][nextX]
		}
	}
	return best, bestCost < r[y][x]
}

func neighbour(x, y int, d Direction) (nextX, nextY int, inside bool) {
	dx, dy := d.Delta()
	nextX, nextY = x+int(dx), y+int(dy)
	return nextX, nextY, uint(nextX) < Spots && uint(nextY) < Spots
}
