package cli

import (
	"context"
	"fmt"
	"slices"

	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

const autoplaySeed = 1

type autoplayCommand struct {
	setupFlags
	Bots     *string   `placeholder:"BOT,..." help:"A bot for each seat: easy, normal, hard or idle (default: hard)."`
	MaxTicks *int      `placeholder:"N" help:"Stop after this many ticks, of 60 a second (default: 12 hours)."`
	Record   *filePath `placeholder:"FILE" help:"Save the match as a replay (.gbr)."`
	jsonFlag
}

func (*autoplayCommand) Help() string {
	return `With --stage or --level the bots play that one stage; otherwise the whole mode. The seed is 1 unless given,
so the same command plays the same match. On easy, Tanks retries a lost stage 99 times.

Examples:

	gamebox autoplay tank --stage 1
	gamebox autoplay tank --bots hard,easy --seed 7 --record match.gbr
	gamebox autoplay tank --stage 3 --bots idle --max-ticks 3600 --json`
}

func (c *autoplayCommand) Run(ctx context.Context, env *Env) error {
	names, err := seatNames(c.Bots, idleSeat)
	if err != nil {
		return err
	}
	maxTicks := or(c.MaxTicks, sim.MaxTicks)
	if maxTicks < 1 {
		return usagef("--max-ticks is %d; it must be 1 or more", maxTicks)
	}
	m, err := c.resolve(env, sim.Options{Seed: autoplaySeed, OneStage: c.Stage != nil || c.Level != nil}, names)
	if err != nil {
		return err
	}
	if names == nil {
		names = slices.Repeat([]string{sim.Hard.String()}, m.setup.Seats)
	}
	played, err := m.autoplay(ctx, names, maxTicks)
	if err != nil {
		return err
	}
	if c.Record != nil {
		if err := c.Record.write(played.Encode()); err != nil {
			return err
		}
	}
	return c.report(env, "", played)
}

func (m match) autoplay(ctx context.Context, names []string, maxTicks int) (*replay.Replay, error) {
	recorder, err := replay.Record(m.game, m.setup)
	if err != nil {
		return nil, err
	}
	bots, inputs := make([]sim.Bot, len(names)), make([]sim.Input, len(names))
	for seat, name := range names {
		recorder.Hand(seat, replay.Bot, name)
		if skill, err := sim.ParseDifficulty(name); err == nil {
			bots[seat] = m.game.NewBot(skill, seat, m.setup.Seed)
		}
	}
	for tick := 0; tick < maxTicks && !recorder.Done(); tick++ {
		if ctx.Err() != nil {
			return nil, fmt.Errorf("stopped at tick %d", tick)
		}
		for seat, bot := range bots {
			if bot != nil {
				inputs[seat] = bot.Input(recorder.State)
			}
		}
		recorder.Step(inputs, nil)
	}
	return recorder.Replay(), nil
}
