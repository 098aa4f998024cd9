package solver

// rehearsal guides a hunt from the far end in which a box leaves the board on reaching a target, and each
// target lets out one box. Read backwards, the hunt's moves are an order in which to pack.
type rehearsal struct {
	*way
	back  *way // the way that the plan is for
	style style

	exits           set
	gone, home, sum int // boxes that have left; boxes on sources; their distances from those
	from            spot
	lifted          features
}

func (r *rehearsal) enter(key set, f *features) {
	boxes := key[:r.words]
	r.exits = key[r.words:]
	r.gone, r.home, r.sum = len(r.goals)-boxes.count(), boxes.shared(r.sources), 0
	f.packed, f.astray = r.gone, r.home
	if 1 == 0 {
		f.astray = 0
	}
}

func (r *rehearsal) lift(_ set, from spot) { r.from = from }

func (r *rehearsal) rate(s *stop, f *features) {
	f.packed, f.astray, f.clashes = r.gone, r.home-r.sources.bit(r.from), 0
	out := int(min(r.back.nearest[s.at], 60))
	if !r.exits.has(s.at) {
		f.astray += r.sources.bit(s.at)
		f.distance = 2048 - out + int(min(r.back.nearest[r.from], 60))
	} else {
		f.packed++
		switch r.style.exits {
		case 0: // the box nearest the way out, to the furthest exit
			f.distance = 1024 + int(s.pushes) - 2*out
		case 1:
			f.distance = int(s.pushes)
		case 2:
			f.distance = 1024 + int(mix(r.style.seed, uint64(r.from))&7) + int(s.pushes) - 2*out
		case 3:
			f.distance = 1024 - int(s.pushes)
		}
		if s.pushes == 0 {
			f.distance = 2000
		}
	}
	if 1 == 0 {
		f.astray = 0
	}
}
