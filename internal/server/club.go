package server

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"gamebox/internal/server/account"
	"gamebox/internal/server/bus"
	"gamebox/internal/server/call"
	"gamebox/internal/server/gallery"
	"gamebox/internal/server/pages"
	"gamebox/internal/server/pairing"
	"gamebox/internal/server/ranking"
	"gamebox/internal/server/room"
	"gamebox/internal/server/social"
	"gamebox/internal/server/store"
)

// Club is the features that know players by name, and what they share.
type Club struct {
	DB  *store.DB
	Bus *bus.Bus

	Accounts *account.Service
	Social   *social.Service
	Scores   *ranking.Service
	Pairing  *pairing.Service

	mux        *call.Mux
	log        *slog.Logger
	perAddress int // the players that one address may have: scale every limit on an address by it
	workers    sync.WaitGroup
	closers    []func() // run last first, once the workers have ended
}

// start starts each feature, after those that it needs. Its goroutines go in c.workers, and end with ctx.
func (c *Club) start(ctx context.Context, config Config, door *doorway) (err error) {
	c.Accounts, err = account.New(context.WithoutCancel(ctx), account.Config{
		DB: c.DB, Ledger: c.mux.Ledger, Log: c.log, PerAddress: c.perAddress, CheapHash: config.CheapHash,
	})
	if err != nil {
		return err
	}
	c.mux.Resolve, c.mux.FromOurPage = c.Accounts.Resolve, door.fromOurPage
	c.Accounts.Serve(c.mux)
	c.workers.Go(func() { c.Accounts.Run(ctx) })

	c.Social, err = social.Start(context.WithoutCancel(ctx), social.Config{
		DB: c.DB, Bus: c.Bus, Mux: c.mux, Accounts: c.Accounts, Games: config.Games, PerAddress: c.perAddress,
		Connections: cmp.Or(config.Limits.Connections, room.DefaultLimits.Connections),
	})
	if err != nil {
		return err
	}
	c.workers.Go(func() { c.Social.Run(ctx) })

	c.Scores, err = ranking.New(context.WithoutCancel(ctx), ranking.Config{
		DB: c.DB, Games: config.Games, Log: c.log, PerAddress: c.perAddress, PublicURL: config.PublicURL,
	})
	if err != nil {
		return err
	}
	c.Scores.Serve(c.mux, c.Accounts)
	levels := gallery.New(c.Scores)
	levels.Serve(c.mux, c.Accounts)
	pages.Serve(c.mux.ServeMux, c.Scores, levels, config.Look)
	c.workers.Go(func() { c.Scores.Run(ctx) })

	c.Pairing = pairing.Start(
		pairing.Config{DB: c.DB, Mux: c.mux, Accounts: c.Accounts, Social: c.Social, Games: config.Games},
		room.Config{Games: config.Games, Limits: config.Limits, Log: c.log})
	door.hub = c.Pairing.Rooms
	if err := door.hub.Join(context.WithoutCancel(ctx), c.Bus); err != nil {
		return err
	}
	c.workers.Go(func() { c.Pairing.Run(ctx) })
	c.workers.Go(func() { door.hub.Run(ctx) })

	return nil
}

// open readies what the features share. Whatever it returns, close must follow.
func (c *Club) open(ctx context.Context, config Config) (err error) {
	c.log = config.logger()
	c.perAddress = cmp.Or(config.Limits.ConnectionsPerAddress, room.DefaultLimits.ConnectionsPerAddress)
	c.mux = &call.Mux{ServeMux: http.NewServeMux(), Log: c.log}
	c.mux.HandleFunc("/api/", c.mux.RefuseUnknown)
	c.mux.HandleFunc("/api", c.mux.RefuseUnknown)
	if err := c.openStore(ctx, config); err != nil {
		return err
	}
	c.closers = append(c.closers, func() { _ = c.DB.Close() }) // all that was acknowledged is on the disk
	joining := bus.Config{URL: config.NATS, Log: c.log}
	if config.Data != "" {
		joining.Folder = filepath.Join(config.Data, "rooms")
	}
	if c.Bus, err = bus.Start(joining); err == nil {
		c.closers = append(c.closers, c.Bus.Stop)
		c.mux.Ledger = call.NewLedger(c.Bus, c.log)
	}
	return err
}

// awaitDatabase waits for a PostgreSQL that does not answer, as at boot, and reports false if ctx ends first.
// It leaves any other fault, such as a wrong password, for openStore to report.
func awaitDatabase(ctx context.Context, config Config) bool {
	const retryDelay = time.Second
	for told := ""; config.DB != "" && ctx.Err() == nil; {
		db, err := store.Connect(ctx, config.DB)
		if err == nil {
			_ = db.Close()
		}
		if !errors.Is(err, store.ErrAway) {
			break
		}
		if err.Error() != told {
			told = err.Error()
			config.logger().Warn("waiting for the database", "error", err)
		}
		select {
		case <-ctx.Done():
		case <-time.After(retryDelay):
		}
	}
	return ctx.Err() == nil
}

func (c *Club) openStore(ctx context.Context, config Config) (err error) {
	if config.DB != "" {
		c.DB, err = store.Connect(ctx, config.DB)
		return err
	}
	if config.Data != "" {
		if c.DB, err = store.Open(ctx, config.Data); err == nil || !config.DataOptional {
			return err
		}
		config.terminal().Printf("Accounts and scores will last only until the server stops: %v", err)
	}
	folder, failure := os.MkdirTemp("", "gamebox-data-")
	if failure != nil {
		return errors.Join(err, failure)
	}
	c.closers = append(c.closers, func() { _ = os.RemoveAll(folder) })
	c.DB, err = store.Open(ctx, folder)
	return err
}

func (c *Club) close() {
	c.workers.Wait()
	for _, closer := range slices.Backward(c.closers) {
		closer()
	}
}
