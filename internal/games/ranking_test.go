package games_test

import (
	"testing"

	"gamebox/internal/games"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

func TestEveryGameRanksItsMainMode(t *testing.T) {
	for _, game := range games.All {
		if _, err := game.Board("", sim.Normal, 0); err != nil {
			t.Error(err)
		}
	}
}

func TestACampaignRanksOnlyFromItsFirstStage(t *testing.T) {
	if board, err := games.Tank.Board("", sim.Normal, 2); err == nil {
		t.Errorf("stage 2 has the board %v", board)
	}
}

func TestAScoreInCratesReadsAsMovesAndPushes(t *testing.T) {
	setup, err := games.Sokoban.Setup(sim.Options{})
	if err != nil {
		t.Fatal(err)
	}
	text := games.Sokoban.ScoreText(setup.Rules["score.solved_points"]-21, -1).In(locale.English)
	if text != "21 moves, 1 push" {
		t.Errorf("it reads %q", text)
	}
}
