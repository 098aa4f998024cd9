package store

import "context"

const dailyBoards = "daily/"

// DailyBoard is the name of a game's leaderboard on a date. Names sort by their dates.
func DailyBoard(date, game string) string { return dailyBoards + date + "/" + game }

// ExpireDailyBoards removes those from before a date, with their replays, each in a transaction of its own.
func (db *DB) ExpireDailyBoards(ctx context.Context, date string) error {
	// The dates are compared here, since a database's collation may skip the punctuation.
	boards, err := all(ctx, db.Queries, column[string],
		"SELECT DISTINCT board FROM scores WHERE board LIKE '"+dailyBoards+"%'")
	for i := 0; err == nil && i < len(boards); i++ {
		if boards[i] < dailyBoards+date {
			err = db.Write(ctx, func(tx Tx) error { return tx.removeBoard(ctx, boards[i]) })
		}
	}
	return err
}
