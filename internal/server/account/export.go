package account

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server/call"
	"gamebox/internal/server/store"
)

// Export gives a feature's part of a player's data, as a value that JSON can show.
type Export func(ctx context.Context, player store.PlayerID) (any, error)

// AddExport adds a part to the data download. Call it before serving.
func (s *Service) AddExport(name string, export Export) { s.exports[name] = export }

func (s *Service) download(ctx context.Context, c call.Caller, _ api.None) (api.File, error) {
	if !s.limits.downloads.Allow(c.ID) {
		return nil, api.ErrTooFast
	}
	own, err := s.exportAccount(ctx, c.Player)
	if err != nil {
		return nil, signedOutIfGone(err)
	}
	parts := map[string]any{"account": own}
	for name, export := range s.exports {
		if parts[name], err = export(ctx, c.ID); err != nil {
			return nil, fmt.Errorf("exporting %s: %w", name, err)
		}
	}
	return json.MarshalIndent(parts, "", "  ")
}

type exportedAccount struct {
	api.Account
	Joined time.Time       `json:"joined"`
	Logins []exportedLogin `json:"logins"`
}

type exportedLogin struct {
	Began   time.Time `json:"began"`
	Expires time.Time `json:"expires"`
}

func (s *Service) exportAccount(ctx context.Context, player store.Player) (exportedAccount, error) {
	joined, err := s.DB.Joined(ctx, player.ID)
	if err != nil {
		return exportedAccount{}, err
	}
	own := exportedAccount{Account: accountOf(player), Joined: joined}
	logins, err := s.DB.Logins(ctx, player.ID)
	for _, l := range logins {
		own.Logins = append(own.Logins, exportedLogin{time.UnixMilli(l.Created).UTC(), time.UnixMilli(l.Expires).UTC()})
	}
	return own, err
}
