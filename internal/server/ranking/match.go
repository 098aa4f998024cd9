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

// NewMatch takes the id under which a match's history is kept, its referee's replay, and each seat's account, or
// zero. It packs the file, so it belongs neither on a match's path nor inside a transaction.
func NewMatch(id string, game *sim.Game, played *replay.Replay, players []store.PlayerID) *Match {
	board, refusal := boardFor(game, played)
	m := &Match{Standard: refusal == nil, players: players}
	if !slices.ContainsFunc(players, func(p store.PlayerID) bool { return p != 0 }) {
		return m
	}
	// An account's name is not stored here, where a renaming, a ban or a deletion would not reach it.
	nameless := map[int]string{}
	for seat, player := range players {
		if player != 0 {
			nameless[seat] = ""
		}
	}
	m.ReplayID, m.file = id, renamed(*played, nameless).Encode()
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

// withNames gives a stored replay the names that its match's accounts have today. A solo run has none.
func (s *Service) withNames(ctx context.Context, id string, file []byte) ([]byte, error) {
	parts, err := s.DB.MatchParts(ctx, id)
	if err != nil || len(parts) == 0 {
		return file, err
	}
	s.repacking.Lock()
	defer s.repacking.Unlock()
	played, err := replay.Decode(file)
	if err != nil {
		return nil, err
	}
	names := map[int]string{}
	for _, part := range parts {
		names[part.Seat] = part.Name
	}
	return renamed(*played, names).Encode(), nil
}

// renamed is a replay with other names for the people in some seats.
func renamed(played replay.Replay, names map[int]string) *replay.Replay {
	played.Handovers = slices.Clone(played.Handovers)
	for i, handover := range played.Handovers {
		if name, given := names[handover.Seat]; given && handover.Controller == replay.Human {
			played.Handovers[i].Name = name
		}
	}
	return &played
}
