package cabinet

import (
	"embed"
	"slices"

	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// Achievements are a game's, or the box's own.
type Achievements struct {
	Badges embed.FS // a sheet with a sprite named by each ID, at most 16 pixels each way
	List   []Achievement
}

// Achievement is something to earn. Its progress is the best Count so far, or with Part the sum of each part's best.
type Achievement struct {
	ID        string // never changes: progress is kept under it
	Name, How locale.Text
	Medal     Medal
	NotEasy   bool // it takes Normal or Hard

	On    sim.EventKind // when it is counted
	Goal  int           // 0 for 1
	Count func(*Play) int
	Part  func(*Play) string
}

// MatchEnded is an Achievement's On for the result. No game sends it.
const MatchEnded sim.EventKind = 255

// Medal is how hard an achievement is.
type Medal uint8

// The medals.
const (
	Bronze Medal = iota
	Silver
	Gold
)

// Play is an event as one person's seat saw it. No rollback can take it back.
type Play struct {
	sim.Event
	State sim.State // after the event's tick
	Setup *sim.Setup
	Seat  int

	Run     string      // names the match, in however many sittings it is played
	Moments []sim.Event // the match's so far
	Aces    int         // how many of the seat's rivals have been hard bots from the start
}

// Own reports whether the event's source is the seat.
func (p *Play) Own() bool { return p.Source == p.Seat }

// Won reports whether the seat has won the match.
func (p *Play) Won() bool { return p.State.Result().Outcome(p.Seat) == sim.Won }

// Suffered reports whether the seat was the source of a kind of Moment since the stage began.
func (p *Play) Suffered(kind sim.EventKind) bool {
	for _, moment := range slices.Backward(p.Moments) {
		if moment.Kind == sim.StageBegan {
			break
		}
		if moment.Kind == kind && moment.Source == p.Seat {
			return true
		}
	}
	return false
}

// If is a count where something is so, and otherwise nothing.
func If(so bool, count int) int {
	if so {
		return count
	}
	return 0
}
