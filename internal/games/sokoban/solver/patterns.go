package solver

// mostPerSpot keeps the lookup of patterns cheap.
const mostPerSpot = 1500

// patterns are deadlocks learned so far: boxes that lose, whatever else is on the board,
// if the player is in a certain zone.
type patterns struct {
	*floor
	bySpot []shelf
	bytes  int
}

// shelf holds the patterns with a box on one spot.
type shelf struct {
	folded []uint64 // each one's boxes, in a single word: enough to rule out nearly all
	sets   []set    // each one's boxes and then its zone
}

func (s set) fold() (folded uint64) {
	for _, word := range s {
		folded |= word
	}
	return folded
}

// learn takes the boxes and the player's zone from a layout.
func (p *patterns) learn(l *layout) {
	if p.bySpot == nil {
		p.bySpot = make([]shelf, p.spots)
	}
	pattern := make(set, 2*p.words)
	copy(pattern, l.boxes)
	for _, at := range l.spotsOf(playerZone) {
		pattern[p.words:].add(at)
	}
	p.bytes += 8 * len(pattern)
	for at := range l.boxes.all() {
		if s := &p.bySpot[at]; len(s.sets) < mostPerSpot {
			s.folded, s.sets = append(s.folded, l.boxes.fold()), append(s.sets, pattern)
			p.bytes += 48
		}
	}
}

// matchAt looks only at patterns with a box on one spot.
func (p *patterns) matchAt(boxes set, at, player spot) bool {
	if p.bySpot == nil {
		return false
	}
	s, absent := &p.bySpot[at], ^boxes.fold()
	p.spend(2 + len(s.folded)/6)
	for i, folded := range s.folded {
		if folded&absent == 0 && s.sets[i][:p.words].within(boxes) && s.sets[i][p.words:].has(player) {
			return true
		}
	}
	return false
}
