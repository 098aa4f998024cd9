package sokoban

import (
	_ "embed"
	"fmt"

	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/games/sokoban/collection"
	"gamebox/internal/games/sokoban/levels"
	"gamebox/internal/sim"
)

// ID is the game's name on the command line and in replays.
const ID = "sokoban"

// The modes.
const (
	Classic = "classic"
	Endless = "endless"
	Race    = "race"
)

//go:embed rules.toml
var rulesFile string

// NewGame describes Crates. The bot is passed in because it imports these rules.
func NewGame(newBot func(skill sim.Difficulty, seat int, seed uint64) sim.Bot) *sim.Game {
	return &sim.Game{
		ID:      ID,
		Version: 1,
		Modes: []sim.Mode{
			{ID: Classic, MinSeats: 1, MaxSeats: 1, Levels: sim.AnyOne, Ranking: sim.BoardALevel},
			{ID: Endless, MinSeats: 1, MaxSeats: 1, Levels: sim.Made},
			{ID: Race, MinSeats: 2, MaxSeats: 4, Levels: sim.AnyOne, Ranking: sim.BoardALevel},
		},
		RulesFile:  rulesFile,
		Rules:      sim.Specs(new(Rules).fields()),
		BuiltIn:    func(string) []sim.Level { return levels.BuiltIn() },
		ReadLevels: levels.Read,
		MakeLevel:  makeLevel,
		NoChance:   true,
		ReadScore:  readScore,
		New:        newState,
		NewBot:     newBot,
		Round:      &partyRound,
		Daily:      &dailyChallenge,
	}
}

func newState(setup sim.Setup) (sim.State, error) {
	file, err := collection.Read(setup.Levels[0])
	if err == nil {
		err = file.Levels[0].Err
	}
	if err != nil {
		return nil, fmt.Errorf("level %d: %w", setup.FirstStage, err)
	}
	level := &file.Levels[0]
	m := &Match{
		Mode: setup.Mode, Stage: setup.FirstStage, Board: level.Board, Author: level.Author,
		Title: levels.Title(level), Lesson: levels.Lesson(level), Solution: levels.Solution(level),
	}
	setup.Rules.Fill(m.Rules.fields())
	m.Board.Dead(0) // finds the dead squares now, so that no Step has to
	s := m.begin(setup.Seats)
	s.origin = mix(setup.Seed, sim.HashAll([]byte(m.Board.Key())))
	return s, nil
}

func (m *Match) begin(seats int) *State {
	s := &State{Match: m, Clock: Clock{Phase: Playing}, Players: make([]Player, seats)}
	if m.Mode == Race {
		s.Phase, s.Left = Countdown, int32(m.Rules.CountdownSeconds*sim.TicksPerSecond)
	}
	for seat := range s.Players {
		s.Players[seat] = Player{Status: Status{Facing: board.Down}, Position: m.Board.Start(), history: newHistory()}
	}
	return s
}
