// Package cup is the party cup: a game made of a short round from each of the others, played for points.
//
// It is an ordinary sim.Game, so rooms, replays and bots serve it as they do any other. It names no game.
package cup

import (
	_ "embed"
	"slices"

	"gamebox/internal/sim"
)

// ID is the cup's name on the command line and in replays.
const ID = "cup"

// The modes, which differ in length.
const (
	Full     = "full"
	Short    = "short"
	Marathon = "marathon"
)

const (
	// MaxRounds is the longest cup that a rules file may ask for.
	MaxRounds = 24

	minSeats = 2
)

//go:embed rules.toml
var rulesFile string

// Rules are the values of rules.toml.
type Rules struct {
	Rounds         int
	Points         [sim.MaxSeats]int // by place
	LastRoundTimes int
	Ticks          [Done]int // how long each phase lasts, but for Playing
}

func (r *Rules) fields() []sim.RuleField {
	const mostPoints, minute = 100, 60 * sim.TicksPerSecond
	return []sim.RuleField{
		sim.Number("cup.rounds", &r.Rounds, 1, MaxRounds),
		sim.Number("points.first", &r.Points[0], 0, mostPoints),
		sim.Number("points.second", &r.Points[1], 0, mostPoints),
		sim.Number("points.third", &r.Points[2], 0, mostPoints),
		sim.Number("points.fourth", &r.Points[3], 0, mostPoints),
		sim.Number("points.last_round_times", &r.LastRoundTimes, 1, 9),
		sim.Number("ticks.card", &r.Ticks[Card], 1, minute),
		sim.Number("ticks.whistle", &r.Ticks[Whistle], 1, minute),
		sim.Number("ticks.table", &r.Ticks[Table], 1, minute),
		sim.Number("ticks.podium", &r.Ticks[Podium], 1, minute),
	}
}

// NewGame composes a cup of those games that have a round.
func NewGame(games []*sim.Game) *sim.Game {
	games = slices.DeleteFunc(slices.Clone(games), func(g *sim.Game) bool { return g == nil || g.Round == nil })
	cup := &sim.Game{
		ID: ID, Version: 1, RulesFile: rulesFile, Rules: sim.Specs(new(Rules).fields()), NewBot: newBot,
		Compose: func(setup sim.Setup) ([]string, error) { return drawRounds(games, setup) },
		New:     func(setup sim.Setup) (sim.State, error) { return newState(games, setup) },
	}
	for _, id := range []string{Full, Marathon, Short} {
		mode := sim.Mode{ID: id, MinSeats: minSeats, MaxSeats: sim.MaxSeats, Levels: sim.NoLevels}
		cup.Modes = append(cup.Modes, mode)
	}
	for _, game := range games {
		cup.Version += game.Version
	}
	return cup
}
