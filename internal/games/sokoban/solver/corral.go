package solver

import "math/bits"

// pushes appends the single pushes, or pulls, that the player can make of some boxes.
func (w *way) pushes(l *layout, boxes set, allowed []uint8, pushes []shift) []shift {
	for at := range boxes.all() {
		pushes = w.pushesOf(l, at, allowed, pushes)
	}
	return pushes
}

func (w *way) pushesOf(l *layout, at spot, allowed []uint8, pushes []shift) []shift {
	turn := uint8(2 * count(!w.pull))
	for sides := l.reached(at); sides != 0; sides &= sides - 1 {
		side := uint8(bits.TrailingZeros8(sides)) & 3
		to := w.next[at][(side^turn)&3]
		if l.free(to) && allowed[to]>>side&1 != 0 && (!w.pull || l.free(w.next[to][side])) {
			pushes = append(pushes, newShift(at, to, side))
		}
	}
	w.ticks += 3
	return pushes
}

// mostFenceTicks bounds the time spent choosing among a position's corrals.
const mostFenceTicks = 20_000

// fencer narrows the choice of boxes. If a corral has work left in it, its boxes can only be pushed inwards,
// and the player can make all those pushes now, then some shortest solution makes one of them first.
type fencer struct {
	*way
	inside  set // the corral's floor and boxes
	members []spot
	fence   set
	best    set
}

func newFencer(w *way) *fencer {
	return &fencer{way: w, inside: w.newSet(), fence: w.newSet(), best: w.newSet()}
}

// urgent gives the boxes worth moving, until the next call. The layout's corrals must be marked.
func (f *fencer) urgent(l *layout) set {
	copy(f.best, l.boxes)
	fewest, end := 4*len(f.goals)+1, f.ticks+mostFenceTicks
	for corral := 1; corral < len(l.ends) && !f.pull && f.ticks < end; corral++ {
		if pushes, ok := f.enclose(l, uint16(playerZone+corral)); ok && pushes < fewest {
			fewest = pushes
			copy(f.best, f.fence)
		}
		f.spend(4*len(f.members) + f.words)
	}
	return f.best
}

// enclose grows a corral by whatever stands in the way of that argument, and counts the pushes into it.
func (f *fencer) enclose(l *layout, zone uint16) (pushes int, ok bool) {
	clear(f.inside)
	clear(f.fence)
	f.members = f.members[:0]
	f.include(l, l.spotsOf(zone)[0])
	unfinished := false
	for done := 0; done < len(f.members); {
		at := f.members[done]
		done++
		unfinished = unfinished || l.free(at) == f.targets.has(at)
		for side, behind := range &f.next[at] {
			ahead := f.next[at][side^2]
			switch {
			case f.isWall(behind) || f.inside.has(behind):
			case l.free(at):
				f.include(l, behind)
			case f.isWall(ahead) || f.open.allowed[ahead]>>side&1 == 0 || !l.free(ahead) && f.inside.has(ahead):
			case l.zone[behind] != playerZone:
				f.include(l, behind)
			case l.zone[ahead] == playerZone:
				return 0, false
			default:
				if f.include(l, ahead); l.free(ahead) {
					f.fence.add(at)
					pushes++
				}
			}
		}
	}
	return pushes, unfinished
}

// include adds a box, or a whole corral.
func (f *fencer) include(l *layout, at spot) {
	if f.inside.has(at) {
		return
	}
	start := len(f.members)
	if l.free(at) {
		f.members = append(f.members, l.spotsOf(l.zone[at])...)
	} else {
		f.members = append(f.members, at)
	}
	for _, member := range f.members[start:] {
		f.inside.add(member)
	}
}
