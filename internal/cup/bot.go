package cup

import "gamebox/internal/sim"

// bot hands each round to a bot of that round's game.
type bot struct {
	skill sim.Difficulty
	seat  int
	seed  uint64

	player sim.Bot
	round  int16 // that it is for
}

func newBot(skill sim.Difficulty, seat int, seed uint64) sim.Bot {
	return &bot{skill: skill, seat: seat, seed: seed}
}

// Input implements sim.Bot.
func (b *bot) Input(state sim.State) sim.Input {
	s := state.(*State)
	if s.Waiting() && !s.Players[b.seat].Ready && s.Players[b.seat].LeftAt == 0 {
		return sim.Input{Command: sim.Command{Kind: DontMind}}
	}
	round := s.Round()
	index, inner := round.Where(b.seat)
	match := s.Copies()[index]
	if s.Phase != Playing || s.Players[b.seat].GaveUp || round.Stopped(match) {
		return sim.Input{}
	}
	if b.player == nil || b.round != s.Index {
		// Apart, every bot has the first seat, so only its seed keeps it from playing as its neighbour does.
		random := sim.Random(b.seed + uint64(int(s.Index)*sim.MaxSeats+b.seat))
		b.player, b.round = round.Game.NewBot(b.skill, inner, random.Next()), s.Index
	}
	return b.player.Input(match)
}
