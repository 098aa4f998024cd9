package bulletml

import (
	"slices"

	"gamebox/internal/sim"
)

// Bullet is one bullet in flight.
type Bullet struct {
	Pos, Vel Vec    // it moves by Vel each tick; Vel.Heading() is the way that it faces
	Born     int32  // the field's Tick when it appeared
	Tag      uint16 // the host's own; a fired bullet has its emitter's
	Look     Look
	Grazed   uint8 // a bit for each seat that it has grazed
}

// Field holds bullets and the emitters that fire them. It allocates only to grow past its largest size so far.
type Field struct {
	*shared
	counters
	bullets  []Bullet // oldest first
	scripts  pool     // of those bullets that still have one
	emitters []emitter
	tops     pool // the emitters' threads, in the same order

	// Scratch, which is neither copied nor hashed.
	due, doomed, places  []int32
	fireArgs, bulletArgs [maxParams]Fixed
}

// counters is the part of a field that has a fixed size.
type counters struct {
	random      sim.Random
	fired       int64
	targets     [sim.MaxSeats]Vec
	present     [sim.MaxSeats]bool
	tick        int32
	overrun     Overrun
	lastEmitter EmitterID
	lastPresent int32 // the seat to aim at when none is present
}

// NewField returns an empty field.
func NewField(config Config) *Field {
	f := &Field{shared: newShared(config)}
	f.Reseed(config.Seed)
	f.tops.words, f.scripts.words = f.topWords, f.bulletWords
	return f
}

// Reserve makes room for a number of bullets now, so that no Step stops to grow before there are more.
func (f *Field) Reserve(bullets int) {
	reserve(&f.bullets, bullets)
	reserve(&f.due, bullets)
	reserve(&f.doomed, bullets)
	reserve(&f.places, bullets)
	f.scripts.reserve(min(bullets, f.maxScripts))
}

func reserve[T any](list *[]T, n int) {
	*list = slices.Grow(*list, max(0, n-len(*list)))
	clear((*list)[len(*list):cap(*list)]) // the system lends memory only when it is first written
}

// Reseed changes the draws of $rand from now on, so that a bot's copy does not know the future.
func (f *Field) Reseed(seed uint64) { f.random = sim.Random(seed) }

func (f *Field) rand() Fixed {
	if f.FixRand {
		return f.Rand
	}
	return Fixed(f.random.Next() >> (64 - FractionBits))
}

// Tick counts the steps played.
func (f *Field) Tick() int { return int(f.tick) }

// Fired counts the bullets ever fired or added.
func (f *Field) Fired() int { return int(f.fired) }

// Bullets lists the bullets, oldest first. The list is good until the field next changes. The rules may edit
// a bullet in place, though a script that is changing its speed or direction sets Vel again.
func (f *Field) Bullets() []Bullet { return f.bullets }

// Radius is the radius of a look.
func (f *Field) Radius(look Look) Fixed { return f.radii[look] }

// Add puts in a bullet with no script, unless the field is full. It sets Born. The next Step moves it.
func (f *Field) Add(bullet Bullet) bool {
	if len(f.bullets) >= f.MaxBullets {
		return false
	}
	bullet.Born = f.tick
	f.bullets = append(f.bullets, bullet)
	f.fired++
	return true
}

// Clone returns an independent copy.
func (f *Field) Clone() *Field {
	clone := new(Field)
	clone.CopyFrom(f)
	return clone
}

// CopyFrom makes f a copy of another field, in the memory that it already has. f may be a zero Field.
func (f *Field) CopyFrom(from *Field) {
	f.shared, f.counters = from.shared, from.counters
	f.bullets = append(f.bullets[:0], from.bullets...)
	f.emitters = append(f.emitters[:0], from.emitters...)
	f.scripts.copyFrom(&from.scripts)
	f.tops.copyFrom(&from.tops)
}

// Hash covers everything that can change.
func (f *Field) Hash() uint64 {
	return sim.Hash(&[...]uint64{
		sim.Hash(&f.counters), sim.HashAll(f.bullets), sim.HashAll(f.emitters), f.scripts.hash(), f.tops.hash(),
	})
}
