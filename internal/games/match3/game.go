// Package match3 is the rules of Match Three: swap two neighbours to line up three or more.
//
// It knows no screen, sound or device. Bots and views read a State's fields and never write them.
package match3

import (
	_ "embed"
	"fmt"
	"slices"

	"gamebox/internal/games/match3/levels"
	"gamebox/internal/sim"
)

// ID is the game's name on the command line and in replays.
const ID = "match3"

//go:embed rules.toml
var rulesFile string

var modes = []sim.Mode{
	{ID: Timed, MinSeats: 1, MaxSeats: 1, Levels: sim.NoLevels, Ranking: sim.OneBoard},
	{ID: Puzzle, MinSeats: 1, MaxSeats: 1, Levels: sim.OpenedOne, Ranking: sim.BoardALevel},
	{ID: Zen, MinSeats: 1, MaxSeats: 1, Levels: sim.NoLevels},
	{ID: Versus, MinSeats: 2, MaxSeats: 4, Levels: sim.NoLevels, Ranking: sim.OneBoard},
	{ID: Teams, MinSeats: 4, MaxSeats: 4, Levels: sim.NoLevels, Ranking: sim.OneBoard},
}

var puzzleMode = slices.IndexFunc(modes, func(mode sim.Mode) bool { return mode.ID == Puzzle })

// NewGame describes Match Three. The bot is passed in because it imports these rules.
func NewGame(newBot func(skill sim.Difficulty, seat int, seed uint64) sim.Bot) *sim.Game {
	return &sim.Game{
		ID:         ID,
		Version:    1,
		Modes:      modes,
		RulesFile:  rulesFile,
		Rules:      sim.Specs(new(Rules).fields()),
		BuiltIn:    func(string) []sim.Level { return levels.Puzzles() },
		ReadLevels: levels.Read,
		New:        newState,
		NewBot:     newBot,
		Round:      &partyRound,
		Daily:      &dailyChallenge,
	}
}

func newState(setup sim.Setup) (sim.State, error) {
	m := &Match{Mode: setup.Mode, Seats: setup.Seats, Level: levels.Full(), Number: setup.FirstStage}
	setup.Rules.Fill(m.Rules.fields())
	m.instant = m.Rules.hurried()
	if m.Mode == Puzzle {
		var err error
		if m.Level, err = levels.Parse(setup.Levels[0]); err != nil {
			return nil, fmt.Errorf("level %d: %w", m.Number, err)
		}
		m.hasNext = m.Number < len(levels.Puzzles())
	}

	random := sim.Random(setup.Seed)
	board := newBoard(&m.Level, &random)
	s := &State{Match: m, Progress: Progress{attacks: sim.Random(random.Next())}}
	if m.Mode == Puzzle {
		board.MovesLeft = int32(max(1, m.Level.Moves+m.Rules.Moves.Extra))
	}
	if m.HasClock() {
		s.ClockTicks = int32(m.Rules.Clock.Ticks)
	}
	s.Boards = slices.Repeat([]Board{board}, m.Seats)
	return s, nil
}
