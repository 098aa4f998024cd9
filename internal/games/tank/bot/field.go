package bot

import "gamebox/internal/games/tank"

const unreached = 1 << 14

// A field holds, for each spot, the cheapest way to any of a set of marked spots.
type field struct {
	cost  [spotCount]int16
	goal  [spotCount]goal           // what that way ends at
	ends  [spotCount]bool           // the way ends here,
	faces [spotCount]tank.Direction // facing this way
	toll  [spotCount]int16          // added for driving onto a spot
	stay  [spotCount]int16          // added for ending the way on it

	// The spots whose neighbours are yet to be looked at: a ring, which holds each once at most.
	queue      [1024]spot
	queued     [spotCount]bool
	head, tail uint
}

func (f *field) clear() {
	for at := range f.cost {
		f.cost[at] = unreached
	}
	f.toll, f.stay = [spotCount]int16{}, [spotCount]int16{}
}

// mark offers a spot as an end, at a cost that says how little is gained there.
func (f *field) mark(at spot, cost int, why goal, facing tank.Direction) {
	if cost += int(f.toll[at] + f.stay[at]); cost < int(f.cost[at]) {
		f.cost[at], f.goal[at], f.ends[at], f.faces[at] = int16(cost), why, true, facing
		f.push(at)
	}
}

func (f *field) push(at spot) {
	if !f.queued[at] {
		f.queued[at], f.queue[f.tail%uint(len(f.queue))] = true, at
		f.tail++
	}
}

// spread works outward from the marks. Its work is capped, which at worst leaves some ways longer than need be.
func (f *field) spread(g *ground) {
	const maxVisits = 8 * tank.Spots * tank.Spots
	for visits := 0; f.head != f.tail; f.head++ {
		to := f.queue[f.head%uint(len(f.queue))]
		f.queued[to] = false
		if visits++; visits > maxVisits {
			continue
		}
		onward := int(f.cost[to]) + int(f.toll[to])
		for d, entry := range &g.entry[to] {
			if entry == 0 {
				continue
			}
			if from, cost := to-spotSteps[d], onward+int(entry); cost < int(f.cost[from]) {
				f.cost[from], f.goal[from], f.ends[from] = int16(cost), f.goal[to], false
				f.push(from)
			}
		}
	}
}

// next is the way to go from a spot, preferring straight on. It reports false where there is none.
func (f *field) next(g *ground, from spot, facing tank.Direction) (tank.Direction, bool) {
	best, bestCost := facing, unreached
	for quarters := range 4 {
		d := facing.Turned(quarters)
		to := from + spotSteps[d]
		if to < 0 || to >= spotCount || g.entry[to][d] == 0 {
			continue
		}
		if cost := int(f.cost[to]) + int(f.toll[to]) + int(g.entry[to][d]); cost < bestCost {
			best, bestCost = d, cost
		}
	}
	return best, bestCost < unreached
}
