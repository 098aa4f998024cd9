package sim

import (
	"fmt"
	"strconv"

	"gamebox/internal/locale"
)

// Ranking is which leaderboards a mode has, for each difficulty. A board is ordered by Score, and then by TieBreak.
type Ranking uint8

// The rankings.
const (
	Unranked    Ranking = iota
	OneBoard            // a campaign counts from its first stage; otherwise any built-in level does
	BoardALevel         // a player alone must win the level
)

// Board names a leaderboard.
type Board struct {
	Game, Mode string
	Difficulty Difficulty
	Stage      int // from 1, where each level has a board; otherwise 0
}

// Board finds the leaderboard of a match that begins at a stage. Zero values are the main mode and the first stage.
func (g *Game) Board(modeID string, difficulty Difficulty, stage int) (Board, error) {
	mode, err := g.Mode(modeID)
	if err != nil {
		return Board{}, err
	}
	board, stages := Board{Game: g.ID, Mode: mode.ID, Difficulty: difficulty}, max(len(g.LevelsOf(mode)), 1)
	switch {
	case mode.Ranking == Unranked:
		return Board{}, fmt.Errorf("%s %s has no leaderboard", g.ID, mode.ID)
	case stage < 0 || stage > stages:
		return Board{}, fmt.Errorf("there is no stage %d: the last is %d", stage, stages)
	case mode.Ranking == BoardALevel:
		board.Stage = max(stage, 1)
	case mode.Levels == Campaign && stage > 1:
		return Board{}, fmt.Errorf("%s %s ranks only from its first stage", g.ID, mode.ID)
	}
	return board, nil
}

// RankedModes lists the modes that have leaderboards.
func (g *Game) RankedModes() (modes []Mode) {
	for _, mode := range g.Modes {
		if mode.Ranking != Unranked {
			modes = append(modes, mode)
		}
	}
	return modes
}

// Counts reports whether a seat's part in a result is worth a place on the board.
func (b Board) Counts(result Result, seat int) bool {
	lostLevel := b.Stage > 0 && len(result) == 1 && result.Outcome(seat) != Won
	return result[seat].Place > 0 && result[seat].Score > 0 && !lostLevel
}

// ScoreText is how a score under the standard rules reads on a leaderboard.
func (g *Game) ScoreText(score, tieBreak int) locale.Text {
	if g.ReadScore != nil {
		return g.ReadScore(score, tieBreak)
	}
	return locale.Text{strconv.Itoa(score)}
}
