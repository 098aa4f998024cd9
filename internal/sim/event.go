package sim

// EventKind says what happened. Games number theirs from FirstGameEvent.
type EventKind uint8

// The events that the box itself reacts to. Their Source is an index into Setup.Levels.
const (
	StageBegan   EventKind = iota
	StageCleared           // Value is the ticks that it took
	LevelOpened            // here Source is an index into Game.Modes, and Value that mode's level, from 1
	FirstGameEvent
)

// Event is something that happened in a Step, for sound and effects to react to.
// Tick, Kind and Source identify it when a tick is played again.
type Event struct {
	Tick   int
	Kind   EventKind
	Source int // who or what caused it
	X, Y   int // where, in the game's units
	Value  int

	// Final marks an event that must never be taken back, such as a defeat. Online it waits to be confirmed.
	Final bool
}

// Events collects the events of one or more steps. Reuse it, and Step allocates nothing.
type Events []Event

// Add records an event, unless nobody is listening.
func (e *Events) Add(event Event) {
	if e != nil {
		*e = append(*e, event)
	}
}
