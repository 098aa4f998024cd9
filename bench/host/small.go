package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"log/slog"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/loadtest"
	"gamebox/internal/server/ranking"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

const (
	smallMiB, smallRooms = 300, 20
	smallWindow          = 10 * time.Second
	frameMillis          = 16.7

	// All of these begin at the moment when the window opens.
	burstLogins, burstRuns, burstDownloads = 100, 30, 20

	longRunTicks = 5 * 60 * sim.TicksPerSecond
)

// small has rooms of bots play through a burst of logins, runs and downloads, in little memory.
func small(ctx context.Context) error {
	var wrapper []string
	limit := fmt.Sprintf("capped at %d MiB", smallMiB)
	if group, err := capMemory(smallMiB); err != nil {
		limit = fmt.Sprintf("not capped (%v)", err)
	} else {
		defer group.remove()
		wrapper = group.wrapper()
	}
	return withNode(ctx, func(n node) error {
		log.Printf("small: %s", limit)
		return n.playThroughBurst(ctx)
	}, wrapper...)
}

func (n node) playThroughBurst(ctx context.Context) error {
	started, startErr := n.Usage()
	jobs, err := n.prepareBurst(ctx)
	if err = errors.Join(startErr, err); err != nil {
		return err
	}
	var burst errgroup.Group
	var burstTime time.Duration
	var timing sync.WaitGroup
	report, err := loadtest.Run(ctx, loadtest.Config{
		Server: n.URL, Games: games.Playable, Game: games.Tank, Rooms: smallRooms,
		WarmUp: 2 * time.Second, Window: smallWindow,
		Progress: func(line string) {
			if !strings.HasPrefix(line, loadtest.Measuring) {
				return
			}
			began := time.Now()
			for _, job := range jobs {
				burst.Go(job)
			}
			timing.Go(func() { _, burstTime = burst.Wait(), time.Since(began) })
		},
	})
	timing.Wait()
	used, usageErr := n.Usage()
	if err = errors.Join(usageErr, err, burst.Wait()); err != nil {
		return err
	}
	fmt.Printf("%d rooms of bots, with %d logins, %d runs and %d downloads in %.1f s (%d tried again): "+
		"relay p50 %.1f ms, p99 %.1f ms; %d MiB resident at the start, %d at the peak\n",
		smallRooms, burstLogins, burstRuns, burstDownloads, burstTime.Seconds(), putOff.Swap(0),
		report.RelayP50Millis, report.RelayP99Millis, started.ResidentMiB, used.PeakMiB)
	return errors.Join(atMost("the peak in MiB", used.PeakMiB, smallMiB),
		atMost("the p99 in ms", report.RelayP99Millis, frameMillis),
		atMost("the count of drops and desyncs", report.Dropped+report.Desyncs, 0))
}

// prepareBurst signs its own tickets with the server's key, so as not to wait for as long as the runs last.
func (n node) prepareBurst(ctx context.Context) (jobs []func() error, err error) {
	db, err := store.Open(ctx, n.data, store.Existing)
	if err != nil {
		return nil, err
	}
	defer func() { _ = db.Close() }()
	scores, err := ranking.New(ctx, ranking.Config{DB: db, Games: games.Playable, Log: slog.Default(), PerAddress: 1})
	if err != nil {
		return nil, err
	}
	for i := range burstLogins {
		v, name := n.visitor(), fmt.Sprint("player", i)
		if err := v.arrive(api.Register, name); err != nil {
			return nil, err
		}
		jobs = append(jobs, func() error { return n.visitor().arrive(api.Login, name) })
		if i < burstDownloads {
			jobs = append(jobs, func() error { return n.visitor().browse("", "gamebox.wasm") })
		}
		if i < burstRuns {
			run, err := longRun(ctx, scores, name, soloGames[i%len(soloGames)])
			if err != nil {
				return nil, err
			}
			jobs = append(jobs, func() error { return v.upload(run) })
		}
	}
	return jobs, nil
}

func longRun(ctx context.Context, scores *ranking.Service, name string, game *sim.Game) (api.File, error) {
	player, err := scores.DB.PlayerByKey(ctx, name)
	if err != nil {
		return nil, err
	}
	ticket, err := scores.Ticket(ctx, player.ID, api.Course{Game: game.ID}, time.Now().Add(-time.Hour))
	if err != nil {
		return nil, err
	}
	return playRun(game, ticket, longRunTicks)
}
