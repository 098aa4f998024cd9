package stages

import "slices"

// startGap is how far a found start keeps from the others, in tiles, where there is room.
const startGap = 4

// StartsFor returns a start place for each seat. Where the stage has too few, the rest
// are found near those that it has. In a versus map the first seats/2 are red's.
func (s *Stage) StartsFor(seats int) []Place {
	if s.Versus {
		half := len(s.Starts) / 2
		return slices.Concat(s.extend(s.Starts[:half], seats/2), s.extend(s.Starts[half:], seats-seats/2))
	}
	return s.extend(s.Starts, seats)
}

func (s *Stage) extend(given []Place, count int) []Place {
	starts := slices.Clone(given)
	for i := 0; len(starts) < count; i++ {
		starts = append(starts, s.startNear(starts[i], slices.Concat(s.Starts, starts, s.Entries)))
	}
	return starts[:count]
}

// startNear finds the best place that a tank could drive to from another, shooting through brick:
// near it, on its row, with little to clear, and off the walls of the bases. At worst it is the same place.
func (s *Stage) startNear(from Place, taken []Place) Place {
	const brickCost, crowdCost, rowCost = 2, 4, 2
	type visit struct {
		Place
		steps int
	}
	var seen [Tiles][Tiles]bool
	best, bestCost, bases := from, Tiles*Tiles, s.Bases()
	for queue := []visit{{from, 0}}; len(queue) > 0 && queue[0].steps < bestCost; queue = queue[1:] {
		at := queue[0]
		bricks, passable := s.Terrain.under(at.Place)
		if at.steps > 0 && (!passable || slices.ContainsFunc(bases, at.overlaps)) {
			continue
		}
		crowd := max(startGap-at.nearest(taken), 0)
		cost := at.steps + bricks*brickCost + crowd*crowdCost + max(at.Y-from.Y, from.Y-at.Y)*rowCost
		if cost < bestCost && at.nearest(taken) >= 2 && at.nearest(bases) >= MinBaseDistance {
			best, bestCost = at.Place, cost
		}
		for _, p := range [...]Place{{at.X - 1, at.Y}, {at.X + 1, at.Y}, {at.X, at.Y - 1}, {at.X, at.Y + 1}} {
			if uint(p.X) < Tiles-1 && uint(p.Y) < Tiles-1 && !seen[p.Y][p.X] {
				seen[p.Y][p.X], queue = true, append(queue, visit{p, at.steps + 1})
			}
		}
	}
	return best
}

// under counts the brick tiles of a block, and reports whether it holds nothing else that blocks a tank.
func (t *Terrain) under(p Place) (bricks int, passable bool) {
	for i := range 4 {
		if tile := t[p.Y+i/2][p.X+i%2]; tile.IsBrick() {
			bricks++
		} else if tile.BlocksTanks() {
			return 0, false
		}
	}
	return bricks, true
}

func (p Place) nearest(others []Place) int {
	least := Tiles
	for _, other := range others {
		least = min(least, p.distance(other))
	}
	return least
}
