// Package bot plays Artillery as a person does: it looks for a shot, walks, uses items, sweeps its aim and charges.
//
// It reads the state and never writes it, and knows nothing of the winds to come.
package bot

import (
	"gamebox/internal/games/artillery"
	"gamebox/internal/sim"
)

// skill is how well a bot plays.
type skill struct {
	// Its first shot at a foe is off by half to all of misjudged, out of FullPower. It then corrects too
	// little or too much, and keeps about kept percent of the error. Its hand adds up to tremor to every shot.
	misjudged, kept, tremor int

	windSense int // it takes the wind for up to this many points more or less than it is
	angleStep int // degrees between the angles that it weighs
	rehearsed int // how many of its best shots it plays out in its head
	mostItems int // on one shot
	itemOneIn int // how seldom it thinks of items at all
}

var skills = [...]skill{
	sim.Easy: {
		misjudged: 170, kept: 80, tremor: 120, windSense: 2,
		angleStep: 4, rehearsed: 2, mostItems: 1, itemOneIn: 2,
	},
	sim.Normal: {
		misjudged: 120, kept: 60, tremor: 65, windSense: 1,
		angleStep: 2, rehearsed: 4, mostItems: 2, itemOneIn: 1,
	},
	sim.Hard: {
		misjudged: 45, kept: 40, tremor: 34,
		angleStep: 1, rehearsed: 8, mostItems: 3, itemOneIn: 1,
	},
}

// The pace at which it acts, in ticks.
const (
	ponderTicks = 20 // before it moves
	itemTicks   = 16 // between items
	steadyTicks = 12 // between aiming and charging
	sweepTicks  = 3  // between moves of the aim
	sweepMost   = 4  // degrees in one move
	stuckTicks  = 45 // of getting nowhere, before it stops walking
	resendTicks = 30 // for a command to show in the state, before it is given up
	hurryTicks  = 6 * sim.TicksPerSecond
)

type bot struct {
	skill
	seat   int
	random sim.Random
	slips  [sim.MaxSeats]int // how far it misjudges the power for each foe

	turn    int32 // the one that all below is for
	planner planner
	plan    plan
	task    task
	wait    int // ticks before it goes on
	angle   int // asked for so far
	lastX   int
	stuck   int
	walks   int
	asked   artillery.Items
	held    int // ticks of charging
}

// task is the part of its turn that a bot has reached.
type task uint8

const (
	thinking task = iota
	walking
	equipping
	aiming
	charging
)

// New returns a bot for one seat.
func New(level sim.Difficulty, seat int, seed uint64) sim.Bot {
	b := &bot{skill: skills[level], seat: seat, random: sim.Random(seed ^ uint64(seat+1)<<48)}
	for foe := range b.slips {
		b.slips[foe] = b.misjudged/2 + b.random.Below(b.misjudged/2)
	}
	return b
}

// Input implements sim.Bot.
func (b *bot) Input(state sim.State) sim.Input {
	s := state.(*artillery.State)
	if b.wait > 0 {
		b.wait--
	}
	if s.Phase == artillery.Picking {
		return b.pick(s)
	}
	if int(s.Turn) != b.seat || s.Phase != artillery.Aiming || s.Active().Fate != artillery.Alive {
		b.turn = 0
		return sim.Input{}
	}
	if b.turn != s.Turns {
		b.turn, b.walks, b.asked = s.Turns, 0, 0
		b.think(s)
	}
	switch b.task {
	case thinking:
		b.decide(s)
	case walking:
		return b.walk(s)
	case equipping:
		return b.equip(s)
	case aiming:
		return b.aim(s)
	case charging:
		return b.charge(s)
	}
	return sim.Input{}
}

// pick takes a character at random, and one that nobody else has settled on if it can.
func (b *bot) pick(s *artillery.State) sim.Input {
	// One seat at a time, so that bots see each other's choice.
	if s.Fighters[b.seat].Ready || b.wait > 0 || s.Tick() < b.seat*itemTicks/2 {
		return sim.Input{}
	}
	choice := artillery.Character(b.random.Below(int(artillery.Characters)))
	for b.taken(s, choice) {
		choice = artillery.Character(b.random.Below(int(artillery.Characters)))
	}
	b.wait = resendTicks
	return sim.Input{Command: sim.Command{Kind: artillery.Pick, A: int16(choice), B: 1}}
}

func (b *bot) taken(s *artillery.State, character artillery.Character) bool {
	for seat := range s.Seats {
		if f := &s.Fighters[seat]; f.Ready && f.Character == character {
			return true
		}
	}
	return false
}

func (b *bot) think(s *artillery.State) {
	wind := int(s.Wind) + b.spread(b.windSense)
	mostItems := 0
	if b.random.OneIn(b.itemOneIn) {
		mostItems = b.mostItems
	}
	mayWalk := b.walks == 0 && s.TicksLeft() > 2*hurryTicks
	b.planner.begin(s, &b.skill, outlook{wind, mostItems, mayWalk, b.random.Next()})
	b.task, b.wait = thinking, ponderTicks
}

func (b *bot) decide(s *artillery.State) {
	if done := b.planner.advance(); (!done || b.wait > 0) && s.TicksLeft() > hurryTicks {
		return
	}
	b.plan, b.stuck, b.wait = b.planner.best, 0, 0
	b.angle, b.task = int(s.Active().Angle), walking
}

// spread is a number from -most to most, more often near 0.
func (b *bot) spread(most int) int { return b.random.Below(most+1) + b.random.Below(most+1) - most }
