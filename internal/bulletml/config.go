package bulletml

import (
	"cmp"
	"slices"
)

// Config is what a field and its copies share. It never changes.
type Config struct {
	Patterns []*Pattern // at most 65,536; an Emitter names one by its index

	// SpeedUnit is how many pixels a tick a speed of 1 is. Zero means One.
	SpeedUnit Fixed

	// Radii holds the radius of each Look. A look that it lacks is a point.
	Radii []Fixed
	// Look chooses the look of a kind of bullet, once, in NewField. Nil takes those of Radii in turn.
	Look func(pattern int, kind Kind) Look

	Edge Edge
	Box  Box

	// The budgets. Zero means the default.
	MaxBullets int // alive at once; a fire past it does nothing
	MaxWork    int // commands and steps of expressions in a tick; see WorkBudget

	Seed uint64
	// With FixRand, $rand is always Rand.
	FixRand bool
	Rand    Fixed
}

// The default budgets, and the most emitters and top actions that can be running in a field.
const (
	DefaultMaxBullets = 20_000
	DefaultMaxWork    = 250_000
	MaxEmitters       = 1024
	MaxRunningTops    = 4096
)

// The scripts of all bullets together may take scriptBytes. Each takes about threadBytes, and its stack.
const scriptBytes, threadBytes = 64 << 20, 256

// Look is the host's number for how a bullet is drawn, and how large it is.
type Look uint8

// Edge is what happens to a bullet whose centre leaves the Box.
type Edge uint8

// The edges.
const (
	Open   Edge = iota // nothing
	Cull               // it is removed, so make the box larger than the screen
	Bounce             // it is reflected, unless it is on its way in. A ramp overrides that on its next tick
)

// shared is a Config with its defaults filled in, and what follows from it.
type shared struct {
	Config
	looks  [][]Look // by pattern and kind
	radii  [256]Fixed
	widest Fixed

	topWords, bulletWords int // of stack, for each thread
	maxScripts            int
}

func newShared(config Config) *shared {
	s := &shared{Config: config}
	s.Patterns = slices.Clone(s.Patterns)
	s.SpeedUnit = cmp.Or(s.SpeedUnit, One)
	s.MaxBullets, s.MaxWork = cmp.Or(s.MaxBullets, DefaultMaxBullets), cmp.Or(s.MaxWork, DefaultMaxWork)
	copy(s.radii[:], s.Radii)
	s.widest = slices.Max(s.radii[:])
	for i, pattern := range s.Patterns {
		looks := make([]Look, len(pattern.kinds))
		for k, kind := range pattern.kinds {
			if s.Look != nil {
				looks[k] = s.Look(i, kind)
			} else {
				looks[k] = Look(k % max(1, len(s.Radii)))
			}
		}
		s.looks = append(s.looks, looks)
		s.topWords, s.bulletWords = max(s.topWords, pattern.topWords), max(s.bulletWords, pattern.bulletWords)
	}
	s.maxScripts = scriptBytes / (threadBytes + 8*s.bulletWords)
	return s
}

// Budget names a limit on a running field.
type Budget int32

// The budgets.
const (
	NoBudget Budget = iota
	// BulletBudget: a fire did nothing, since the field was full.
	BulletBudget
	// WorkBudget: the script that used up a tick's work was stopped for good, and the rest put off to the next tick.
	WorkBudget
)

// Overrun is the first time that a script met a budget.
type Overrun struct {
	Budget              Budget
	Tick, Pattern, Line int32
}

// Overrun tells whether a script has met a budget, and where. The field plays on regardless.
func (f *Field) Overrun() Overrun { return f.overrun }

func (f *Field) overran(budget Budget, t *thread, in *instruction) {
	if f.overrun.Budget == NoBudget {
		f.overrun = Overrun{budget, f.tick, int32(t.pattern), in.line}
	}
}
