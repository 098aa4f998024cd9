package thunder

import (
	"gamebox/internal/bulletml"
	"gamebox/internal/games/shooter"
	"gamebox/internal/games/thunder/stages"
	"gamebox/internal/sim"
)

// Sizes and limits. Places and speeds in a World are in shooter's units, and are the middle of the thing.
const (
	FieldWidth  = stages.FieldWidth // in pixels
	FieldHeight = stages.FieldHeight
	ScrollSpeed = shooter.Pixel // how far the scenery moves in a tick, and with it what stands on it

	MaxSeats   = 2
	MaxPower   = 4
	MaxBombs   = 6
	MaxRank    = 100
	MaxEnemies = 64

	maxShots   = 192
	maxPickups = 48
)

// World is everything that Step changes besides the bullets, as one flat value with no padding.
type World struct {
	Course
	Fight   Fight
	Ships   [MaxSeats]Ship
	enemies [MaxEnemies]Enemy
	shots   [maxShots]Shot
	pickups [maxPickups]Pickup
}

// Course is how far a match has got.
type Course struct {
	tick       int32
	PhaseTicks int32 // since the phase began
	Scroll     int32 // ticks that the scenery has moved, from the top of the stage; it goes on during a boss
	Clock      int32 // the time in the stage's table; it waits for a boss
	StageTicks int32 // since the stage began
	StageIndex int16
	Continues  int16 // left
	Rank       int16 // from 0 to MaxRank: the patterns' $rank, in hundredths
	Phase      Phase
	resume     Phase // what an offer to continue interrupted
	Lost       bool
	Paused     bool // in the pattern mode
	_          [2]uint8

	nextEntry                          int32 // the first of the table that has not begun
	lastID                             int32
	enemyCount, shotCount, pickupCount int32
}

// Enemies lists the enemies, oldest first. Some may be just outside the field.
func (w *World) Enemies() []Enemy { return w.enemies[:w.enemyCount] }

// Shots lists what the ships have fired.
func (w *World) Shots() []Shot { return w.shots[:w.shotCount] }

// Pickups lists the items adrift.
func (w *World) Pickups() []Pickup { return w.pickups[:w.pickupCount] }

// Phase is where a match is in its course.
type Phase uint8

// The phases. Rules.Flow gives their lengths.
const (
	Ready           Phase = iota // the stage's title, then "ready", while the ships fly in
	Battle                       // mid-bosses and bosses included
	Warning                      // before a boss; the ships fly and fire
	Cleared                      // "stage clear", and each ship's ClearBonus
	FlyingOut                    // the ships leave by the top
	Congratulations              // after the last stage
	Offer                        // to continue; the field stands still, and State.SecondsToContinue counts down
	GameOver
	Finished
)

// Life is what a ship is doing.
type Life uint8

// A ship's life. Only a Flying ship steers, fires or can be hit.
const (
	Absent   Life = iota // no such seat, or it has left
	Entering             // flying in from below
	Flying
	Struck  // hit a moment ago, and held still: a bomb now undoes it
	Down    // destroyed; it returns with a continue, or at the next stage if its partner gets there
	Leaving // flying out
)

// Ship is a seat's craft and its score.
type Ship struct {
	shooter.Ship
	Score      int32
	ClearBonus int32 // for the stage just cleared, already in Score
	Grazes     int32
	Hits       int32 // taken; the pattern mode counts these and takes no health
	Kills      int32
	Chain      int32 // kills in a row, which Multiplier turns into points
	BestChain  int32

	BombX, BombY int32 // where its last bomb went off
	BombTicks    int16 // left of that blast, which lasts Rules.Bomb.Ticks and clears the whole field

	LifeTicks  int16 // since Life changed, up to a few minutes
	SafeTicks  int16 // left, in which nothing hurts it
	ChainTicks int16 // left before the chain breaks, out of Rules.Score.ChainTicks
	Health     int16 // out of Rules.Ship.Health
	Bombs      int16
	Power      int16 // from 0 to MaxPower
	reload     int16

	Life    Life
	Focused bool // the beam is held: it is slow, and shows its hit box
	buttons sim.Buttons
	pressed sim.Buttons // held now and not a tick ago
}

// Enemy is one enemy, which may be a boss.
type Enemy struct {
	ID                int32 // from 1, and never used again
	X, Y              int32
	VX, VY            int32 // its last move
	Age               int32 // in ticks
	Health, MaxHealth int32 // for a boss, of the attack under way

	row          int32 // in the stage's table
	homeX, homeY int32 // what its path is measured from
	heading      sim.Angle
	gun          bulletml.EmitterID // 0 while it rests

	FlashTicks int16 // left, after a shot struck it
	Kind       stages.Kind
	side       int8 // 1 if its path bends to the right, -1 if to the left
	Drop       stages.Item
	seen       bool  // it has been inside the field
	rest       uint8 // ticks until its pattern starts again
	hitWait    uint8 // ticks until a hit is next reported
}

// FightStep is where a boss fight is.
type FightStep uint8

// The steps. A boss can be hurt only while Attacking.
const (
	NoFight   FightStep = iota
	Arriving            // it flies in; touching it does no harm yet
	Attacking           // until the attack's health or time runs out
	Shifting            // between two attacks
	Falling             // its death throes, which last Rules.Boss.FallTicks, or a quarter of that for a mid-boss
	Escaping            // a mid-boss outlasted its last attack
)

// Fight is the fight with a boss or a mid-boss. State.Boss is that enemy, and State.Attack its row.
type Fight struct {
	ID              int32 // of the Enemy
	Ticks           int32 // since the step began
	Attack, Attacks int16 // the one under way or coming, from 0, and how many there are
	Met             int16 // bosses and mid-bosses so far in this stage
	Step            FightStep
	Spoiled         bool // a ship was hurt or bombed during this attack, which forfeits its bonus
}

// ShotKind is a kind of shot.
type ShotKind uint8

// The kinds.
const (
	Spread ShotKind = iota // one of the three
	Wing                   // one of those that power adds beside them
	Beam                   // a length of beam; one follows another with no gap if drawn BeamLength long
)

// BeamLength is in pixels.
const BeamLength = 32

// Shot is a ship's shot in flight.
type Shot struct {
	X, Y, VX, VY int32
	Kind         ShotKind
	Seat         uint8
	Power        uint8 // the ship's when it fired
	_            uint8
}

// Pickup is an item adrift.
type Pickup struct {
	X, Y int32
	Age  int16 // in ticks
	Item stages.Item
	_    uint8
}
