// Command gamebox is the whole box: the desktop program, the server and the tools.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/adrg/xdg"

	"gamebox"
	"gamebox/internal/canvas"
	"gamebox/internal/canvas/worldfont"
	"gamebox/internal/cli"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/window"
	"gamebox/internal/games/views"
	"gamebox/internal/sim"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second signal ends the program at once.
	context.AfterFunc(ctx, stop)
	env := cli.Env{Stdout: os.Stdout, Stderr: os.Stderr, Sources: gamebox.Sources, Font: fontTable, Data: dataFolder()}
	env.Window = func(ctx context.Context, launch cli.Launch) error { return openWindow(ctx, &env, launch) }
	code := cli.Run(ctx, os.Args[1:], env)
	stop()
	os.Exit(code)
}

// dataFolder is where a server keeps its database, unless it is told.
func dataFolder() string {
	if home := os.Getenv("GAMEBOX_HOME"); home != "" {
		return filepath.Join(home, "server")
	}
	return filepath.Join(xdg.DataHome, "gamebox", "server")
}

func fontTable() []byte { return canvas.PackGlyphs(worldfont.Glyph) }

func openWindow(ctx context.Context, env *cli.Env, launch cli.Launch) error {
	err := window.Run(ctx, window.Config{
		Cabinets: views.Cabinets(), Glyphs: worldfont.Glyph, Follow: launch.LevelFile,
		Host:  func() (string, func(), error) { return env.Host(ctx) },
		Start: func(app *screens.App) error { return start(app, launch) },
	})
	if cause, closed := errors.AsType[window.NoDisplayError](err); closed {
		return fmt.Errorf("%w (%w)", cli.ErrNoDisplay, cause.Err)
	}
	return err
}

func start(app *screens.App, launch cli.Launch) error {
	switch {
	case launch.Replay != nil:
		return app.Watch(launch.Replay)
	case launch.Link != "":
		app.Join(launch.Link)
		return nil
	case launch.Game == nil:
		return nil
	}
	setup, err := launch.Game.Setup(launch.Options)
	if err != nil {
		return err
	}
	plan := screens.Plan{Options: launch.Options, FixedSeed: launch.FixedSeed}
	if launch.LevelFile != "" {
		plan.File = filepath.Base(launch.LevelFile)
	}
	plan.Players = make([]screens.Player, setup.Seats)
	for seat, name := range launch.Bots {
		skill, err := sim.ParseDifficulty(name)
		plan.Players[seat] = screens.Player{Bot: err == nil, Skill: skill, Idle: name == "idle"}
	}
	return app.Play(launch.Game.ID, plan)
}
