package artillery

import (
	"gamebox/internal/games/artillery/maps"
	"gamebox/internal/sim"
)

// Units and sizes. Places are in pixels of the map, with Y growing downward, unless they are called fine.
const (
	Fine = 1 << fineBits // fine units in a pixel

	// A body is a box that stands on its feet. A shell leaves from MuzzleHeight above them.
	BodyHalfWidth = maps.BodyHalfWidth
	BodyHeight    = maps.BodyHeight
	MuzzleHeight  = 14

	MaxAngle  = 90   // degrees above level, on the side faced
	FullPower = 1000 // players see a tenth of this: 0 to 100
	MaxWind   = 5    // either way; positive blows to the right

	MaxShells   = 6 // a three-way shot, twice
	TrailPoints = 96
	TrailTicks  = 3 // between the points of a trail

	fineBits = 12
)

// Phase is what a match is doing.
type Phase uint8

// The phases. Each turn runs from Announcing to Settling.
const (
	Picking    Phase = iota // every seat chooses a character, all at once
	Announcing              // a moment to show whose turn it is, and the new wind
	Aiming                  // the seat whose Turn it is walks, aims, uses items and charges
	Flying                  // shells are in the air, or about to be
	Settling                // bodies come to rest
	Ending                  // the result is known: see Winner
	Finished
)

// Fate is whether a fighter is still in the match, or how it left.
type Fate uint8

// The fates.
const (
	Absent Fate = iota // the match has no such seat
	Alive
	KnockedOut // no health left; the body still falls
	Drowned    // it fell off the map, or the water reached it
	Forfeited
)

// NoWinner is the Winner of a draw.
const NoWinner = -1

// State is a match at one tick.
type State struct {
	*Match
	World

	// Ground holds the tiles that still stand. To find what changed, keep a copy and, when
	// GroundStamp differs, compare the first Map.Columns columns with ==.
	Ground maps.Grid

	events *sim.Events // during a Step
}

// Match is what never changes in a match.
type Match struct {
	Rules Rules
	Map   *maps.Map
	Seats int
	Teams bool // the first two seats play the last two; otherwise each seat is its own team

	order []uint8 // the seats, as they take turns
}

// World is everything that changes, but for the ground.
type World struct {
	random      sim.Random
	GroundStamp uint64 // differs whenever Ground does, even across a rollback

	tick       int32
	PhaseTicks int32 // since the phase began
	Turns      int32 // begun so far, so 1 in the first
	Water      int32 // the Y of its surface
	waterGoal  int32

	Fighters [sim.MaxSeats]Fighter
	Shells   [MaxShells]Shell // only those that are Flying count

	ChargeTicks int32 // how long the button has been held, and 0 if it is not: see Charging and Power
	stillTicks  int32 // how long nothing has moved, or nobody has been choosing

	Round  int16 // from 1: it goes up when every seat has had a turn
	Phase  Phase
	Turn   uint8 // the seat whose turn it is
	Wind   int8
	Items  Items // in use this turn
	Winner int8  // the team that won, or NoWinner; from Ending on
	place  uint8 // of Turn, in the order

	volleys  uint8 // still to be fired this turn
	struck   bool  // this turn's shot has hurt a foe
	aimTicks uint8 // how long Up or Down has been held
	turning  uint8 // ticks until a fighter that turned round walks on
}

// Fighter is one seat's character.
type Fighter struct {
	X, Y   int32 // fine; the middle of its feet
	VX, VY int32 // fine a tick, while Airborne

	// Ticks of the match, for animation. HurtTick and FiredTick are 0 for never.
	HurtTick, FiredTick int32
	ActiveTick          int32 // when it last did anything or was hit: fidget some time after
	OutTick             int32 // when it stopped being Alive
	outTurn             int32

	Damage      int32 // dealt to foes
	Shots, Hits int16 // turns on which it fired, and those on which it hurt a foe

	Health, MaxHealth int16
	Stamina           int16 // the most is in Stats
	Angle             int16
	Stride            uint16 // pixels walked, for the walk cycle; it wraps
	Sag               int16  // add to Y when drawing: it eases a step up or down

	Character Character
	Ready     bool // it has picked
	Fate      Fate
	Facing    int8 // -1 for left, 1 for right
	Walking   bool // in this tick
	Airborne  bool
	Heals     uint8 // left in this match
	held      sim.Buttons

	Last Shot
}

// Point is a place in pixels.
type Point struct{ X, Y int16 }

// Shot is a seat's last shot. Its trail grows while the shell flies.
type Shot struct {
	Origin       Point
	Angle, Power int16
	Facing       int8 // 0 until the seat has fired
	Wind         int8
	Items        Items
	Points       uint8 // of the trail
	trail        [TrailPoints]Point
}

// Trail is where the first, middle shell was, every TrailTicks.
func (s *Shot) Trail() []Point { return s.trail[:s.Points] }

// Shell is a shell of the seat whose Turn it is. It looks as that seat's character and the turn's Items say.
type Shell struct {
	X, Y   int32 // fine
	VX, VY int32 // fine a tick; it points this way
	Ticks  int16 // flown
	Flying bool
	armed  bool // it has left its owner's body
}

// Pixel is where the shell is.
func (s *Shell) Pixel() (x, y int) { return int(s.X >> fineBits), int(s.Y >> fineBits) }

// Feet is where the fighter stands, in pixels.
func (f *Fighter) Feet() (x, y int) { return int(f.X >> fineBits), int(f.Y >> fineBits) }

// Muzzle is where its shells start and its aim turns, in pixels.
func (f *Fighter) Muzzle() (x, y int) {
	x, y = f.Feet()
	return x, y - MuzzleHeight
}

// Active is the fighter whose turn it is.
func (w *World) Active() *Fighter { return &w.Fighters[w.Turn] }

// Team is a seat's team: 0 or 1 in a match of teams, and otherwise the seat itself.
func (m *Match) Team(seat int) int {
	if m.Teams {
		return seat / 2
	}
	return seat
}

// Stats are the numbers of a seat's character.
func (s *State) Stats(seat int) *Stats { return &s.Rules.Characters[s.Fighters[seat].Character] }

// Tile is what now stands at any column and row.
func (s *State) Tile(column, row int) maps.Tile { return s.Map.Left(&s.Ground, column, row) }

// Tick implements sim.State.
func (s *State) Tick() int { return int(s.tick) }

// Over implements sim.State.
func (s *State) Over() bool { return s.Phase == Finished }

// Clone implements sim.State.
func (s *State) Clone() sim.State { return &State{Match: s.Match, World: s.World, Ground: s.Ground} }

// CopyFrom implements sim.State. The ground is copied only if it differs.
func (s *State) CopyFrom(other sim.State) {
	from := other.(*State)
	if s.Map != from.Map || s.GroundStamp != from.GroundStamp {
		s.Ground = from.Ground
	}
	s.Match, s.World = from.Match, from.World
}

// Hash implements sim.State. GroundStamp stands for the ground.
func (s *State) Hash() uint64 { return sim.Hash(&s.World) }

// Reseed gives a copy other winds, so that a bot looking ahead does not know the real ones.
func (s *State) Reseed(seed uint64) { s.random = sim.Random(seed) }
