// Package ranking keeps the leaderboards. No client reports a number: a solo run is played again from its replay,
// and an online match comes from its referee. It names no game, and knows no room and no page.
package ranking

import (
	"context"
	"crypto/rand"
	"log/slog"
	"net/url"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/daily"
	"gamebox/internal/server/account"
	"gamebox/internal/server/call"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

const (
	keySetting = "ticket-key"

	// Stepping through a game's menu asks for tickets, and the shortest runs last a few seconds.
	ticketBurst, ticketEvery = 60, time.Second
	uploadBurst, uploadEvery = 30, 3 * time.Second

	// An upload waits this long for its turn, and then has this long to be played.
	maxQueueTime, maxPlayTime = 8 * time.Second, 15 * time.Second
	maxQueued                 = 32

	// A ticket is forgotten well after it has expired, so that none is both valid and forgotten.
	tidyEvery = time.Hour

	unrankedReplayLife = api.SharedDays * 24 * time.Hour
)

// Config is what the service needs.
type Config struct {
	DB         *store.DB
	Games      []*sim.Game
	Log        *slog.Logger
	PerAddress int      // the players that one address may have
	PublicURL  *url.URL // or nil
}

// Service answers the calls about scores.
type Service struct {
	Config
	key []byte // signs tickets

	tickets, uploads *call.Limiter[store.PlayerID]
	shares           *call.Limiter[store.PlayerID]
	addressUploads   *call.Limiter[string]
	verifiers        *turns

	dailies dailySetups
	ahead   atomic.Int64 // how far Now is from the clock

	repacking sync.Mutex // anyone may ask for a replay, so that work gets one processor at most
}

// New readies the service.
func New(ctx context.Context, config Config) (*Service, error) {
	crowd := config.PerAddress
	s := &Service{
		Config:         config,
		tickets:        call.NewLimiter[store.PlayerID](ticketBurst, ticketEvery),
		uploads:        call.NewLimiter[store.PlayerID](uploadBurst, uploadEvery),
		shares:         call.NewLimiter[store.PlayerID](shareBurst, shareEvery),
		addressUploads: call.NewLimiter[string](uploadBurst*crowd, uploadEvery/time.Duration(crowd)),
		dailies:        dailySetups{made: map[dailyMatch]sim.Setup{}},
		verifiers:      newTurns(max(runtime.GOMAXPROCS(0)/2, 1), maxQueued),
	}
	return s, s.DB.Write(ctx, func(tx store.Tx) error {
		key, err := tx.Setting(ctx, keySetting)
		if err == nil && key == "" {
			key = rand.Text()
			err = tx.SaveSetting(ctx, keySetting, key)
		}
		s.key = []byte(key)
		return err
	})
}

// Now is the time by which tickets are issued and spent, and days begin.
func (s *Service) Now() time.Time { return time.Now().Add(time.Duration(s.ahead.Load())) }

// SetNow moves Now, for a test that cannot wait for midnight.
func (s *Service) SetNow(now time.Time) { s.ahead.Store(int64(time.Until(now))) }

// Serve answers the calls, and adds scores to a player's download.
func (s *Service) Serve(mux *call.Mux, accounts *account.Service) {
	s.uploads.Share(mux.Ledger, "uploads")
	s.addressUploads.Share(mux.Ledger, "uploads-from")
	call.Handle(mux, api.StartRun, s.startRun)
	call.Handle(mux, api.SendRun, s.takeRun)
	call.Handle(mux, api.Leaderboard, s.leaderboard)
	call.Handle(mux, api.GetDaily, s.today)
	call.Handle(mux, api.GetReplay, s.replayFile)
	s.serveShared(mux, accounts)
	accounts.AddExport("scores", func(ctx context.Context, p store.PlayerID) (any, error) {
		return s.DB.Scores(ctx, p)
	})
	accounts.AddExport("runs", func(ctx context.Context, p store.PlayerID) (any, error) { return s.DB.Runs(ctx, p) })
	accounts.AddExport("replays", func(ctx context.Context, p store.PlayerID) (any, error) {
		paths, err := s.DB.ReplaysOf(ctx, p)
		for i, id := range paths {
			paths[i] = ReplayPath(id)
		}
		return paths, err
	})
}

// Run tidies the database now and then, until ctx ends.
func (s *Service) Run(ctx context.Context) {
	for {
		err := s.DB.Write(ctx, func(tx store.Tx) error { return tx.TidyScores(ctx, time.Now().Add(-tidyEvery)) })
		if err == nil {
			err = s.DB.ExpireReplays(ctx, time.Now().Add(-unrankedReplayLife))
		}
		if err == nil {
			err = s.DB.ExpireShared(ctx, time.Now().Add(-unrankedReplayLife))
		}
		if err == nil {
			err = s.DB.ExpireDailyBoards(ctx, (daily.Of(s.Now()) - daily.Kept + 1).String())
		}
		if err != nil && ctx.Err() == nil {
			s.Log.Error("tidying the scores failed", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(tidyEvery):
		}
	}
}

func findGame(games []*sim.Game, id string, refusal *api.Error) (*sim.Game, error) {
	if game := sim.Find(games, id); game != nil {
		return game, nil
	}
	var ids []string
	for _, game := range games {
		ids = append(ids, game.ID)
	}
	return nil, refusal.With("the game must be one of " + strings.Join(ids, ", "))
}
