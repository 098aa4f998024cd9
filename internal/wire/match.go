package wire

import (
	"math"

	"gamebox/internal/sim"
)

// Limits on the parts of a setup that sim leaves to each game.
const (
	MaxNameBytes = 64 // a game, a mode or a rule's key
	maxRules     = 4096
)

// Input codes one seat's input. Buttons alone take a byte, or two with the last button.
func (c *Codec) Input(in *sim.Input) {
	head := uint8(in.Buttons) << 1
	if in.X != 0 || in.Y != 0 || in.Command != (sim.Command{}) {
		head |= 1
	}
	if Int(c, &head, 0, math.MaxUint8); c.reading {
		*in = sim.Input{Held: sim.Held{Buttons: sim.Buttons(head >> 1)}}
	}
	if head&1 != 0 {
		Int(c, &in.Command.Kind, 0, math.MaxUint8)
		for _, v := range [...]*int16{&in.X, &in.Y, &in.Command.A, &in.Command.B} {
			Int(c, v, math.MinInt16, math.MaxInt16)
		}
	}
}

// Setup codes a setup. One that was read must still pass Game.Start.
func (c *Codec) Setup(s *sim.Setup) {
	c.String(&s.Game, MaxNameBytes)
	c.String(&s.Mode, MaxNameBytes)
	Int(c, &s.Difficulty, 0, sim.Hard)
	c.Uint64(&s.Seed)
	Int(c, &s.Seats, 1, sim.MaxSeats)
	c.Rules(&s.Rules)
	Int(c, &s.FirstStage, 1, math.MaxInt32)
	List(c, &s.Levels, sim.MaxLevels, func(c *Codec, text *string) { c.String(text, sim.MaxFileBytes) })
}

// Rules codes rule values, in the order of their keys.
func (c *Codec) Rules(rules *sim.Rules) {
	keys := rules.Keys()
	if c.reading {
		*rules = sim.Rules{}
	}
	List(c, &keys, maxRules, func(c *Codec, key *string) {
		c.String(key, MaxNameBytes)
		value := (*rules)[*key]
		if Int(c, &value, math.MinInt32, math.MaxInt32); c.reading {
			(*rules)[*key] = value
		}
	})
}

// Result codes each seat's standing.
func (c *Codec) Result(result *sim.Result) {
	List(c, (*[]sim.Standing)(result), sim.MaxSeats, func(c *Codec, s *sim.Standing) {
		Int(c, &s.Team, 0, sim.MaxSeats)
		Int(c, &s.Place, 0, sim.MaxSeats+1)
		Int(c, &s.Score, math.MinInt32, math.MaxInt32)
		Int(c, &s.TieBreak, math.MinInt32, math.MaxInt32)
	})
}
