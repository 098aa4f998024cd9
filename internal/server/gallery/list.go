package gallery

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"gamebox/internal/api"
	"gamebox/internal/protocol"
	"gamebox/internal/server/account"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

const (
	pageSize = 24

	// A search may read every title, so it leaves most of the database's readers to other calls.
	searchesAtOnce = 1
	maxSearchWait  = 5 * time.Second
)

// List is part of the gallery as a player, or a guest, sees it.
func (s *Service) List(ctx context.Context, query api.LevelQuery, viewer store.PlayerID) (api.Levels, error) {
	filter, err := s.filter(ctx, query)
	if err != nil {
		return api.Levels{}, err
	}
	if len(filter.Words) > 0 {
		select {
		case s.searching <- struct{}{}:
			defer func() { <-s.searching }()
		case <-time.After(maxSearchWait):
			return api.Levels{}, api.ErrTooFast
		case <-ctx.Done():
			return api.Levels{}, ctx.Err()
		}
	}
	wanted := filter.Limit
	filter.Limit++ // to learn whether there are more
	levels, err := s.DB.Levels(ctx, filter, viewer)
	part := api.Levels{Levels: allPublic(levels[:min(len(levels), wanted)])}
	if len(levels) > wanted {
		part.Next = fmt.Sprintf("%d-%d", levels[wanted-1].Likes, levels[wanted-1].ID)
	}
	return part, err
}

func (s *Service) filter(ctx context.Context, query api.LevelQuery) (f store.LevelFilter, err error) {
	search := protocol.Clean(query.Search, api.MaxTitleRunes)
	f = store.LevelFilter{
		Game: query.Game, Words: strings.Fields(Fold(search)),
		ByLikes: query.Sort == api.MostLiked, Limit: cmp.Or(query.Limit, pageSize),
	}
	switch {
	case f.Limit < 0 || f.Limit > api.MaxLevelsListed:
		return f, api.ErrBadRequest.With(fmt.Sprintf("limit is 1 to %d", api.MaxLevelsListed))
	case !f.ByLikes && cmp.Or(query.Sort, api.Newest) != api.Newest:
		return f, api.ErrBadRequest.With("sort is newest or liked")
	case f.Game != "" && sim.Find(s.Games, f.Game) == nil:
		return f, api.ErrBadRequest.With("this server has no such game")
	}
	if query.After != "" {
		f.After = new(store.Level)
		if _, err := fmt.Sscanf(query.After, "%d-%d", &f.After.Likes, &f.After.ID); err != nil {
			return f, api.ErrBadRequest.With("after is the next of an earlier answer")
		}
	}
	if query.Author != "" {
		author, err := account.Find(ctx, s.DB.Queries, query.Author)
		if f.Author = author.ID; err != nil {
			return f, err
		}
	}
	if search != "" {
		named, err := account.Find(ctx, s.DB.Queries, search)
		if f.OrBy = named.ID; !errors.Is(err, api.ErrNoSuchPlayer) {
			return f, err
		}
	}
	return f, nil
}

// Fold is text as a search compares it: without case, width, or the accents of European letters.
func Fold(text string) string {
	const firstAccent, lastAccent = '\u0300', '\u036F'
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if firstAccent <= r && r <= lastAccent {
			return -1
		}
		return r
	}, cases.Fold().String(norm.NFKD.String(text))))
}
