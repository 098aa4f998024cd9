package bot

import (
	"testing"

	"gamebox/internal/games/match3"
	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

var game = match3.NewGame(New)

// longestTicks is far beyond any match of bots.
const longestTicks = 20 * 60 * sim.TicksPerSecond

// play has bots, one a seat, play a match to its end.
func play(t testing.TB, options sim.Options, skills ...sim.Difficulty) *match3.State {
	t.Helper()
	options.Seats = len(skills)
	s := simtest.Start[*match3.State](t, game, options)
	bots, inputs := make([]sim.Bot, s.Seats), make([]sim.Input, s.Seats)
	for seat, skill := range skills {
		bots[seat] = New(skill, seat, options.Seed)
	}
	for !s.Over() {
		if s.Tick() > longestTicks {
			t.Fatalf("%+v: the match does not end", options)
		}
		for seat, bot := range bots {
			inputs[seat] = bot.Input(s)
		}
		s.Step(inputs, nil)
	}
	return s
}
