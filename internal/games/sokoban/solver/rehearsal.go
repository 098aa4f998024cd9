package solver

// rehearsal guides a hunt from the far end in which a box leaves the board on reaching a target, and each
// target lets out one box. Read backwards, the hunt's moves are an order in which to pack.
type rehearsal struct {
	*way
	back  *way // the way that the plan is for
	style style

	exits      set // not yet used
	gone, home int // boxes that have left, and boxes still on the sources
	from       spot
}

// Distances, on which ties are broken. Leaving by an exit comes first, and last of those without moving.
const (
	exitDistance    = 256
	inPlaceDistance = 700
	movingDistance  = 800
	mostOut         = 60
)

func (r *rehearsal) enter(l *layout, key set, f *features) {
	r.exits = key[r.words:]
	r.gone, r.home = len(r.goals)-l.boxes.count(), l.boxes.shared(r.sources)
	f.packed, f.astray = r.gone, r.home
}

func (r *rehearsal) lift(_ set, from spot) { r.from = from }

// out is how far a spot is from the sources.
func (r *rehearsal) out(at spot) int { return int(min(r.back.nearest[at], mostOut)) }

func (r *rehearsal) rate(s *stop, f *features) {
	f.packed, f.astray, f.clashes = r.gone, r.home-r.sources.bit(r.from), 0
	if !r.exits.has(s.at) {
		f.astray += r.sources.bit(s.at)
		f.distance = movingDistance - r.out(s.at) + r.out(r.from)
		return
	}
	f.packed++
	switch pushes := int(s.pushes); {
	case pushes == 0:
		f.distance = inPlaceDistance
	case r.style.exits == longestTrip:
		f.distance = exitDistance - pushes
	case r.style.exits == anyExit:
		f.distance = int(mix(r.style.seed, uint64(r.from))&63 + mix(r.style.seed, ^uint64(s.at))&63)
	case r.style.exits == shortestTrip:
		f.distance = pushes
	case r.style.exits == furthestExit:
		f.distance = exitDistance + pushes - 2*r.out(s.at)
	default:
		f.distance = exitDistance + pushes - 2*r.out(s.at) + int(mix(r.style.seed, uint64(r.from))&7)
	}
}
