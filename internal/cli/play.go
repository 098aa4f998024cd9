package cli

import (
	"context"
	"math/rand/v2"

	"gamebox/internal/sim"
)

type playCommand struct {
	setupFlags
	Bots *string `placeholder:"SEAT,..." help:"Who takes each seat: human, easy, normal, hard or idle."`
}

func (*playCommand) Help() string {
	return `With --stage, play starts at that stage and goes on. Without --seed, every match is different.
A file given with --level is played afresh whenever it is saved.

Examples:

	gamebox play tank
	gamebox play tank --players 2 --difficulty easy
	gamebox play tank --bots human,hard --stage 12
	gamebox play tank --mode 1990 --variant C
	gamebox play cup --players 2
	gamebox play tank --rules examples/rules/tank-blitz.toml`
}

func (c *playCommand) Run(ctx context.Context, env *Env) error {
	bots, err := seatNames(c.Bots, idleSeat, humanSeat)
	if err != nil {
		return err
	}
	m, err := c.resolve(env, sim.Options{Seed: rand.Uint64()}, bots)
	if err != nil {
		return err
	}
	for seat, name := range bots {
		if name == humanSeat {
			bots[seat] = ""
		}
	}
	launch, instead := Launch{Game: m.game, Options: m.options, Bots: bots, FixedSeed: c.Seed != nil}, "play"
	if c.Level != nil && c.Level.isCode() {
		instead = "paste the code under Join"
	} else if c.Level != nil {
		launch.LevelFile = string(*c.Level)
		instead = "open " + launch.LevelFile
	}
	return openWindow(ctx, env, launch, instead)
}
