package solver

import "math/bits"

const (
	forever      = 1 << 60
	huntPatience = 40_000 * ticksPerWork // without progress, times the round's factor

	// smallBits is the log of the most ways to place the boxes at which sweeps do better than hunts.
	smallBits = 40
)

// lane runs engines of one kind, one after another.
type lane struct {
	share int64
	begin func(round int) (e engine, patience int64)

	engine   engine
	round    int
	patience int64 // the ticks that the engine may go without progress
	progress int
	giveUp   int64 // when, in spent
	spent    int64 // ticks
}

// shares is how the lanes divide the work.
type shares struct{ planned, unplanned, ahead, back int64 }

var (
	largeShares = shares{planned: 18, unplanned: 2, ahead: 2, back: 1}
	smallShares = shares{planned: 2, unplanned: 1, ahead: 6, back: 2}
)

// sweepWeights are the weights of pushes made and pushes left, by round.
var sweepWeights = [][2]int{{1, 20}, {1, 3}, {0, 1}, {1, 8}, {2, 3}}

func (s *schedule) newLanes() []*lane {
	share := largeShares
	if s.isSmall() {
		share = smallShares
	}
	return []*lane{
		{share: share.planned, begin: s.plannedHunt},
		{share: share.ahead, begin: func(round int) (engine, int64) { return s.sweep(forward, round), forever }},
		{share: share.back, begin: func(round int) (engine, int64) { return s.sweep(backward, round), forever }},
		{share: share.unplanned, begin: s.oddHunt},
	}
}

// isSmall counts the ways to place the boxes.
func (s *schedule) isSmall() bool {
	w, live := s.judges[forward], 0
	for at := range spot(w.spots) {
		live += count(w.live(at))
	}
	ways := 1
	for box := range min(len(w.goals), live-len(w.goals)) {
		if ways = ways * (live - box) / (box + 1); ways>>smallBits != 0 {
			return false
		}
	}
	return true
}

func (s *schedule) styleFor(round int) style {
	return newStyle(uint64(s.options.Strategy)<<32 + uint64(round))
}

// hunt gives its rehearsal less patience than the lane has, so that it gives up first.
func (s *schedule) hunt(style style, patience int64) (engine, int64) {
	style.patience = patience * 3 / 4
	return newCampaign(s.puzzle, style), patience
}

func (s *schedule) plannedHunt(round int) (engine, int64) {
	return s.hunt(s.styleFor(round), huntPatience*luby(round))
}

// oddHunt takes turns at the hunts that suit fewer levels.
func (s *schedule) oddHunt(round int) (engine, int64) {
	style := s.styleFor(round)
	style.pull, style.planned = round%2 == 1, round%4 == 3
	return s.hunt(style, huntPatience*luby(round/4))
}

func (s *schedule) sweep(direction, round int) engine {
	weights := sweepWeights[(round+s.options.Strategy)%len(sweepWeights)]
	return newSweep(s.puzzle, s.judges[direction], weights[0], weights[1])
}

// luby is 1, 1, 2, 1, 1, 2, 4…: the lengths of tries that waste least when the right length is unknown.
func luby(round int) int64 {
	for n := uint(round + 1); ; n -= 1<<(bits.Len(n)-1) - 1 {
		if n&(n+1) == 0 {
			return int64(n+1) / 2
		}
	}
}
