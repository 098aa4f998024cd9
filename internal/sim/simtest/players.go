package simtest

import "gamebox/internal/sim"

// players is a way to fill the seats of a match.
type players struct {
	name string
	seat func(game *sim.Game, seat int, seed uint64) sim.Bot
}

var (
	mashers = players{"random inputs", func(_ *sim.Game, seat int, seed uint64) sim.Bot {
		return &masher{random: sim.Random(seed + uint64(seat) + 1)}
	}}

	// Bots reach the parts of a game that random inputs do not.
	bots = players{"bots", func(game *sim.Game, seat int, seed uint64) sim.Bot {
		return game.NewBot(sim.Hard, seat, seed)
	}}
)

// masher presses anything, and holds it long enough to get somewhere.
type masher struct {
	random sim.Random
	held   sim.Held
}

func (m *masher) Input(sim.State) sim.Input {
	if m.random.OneIn(12) {
		m.held = sim.Held{Buttons: sim.Buttons(m.random.Next()), X: m.number(), Y: m.number()}
	}
	input := sim.Input{Held: m.held}
	switch {
	case m.random.OneIn(2 * matchTicks):
		input.Command.Kind = sim.Forfeit
	case m.random.OneIn(8):
		kind := max(sim.CommandKind(m.number()), sim.FirstGameCommand)
		input.Command = sim.Command{Kind: kind, A: m.number(), B: m.number()}
	}
	return input
}

// number is as often small, and so likely to mean something, as it is anything at all.
func (m *masher) number() int16 {
	if m.random.OneIn(2) {
		return int16(m.random.Below(12))
	}
	return int16(m.random.Next())
}
