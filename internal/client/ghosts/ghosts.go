// Package ghosts keeps the runs that a player races: their own best on each course, and those that a suspended race
// needs. It names no game and draws nothing.
package ghosts

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/cespare/xxhash/v2"

	"gamebox/internal/client/profile"
	"gamebox/internal/daily"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

const (
	// MaxBests is how many are kept. Past that, the oldest goes.
	MaxBests = 200

	// The last few that were raced stay, since another window may be about to suspend its race.
	spareRivals = 4
)

// Run is what is known of a kept run without reading it.
type Run struct {
	ID string `json:"-"`

	Course   string    // that it is the best on; empty for one that is only being raced
	Day      daily.Day `json:",omitempty"`
	Seat     int
	Standing sim.Standing
	Feats    []int `json:",omitempty"` // of a daily challenge, in a game that shows such bests
}

// note is a bundle's. Its one field tells it from a match of the archive.
type note struct{ Ghost *Run }

// Course names a mode at a difficulty, from a level's text, or none.
func Course(game, mode string, difficulty sim.Difficulty, level string) string {
	return fmt.Sprintf("%s/%s/%s/%016x", game, mode, difficulty, xxhash.Sum64String(level))
}

// DailyCourse names a game's challenge of a day.
func DailyCourse(game string, day daily.Day) string { return game + "/" + day.String() }

// Compare is above 0 if a is the better, as on a leaderboard.
func Compare(a, b sim.Standing) int { return cmp.Or(a.Score-b.Score, a.TieBreak-b.TieBreak) }

// Store is one window's view of the ghosts in a profile.
type Store struct {
	profile *profile.Profile
	edition int
	runs    []Run // the newest first
}

// New returns the ghosts in a profile.
func New(p *profile.Profile) *Store { return &Store{profile: p} }

func (s *Store) list() []Run {
	if edition := s.profile.BundleEdition(); edition != s.edition {
		s.edition, s.runs = edition, nil
		for _, b := range s.profile.Bundles() {
			var n note
			if json.Unmarshal([]byte(b.Note), &n) == nil && n.Ghost != nil {
				n.Ghost.ID = b.ID
				s.runs = append(s.runs, *n.Ghost)
			}
		}
	}
	return s.runs
}

// Best finds the player's best on a course. Two windows may each have kept one.
func (s *Store) Best(course string) (best Run, found bool) {
	for _, run := range s.list() {
		if run.Course == course && (!found || Compare(run.Standing, best.Standing) >= 0) {
			best, found = run, true
		}
	}
	return best, found
}

// Offer keeps a match if it is the best on its course, and reports whether it was.
func (s *Store) Offer(run Run, match *replay.Replay) bool {
	run.Standing = match.Result[run.Seat]
	if best, found := s.Best(run.Course); found && Compare(run.Standing, best.Standing) <= 0 {
		return false
	}
	var beaten []string
	kept := 1
	for _, old := range s.list() {
		switch {
		case old.Course == "":
		case old.Course == run.Course || old.Day != 0 && old.Day < run.Day-1 || kept == MaxBests:
			beaten = append(beaten, old.ID)
		default:
			kept++
		}
	}
	s.keep(run, match, beaten)
	return true
}

// Hold keeps a match for a race, and returns its id. It lets go of earlier ones that are no longer needed.
func (s *Store) Hold(match *replay.Replay, needed func(id string) bool) string {
	var done []string
	held := 0
	for _, old := range s.list() {
		if old.Course == "" {
			if held++; held > spareRivals && !needed(old.ID) {
				done = append(done, old.ID)
			}
		}
	}
	return s.keep(Run{}, match, done)
}

func (s *Store) keep(run Run, match *replay.Replay, replaces []string) string {
	text, _ := json.Marshal(note{&run}) // numbers and text
	b := profile.Bundle{ID: profile.NewBundleID(), Note: string(text), When: time.Now().Round(0), Spare: true}
	s.profile.KeepBundle(b, match.Parts(), replaces...)
	return b.ID
}

// Load reads a kept run. One that is damaged is set aside, so that a new best can take its place.
func (s *Store) Load(id string) (*replay.Replay, error) {
	parts, err := s.profile.OpenBundle(id)
	var match *replay.Replay
	if err == nil {
		match, err = replay.Join(parts)
	}
	if err != nil && !errors.Is(err, profile.ErrGone) && !errors.Is(err, replay.ErrNewer) {
		s.profile.SetBundleAside(id)
	}
	return match, err
}
