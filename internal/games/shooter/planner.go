package shooter

import "gamebox/internal/sim"

// skill is how well a planner sees and thinks.
type skill struct {
	reactionTicks int   // from a look to the first move that it can change
	legs          []int // the ticks that each move of a plan lasts; it looks again after the first
	routes        int   // kept after each leg
	berth         int32 // the room that it likes to leave around a threat

	placeBlur   int32 // how far out its idea of a threat's place may be
	headingBlur int32 // and of its velocity, in percent
	overlooks   int   // the percentage of threats that it fails to notice in a full crowd, each for a spell
}

var skills = [...]skill{
	sim.Easy: {
		reactionTicks: 14, legs: []int{10, 10, 10}, routes: 9, berth: 14 * Pixel,
		placeBlur: 6 * Pixel, headingBlur: 25, overlooks: 50,
	},
	sim.Normal: {
		reactionTicks: 10, legs: []int{6, 6, 6, 12}, routes: 12, berth: 14 * Pixel,
		placeBlur: 4 * Pixel, headingBlur: 15, overlooks: 20,
	},
	sim.Hard: {legs: []int{3, 3, 3, 6, 6, 9, 9, 12}, routes: maxRoutes, berth: 12 * Pixel},
}

const (
	maxPlanTicks = 64
	fullCrowd    = 80
	plainSight   = 28 * Pixel // nobody overlooks what is this near
	spellTicks   = 30
	maxThreats   = 2048 // within reach; it is blind to any more
)

// Craft is the ship that a planner flies.
type Craft struct {
	X, Y, Radius int32
	Bounds       Box
	Speed        int32
	SafeTicks    int // for which nothing can hit it

	SlowButton sim.Buttons // if any, it flies at SlowSpeed while this is held
	SlowSpeed  int32
}

// Wish is what a bot would like, danger permitting. Costs are for each tick, on the scale of turnCost.
type Wish struct {
	X, Y         int32 // the place to be
	PullX, PullY int   // the cost of each pixel away from it
	Slow, Fast   int   // the cost of flying with the slow button, and without
}

// Threat is a disc that must not be touched. Like a person, a planner expects it to fly straight on.
type Threat struct{ X, Y, VX, VY, Radius int32 }

// Planner finds a way through threats, and holds each move for some ticks, as a hand does. It never steps a
// state, so it cannot know what is yet to be fired. Whenever it is Due, call Look, See for each threat, and Plan.
type Planner struct {
	skill
	horizon int // ticks from a look to the end of its plan
	random  sim.Random
	salt    uint64

	craft        Craft
	threats      []Threat
	shown, crowd int // how many it was shown in this look, and in the last

	lookTick int
	planned  bool
	plan     [maxPlanTicks]sim.Buttons // from lookTick on
	held     sim.Buttons               // in the tick before that
	panics   [maxPlanTicks]bool        // the ticks at which it finds itself cornered

	search search
}

// NewPlanner returns a planner of a skill. The seed blurs its sight, differently for each seat.
func NewPlanner(level sim.Difficulty, seat int, seed uint64) *Planner {
	// Mixed, so that it shares no numbers with a match of the same seed.
	mixer := sim.Random(^seed + uint64(seat))
	p := &Planner{skill: skills[level], random: sim.Random(mixer.Next()), salt: mixer.Next()}
	p.horizon = p.reactionTicks
	for _, ticks := range p.legs {
		p.horizon += ticks
	}
	return p
}

// Horizon is how many ticks ahead it looks.
func (p *Planner) Horizon() int { return p.horizon }

// Due reports whether it is time for another look.
func (p *Planner) Due(tick int) bool {
	return !p.planned || tick < p.lookTick || tick >= p.lookTick+p.legs[0]
}

// Look begins a look at the field.
func (p *Planner) Look(tick int, craft Craft) {
	gone := tick - p.lookTick
	if gone < 1 || gone > maxPlanTicks {
		gone = maxPlanTicks
	}
	p.held = p.plan[gone-1]
	clear(p.plan[copy(p.plan[:], p.plan[gone:]):])
	clear(p.panics[copy(p.panics[:], p.panics[gone:]):])
	p.lookTick, p.craft, p.threats = tick, craft, p.threats[:0]
	p.shown, p.crowd = 0, p.shown
}

// See shows it a threat.
func (p *Planner) See(t Threat) {
	p.shown++
	room := int64(t.Radius + p.craft.Radius + p.berth)
	closes := func(gap, speed int32) bool {
		if gap < 0 {
			gap, speed = -gap, -speed
		}
		return int64(gap) <= room+max(int64(p.craft.Speed)-int64(speed), 0)*int64(p.horizon)
	}
	if len(p.threats) == maxThreats || !closes(t.X-p.craft.X, t.VX) || !closes(t.Y-p.craft.Y, t.VY) {
		return
	}
	if p.placeBlur > 0 {
		// A straight flier is known by its velocity, so the same ones go unnoticed from look to look.
		spell := sim.Random(p.salt + uint64(t.VX)<<32 + uint64(t.VY) + uint64(p.lookTick/spellTicks))
		noticed := spell.Below(100) >= p.overlooks*min(p.crowd, fullCrowd)/fullCrowd
		if !noticed && !Within(t.X-p.craft.X, t.Y-p.craft.Y, t.Radius+plainSight) {
			return
		}
		drift := (sim.Abs(t.VX) + sim.Abs(t.VY)) / 100 * p.headingBlur
		t.X, t.Y = t.X+p.blur(p.placeBlur), t.Y+p.blur(p.placeBlur)
		t.VX, t.VY = t.VX+p.blur(drift), t.VY+p.blur(drift)
	}
	p.threats = append(p.threats, t)
}

// blur is up to most either way, and usually much less.
func (p *Planner) blur(most int32) int32 {
	more, less := p.random.Below(int(most)+1), p.random.Below(int(most)+1)
	return int32(more - less)
}

// Plan ends a look by choosing the next moves. Those within its reaction time stay as they were.
func (p *Planner) Plan(wish Wish) {
	ship, held := Ship{X: p.craft.X, Y: p.craft.Y}, p.held
	for _, held = range p.plan[:p.reactionTicks] {
		ship.Steer(sim.Held{Buttons: held}, p.craft.speed(held), p.craft.Bounds)
	}
	best, tick := p.findRoute(route{x: ship.X, y: ship.Y, held: held}, wish), p.reactionTicks
	for leg, ticks := range p.legs {
		for range ticks {
			p.plan[tick] = best.moves[leg]
			tick++
		}
	}
	// A hit further off than two legs may yet be avoided by the next look.
	p.panics[p.reactionTicks] = best.hitLegs&0b11 != 0
	p.planned = true
}

// Buttons is what to hold in a tick for which it is not Due.
func (p *Planner) Buttons(tick int) sim.Buttons { return p.plan[tick-p.lookTick] }

// Cornered reports whether, in such a tick, it has just found that it cannot escape a hit.
func (p *Planner) Cornered(tick int) bool { return p.panics[tick-p.lookTick] }

func (c *Craft) speed(held sim.Buttons) int32 {
	if held.Has(c.SlowButton) {
		return c.SlowSpeed
	}
	return c.Speed
}
