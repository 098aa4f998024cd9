package sim

import (
	"maps"
	"slices"

	"gamebox/internal/locale"
)

// Daily is a game's daily challenge: a few minutes for one person, in the first seat, with a score to compare.
type Daily struct {
	Mode      string
	Seats     int    // 0 for one. Nobody plays the others
	Stages    []int  // one is drawn; with none, any of the mode's levels
	RulesFile string // laid over the game's own

	Goal locale.Text // in one short sentence

	// ReadScore, which may be nil, is used in place of the game's.
	ReadScore func(score, tieBreak int) locale.Text
}

// DailyScoreText is how a score reads in the daily challenge.
func (g *Game) DailyScoreText(score, tieBreak int) locale.Text {
	if g.Daily.ReadScore != nil {
		return g.Daily.ReadScore(score, tieBreak)
	}
	return g.ScoreText(score, tieBreak)
}

// Standard reports whether a setup has the game's own rules, and its own levels. A Made level is taken on trust.
func (g *Game) Standard(s *Setup) (rules, levels bool) {
	o := Options{Mode: s.Mode, Difficulty: s.Difficulty, Seed: s.Seed, Seats: s.Seats, Stage: s.FirstStage}
	if mode, _ := g.Mode(s.Mode); mode.Levels == Made && len(s.Levels) > 0 {
		o.Levels = []Level{{Text: s.Levels[0]}}
	}
	ownRules, err := g.resolveRules(s.Mode, s.Difficulty, nil)
	rules = err == nil && maps.Equal(s.Rules, ownRules)
	own, err := g.Setup(o)
	return rules, err == nil && len(s.Levels) <= len(own.Levels) && slices.Equal(s.Levels, own.Levels[:len(s.Levels)])
}
