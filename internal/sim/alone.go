package sim

import (
	"errors"
	"maps"
	"strings"
)

// Alone is the standard way to play one level by itself: at Normal, on the game's own rules, with the fewest seats,
// and in a mode for one player if any suits it. Of several such modes it takes the preferred one.
func (g *Game) Alone(level Level, preferred string) (Setup, error) {
	levels := []Level{level}
	mode, err := g.Mode(g.ModeFor(levels, preferred))
	if err == nil && mode.Rivals() {
		mode, err = g.Mode(g.ModeFor(levels, ""))
	}
	if err != nil {
		return Setup{}, err
	}
	return g.Setup(Options{Mode: mode.ID, Levels: levels})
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
