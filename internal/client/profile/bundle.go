package profile

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/cespare/xxhash/v2"
)

// Bundle is something large, such as a match. Its parts are read only when asked for, and keeping it again
// writes only those that changed. Unlike a record it can be removed without trace.
type Bundle struct {
	ID   string `json:"-"`
	Note string // whatever a list of bundles needs
	When time.Time

	// Spare bundles are dropped, the oldest first, when storage is full.
	Spare bool

	// Sealed says that it has a seal, which only one window can break, once.
	Sealed bool `json:"-"`
}

// The errors of [Profile.OpenBundle].
var (
	ErrGone    = errors.New("it is no longer in the profile")
	ErrDamaged = errors.New("a part of it is missing or was altered")
)

// NewBundleID returns an id that no window has used.
func NewBundleID() string { return fmt.Sprintf("%016x", rand.Uint64()) } //nolint:gosec // Unique, not secret.

// bundles is what a window knows of them, and what it has yet to store.
type bundles struct {
	store    store
	troubles *troubles

	mu      sync.Mutex
	known   map[string]Bundle
	waiting []*errand // oldest first, one a bundle; each stays until it is done or outdated
	edition int
}

// errand is a change to a bundle. It is not altered once it waits.
type errand struct {
	index
	parts    [][]byte // nil to change only the index
	replaces []string // bundles to remove once this one is stored
	removal  bool
}

// Bundles lists them, the newest first.
func (p *Profile) Bundles() []Bundle {
	s := p.bundles
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.SortedFunc(maps.Values(s.known), func(a, b Bundle) int {
		return cmp.Or(b.When.Compare(a.When), cmp.Compare(a.ID, b.ID))
	})
}

// BundleEdition changes whenever the list of bundles may have.
func (p *Profile) BundleEdition() int {
	p.bundles.mu.Lock()
	defer p.bundles.mu.Unlock()
	return p.bundles.edition
}

// KeepBundle stores a bundle, whose parts must not change afterwards, and then removes any that it replaces.
func (p *Profile) KeepBundle(b Bundle, parts [][]byte, replaces ...string) {
	e := &errand{index: index{Bundle: b}, parts: parts, replaces: replaces}
	for _, part := range parts {
		e.Sums = append(e.Sums, xxhash.Sum64(part))
	}
	p.send(e)
}

// RelabelBundle changes a bundle's note, and whether it is spare.
func (p *Profile) RelabelBundle(b Bundle) { p.send(&errand{index: index{Bundle: b}}) }

// RemoveBundle forgets a bundle.
func (p *Profile) RemoveBundle(id string) {
	p.send(&errand{index: index{Bundle: Bundle{ID: id}}, removal: true})
}

func (p *Profile) send(e *errand) {
	defer p.writer.retry()
	s := p.bundles
	s.mu.Lock()
	defer s.mu.Unlock()
	s.edition++
	if s.known[e.ID] = e.Bundle; e.removal {
		delete(s.known, e.ID)
	}
	for _, id := range e.replaces {
		delete(s.known, id)
	}
	for _, old := range s.waiting {
		if old.ID == e.ID && e.parts == nil && !e.removal {
			e.parts, e.Sums = old.parts, old.Sums
		}
		if e.outdates(old) {
			e.replaces = slices.Concat(e.replaces, old.replaces)
		}
	}
	s.waiting = append(slices.DeleteFunc(s.waiting, e.outdates), e)
}

func (e *errand) outdates(old *errand) bool {
	return old.ID == e.ID || slices.Contains(e.replaces, old.ID)
}

// unstored returns the errand that holds a bundle's parts, or nil if the store has them.
func (s *bundles) unstored(id string) *errand {
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := slices.IndexFunc(s.waiting, func(e *errand) bool { return e.ID == id && e.parts != nil }); i >= 0 {
		return s.waiting[i]
	}
	return nil
}

// OpenBundle reads a bundle's parts, as they now are.
func (p *Profile) OpenBundle(id string) ([][]byte, error) {
	if e := p.bundles.unstored(id); e != nil {
		return e.parts, nil
	}
	// Another window may be keeping it at this moment, so only an index that stands still shows a part to be lost.
	var last []uint64
	for range maxListings {
		x, err := p.bundles.readIndex(id)
		if err != nil {
			return nil, err
		}
		if parts, err := p.bundles.readParts(x); err == nil || slices.Equal(x.Sums, last) {
			return parts, err
		}
		last = x.Sums
	}
	return nil, ErrGone
}

// BreakSeal reports whether a bundle had its seal, and leaves it with none. It waits for the store.
func (p *Profile) BreakSeal(id string) bool {
	p.writer.flush()
	s := p.bundles
	s.mu.Lock()
	defer s.mu.Unlock()
	if b, known := s.known[id]; known {
		b.Sealed = false
		s.known[id] = b
		s.edition++
	}
	// A seal that could not be stored is this window's alone.
	for _, e := range s.waiting {
		if e.ID == id && e.Sealed && e.parts != nil {
			e.Sealed = false // the writer is at rest
			return true
		}
	}
	return s.store.remove(id+sealSuffix) == nil
}

// SetBundleAside takes a damaged bundle off the list, and leaves it in the store.
func (p *Profile) SetBundleAside(id string) {
	p.writer.flush()
	// If it cannot be moved, it is listed again at the next start.
	_ = p.store.setAside(id + indexSuffix)
	p.bundles.forget(id)
}

func (s *bundles) forget(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.known, id)
	s.edition++
}

// refresh reads the list afresh, but for this window's changes that are not yet stored.
func (s *bundles) refresh() {
	s.mu.Lock()
	own := slices.Clone(s.waiting)
	s.mu.Unlock()
	seals, _ := s.store.list(sealSuffix) // without it, none counts as sealed
	known := map[string]Bundle{}
	for _, b := range s.stored() {
		b.Sealed = slices.Contains(seals, b.ID+sealSuffix)
		known[b.ID] = b
	}
	for _, e := range own {
		if known[e.ID] = e.Bundle; e.removal {
			delete(known, e.ID)
		}
		for _, id := range e.replaces {
			delete(known, id)
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.known = known
	s.edition++
}

// stored lists the bundles in the store, and sets aside those whose index is damaged.
func (s *bundles) stored() (all []Bundle) {
	names, _ := s.store.list(indexSuffix) // a store that cannot be listed is reported with the records
	for _, name := range names {
		switch x, err := s.readIndex(strings.TrimSuffix(name, indexSuffix)); {
		case err == nil:
			all = append(all, x.Bundle)
		case errors.Is(err, errNewer):
			s.troubles.report(Newer, s.store.place())
		case errors.Is(err, ErrDamaged):
			_ = s.store.setAside(name) // if it cannot be moved it is just as safe in place
			s.troubles.report(Damaged, s.store.place())
		}
	}
	return all
}
