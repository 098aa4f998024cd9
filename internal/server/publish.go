package server

import (
	"context"
	"errors"
	"log"
	"runtime/debug"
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
	)
	both.Go(func() (err error) {
		font, err = packed.Pack(ctx, config.Font())
		return err
	})
	both.Go(func() (err error) {
		tell := ProgressLog(logger)
		build, err = wasmbuild.Get(ctx, config.Sources, func(now wasmbuild.Progress) {
			site.ShowProgress(now)
			tell(now)
		})
		return err
	})
	switch err := both.Wait(); {
	case ctx.Err() != nil:
	case errors.Is(err, wasmbuild.ErrNoGo):
		logger.Printf("Cannot build the browser version: %v. Install Go from https://go.dev/dl/ and start again, "+
			"or run `gamebox pack` where there is Go and copy what it writes.", err)
		site.Fail(err)
	case err != nil:
		logger.Printf("Cannot build the browser version: %v. Put that right and start again.", err)
		site.Fail(err)
	default:
		logger.Printf("The browser version is ready (%.1f MB, %.1f s).",
			float64(len(build.Wasm.Brotli))/bytesPerMB, time.Since(start).Seconds())
		site.Publish(build, font)
		debug.FreeOSMemory() // or the heap would be sized for this work, and not for serving
	}
}

// ProgressLog returns what tells a terminal how a build is going.
func ProgressLog(logger *log.Logger) func(wasmbuild.Progress) {
	var last wasmbuild.Progress
	return func(now wasmbuild.Progress) {
		logProgress(logger, last, now)
		last = now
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
