package solver

import "gamebox/internal/sim"

// What a move adds to the weight of its path, unless an advisor named it.
const (
	ownWeight   = 1 // the best move of its box
	otherWeight = 2
	batchWeight = 1 // more, for each batch of others before it
)

// style is the temperament of one hunt. A level that holds up one for minutes often yields to the next at once,
// so hunts are short and their styles vary.
type style struct {
	seed uint64 // breaks ties

	pull     bool // from the goals back to the start
	planned  bool // or else any box on a target is progress
	layered  bool // the plan leaves the order free where it can
	exits    exitChoice
	sinks    bool  // an exit lets out any number of boxes
	patience int64 // for the rehearsal, in ticks without progress

	parking parking
	urgency urgency
	eighths int  // how much of the plan, or of the boxes, urgency is about
	loops   bool // closed loops make cells
	fenced  bool // corrals narrow the choice of boxes
	lumped  bool // a zone and a blocker count the same, rather than zones first
	local   bool // a box's best move weighs less if the last move made room for it
}

// parking says which of a box's otherwise equal moves comes first.
type parking uint8

const (
	awayFromTargets parking = iota
	fewestPushes
	towardsTargets
)

// urgency says which boxes to see to before packing makes it harder.
type urgency uint8

const (
	noBoxes      urgency = iota
	sealedBoxes          // those that can make none of the last deliveries
	distantBoxes         // those as far from the targets as the furthest were
	unmovedBoxes
)

// exitChoice says which box leaves a rehearsal first, and by which exit.
type exitChoice uint8

const (
	longestTrip exitChoice = iota
	furthestExit
	shuffledExit
	shortestTrip
	anyExit
)

func pick[T bool | int | parking | exitChoice | urgency](r *sim.Random, choices ...T) T {
	return choices[r.Below(len(choices))]
}

// newStyle gives the best all-round style for seed 0, and a random one for any other.
func newStyle(seed uint64) style {
	s := style{
		seed: mix(seed, 1) | 1, planned: true, layered: true,
		urgency: sealedBoxes, eighths: 2, fenced: true, lumped: true,
	}
	if seed == 0 {
		return s
	}
	r := sim.Random(s.seed)
	s.layered, s.loops, s.lumped = pick(&r, true, false), pick(&r, true, false), pick(&r, true, false)
	s.exits = pick(&r, longestTrip, longestTrip, furthestExit, shuffledExit, anyExit, shortestTrip)
	s.parking = pick(&r, awayFromTargets, awayFromTargets, fewestPushes, fewestPushes, towardsTargets)
	s.urgency, s.eighths = pick(&r, noBoxes, sealedBoxes, distantBoxes, unmovedBoxes), pick(&r, 2, 4, 6)
	s.fenced, s.sinks, s.local = !r.OneIn(6), r.OneIn(2), r.OneIn(2)
	return s
}

func (s *style) cell(f features) features {
	f.clashes, f.distance = 0, 0
	if !s.loops {
		f.closed = 0
	}
	return f
}

// score ranks positions, lower first, in the bits below a choice's weight. It is never 0.
func (s *style) score(f *features, by shift) uint64 {
	score := field(0, f.astray, 5)
	score = field(score, 2047-f.packed, 11)
	score = field(score, f.zones+count(s.lumped)*f.blockers, 5)
	score = field(score, f.urgent, 4)
	score = field(score, f.blockers, 3)
	score = field(score, f.closed, 3)
	score = field(score, f.clashes, 5)
	score = field(score, f.distance, 10)
	return score<<4 | (uint64(by)+1)*s.seed>>61 + 1
}

func field(score uint64, value, bits int) uint64 {
	return score<<bits | uint64(min(max(value, 0), 1<<bits-1))
}
