package controls

import "slices"

// DefaultRewindKey turns time back, for every player at the keyboard, until they choose another.
const DefaultRewindKey Key = "B"

// Rewinding reports whether anyone holds the rewind key, or a pad's left shoulder.
func (c *Controls) Rewinding() bool {
	return slices.Contains(c.keys, c.RewindKey) ||
		slices.ContainsFunc(c.pads, func(p padState) bool { return p.Shoulder })
}

// BindRewind makes a key the one that rewinds. If it steers or fires, the first free letter does instead.
func (c *Controls) BindRewind(key Key) {
	// There are more of them than bindings.
	const letters = "BNVQEOYUIJKLMRXZCFGHWASD"
	for i := 0; c.IsBound(key); i++ {
		key = Key(letters[i : i+1])
	}
	c.RewindKey = key
}
