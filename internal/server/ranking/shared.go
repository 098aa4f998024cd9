package ranking

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/protocol"
	"gamebox/internal/replay"
	"gamebox/internal/server/account"
	"gamebox/internal/server/call"
	"gamebox/internal/server/store"
)

const shareBurst, shareEvery = 10, time.Minute

// serveShared answers the calls about replays that players send only to be watched.
func (s *Service) serveShared(mux *call.Mux, accounts *account.Service) {
	call.Handle(mux, api.ShareReplay, s.share)
	call.Handle(mux, api.RemoveShared, s.unshare)
	call.Handle(mux, api.ListShared, func(ctx context.Context, c call.Caller, _ api.None) (api.SharedReplays, error) {
		list, err := s.sharedBy(ctx, c.ID, s.Address(c.Server))
		return api.SharedReplays{Replays: list}, err
	})
	accounts.AddExport("shared_replays", func(ctx context.Context, p store.PlayerID) (any, error) {
		return s.sharedBy(ctx, p, "")
	})
}

func (s *Service) sharedBy(ctx context.Context, player store.PlayerID, server string) ([]api.SharedReplay, error) {
	kept, err := s.DB.SharedBy(ctx, player)
	list := make([]api.SharedReplay, len(kept))
	for i, shared := range kept {
		list[i] = publicShared(shared, server)
	}
	return list, err
}

func publicShared(r store.SharedReplay, server string) api.SharedReplay {
	sent := time.UnixMilli(r.Sent)
	return api.SharedReplay{
		ID: r.ID, Page: server + api.ReplayPage(r.ID, 0), Game: r.Game, Ticks: r.Ticks,
		Time: sent.Unix(), Expires: sent.Add(unrankedReplayLife).Unix(),
	}
}

func (s *Service) share(ctx context.Context, c call.Caller, file api.File) (api.SharedReplay, error) {
	if c.Muted {
		return api.SharedReplay{}, api.ErrMuted // a replay's names and titles are a way to speak
	}
	if !s.shares.Allow(c.ID) {
		return api.SharedReplay{}, api.ErrSharingFast
	}
	shared := store.SharedReplay{Player: c.ID}
	err := s.InTurn(ctx, c, func() (err error) {
		file, err = s.verifyShared(ctx, &shared, file)
		return err
	})
	if err != nil {
		return api.SharedReplay{}, err
	}
	err = s.DB.Write(ctx, func(tx store.Tx) (err error) {
		if shared.ID, err = earlierID(ctx, tx.Queries, shared); err == nil && shared.ID == "" {
			shared.ID = store.NewReplayID()
			err = tx.AddReplay(ctx, shared.ID, file, c.ID)
		}
		if shared.Sent = time.Now().UnixMilli(); err != nil {
			return err
		}
		return tx.Share(ctx, shared)
	})
	return publicShared(shared, s.Address(c.Server)), err
}

// earlierID finds the id under which a player has shared the same replay, or else checks that they may add one.
func earlierID(ctx context.Context, q store.Queries, shared store.SharedReplay) (string, error) {
	kept, err := q.SharedBy(ctx, shared.Player)
	if i := slices.IndexFunc(kept, func(r store.SharedReplay) bool { return r.Digest == shared.Digest }); i >= 0 {
		return kept[i].ID, nil
	} else if len(kept) >= api.MaxSharedEach {
		return "", api.ErrReplayQuota
	}
	return "", err
}

// verifyShared fills in what a file says, and returns it as it is to be stored. Any match will do, with bots, on any
// rules and even unfinished, as long as it plays to its result.
func (s *Service) verifyShared(ctx context.Context, shared *store.SharedReplay, file []byte) ([]byte, error) {
	run, err := replay.DecodeWithin(file, maxUnpackedBytes)
	if err != nil {
		return nil, api.ErrDamagedRun.With(err.Error())
	}
	game, err := findGame(s.Games, run.Setup.Game, api.ErrDamagedRun)
	if err != nil {
		return nil, err
	}
	run.Ticket = ""
	for i := range run.Handovers {
		run.Handovers[i].Name = protocol.Clean(run.Handovers[i].Name, api.MaxNameRunes)
	}
	shared.Digest, shared.Game, shared.Ticks = runDigest(run), game.ID, run.Log.Ticks
	if id, err := earlierID(ctx, s.DB.Queries, *shared); err != nil {
		return nil, err
	} else if id == "" {
		if err := playToResult(ctx, game, run); err != nil {
			return nil, err
		}
	}
	// A file may have been packed tighter than we pack it.
	if file = run.Encode(); len(file) > api.MaxSharedBytes {
		return nil, api.ErrTooLarge
	}
	return file, nil
}

func (s *Service) unshare(ctx context.Context, c call.Caller, name api.ReplayName) (api.None, error) {
	if !s.uploads.Allow(c.ID) {
		return api.None{}, api.ErrTooFast
	}
	_, err := removeShared(ctx, s.DB, name.ID, func(owner store.PlayerID) bool { return owner == c.ID })
	return api.None{}, err
}

// RemoveShared is for the server's owner.
func RemoveShared(ctx context.Context, db *store.DB, id string) (store.SharedReplay, error) {
	removed, err := removeShared(ctx, db, id, func(store.PlayerID) bool { return true })
	if errors.Is(err, api.ErrNoSuchReplay) {
		err = errors.New("no player has shared it; a ranked run's replay goes with remove-score")
	}
	return removed, err
}

func removeShared(
	ctx context.Context, db *store.DB, id string, may func(owner store.PlayerID) bool,
) (shared store.SharedReplay, err error) {
	err = db.Write(ctx, func(tx store.Tx) (err error) {
		switch shared, err = tx.SharedReplay(ctx, strings.TrimSuffix(id, replay.Extension)); {
		case errors.Is(err, store.ErrNotFound):
			return api.ErrNoSuchReplay
		case err != nil:
			return err
		case !may(shared.Player):
			return api.ErrOthersReplay
		}
		return tx.ReleaseReplay(ctx, shared.Player, shared.ID)
	})
	return shared, err
}
