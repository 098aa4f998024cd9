// Package dodge is the rules of Sixty Seconds: an unarmed plane among bouncing bullets, against the clock.
//
// The directions steer, or the axes name a place to fly to (shooter.Toward), and a press of A fires a missile.
// It knows no screen, sound or device. Bots and views read a State's fields and never write them.
package dodge

import (
	"gamebox/internal/bulletml"
	"gamebox/internal/games/shooter"
	"gamebox/internal/sim"
)

// ID is the game's name on the command line and in replays.
const ID = "dodge"

// The modes.
const (
	Classic      = "classic"
	LastStanding = "last-standing"
)

// Sizes, in pixels. Places in the state are in units, shooter.Pixel to a pixel.
const (
	FieldSize = 360 // each way
	PlaneSize = 28  // about how large it is drawn; Rules.Plane.HitRadius is what can be hit
)

// MissileButton fires a missile when it goes down.
const MissileButton = sim.A

// Phase is how far a match has got.
type Phase uint8

// The phases.
const (
	Ready  Phase = iota // the planes can be steered, but the clock and the bullets wait
	Flying              // the clock runs
	Ending              // it is decided: the clock has stopped, and the bullets fly on and harm nobody
	Done
)

// State is a match of Sixty Seconds at one tick.
type State struct {
	*Match
	World
	Bullets *bulletml.Field // each has a shooter.Look

	events *sim.Events // during Step
}

// Match is what never changes. Copies of a state share it.
type Match struct {
	Rules Rules
	Seats int // more than one is last-standing
}

// World is everything that Step changes but the bullets, as one flat value with no padding.
type World struct {
	random sim.Random
	tick   int32

	PhaseTicks int32 // since the phase began
	Clock      int32 // ticks flown; Rules.Run.GoalTicks is the 60 seconds
	Phase      Phase
	_          uint8
	entryWait  int16 // ticks until another bullet may enter

	Planes [sim.MaxSeats]Plane
}

// Plane is one seat's aircraft.
type Plane struct {
	shooter.Ship

	Ticks      int32 // survived, which is the score
	DownTicks  int32 // since it went down, where it stays
	NearMisses int32
	NearTicks  int32 // above 0 for a moment after a near miss, counting down
	Missiles   int32 // left
	Blast      Blast

	Down   bool // hit, or gone
	Gone   bool // the seat forfeited
	firing bool // the button was held in the last tick
	_      uint8
}

// Blast is the spreading ring of a plane's latest missile. No bullet lives inside it.
type Blast struct {
	X, Y   int32
	Radius int32 // 0 when there is none; it grows to Rules.Missile.Radius pixels
}

// Clone implements sim.State.
func (s *State) Clone() sim.State {
	return &State{Match: s.Match, World: s.World, Bullets: s.Bullets.Clone()}
}

// CopyFrom implements sim.State.
func (s *State) CopyFrom(other sim.State) {
	from := other.(*State)
	s.World = from.World
	s.Bullets.CopyFrom(from.Bullets)
}

// Hash implements sim.State.
func (s *State) Hash() uint64 { return sim.Hash(&s.World) ^ s.Bullets.Hash() }

// Hundredths is a time as the clock shows it.
func Hundredths(ticks int) int { return ticks * 100 / sim.TicksPerSecond }
