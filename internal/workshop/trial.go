package workshop

import (
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// Verdict is how the question "can it be beaten?" stands.
type Verdict uint8

// The verdicts. All but Trying are final.
const (
	Trying     Verdict = iota
	Beaten             // there is a run that wins
	Impossible         // proved, which only a solver can do
	Unknown            // the tries or the patience ran out, which proves nothing
)

// Solver is a search for a win, which its caller slices.
type Solver interface {
	// Advance works on, in units of about a microsecond natively. With Beaten comes an input for each tick.
	Advance(work int) (Verdict, []sim.Input)
}

const (
	// Tries is how many matches the bot plays, each on a seed of its own.
	Tries = 12

	tryTicks       = 15 * 60 * sim.TicksPerSecond
	workPerTick    = 50
	solverPatience = 30_000_000
)

// Trial finds out whether a level can be beaten.
type Trial struct {
	Verdict Verdict
	Run     *replay.Replay // once Beaten
	Try     int            // the bot's match under way, from 1; 0 with a solver

	game    *sim.Game
	options sim.Options

	solver Solver
	worked int
	script []sim.Input

	recorder *replay.Recorder
	bots     []sim.Bot
	inputs   []sim.Input
}

// NewTrial begins on a playable level. Another seed gives the bot other matches.
func NewTrial(game *sim.Game, kit *Kit, level sim.Level, seed uint64) *Trial {
	t := &Trial{game: game, options: game.AloneOptions(level, "")}
	t.options.Seed, t.inputs = seed, make([]sim.Input, t.options.Seats)
	if kit.Solve != nil {
		t.solver = kit.Solve(level)
	}
	return t
}

// Share is how much of its patience the trial has used, from 0 to 1.
func (t *Trial) Share() float32 {
	if t.solver != nil {
		return min(float32(t.worked)/solverPatience, 1)
	}
	done := float32(t.Try)
	if t.recorder != nil {
		// Most matches end long before their limit, so the bar slows as it nears the end of each.
		const usualTicks = 60 * sim.TicksPerSecond
		done -= usualTicks / float32(usualTicks+t.recorder.State.Tick())
	}
	return done / Tries
}

// Advance works on, in units of about a microsecond natively.
func (t *Trial) Advance(work int) Verdict {
	if t.Verdict == Trying && t.solver != nil && t.script == nil {
		t.search(work)
		return t.Verdict
	}
	for ; work > 0 && t.Verdict == Trying; work -= workPerTick {
		if t.recorder == nil {
			t.begin()
		} else {
			t.step()
		}
	}
	return t.Verdict
}

func (t *Trial) search(work int) {
	t.worked += work
	switch verdict, script := t.solver.Advance(work); {
	case verdict == Beaten:
		// The rules judge the solution, as they do a bot's match.
		t.script = append(script, sim.Input{})
	case verdict == Trying && t.worked >= solverPatience:
		t.Verdict = Unknown
	default:
		t.Verdict = verdict
	}
}

func (t *Trial) begin() {
	t.options.Seed++
	setup, err := t.game.Setup(t.options)
	if err == nil {
		t.recorder, err = replay.Record(t.game, setup)
	}
	if err != nil {
		t.Verdict = Unknown
		return
	}
	if t.solver != nil {
		t.recorder.Hand(0, replay.Bot, "solver")
		return
	}
	t.Try, t.bots = t.Try+1, t.bots[:0]
	for seat := range setup.Seats {
		skill := sim.Normal
		if seat == 0 {
			skill = sim.Hard
		}
		t.bots = append(t.bots, t.game.NewBot(skill, seat, setup.Seed))
		t.recorder.Hand(seat, replay.Bot, skill.String())
	}
}

func (t *Trial) step() {
	state := t.recorder.State
	if t.solver != nil {
		t.inputs[0] = t.script[min(state.Tick(), len(t.script)-1)]
	}
	for seat, bot := range t.bots {
		t.inputs[seat] = bot.Input(state)
	}
	if t.recorder.Step(t.inputs, nil); !t.recorder.Done() && state.Tick() < tryTicks+len(t.script) {
		return
	}
	switch {
	case state.Result().Outcome(0) == sim.Won:
		t.Verdict, t.Run = Beaten, t.recorder.Replay()
	case t.solver != nil || t.Try == Tries:
		t.Verdict = Unknown
	}
	t.recorder = nil
}
