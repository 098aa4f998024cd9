// Package bot plays Match Three at a person's pace, through ordinary commands.
//
// It sees what a player sees: neither hidden tiles nor those that have yet to drop in.
package bot

import (
	"math"

	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/sim"
)

// style is how one level of bot plays.
type style struct {
	paceTicks int  // between swaps, on average
	notices   int  // the chance in 100 that it sees any one move, besides the first that it finds
	plans     bool // it works out each move's cascade, and what that leaves
}

var styles = [...]style{
	sim.Easy:   {paceTicks: 165, notices: 10},
	sim.Normal: {paceTicks: 115, notices: 60},
	sim.Hard:   {paceTicks: 85, notices: 100, plans: true},
}

const (
	// A bot is slowed by cursed tiles, as a person is: by so many ticks for each.
	curseTicks = 2

	// How many moves it weighs in a tick.
	movesPerTick = 2

	// When it has had enough of a game with no end.
	zenTicks = 3 * 60 * sim.TicksPerSecond
)

type bot struct {
	style
	seat   int
	random sim.Random
	wait   int // ticks before it looks for a move

	moves     []match3.Move // noticed, and still to weigh
	best      match3.Move
	bestWorth int
	after     match3.Board
}

// New returns a bot for one seat.
func New(skill sim.Difficulty, seat int, seed uint64) sim.Bot {
	b := &bot{
		style: styles[skill], seat: seat, random: sim.Random(seed ^ uint64(seat+1)<<48),
		moves: make([]match3.Move, 0, 2*grid.Cells),
	}
	b.wait = b.pause() / 2
	return b
}

// pause is from three to five quarters of the pace.
func (b *bot) pause() int { return b.paceTicks*3/4 + b.random.Below(b.paceTicks/2) }

// Input implements sim.Bot.
func (b *bot) Input(state sim.State) sim.Input {
	s := state.(*match3.State)
	board := &s.Boards[b.seat]
	switch {
	case s.Phase != match3.Playing || board.Left:
		return sim.Input{}
	case s.Mode == match3.Zen && s.Tick() >= zenTicks:
		return sim.Input{Command: sim.Command{Kind: match3.Finish}}
	case b.wait > 0:
		b.wait--
		return sim.Input{}
	case !board.Settled && !s.HasClock():
		return sim.Input{}
	case len(b.moves) == 0:
		b.look(board)
	}
	if !b.weigh(s) {
		return sim.Input{}
	}
	b.wait = b.pause() + curseTicks*cursed(board)
	return sim.Input{Command: board.Command(b.best)}
}

// look notices some of the moves, and at least one if there is any.
func (b *bot) look(board *match3.Board) {
	b.bestWorth = math.MinInt
	count, first := 0, match3.Move{}
	for move := range board.Moves() {
		if count++; b.random.OneIn(count) {
			first = move
		}
	}
	for move := range board.Moves() {
		if move == first || b.random.Below(100) < b.notices {
			b.moves = append(b.moves, move)
		}
	}
}

// weigh does a tick's thinking, and reports whether it has chosen a move. The board may change meanwhile.
func (b *bot) weigh(s *match3.State) bool {
	board := &s.Boards[b.seat]
	for n := 0; n < movesPerTick && len(b.moves) > 0; n++ {
		move := b.moves[len(b.moves)-1]
		b.moves = b.moves[:len(b.moves)-1]
		if !visible(board, move) {
			continue
		}
		s.Foresee(b.seat, move, b.sight(), &b.after)
		if worth := b.worth(s)*jitter + b.random.Below(jitter); worth > b.bestWorth {
			b.best, b.bestWorth = move, worth
		}
	}
	return len(b.moves) == 0 && b.bestWorth > math.MinInt && visible(board, b.best)
}

// jitter breaks ties, so that bots on equal boards part ways.
const jitter = 4

func (b *bot) sight() match3.Sight {
	if b.plans {
		return match3.WholeCascade
	}
	return match3.FirstMatch
}

func visible(board *match3.Board, move match3.Move) bool {
	for seen := range board.Moves() {
		if seen == move {
			return true
		}
	}
	return false
}

func cursed(board *match3.Board) (tiles int) {
	for cell := range board.Tiles {
		if board.Tiles[cell].Curse != match3.NoCurse {
			tiles++
		}
	}
	return tiles
}
