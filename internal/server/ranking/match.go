package ranking

import (
	"context"
	"slices"
	"time"

	"gamebox/internal/replay"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

// Match is an online match, ready to be recorded.
type Match struct {
	// ReplayID is what Record stores the replay under. It is empty if only guests and bots played.
	ReplayID string

	// Standard says that people alone played it, unaided, on the standard rules and built-in levels of a ranked mode.
	Standard bool

	file    []byte
	players []store.PlayerID
	scores  []store.Score
}

// NewMatch takes a referee's replay, and each seat's account, or zero. It packs
// the file, so it belongs neither on a match's path nor inside a transaction.
func NewMatch(game *sim.Game, played *replay.Replay, players []store.PlayerID) *Match {
	board, refusal := boardFor(game, played)
	m := &Match{Standard: refusal == nil, players: players}
	if !slices.ContainsFunc(players, func(p store.PlayerID) bool { return p != 0 }) {
		return m
	}
	m.ReplayID, m.file = store.NewReplayID(), played.Encode()
	for seat, standing := range played.Result {
		if m.Standard && seat < len(players) && players[seat] != 0 && board.Counts(played.Result, seat) {
			m.scores = append(m.scores, store.Score{
				Player: players[seat], Board: BoardKey(board), Points: standing.Score, TieBreak: standing.TieBreak,
				Replay: m.ReplayID, Created: time.Now().UnixMilli(),
			})
		}
	}
	return m
}

// Record stores the replay, which each account holds until Tx.ReleaseReplay, and enters the scores of a Standard match.
func (m *Match) Record(ctx context.Context, tx store.Tx) error {
	if m.ReplayID == "" {
		return nil
	}
	for _, score := range m.scores {
		if _, err := tx.AddScore(ctx, score, ""); err != nil {
			return err
		}
	}
	return tx.AddReplay(ctx, m.ReplayID, m.file, m.players...)
}
