package pairing

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"gamebox/internal/protocol"
	"gamebox/internal/replay"
	"gamebox/internal/server/glicko"
	"gamebox/internal/server/ranking"
	"gamebox/internal/server/room"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

// Each match is a rating period of its own, and so is each week without one.
const restPeriod = 7 * 24 * time.Hour

// A player's history keeps the replays of this many matches.
const keptReplays = 200

// Record is for the rooms. It keeps a match's history, ratings, replay and scores in one transaction.
func (s *Service) Record(ctx context.Context, match room.Match) ([]protocol.RatingChange, error) {
	players := make([]store.PlayerID, match.Replay.Setup.Seats)
	for seat := range players {
		players[seat] = store.PlayerID(match.Accounts[seat])
	}
	match.ID = store.ReplayIDOf(match.ID) // by which the replay finds its players
	scored := ranking.NewMatch(match.ID, sim.Find(s.Games, match.Replay.Setup.Game), match.Replay, players)
	var parts []store.MatchPart
	err := s.DB.Write(ctx, func(tx store.Tx) (err error) {
		if parts, err = tx.MatchParts(ctx, match.ID); err != nil || len(parts) > 0 {
			return err
		}
		if parts, err = partsOf(ctx, tx, match, players); err != nil || len(parts) == 0 {
			return err
		}
		if match.Rated && len(parts) == 2 {
			if err := rate(ctx, tx, parts); err != nil {
				return err
			}
		}
		for _, part := range parts {
			part.Replay = scored.ReplayID
			if err := tx.AddMatchPart(ctx, part, keptReplays); err != nil {
				return err
			}
		}
		return scored.Record(ctx, tx)
	})
	if err != nil {
		return nil, err
	}
	return ratingChanges(parts), nil
}

// Recorded is for the rooms.
func (s *Service) Recorded(ctx context.Context, match string) ([]protocol.RatingChange, bool) {
	parts, err := s.DB.MatchParts(ctx, store.ReplayIDOf(match))
	return ratingChanges(parts), err == nil && len(parts) > 0
}

func ratingChanges(parts []store.MatchPart) (changes []protocol.RatingChange) {
	for _, part := range parts {
		if part.After != 0 {
			changes = append(changes, protocol.RatingChange{Seat: part.Seat, Before: part.Before, After: part.After})
		}
	}
	return changes
}

// partsOf has one for each account, by its first seat. It makes a guest of any that has been deleted meanwhile.
func partsOf(ctx context.Context, tx store.Tx, match room.Match, players []store.PlayerID) ([]store.MatchPart, error) {
	var parts []store.MatchPart
	r, guests, bots := match.Replay, 0, 0
	finished := cmp.Or(match.Ended, time.Now()) // it may have waited for the database
	for seat, standing := range r.Result {
		id := players[seat]
		if _, err := tx.Player(ctx, id); errors.Is(err, store.ErrNotFound) {
			id = 0
		} else if err != nil {
			return nil, err
		}
		person := func(h replay.Handover) bool { return h.Seat == seat && h.Controller == replay.Human }
		switch {
		case !slices.ContainsFunc(r.Handovers, person):
			bots++
		case id == 0:
			guests++
		case slices.Index(players, id) == seat:
			parts = append(parts, store.MatchPart{
				Match: match.ID, Player: id, Seat: seat, Team: standing.Team, Game: r.Setup.Game, Mode: r.Setup.Mode,
				Outcome: string(r.Result.Outcome(seat)), Score: standing.Score, Finished: finished.UnixMilli(),
			})
		}
	}
	for i := range parts {
		parts[i].Guests, parts[i].Bots = guests, bots
	}
	return parts, nil
}

// rate moves two rivals' ratings, and notes that in their parts.
func rate(ctx context.Context, tx store.Tx, parts []store.MatchPart) error {
	var before [2]store.Rating
	for i, part := range parts {
		ratings, err := tx.Ratings(ctx, part.Player)
		if err != nil {
			return err
		}
		before[i] = store.Rating{Rating: glicko.Newcomer, Game: part.Game}
		if at := slices.IndexFunc(ratings, func(r store.Rating) bool { return r.Game == part.Game }); at >= 0 {
			before[i] = rested(ratings[at])
		}
	}
	for i, after := range before {
		part, game := &parts[i], glicko.Game{Opponent: before[1-i].Rating}
		switch part.Outcome {
		case parts[1-i].Outcome: // also where both lose to the game itself
			part.Outcome, game.Score, after.Drawn = string(sim.Draw), 0.5, after.Drawn+1
			parts[1-i].Outcome = part.Outcome
		case string(sim.Won):
			game.Score, after.Won = 1, after.Won+1
		default:
			after.Lost++
		}
		after.Rating, after.Played = after.After(game), part.Finished
		part.Before, part.After = before[i].Points(), after.Points()
		if err := tx.SaveRating(ctx, part.Player, after); err != nil {
			return err
		}
	}
	return nil
}

func rested(r store.Rating) store.Rating {
	r.Rating = r.Rested(float64(time.Since(time.UnixMilli(r.Played))) / float64(restPeriod))
	return r
}
