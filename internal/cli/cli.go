// Package cli is Gamebox's command line. It imports neither Ebitengine nor the client: the window is handed in.
package cli

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"reflect"

	"github.com/alecthomas/kong"

	"gamebox/internal/replay"
	"gamebox/internal/server"
	"gamebox/internal/sim"
)

// Env is what the commands need of the program around them.
type Env struct {
	Stdout, Stderr io.Writer
	Sources        fs.FS         // the module, from which the server builds the browser version
	Font           func() []byte // makes the all-scripts font table

	// Data is the user's data folder. With none, as in a test, a server keeps nothing.
	Data string

	// Window opens the box and returns when it closes.
	Window func(ctx context.Context, launch Launch) error
}

// Launch is what a window opens on. The zero value is the home screen.
type Launch struct {
	// A match to play, already checked with Game.Setup.
	Game      *sim.Game
	Options   sim.Options
	Bots      []string // by seat: "" for a human, or easy, normal, hard or idle; may be nil
	LevelFile string   // the path that Options.Levels are from
	FixedSeed bool     // the player chose Options.Seed, so playing again keeps it

	// A replay to watch, whose setup is checked.
	Replay *replay.Replay

	// A room to join, by a link or a code that protocol.ParseLink accepts.
	Link string
}

// ErrNoDisplay is what Env.Window wraps when it cannot open.
var ErrNoDisplay = errors.New("there is no display to open a window on")

const (
	exitOK       = 0
	exitBadInput = 1
	exitBadUsage = 2
)

// usageError is a fault in the command line itself, rather than in a file that it names.
type usageError struct{ error }

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Play     playCommand     `cmd:"" help:"Go straight into a game."`
	Join     joinCommand     `cmd:"" help:"Join an online room by its link or code."`
	Serve    serveCommand    `cmd:"" help:"Serve the browser version and online rooms."`
	Admin    adminCommand    `cmd:"" help:"Moderate your server, back it up, or move it."`
	Pack     packCommand     `cmd:"" help:"Copy this program with the browser version inside, for a host with no Go."`
	Autoplay autoplayCommand `cmd:"" help:"Let bots play, with no window, at full speed."`
	Loadtest loadtestCommand `cmd:"" help:"Fill rooms on your own server with bots, and measure it."`
	Solve    solveCommand    `cmd:"" help:"Solve the Sokoban levels in a file."`
	Replay   struct {
		Verify verifyCommand `cmd:"" help:"Play a replay again and check its result."`
		Watch  watchCommand  `cmd:"" help:"Show a replay in a window."`
		Export exportCommand `cmd:"" help:"Write a moment of a replay as a PNG, or a range as a GIF."`
	} `cmd:"" help:"Check, watch or export a recorded match."`
	Level struct {
		Check   checkCommand   `cmd:"" help:"Read a level file in any known format, and say what it holds."`
		Convert convertCommand `cmd:"" help:"Write a level file in Gamebox's own format."`
	} `cmd:"" help:"Check or convert a level file."`
	Pattern struct {
		Stats patternStatsCommand `cmd:"" help:"Run a BulletML file with no window, and measure its bullets."`
		Play  patternPlayCommand  `cmd:"" help:"Dodge a BulletML file in a window, afresh each time that it is saved."`
	} `cmd:"" help:"Work with a BulletML pattern."`
}

const description = `A box of arcade games. With no command it opens the box, or, where there is no display,
serves the browser version and prints its address.

Examples:

	gamebox
	gamebox play tank --players 2
	gamebox autoplay tank --stage 1 --record match.gbr
	gamebox replay verify match.gbr

It exits with 0 on success, 1 on bad input or a failed check, and 2 on bad usage.`

// Run carries out a command line, given without the program's name.
func Run(ctx context.Context, args []string, env Env) (exitCode int) {
	err := run(ctx, args, &env)
	if err == nil {
		return exitOK
	}
	env.warn("%s", server.WithoutPasswords(err.Error()))
	if errors.As(err, new(usageError)) {
		return exitBadUsage
	}
	return exitBadInput
}

func run(ctx context.Context, args []string, env *Env) error {
	if len(args) == 0 {
		return openBox(ctx, env, defaultListen)
	}
	if args[0] == "help" {
		args = append(args[1:len(args):len(args)], "--help")
	}
	answered := false // by --help or --version
	parser := kong.Must(new(commands),
		kong.Name("gamebox"),
		kong.Description(description),
		kong.Writers(env.Stdout, env.Stderr),
		kong.Exit(func(int) { answered = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 110}),
		kong.KindMapper(reflect.Int, kong.MapperFunc(decimal)),
		kong.KindMapper(reflect.Uint64, kong.MapperFunc(decimal)),
		kong.Vars{"version": "gamebox " + version(), "listen": defaultListen, "games": gameIDs()},
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	command, err := parser.Parse(args)
	switch {
	case answered:
		return nil
	case err != nil:
		return usagef("%w (see gamebox --help)", err)
	}
	if err := settle(command); err != nil {
		return err
	}
	return command.Run(env)
}
