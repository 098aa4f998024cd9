package tank

import (
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// Sizes, in pixels of the field.
const (
	CellSize  = 4 // a quarter of a brick tile
	TileSize  = 8
	TankSize  = 16
	FieldSize = stages.Tiles * TileSize
)

const (
	// MaxStars is the top weapon, which breaks steel.
	MaxStars = 3

	// FirstEnemy is the first enemy's slot in World.Tanks. Those before it belong to the seats.
	FirstEnemy = sim.MaxSeats

	// Slots is the number of tanks that a World has room for.
	Slots = FirstEnemy + maxEnemiesOnField

	maxEnemiesOnField = 12
	maxPlayerShells   = 5
	maxShells         = sim.MaxSeats*maxPlayerShells + maxEnemiesOnField
)

// State is a match of Tanks at one tick.
type State struct {
	*Campaign
	World

	events *sim.Events // during Step
}

// Campaign is what never changes in a match. Copies of a state share it.
type Campaign struct {
	Rules      Rules
	Stages     []stages.Stage // each with exactly one of its Starts for each seat
	FirstStage int            // the number shown for Stages[0]
	Seats      int
	Versus     bool // two teams play rounds on Stages[0]; see versus.go
}

// World is everything that Step changes, as one flat value with no padding.
type World struct {
	random sim.Random
	tick   int32

	// The course of the match.
	PhaseTicks  int32 // since the phase began
	BattleTicks int32 // since the curtain opened; it stops when the stage is decided
	StageIndex  int16
	Retries     int16 // left
	Phase       Phase
	Lost        bool // the stage under way, or the match
	BaseDown    bool
	ShellCount  uint8

	// The stage under way.
	Spawned       int16 // how many of the queue have entered
	spawnTicks    int16 // until the next may enter
	drawnInterval int16
	ClockTicks    int16 // while enemies are frozen
	ShovelTicks   int16 // while the ring is steel
	Item          Item
	routes        [targets]plottedRoute
	Terrain       stages.Terrain
	ShovelTeam    uint8 // whose ring that is
	_             uint8

	// In versus.
	toss        uint8 // the team that acts first on this round's even ticks
	decided     bool  // no round follows this one
	Teams       [2]Team
	Round       uint8    // from 0
	RoundWinner uint8    // a team or NoTeam, from the Winning phase until the next Curtain
	RoundEnd    RoundEnd // and why
	SuddenDeath bool

	Players       [sim.MaxSeats]Player
	playersBefore [sim.MaxSeats]Player // as the stage began, for a retry
	Tanks         [Slots]Tank
	shells        [maxShells]Shell // the first ShellCount, oldest first
	ShellsOut     [Slots]uint8     // by the slot that fired them
	_             [4]uint8
}

// Player is what a seat keeps from life to life.
type Player struct {
	Score int32
	Lives int16 // including the one in play
	Stars int16
	Kills [stages.Kinds]int16 // in this stage

	refireTicks int16
	buttons     sim.Buttons // held now
	pressed     sim.Buttons // held now and not a tick ago
	extraLife   bool        // already awarded
	Bonus       bool        // won this stage's bonus for the most kills
	left        bool        // forfeited
	Items       uint8       // taken in this stage
	Might       uint8       // counts stars and guns toward cutting trees; see State.CutsTrees
	boat, gun   bool        // what its tank had when the last stage ended
	Downed      uint8       // rivals destroyed in a versus match
}

// Life is where a tank is between spawning and being gone.
type Life uint8

// A tank's life, in order. Only an Alive tank moves, blocks or can be hit.
const (
	Absent Life = iota
	Spawning
	Alive
	Dying
)

// Tank is a player's or an enemy's tank.
type Tank struct {
	X, Y    int16 // the top left corner
	Facing  Direction
	Life    Life
	Kind    stages.Kind // enemies only, as is Carrier
	Carrier bool
	Moving  bool  // it drove on its last step
	Hits    uint8 // left before it is destroyed; in 1990 any kind of enemy may have up to four
	Boat    bool
	Gun     bool // a player's takes the next hit; an enemy's fires fast shells that break steel

	Timer       int16 // ticks left of Spawning or Dying
	ShieldTicks int16
	StunTicks   int16
	Slide       int16 // pixels of sliding left, on ice
	carry       int16 // sixtieths of a pixel not yet driven

	mind
}

// Shell is a shell in flight, or bursting where it hit.
type Shell struct {
	X, Y        int16 // the centre
	Speed       int16 // pixels a second
	carry       int16 // sixtieths of a pixel not yet flown
	ImpactTicks int16 // left, once it has hit
	Facing      Direction
	Owner       uint8 // the slot that fired it
	Flying      bool
	BreaksSteel bool
	CutsTrees   bool
	_           uint8
}

// Shells lists the shells that are flying or bursting.
func (w *World) Shells() []Shell { return w.shells[:w.ShellCount] }

// Stage is the stage under way.
func (s *State) Stage() *stages.Stage { return &s.Stages[s.StageIndex] }

// Tick implements sim.State.
func (s *State) Tick() int { return int(s.tick) }

// Over implements sim.State.
func (s *State) Over() bool { return s.Phase == Finished }

// Result implements sim.State. Of equal scores the quicker is better.
func (s *State) Result() sim.Result {
	result := make(sim.Result, s.Seats)
	for seat := range result {
		team, place := s.TeamOf(seat), 0
		if s.Over() {
			place = 1
			if s.Lost || s.Leader() == 1-team {
				place = 2
			}
		}
		result[seat] = sim.Standing{Team: team, Place: place, Score: int(s.Players[seat].Score), TieBreak: -s.Tick()}
	}
	return result
}

// Clone implements sim.State.
func (s *State) Clone() sim.State { return &State{Campaign: s.Campaign, World: s.World} }

// CopyFrom implements sim.State.
func (s *State) CopyFrom(other sim.State) {
	from := other.(*State)
	s.Campaign, s.World = from.Campaign, from.World
}

// Hash implements sim.State.
func (s *State) Hash() uint64 { return sim.Hash(&s.World) }

// Reseed gives a copy a different future, so that a bot looking ahead does not know the real one.
func (s *State) Reseed(seed uint64) { s.random = sim.Random(seed) }
