package thunder

import (
	"gamebox/internal/games/shooter"
	"gamebox/internal/sim"
)

// The events of Thunder. X and Y are the centre of what happened, in pixels of the field.
const (
	// Source is a seat.
	SpreadFired = sim.FirstGameEvent + iota
	BeamFired
	Grazed      // at most once a tick; Value is how many bullets
	ShipStruck  // the moment to bomb began
	ShipHurt    // and passed; Value is the health left
	ShipDown    // no health is left
	ShipEntered // it began to fly in
	Bombed      // Value is 1 if that undid a hit
	ItemTaken   // Value is the stages.Item
	ChainBroken // Value is its length

	// Source is an Enemy's ID.
	EnemyFired     // at most once a tick for each
	EnemyHit       // at most once in a few ticks for each; X and Y are where the shot struck
	EnemyDestroyed // Value is its stages.Kind; for a boss, this is the last blast
	Scored         // Value is the points for destroying it
	AttackBegan    // of a boss; Value counts its attacks from 0
	AttackEnded    // Value is the bonus, or 0 if none was earned, or -1 if time ran out
	BossFalling    // its death throes began; Value is its stages.Kind

	BulletCancelled // into points; Source numbers it within the tick, and only a sample of a crowd is reported
	Counted         // a second passed on the offer to continue, or of an attack's last five; Value is those left
	PhaseBegan      // Source is the Phase
)

// The commands of the pattern mode. The other modes ignore them.
const (
	SetRank     = sim.FirstGameCommand + iota // A is from 0 to MaxRank
	TogglePause                               // the field and the ship stand still, or go on
	StepOnce                                  // pauses, and plays one tick
	Restart                                   // clears the field and the count of hits
	Finish                                    // ends the match
)

// What the buttons do. The rest of an input steers, as package shooter describes.
// While State.CanContinue, a fresh press of SpreadButton continues. In an Offer, one of BombButton hurries the count.
const (
	SpreadButton = sim.A
	BeamButton   = sim.B // it wins over the spread
	BombButton   = sim.C
)

// emit reports something that happened at a place, given in units.
func (s *State) emit(kind sim.EventKind, source int, x, y int32, value int) {
	s.events.Add(sim.Event{
		Tick: s.Tick(), Kind: kind, Source: source, X: shooter.Pixels(x), Y: shooter.Pixels(y), Value: value,
		Final: kind == PhaseBegan || kind < sim.FirstGameEvent,
	})
}

func (s *State) emitAtShip(kind sim.EventKind, seat, value int) {
	s.emit(kind, seat, s.Ships[seat].X, s.Ships[seat].Y, value)
}

func (s *State) emitAtEnemy(kind sim.EventKind, e *Enemy, value int) {
	s.emit(kind, int(e.ID), e.X, e.Y, value)
}
