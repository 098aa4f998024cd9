package netcode

// Trail says when a client sends the small packets that follow each change of its input.
type Trail struct{ left, quietFor int }

// Changed begins a trail.
func (t *Trail) Changed() { *t = Trail{left: trailPackets} }

// Quiet notes a tick in which nothing changed, and reports whether a packet is due.
func (t *Trail) Quiet() bool {
	if t.quietFor++; t.left == 0 || t.quietFor < trailGapTicks {
		return false
	}
	*t = Trail{left: t.left - 1}
	return true
}
