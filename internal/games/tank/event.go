package tank

import "gamebox/internal/sim"

// The events of Tanks. X and Y are the centre of what happened, in pixels of the field.
// Source is a tank's slot: the one that fired, for what a shell does to terrain or to another shell.
const (
	Fired = sim.FirstGameEvent + iota // Value is the Direction, as for the next three
	BrickHit
	SteelHit // also the edge of the field, and a base or ring that the shell cannot harm
	SteelBroken
	ShellsCancelled
	ArmourHit // the tank survived
	ShieldHit
	Stunned
	TankSpawned   // its warning flash began
	TankDestroyed // Value is the points scored
	BaseDestroyed
	Slid        // a slide on ice began
	ItemDropped // Value is the ItemKind, as for the next
	ItemTaken
	LifeGained  // by score
	PhaseBegan  // Source is the Phase
	KillCounted // in the tally
	BonusShown  // in the tally

	BoatLost     // the boat took a hit for its tank, a player's or an enemy's
	GunLost      // a player's gun took a hit for its tank, which drops to two stars
	TreesCut     // Value is the shell's Direction
	CutterGained // from now on this player's shells cut trees
	LifeBorrowed // Source is the borrower, and Value the seat that lent it

	// An enemy took an item, in place of ItemTaken. Source is its slot, and Value the ItemKind.
	EnemiesArmoured // helmet or life: all on the field need four hits
	EnemiesArmed    // star: all on the field get fast shells that break steel
	PlayersFrozen   // clock
	PlayersBombed   // grenade
	RingRemoved     // shovel
	EnemyTookGun    // that one gets the top weapon and four hits
	EnemyTookBoat

	// In versus. There BaseDestroyed's Value is the team that lost its base.
	BaseHit     // and still stands; Value is its team
	SuddenDeath // the round's clock ran out: both rings fall
	RoundEnded  // Value is World.RoundWinner. Final
)

func (s *State) emit(kind sim.EventKind, source int, x, y int16, value int) {
	s.events.Add(sim.Event{
		Tick: int(s.tick), Kind: kind, Source: source, X: int(x), Y: int(y), Value: value,
		Final: kind == PhaseBegan || kind == RoundEnded || kind < sim.FirstGameEvent,
	})
}

// emitAt reports something that happened to the tank in a slot.
func (s *State) emitAt(kind sim.EventKind, slot, value int) {
	x, y := s.Tanks[slot].Centre()
	s.emit(kind, slot, x, y, value)
}
