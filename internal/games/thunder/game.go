// Package thunder is the rules of Thunder, a vertical shooter: three stages of waves, a mid-boss and a boss.
//
// It knows no screen, sound or device. Bots and views read a State's fields and never write them.
package thunder

import (
	_ "embed"
	"fmt"

	"gamebox/internal/bulletml"
	"gamebox/internal/games/thunder/stages"
	"gamebox/internal/sim"
)

// ID is the game's name on the command line and in replays.
const ID = "thunder"

// The modes.
const (
	Arcade   = "arcade"
	Practice = "practice"         // three levels to a stage: all of it, its mid-boss, its boss
	Pattern  = stages.PatternMode // one BulletML pattern to dodge, with no death
)

// Where Practice is among the modes, and how many of its levels each stage makes.
const (
	practiceIndex  = 1
	levelsPerStage = 3
)

//go:embed rules.toml
var rulesFile string

var builtIn = map[string]func() []sim.Level{
	Arcade: stages.Campaign, Practice: stages.Practice, Pattern: stages.Patterns,
}

// NewGame describes Thunder. The bot is passed in because it imports these rules.
func NewGame(newBot func(skill sim.Difficulty, seat int, seed uint64) sim.Bot) *sim.Game {
	return &sim.Game{
		ID:      ID,
		Version: 1,
		Modes: []sim.Mode{
			{ID: Arcade, MinSeats: 1, MaxSeats: MaxSeats, Levels: sim.Campaign, Ranking: sim.OneBoard},
			practiceIndex: {ID: Practice, MinSeats: 1, MaxSeats: MaxSeats, Levels: sim.OpenedOne},
			{ID: Pattern, MinSeats: 1, MaxSeats: 1, Levels: sim.AnyOne},
		},
		RulesFile:  rulesFile,
		Rules:      sim.Specs(new(Rules).fields()),
		BuiltIn:    func(mode string) []sim.Level { return builtIn[mode]() },
		ReadLevels: stages.Read,
		WarmUp:     stages.WarmUp,
		New:        newState,
		NewBot:     newBot,
		Round:      &partyRound,
		Daily:      &dailyChallenge,
	}
}

func newState(setup sim.Setup) (sim.State, error) {
	campaign := &Campaign{Mode: setup.Mode, Seats: setup.Seats, FirstStage: setup.FirstStage}
	setup.Rules.Fill(campaign.Rules.fields())
	parse := stages.Parse
	if setup.Mode == Pattern {
		parse = stages.ParsePattern
	}
	var patterns []*bulletml.Pattern
	enemies := 0
	for i, text := range setup.Levels {
		stage, err := parse(text)
		if err != nil {
			return nil, fmt.Errorf("stage %d: %w", setup.FirstStage+i, err)
		}
		if enemies += len(stage.Entries); enemies > stages.MaxEntries {
			return nil, stages.ErrTooManyEnemies
		}
		campaign.Stages = append(campaign.Stages, stage)
		campaign.firstPattern = append(campaign.firstPattern, len(patterns))
		patterns = append(patterns, stage.Patterns...)
	}
	s := &State{Campaign: campaign, Bullets: newBullets(setup, patterns)}
	s.Rank, s.Continues = int16(s.Rules.Enemy.Rank), int16(s.Rules.Ship.Continues)
	for seat := range s.Seats {
		s.Ships[seat] = s.newShip()
	}
	s.beginStage()
	return s, nil
}
