package pairing

import (
	"cmp"
	"context"
	"math"

	"gamebox/internal/api"
	"gamebox/internal/server/call"
	"gamebox/internal/server/social"
	"gamebox/internal/server/store"
)

// A rating whose deviation is above this is shown as a guess.
const provisionalDeviation = 110

func (s *Service) career(ctx context.Context, _ call.Caller, asked api.CareerQuery) (api.Career, error) {
	player, err := s.Accounts.Find(ctx, asked.Name)
	if err != nil {
		return api.Career{}, err
	}
	if player.Banned {
		return api.Career{}, api.ErrNoSuchPlayer
	}
	return CareerOf(ctx, s.DB.Queries, player, asked.Before, api.HistoryPage)
}

func (s *Service) export(ctx context.Context, id store.PlayerID) (any, error) {
	player, err := s.DB.Player(ctx, id)
	if err != nil {
		return nil, err
	}
	return CareerOf(ctx, s.DB.Queries, player, 0, math.MaxInt32)
}

// CareerOf reads a player's ratings, and up to count of their matches: the latest, or those before a Number.
func CareerOf(ctx context.Context, q store.Queries, player store.Player, before int64, count int) (api.Career, error) {
	career := api.Career{Person: social.PersonOf(player), Ratings: []api.Rating{}, Matches: []api.PastMatch{}}
	ratings, err := q.Ratings(ctx, player.ID)
	if err != nil {
		return career, err
	}
	for _, r := range ratings {
		r = rested(r)
		career.Ratings = append(career.Ratings, api.Rating{
			Game: r.Game, Rating: r.Points(), Deviation: int(math.Round(r.Deviation)),
			Provisional: r.Deviation > provisionalDeviation, Won: r.Won, Drawn: r.Drawn, Lost: r.Lost,
		})
	}
	parts, err := q.History(ctx, player.ID, cmp.Or(before, math.MaxInt64), count)
	byMatch := map[string][]store.MatchPart{}
	for _, part := range parts {
		byMatch[part.Match] = append(byMatch[part.Match], part)
	}
	for _, part := range parts {
		if part.Player == player.ID {
			career.Matches = append(career.Matches, pastMatch(part, byMatch[part.Match]))
		}
	}
	return career, err
}

func pastMatch(own store.MatchPart, all []store.MatchPart) api.PastMatch {
	match := api.PastMatch{
		Number: own.Number, Game: own.Game, Mode: own.Mode, At: own.Finished / 1000, Outcome: own.Outcome,
		Score: own.Score, Rivals: []string{}, Partners: []string{}, Guests: own.Guests, Bots: own.Bots,
		Rating: own.After, Change: own.After - own.Before, Replay: own.Replay,
	}
	for _, other := range all {
		switch {
		case other.Name == "" || other.Player == own.Player:
		case other.Team != own.Team:
			match.Rivals = append(match.Rivals, other.Name)
		default:
			match.Partners = append(match.Partners, other.Name)
		}
	}
	return match
}
