// Package gallery keeps the levels that players publish: it lists, searches and removes them, and counts their likes.
// Their proofs and leaderboards are package ranking's. It names no game, and draws nothing.
package gallery

import (
	"context"
	"errors"
	"sync"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server/account"
	"gamebox/internal/server/call"
	"gamebox/internal/server/ranking"
	"gamebox/internal/server/store"
)

const (
	publishBurst, publishEvery = 10, 5 * time.Minute
	changeBurst, changeEvery   = 120, time.Second // likes and removals
)

// Service answers the calls about the gallery.
type Service struct {
	ranking.Config
	scores  *ranking.Service
	builtIn func() map[string]bool // fingerprints

	publishing, changes *call.Limiter[store.PlayerID]
	searching           chan struct{}
}

// New readies the service.
func New(scores *ranking.Service) *Service {
	return &Service{
		Config: scores.Config, scores: scores,
		builtIn:    sync.OnceValue(func() map[string]bool { return builtInFingerprints(scores.Games) }),
		publishing: call.NewLimiter[store.PlayerID](publishBurst, publishEvery),
		changes:    call.NewLimiter[store.PlayerID](changeBurst, changeEvery),
		searching:  make(chan struct{}, searchesAtOnce),
	}
}

// Serve answers the calls, and adds levels and likes to a player's download.
func (s *Service) Serve(mux *call.Mux, accounts *account.Service) {
	s.publishing.Share(mux.Ledger, "publishing")
	s.changes.Share(mux.Ledger, "gallery-changes")
	call.Handle(mux, api.Publish, s.publish)
	call.Handle(mux, api.ListLevels, func(ctx context.Context, c call.Caller, q api.LevelQuery) (api.Levels, error) {
		return s.List(ctx, q, c.ID)
	})
	call.Handle(mux, api.GetLevel, func(ctx context.Context, c call.Caller, l api.LevelID) (api.Level, error) {
		level, err := Find(ctx, s.DB.Queries, l.ID, c.ID)
		return Public(level), err
	})
	call.Handle(mux, api.LikeLevel, s.like(true))
	call.Handle(mux, api.UnlikeLevel, s.like(false))
	call.Handle(mux, api.RemoveLevel, s.remove)
	accounts.AddExport("levels", func(ctx context.Context, p store.PlayerID) (any, error) {
		levels, err := s.DB.LevelsOf(ctx, p)
		return allPublic(levels), err
	})
	accounts.AddExport("liked_levels", func(ctx context.Context, p store.PlayerID) (any, error) {
		return s.DB.LikesOf(ctx, p)
	})
}

// Find finds a level that is not hidden, as a player or a guest sees it.
func Find(ctx context.Context, q store.Queries, id int64, viewer store.PlayerID) (store.Level, error) {
	level, err := q.Level(ctx, id, viewer)
	if errors.Is(err, store.ErrNotFound) {
		err = api.ErrNoSuchLevel
	}
	return level, err
}

// Public is a level as the API shows it.
func Public(l store.Level) api.Level {
	return api.Level{
		ID: l.ID, Game: l.Game, Mode: l.Mode, Title: l.Title, Code: l.Code, Author: l.Author, Avatar: l.Avatar,
		Time: time.UnixMilli(l.Created).Unix(), Likes: l.Likes, Liked: l.Liked, ReplayID: l.Replay,
	}
}

func allPublic(levels []store.Level) []api.Level {
	list := make([]api.Level, len(levels))
	for i, level := range levels {
		list[i] = Public(level)
	}
	return list
}

// change does something to a level for a player.
func (s *Service) change(ctx context.Context, c call.Caller, id int64, do func(store.Tx, store.Level) error) error {
	if !s.changes.Allow(c.ID) {
		return api.ErrTooFast
	}
	return s.DB.Write(ctx, func(tx store.Tx) error {
		level, err := Find(ctx, tx.Queries, id, c.ID)
		if err != nil {
			return err
		}
		return do(tx, level)
	})
}

func (s *Service) like(liked bool) func(context.Context, call.Caller, api.LevelID) (api.Level, error) {
	return func(ctx context.Context, c call.Caller, l api.LevelID) (api.Level, error) {
		var after store.Level
		err := s.change(ctx, c, l.ID, func(tx store.Tx, _ store.Level) (err error) {
			if err = tx.Like(ctx, c.ID, l.ID, liked); err == nil {
				after, err = tx.Level(ctx, l.ID, c.ID)
			}
			return err
		})
		return Public(after), err
	}
}

func (s *Service) remove(ctx context.Context, c call.Caller, l api.LevelID) (api.None, error) {
	return api.None{}, s.change(ctx, c, l.ID, func(tx store.Tx, level store.Level) error {
		if level.Player != c.ID {
			return api.ErrOthersLevel
		}
		return tx.RemoveLevel(ctx, level)
	})
}

// Remove is for the server's owner. It also finds a hidden level, and nobody can publish the level again.
func Remove(ctx context.Context, db *store.DB, id int64) (removed store.Level, err error) {
	err = db.Write(ctx, func(tx store.Tx) (err error) {
		if removed, err = tx.AnyLevel(ctx, id); errors.Is(err, store.ErrNotFound) {
			return errors.New("the gallery has no such level")
		} else if err != nil {
			return err
		}
		return errors.Join(tx.BarLevel(ctx, id), tx.RemoveLevel(ctx, removed))
	})
	return removed, err
}
