package dodge

import (
	"gamebox/internal/games/shooter"
	"gamebox/internal/sim"
)

// The events of Sixty Seconds. X and Y are in pixels of the field. Source is a seat, unless noted.
const (
	PhaseBegan    = sim.FirstGameEvent + iota // Source is the Phase
	BulletEntered                             // Source is 0, and Value its shooter.Look
	NearMiss                                  // at the bullet; Value counts the plane's near misses
	MissileFired                              // Value is how many are left
	NoMissile                                 // the button was pressed with none left
	BulletCleared                             // by a blast; Source numbers them within the tick, and Value is its Look
	PlaneDown                                 // Value is the ticks that it survived
	TenSeconds                                // the clock passed a multiple of ten seconds, which is the Source
	GoalReached                               // the clock reached 60 seconds; Source is 0
)

func (s *State) emit(kind sim.EventKind, source int, x, y int32, value int) {
	s.events.Add(sim.Event{
		Tick: int(s.tick), Kind: kind, Source: source, X: shooter.Pixels(x), Y: shooter.Pixels(y), Value: value,
		Final: kind == PlaneDown || kind == GoalReached || kind == PhaseBegan && Phase(source) >= Ending,
	})
}
