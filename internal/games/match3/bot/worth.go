package bot

import (
	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/grid"
)

// What things are worth, in tiles cleared for their points alone.
const (
	collectWorth = 5
	iceWorth     = 6
	awkwardWorth = 3 // more, for each edge or hole beside ice
)

// keptWorth is a special's worth while it stays on the board.
var keptWorth = [grid.Specials]int{grid.RowClearer: 5, grid.ColumnClearer: 5, grid.Bomb: 6, grid.Rainbow: 14}

// followUpWorth is that of the best move left, by its worth at a glance.
var followUpWorth = [...]int{4: 5, 5: 10, 6: 6, 7: 10, 8: 10, 9: 10, 10: 20}

// worth judges the board that a move has been foreseen to leave. A tile is worth 10.
func (b *bot) worth(s *match3.State) int {
	before, after := &s.Boards[b.seat], &b.after
	worth := int(after.Score-before.Score)*10/s.Rules.Points.Tile + 10*goalsWorth(s, before, after)
	if !b.plans || s.Mode == match3.Puzzle && after.MovesLeft == 0 {
		return worth
	}
	prospects := 10 * prospects(after)
	if s.Mode == match3.Puzzle && s.Level.Score == 0 {
		prospects *= 2 // a special is then worth the goals that it will clear
	}
	return worth + prospects
}

func goalsWorth(s *match3.State, before, after *match3.Board) (worth int) {
	if s.Mode != match3.Puzzle {
		return 0
	}
	for kind := range grid.NoKind {
		worth += collectWorth * min(s.ToCollect(kind), int(after.Collected[kind]-before.Collected[kind]))
	}
	for cell, ice := range before.Ice {
		if broken := int(ice - after.Ice[cell]); broken > 0 {
			edges := 4 - (grid.Only(cell).Around() & before.Open).Count()
			worth += broken * (iceWorth + awkwardWorth*edges)
		}
	}
	return worth
}

// prospects is the worth of the specials on a board and of its best move.
func prospects(board *match3.Board) (worth int) {
	for _, glance := range board.Moves() {
		worth = max(worth, followUpWorth[min(glance, len(followUpWorth)-1)])
	}
	for cell := range board.Tiles {
		worth += keptWorth[board.Tiles[cell].Special]
	}
	return worth
}
