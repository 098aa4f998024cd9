package sim

import (
	"errors"
	"maps"
	"strings"
)

// AloneOptions are the standard way to play one level by itself: at Normal, on the game's own rules, with the fewest
// seats, and in a mode for one player if any suits it. Of several such modes it takes the preferred one.
func (g *Game) AloneOptions(level Level, preferred string) Options {
	levels := []Level{level}
	id := g.ModeFor(levels, preferred)
	mode, err := g.Mode(id)
	if err == nil && mode.Rivals() {
		id = g.ModeFor(levels, "")
		mode, _ = g.Mode(id) // Setup refuses one that the game lacks
	}
	return Options{Mode: id, Seats: mode.MinSeats, Levels: levels, Stage: 1}
}

// Alone is the setup that AloneOptions make.
func (g *Game) Alone(level Level, preferred string) (Setup, error) {
	return g.Setup(g.AloneOptions(level, preferred))
}

// Departs says how a setup differs from a standard one of a single level, apart from its seed, or returns nil.
func (s *Setup) Departs(standard *Setup) error {
	switch {
	case len(s.Levels) != 1 || strings.TrimRight(s.Levels[0], "\n") != strings.TrimRight(standard.Levels[0], "\n") ||
		s.Game != standard.Game || s.FirstStage != standard.FirstStage:
		return errors.New("the run is on another level")
	case s.Mode != standard.Mode || s.Seats != standard.Seats:
		return errors.New("the run is of another mode, or has more players")
	case s.Difficulty != standard.Difficulty || !maps.Equal(s.Rules, standard.Rules):
		return errors.New("the run is on other rules")
	}
	return nil
}
