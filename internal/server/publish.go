package server

import (
	"context"
	"errors"
	"log"
	"time"

	"golang.org/x/sync/errgroup"

	"gamebox/internal/server/packed"
	"gamebox/internal/server/wasmbuild"
	"gamebox/internal/server/web"
)

const (
	compileReports = 5 // lines on the terminal, however many packages there are
	bytesPerMB     = 1e6
)

// publishGame builds the browser version and hands it to the site, keeping the terminal and the page informed.
func publishGame(ctx context.Context, config Config, site *web.Site, logger *log.Logger) {
	start := time.Now()
	var (
		both  errgroup.Group
		font  packed.File
		build wasmbuild.Build
		last  wasmbuild.Progress
	)
	both.Go(func() (err error) {
		font, err = packed.Pack(ctx, config.Font())
		return err
	})
	both.Go(func() (err error) {
		build, err = wasmbuild.Get(ctx, config.Sources, func(now wasmbuild.Progress) {
			site.ShowProgress(now)
			logProgress(logger, last, now)
			last = now
		})
		return err
	})
	switch err := both.Wait(); {
	case ctx.Err() != nil:
	case errors.Is(err, wasmbuild.ErrNoGo):
		logger.Printf("Cannot build the browser version: %v. Install Go from https://go.dev/dl/ and start again.", err)
		site.Fail(err)
	case err != nil:
		logger.Printf("Cannot build the browser version: %v. Put that right and start again.", err)
		site.Fail(err)
	default:
		logger.Printf("The browser version is ready (%.1f MB, %.1f s).",
			float64(len(build.Wasm.Brotli))/bytesPerMB, time.Since(start).Seconds())
		site.Publish(build, font)
	}
}

func logProgress(logger *log.Logger, last, now wasmbuild.Progress) {
	switch now.Step {
	case wasmbuild.Preparing:
		logger.Print("Building the browser version. Later starts will reuse it.")
	case wasmbuild.Compiling:
		if now.Done > 0 && now.Done*compileReports/now.Total > last.Done*compileReports/now.Total {
			logger.Printf("  compiling: %d of %d packages", now.Done, now.Total)
		}
	case wasmbuild.Compressing:
		logger.Print("  compressing, for about half a minute")
	}
}
