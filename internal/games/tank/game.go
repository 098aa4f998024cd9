// Package tank is the rules of Tanks: defend the base against a queue of enemy tanks, stage after stage,
// or against the other team.
//
// It knows no screen, sound or device. Bots and views read a State's fields and never write them.
package tank

import (
	_ "embed"
	"errors"
	"fmt"

	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// ID is the game's name on the command line and in replays.
const ID = "tank"

// The modes.
const (
	ModeClassic = "classic"
	Mode1990    = "1990"
	ModeVersus  = stages.VersusMode
)

//go:embed rules.toml
var rulesFile string

// NewGame describes Tanks. The bot is passed in because it imports these rules.
func NewGame(newBot func(skill sim.Difficulty, seat int, seed uint64) sim.Bot) *sim.Game {
	all := variants()
	return &sim.Game{
		ID:      ID,
		Version: 4,
		Modes: []sim.Mode{
			{ID: ModeClassic, MinSeats: 1, MaxSeats: 4, Ranking: sim.OneBoard},
			{ID: Mode1990, MinSeats: 1, MaxSeats: 4, Ranking: sim.OneBoard},
			{ID: ModeVersus, MinSeats: 2, MaxSeats: 4, Levels: sim.AnyOne, Teams: true},
		},
		Variants:   all,
		RulesFile:  rulesFile,
		Rules:      sim.Specs(new(Rules).fields()),
		BuiltIn:    func(mode string) []sim.Level { return builtIn(all, mode) },
		ReadLevels: stages.Read,
		New:        newState,
		NewBot:     newBot,
		Round:      &partyRound,
		Daily:      &dailyChallenge,
	}
}

func newState(setup sim.Setup) (sim.State, error) {
	campaign := &Campaign{Seats: setup.Seats, FirstStage: setup.FirstStage, Versus: setup.Mode == ModeVersus}
	setup.Rules.Fill(campaign.Rules.fields())
	// These may be 0 only so that a setup without them is valid.
	rounds := &campaign.Rules.Versus
	rounds.RoundsToWin, rounds.BaseHits = max(rounds.RoundsToWin, 1), max(rounds.BaseHits, 1)
	for i, text := range setup.Levels {
		stage, err := stages.Parse(text)
		if err == nil && stage.Versus != campaign.Versus {
			err = errors.New("versus needs a map with two bases, and the other modes a stage with one")
		}
		if err != nil {
			return nil, fmt.Errorf("stage %d: %w", setup.FirstStage+i, err)
		}
		stage.Starts = stage.StartsFor(setup.Seats)
		campaign.Stages = append(campaign.Stages, stage)
	}
	return campaign.begin(setup.Seed), nil
}

func (c *Campaign) begin(seed uint64) *State {
	s := &State{Campaign: c}
	s.random = sim.Random(seed)
	s.Retries = int16(s.Rules.Stage.Retries)
	for seat := range s.Seats {
		s.Players[seat] = Player{Lives: int16(s.Rules.Player.Lives), Stars: int16(s.Rules.Player.Stars)}
	}
	s.beginStage()
	return s
}
