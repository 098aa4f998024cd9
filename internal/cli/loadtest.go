package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"gamebox/internal/client/online"
	"gamebox/internal/games"
	"gamebox/internal/loadtest"
	"gamebox/internal/protocol"
	"gamebox/internal/server/room"
	"gamebox/internal/sim"
)

const (
	loadWarmUp     = 2 * time.Second
	maxLoadSeconds = 6 * 60 * 60
)

type loadtestCommand struct {
	URL     string `arg:"" help:"Your server's address, such as http://127.0.0.1:8080/."`
	Game    string `placeholder:"GAME" help:"The game: ${games} (default: the first)."`
	Rooms   int    `placeholder:"N" default:"10" help:"How many two-player rooms (default: 10)."`
	Seconds int    `placeholder:"S" default:"10" help:"How long to measure, after a warm-up (default: 10)."`
	Changes *int   `placeholder:"R" help:"Use light clients, which change their input R times a second, up to 60."`
	jsonFlag
}

func (*loadtestCommand) Help() string {
	return `Hard bots play, predicting and rolling back as players' clients do. Light clients simulate nothing,
so one core can drive thousands. A room whose match ends starts another.
It exits with 1 if a seat is lost or a state differs.

Use it only on a server of your own. For more than 50 rooms, start that with --max-per-address of twice the rooms.

Examples:

	gamebox loadtest http://127.0.0.1:8080/
	gamebox loadtest http://127.0.0.1:8080/ --rooms 150 --changes 60 --json`
}

func (c *loadtestCommand) config() (loadtest.Config, error) {
	link, err := protocol.ParseLink(c.URL)
	if err != nil || link.Server == "" || link.Code != "" {
		return loadtest.Config{}, usagef("%q is not a server's address, such as http://%s/", c.URL, defaultListen)
	}
	for _, flag := range []struct {
		name        string
		value, most int
	}{
		{"rooms", c.Rooms, room.DefaultLimits.Rooms},
		{"seconds", c.Seconds, maxLoadSeconds},
		{"changes", or(c.Changes, 1), sim.TicksPerSecond},
	} {
		if flag.value < 1 || flag.value > flag.most {
			return loadtest.Config{}, usagef("--%s is %d; it must be from 1 to %d", flag.name, flag.value, flag.most)
		}
	}
	game := games.All[0]
	if c.Game != "" {
		game, err = gameArgument{c.Game}.find()
	}
	return loadtest.Config{
		Server: link.Server, Games: games.All, Game: game, Rooms: c.Rooms, Changes: or(c.Changes, 0),
		WarmUp: loadWarmUp, Window: time.Duration(c.Seconds) * time.Second,
	}, err
}

func (c *loadtestCommand) Run(ctx context.Context, env *Env) error {
	config, err := c.config()
	if err != nil {
		return err
	}
	config.Progress = func(line string) { env.warn("%s", line) }
	defer online.Drain()
	r, err := loadtest.Run(ctx, config)
	if err != nil {
		return err
	}
	if c.JSON {
		err = env.sayJSON(r)
	} else {
		err = errors.Join(
			env.say("%s for %.0f s: rooms %d, matches %d, inputs delivered %d",
				r.Game, r.Seconds, r.Rooms, r.Matches, r.Inputs),
			env.say("relay        %.1f ms median, %.1f ms p99", r.RelayP50Millis, r.RelayP99Millis),
			env.say("worst seat   %d ticks of input delay, %d of rollback", r.InputDelayTicks, r.MaxRollbackTicks),
			env.say("each player  %d B/s up, %d B/s down", r.UpBytesPerSecond, r.DownBytesPerSecond),
			env.say("faults       %d seats dropped, %d desyncs", r.Dropped, r.Desyncs),
		)
	}
	if err == nil && r.Dropped+r.Desyncs > 0 {
		return fmt.Errorf("%s: %d seats dropped, %d desyncs", config.Server, r.Dropped, r.Desyncs)
	}
	return err
}
