package profile

import (
	"errors"
	"slices"
	"sync"
)

// TroubleKind says what is wrong with the store.
type TroubleKind int

// None of these stops play.
const (
	Damaged    TroubleKind = iota + 1 // records could not be read; they are kept
	Unwritable                        // changes last only until the window closes
	Newer                             // records from a later version are ignored, and left as they are
	Crowded                           // storage was full, and spare bundles were dropped
	Full                              // it is full even so, and changes wait for room
)

// Trouble is a problem that the player should hear of. Any number of records with one problem are one Trouble.
type Trouble struct {
	Kind  TroubleKind
	Place string // the profile's folder, or "localStorage"
}

type troubles struct {
	mu    sync.Mutex
	all   []Trouble
	taken int
}

func (t *troubles) report(k TroubleKind, place string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if trouble := (Trouble{k, place}); !slices.Contains(t.all, trouble) {
		t.all = append(t.all, trouble)
	}
}

// failed reports a change that could not be stored.
func (t *troubles) failed(err error, place string) {
	if errors.Is(err, errFull) {
		t.report(Full, place)
	} else {
		t.report(Unwritable, place)
	}
}

func (t *troubles) take() (Trouble, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.taken == len(t.all) {
		return Trouble{}, false
	}
	t.taken++
	return t.all[t.taken-1], true
}
