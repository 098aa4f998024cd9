package ranking

import (
	"context"
	"fmt"
	"slices"
	"time"

	"gamebox/internal/daily"
	"gamebox/internal/server/account"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

// Removal says which of a player's scores on a board to remove.
type Removal struct {
	Name     string
	Board    sim.Board
	Level    int64     // of the gallery, whose board is then meant
	Day      daily.Day // of a daily challenge, whose board is then meant
	ThisWeek bool      // look only at this week's
	All      bool      // not only the best
}

// RemoveScores is for the server's owner. The tickets stay spent, so sending a run again does not bring it back.
func RemoveScores(ctx context.Context, db *store.DB, r Removal) (removed []store.Score, err error) {
	week := store.Ladder{Board: BoardKey(r.Board), Week: store.WeekOf(time.Now())}
	if r.Level != 0 {
		week.Board = store.LevelBoard(r.Level)
	} else if r.Day != 0 {
		week.Board = store.DailyBoard(r.Day.String(), r.Board.Game)
	}
	err = db.Write(ctx, func(tx store.Tx) error {
		player, err := account.Find(ctx, tx.Queries, r.Name)
		if err != nil {
			return err
		}
		if removed, err = tx.Scores(ctx, player.ID); err != nil {
			return err
		}
		removed = slices.DeleteFunc(removed, func(s store.Score) bool {
			return s.Board != week.Board || r.ThisWeek && s.Week() != week
		})
		if len(removed) == 0 {
			return fmt.Errorf("%s has no such score on %s", player.Name, week.Board)
		}
		if !r.All {
			removed = removed[:1]
		}
		return tx.RemoveScores(ctx, player.ID, removed)
	})
	return removed, err
}
