package cabinet

import (
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// Round is how a party cup words a game's sim.Round.
type Round struct {
	Goal  locale.Text
	Score locale.Text // with a # for the merit's score, in at most 20 bytes

	// Absent names the signs of the legend that the round leaves out.
	Absent []locale.Text

	// Timed says that the round is played against its limit, so the cup shows that from the start.
	Timed bool

	// TurnsLeft, in a round of so many turns each, is shown in its place.
	TurnsLeft func(sim.State) int
}

// Medley is a View that shows other cabinets' games in turn.
type Medley interface {
	Act(state sim.State) Act

	// GiveUp takes the players at this screen out of the game under way.
	GiveUp()
}

// Act is the game that a medley has come to. The controls follow it.
type Act struct {
	Cabinet *Cabinet
	Mode    string
	Playing bool        // rather than coming up, or over
	Label   locale.Text // for the window's title
}
