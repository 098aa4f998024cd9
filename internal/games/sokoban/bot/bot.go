// Package bot plays Crates at a person's pace: it looks the level over, then steps through the solver's solution,
// pausing before each new box. It reads no stored solution, and knows no clock.
package bot

import (
	"slices"

	"gamebox/internal/games/sokoban"
	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/games/sokoban/hint"
	"gamebox/internal/sim"
)

const (
	workPerTick = 250 // in the solver's units

	// A position that takes longer than this is given up for the start, where the bot never gives up.
	patience = 20 * sim.TicksPerSecond * workPerTick
	forever  = sim.MaxTicks * workPerTick
)

// pace is how long a bot takes, in ticks. Each wait varies by a quarter either way.
type pace struct {
	lookPerBox int // before the first move
	step       int
	turn       int // more, on changing direction
	ponder     int // more, on leaving a box
}

var paces = [...]pace{
	sim.Easy:   {lookPerBox: 360, step: 20, turn: 12, ponder: 360},
	sim.Normal: {lookPerBox: 160, step: 13, turn: 6, ponder: 140},
	sim.Hard:   {lookPerBox: 40, step: 8, turn: 3, ponder: 30},
}

// maxLookBoxes keeps the first look short on a level of hundreds of boxes.
const maxLookBoxes = 8

// lostTicks is how long a command may take to land before the bot takes it for lost.
const lostTicks = sim.TicksPerSecond

type bot struct {
	pace
	seat   int
	random sim.Random

	adviser *hint.Adviser
	version uint64 // of the seat's moves, as last seen
	plan    board.Moves
	planned bool // plan wins from the start; until then the adviser is at work
	readyAt int  // the tick of the next command
	sentAt  int  // the tick of a command that has not shown yet, or 0
}

// New returns a bot for a seat.
func New(skill sim.Difficulty, seat int, seed uint64) sim.Bot {
	return &bot{pace: paces[min(skill, sim.Hard)], seat: seat, random: sim.Random(seed + uint64(seat)<<32)}
}

func (b *bot) Input(state sim.State) sim.Input {
	s := state.(*sokoban.State)
	p, now := &s.Players[b.seat], s.Tick()
	if s.Phase != sokoban.Playing || !p.Racing() {
		return sim.Input{}
	}
	if b.adviser == nil {
		b.adviser = hint.New(s.Board, nil)
		b.readyAt = now + b.vary(b.lookPerBox*min(p.Position.Astray(), maxLookBoxes))
		b.ask(p)
	}
	if version := p.Version(); version != b.version {
		if b.version, b.sentAt = version, 0; !b.planned || !b.leadsOn(p.Moves()) {
			b.ask(p)
		}
	}
	if !b.planned && b.adviser.Advance(workPerTick) == hint.Found {
		b.plan, b.planned = append(append(b.plan[:0], p.Moves()...), b.adviser.Moves()...), true
	}
	if b.adviser.Status() == hint.Thinking || now < b.readyAt || b.sentAt > 0 && now < b.sentAt+lostTicks {
		return sim.Input{}
	}
	command, wait := b.choose(len(p.Moves()))
	b.sentAt, b.readyAt = now, now+b.vary(wait)
	return sim.Input{Command: command}
}

func (b *bot) ask(p *sokoban.Player) {
	work := patience
	if p.Position.Pushes == 0 {
		work = forever
	}
	b.adviser.Ask(p.Moves(), work)
	b.version, b.planned = p.Version(), false
}

func (b *bot) leadsOn(made board.Moves) bool {
	return len(made) < len(b.plan) && slices.Equal(made, b.plan[:len(made)])
}

// choose gives the next command, and the ticks to wait after it.
func (b *bot) choose(made int) (_ sim.Command, wait int) {
	if !b.planned {
		if back, ok := b.adviser.Back(); ok {
			return sokoban.Seek(back), b.ponder
		} else if made > 0 {
			return sokoban.Restart, b.ponder
		}
		return sim.Command{Kind: sim.Forfeit}, 0 // the level cannot be solved
	}
	move, next := b.plan[made], b.plan[min(made+1, len(b.plan)-1)]
	wait = b.step
	if next.Dir() != move.Dir() {
		wait += b.turn
	}
	if move.IsPush() && !next.IsPush() {
		wait += b.ponder
	}
	return sokoban.Step(move.Dir()), wait
}

func (b *bot) vary(ticks int) int { return ticks*3/4 + b.random.Below(ticks/2+1) }
