package cabinet

import (
	"gamebox/internal/canvas"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// Ghost is a recorded run that the player races, on its setup and in its seat.
type Ghost struct {
	State sim.State // at the player's tick, or at its own last. It is nil while there is none to show
	Seat  int
	Final sim.Standing // how its run ended
}

// Haunted is a View that shows a ghost's player, while both are on the same stage.
type Haunted interface {
	// Haunt runs before each Draw of a race.
	Haunt(Ghost)
}

// Haunting, embedded in a view, makes it Haunted.
type Haunting struct{ Ghost Ghost }

// Haunt implements Haunted.
func (h *Haunting) Haunt(ghost Ghost) { h.Ghost = ghost }

// GhostTint makes a player's sprite a ghost's.
var GhostTint = canvas.Color{R: 0xb0, G: 0xf0, B: 0xff, A: 0xa0}

// Lead is how a player stands against a ghost.
type Lead struct {
	Ahead int // below 0 when behind
	Text  locale.Text
}
