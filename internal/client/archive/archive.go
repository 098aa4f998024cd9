// Package archive is the matches that a player's profile keeps: the last few for the theatre, the pinned ones,
// and those that wait to be continued. It names no game and draws nothing.
//
// Each sitting of a match has an id of its own, so windows that share a profile never write over each other.
package archive

import (
	"encoding/json"
	"slices"
	"time"

	"gamebox/internal/client/profile"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

const (
	// Recent is how many matches are kept, besides the pinned and the suspended.
	Recent = 50

	// MaxSuspended is how many games wait to be continued, besides half-played levels and ranked runs.
	// An older one becomes a replay like any other.
	MaxSuspended = 20
)

// Entry is what a list shows of a match.
type Entry struct {
	ID   string    `json:"-"`
	When time.Time `json:"-"` // it was last played

	// Exact says that it is a ranked run that stopped just here, and that nobody has resumed it since.
	Exact bool `json:"-"`

	Name   string `json:",omitempty"` // the player's
	Pinned bool   `json:",omitempty"`
	Online bool   `json:",omitempty"`
	Seat   int    `json:",omitempty"` // the player's first

	Suspended *Suspension `json:",omitempty"`

	// Keep fills in the rest.
	Game, Mode string
	Difficulty sim.Difficulty
	Stage      int // the first
	Seed       uint64
	Ticks      int
	Result     sim.Result
	Assisted   bool `json:",omitempty"`
	Ticketed   bool `json:",omitempty"`
}

// Suspension is what it takes, besides its replay, to go on with a match.
type Suspension struct {
	Level string          `json:",omitempty"` // if set, playing the level with this key takes the match up
	Plan  json.RawMessage // the client's own
}

// Outcome is how the match went for the player.
func (e *Entry) Outcome() sim.Outcome { return e.Result.Outcome(e.Seat) }

// Archive is one window's view of the kept matches.
type Archive struct {
	profile *profile.Profile
	edition int
	entries []Entry
}

// New returns the archive in a profile.
func New(p *profile.Profile) *Archive { return &Archive{profile: p} }

// NewEntry returns an entry with an id that no window has used.
func NewEntry() Entry { return Entry{ID: profile.NewBundleID()} }

// List returns every match, the last played first. It is cheap enough for every frame, and must not be changed.
func (a *Archive) List() []Entry {
	if edition := a.profile.BundleEdition(); edition != a.edition {
		a.edition, a.entries = edition, nil
		for _, b := range a.profile.Bundles() {
			e := Entry{ID: b.ID, When: b.When, Exact: b.Sealed}
			err := json.Unmarshal([]byte(b.Note), &e)
			if err == nil && e.Seat >= 0 && e.Seat < len(e.Result) && e.Difficulty <= sim.Hard {
				a.entries = append(a.entries, e)
			}
		}
	}
	return a.entries
}

// Find returns the latest match that passes a test.
func (a *Archive) Find(passes func(Entry) bool) (Entry, bool) {
	list := a.List()
	if i := slices.IndexFunc(list, passes); i >= 0 {
		return list[i], true
	}
	return Entry{}, false
}

// Get returns the match with an id.
func (a *Archive) Get(id string) (Entry, bool) {
	return a.Find(func(e Entry) bool { return e.ID == id })
}

// Keep stores a match, from the parts of its replay, and then removes any that it replaces.
func (a *Archive) Keep(e Entry, r *replay.Replay, parts [][]byte, replaces ...string) {
	e.Game, e.Mode, e.Difficulty, e.Stage = r.Setup.Game, r.Setup.Mode, r.Setup.Difficulty, r.Setup.FirstStage
	e.Ticks, e.Result, e.Assisted, e.Ticketed = r.Log.Ticks, r.Result, r.Assisted, r.Ticket != ""
	e.Seed, e.When = r.Setup.Seed, time.Now().Round(0)
	a.profile.KeepBundle(e.bundle(), parts, replaces...)
}

// Change stores an entry's name and pin, and whether it is suspended.
func (a *Archive) Change(e Entry) { a.profile.RelabelBundle(e.bundle()) }

func (e *Entry) bundle() profile.Bundle {
	note, _ := json.Marshal(e) // numbers and text, and a plan that was marshalled or read as JSON
	return profile.Bundle{ID: e.ID, Note: string(note), When: e.When, Spare: e.spare(), Sealed: e.Exact}
}

func (e *Entry) spare() bool { return !e.Pinned && e.Suspended == nil }

// Delete forgets a match.
func (a *Archive) Delete(id string) { a.profile.RemoveBundle(id) }

// Trim lets go of the matches beyond the limits.
func (a *Archive) Trim() {
	recent, suspended := 0, 0
	for _, e := range a.List() {
		if e.Suspended != nil && e.Suspended.Level == "" && !e.Exact {
			if suspended++; suspended > MaxSuspended {
				e.Suspended = nil
				a.Change(e)
			}
		}
		if e.spare() {
			if recent++; recent > Recent {
				a.Delete(e.ID)
			}
		}
	}
}

// Load reads a match. The error is profile.ErrGone if another window has taken it, or storage had no room for it.
func (a *Archive) Load(id string) (*replay.Replay, error) {
	parts, err := a.profile.OpenBundle(id)
	if err != nil {
		return nil, err
	}
	return replay.Join(parts)
}

// Claim reports whether a match was Exact, to one caller only in all windows. Afterwards it is not.
func (a *Archive) Claim(id string) bool { return a.profile.BreakSeal(id) }

// SetAside takes a damaged match off the list, and leaves it in the profile's storage.
func (a *Archive) SetAside(id string) { a.profile.SetBundleAside(id) }
