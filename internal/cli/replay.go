package cli

import (
	"context"
	"fmt"
	"strings"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/protocol"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

type replayArgument struct {
	File filePath `arg:"" help:"The replay (.gbr)."`
}

// open reads the replay and begins its match.
func (a replayArgument) open() (*replay.Player, error) {
	data, err := a.File.read()
	if err != nil {
		return nil, err
	}
	recorded, err := replay.Decode(data)
	if err != nil {
		return nil, a.File.fault(err)
	}
	game, err := games.Find(recorded.Setup.Game)
	if err != nil {
		return nil, a.File.fault(fmt.Errorf("its setup: %w; %w", err, replay.ErrNewer))
	}
	player, err := replay.Play(game, recorded)
	if err != nil {
		return nil, a.File.fault(err)
	}
	return player, nil
}

type verifyCommand struct {
	replayArgument
	jsonFlag
}

func (*verifyCommand) Help() string {
	return `It fails if the file is damaged, or if its inputs do not lead to the result that it claims.

Examples:

	gamebox autoplay tank --stage 1 --record match.gbr
	gamebox replay verify match.gbr
	gamebox replay verify match.gbr --json`
}

func (c *verifyCommand) Run(ctx context.Context, env *Env) error {
	player, err := c.open()
	if err != nil {
		return err
	}
	for !player.Done() {
		if ctx.Err() != nil {
			return c.File.fault(fmt.Errorf("stopped at tick %d", player.State.Tick()))
		}
		player.Advance(sim.TicksPerSecond, nil)
	}
	if err := player.Check(); err != nil {
		return c.File.fault(err)
	}
	return c.report(env, string(c.File)+" is verified: ", player.Replay)
}

type watchCommand struct{ replayArgument }

func (*watchCommand) Help() string {
	return `It also takes the link of a replay on a server.

Example:

	gamebox autoplay tank --stage 1 --record match.gbr
	gamebox replay watch match.gbr`
}

func (c *watchCommand) Run(ctx context.Context, env *Env) error {
	if link, found := protocol.ParseReplayLink(string(c.File)); found && strings.Contains(string(c.File), "://") {
		return openWindow(ctx, env, Launch{Link: link.Server + api.ReplayPlay(link.ID, link.Tick)}, "open the link")
	}
	player, err := c.open()
	if err != nil {
		return err
	}
	return openWindow(ctx, env, Launch{Replay: player.Replay}, "open "+string(c.File))
}
