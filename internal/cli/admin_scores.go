package cli

import (
	"context"
	"fmt"

	"gamebox/internal/daily"
	"gamebox/internal/locale"
	"gamebox/internal/server/ranking"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

type removeScoreCommand struct {
	playerArgument
	gameArgument
	Mode       string `placeholder:"M" help:"The mode (default: the game's main one)."`
	Variant    string `placeholder:"V" help:"The mode's variant, where it has any (default: its main one)."`
	Difficulty string `placeholder:"D" default:"normal" help:"easy, normal or hard (default: normal)."`
	Stage      int    `placeholder:"N" help:"The stage, where each has a leaderboard (default: 1)."`
	Level      int64  `placeholder:"ID" help:"The number of a level in the gallery, for its leaderboard."`
	Day        string `placeholder:"DATE" help:"A date, such as 2027-01-31, for its daily challenge's leaderboard."`
	Week       bool   `help:"Remove their entry of this week, not that of all time."`
	All        bool   `help:"Also remove their lesser scores there, the best of which would take its place."`
}

func (c *removeScoreCommand) Run(ctx context.Context, env *Env, admin *adminCommand) error {
	game, err := c.find()
	if err != nil {
		return err
	}
	mode, err := findMode(game, c.Mode, c.Variant)
	if err != nil {
		return usageError{err}
	}
	removal := ranking.Removal{Name: c.Name, Level: c.Level, ThisWeek: c.Week, All: c.All}
	difficulty, err := sim.ParseDifficulty(c.Difficulty)
	if err == nil {
		removal.Board, err = game.Board(mode.ID, difficulty, c.Stage)
	}
	if err == nil && c.Day != "" {
		removal.Day, err = daily.Parse(c.Day)
	}
	if err != nil {
		return usageError{err}
	}
	return admin.withDB(ctx, env, func(db *store.DB) error {
		removed, err := ranking.RemoveScores(ctx, db, removal)
		if err != nil {
			return fmt.Errorf("no score of %q was removed: %w", c.Name, err)
		}
		for _, s := range removed {
			score := game.ScoreText(s.Points, s.TieBreak).In(locale.English)
			if removal.Day != 0 {
				score = game.DailyScoreText(s.Points, s.TieBreak).In(locale.English)
			}
			if err := env.say("Removed from %s: %q, %s.", s.Board, c.Name, score); err != nil {
				return err
			}
		}
		return nil
	})
}
