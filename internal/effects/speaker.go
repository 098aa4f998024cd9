package effects

import (
	"slices"

	"gamebox/internal/cabinet"
)

// Speaker plays each sound at most once a tick, so that many explosions do not add up to one very loud one.
type Speaker struct {
	cabinet.Sound
	played []string
}

// Step begins a tick. Call it first in a view's Update.
func (k *Speaker) Step() { k.played = k.played[:0] }

// Play plays a score, unless it has been played in this tick or the name is empty.
func (k *Speaker) Play(name string) {
	if name != "" && !slices.Contains(k.played, name) {
		k.played = append(k.played, name)
		k.Sound.Play(name)
	}
}
