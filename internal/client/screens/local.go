package screens

import (
	"math/rand/v2"
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// Player is who takes a seat at this machine. The zero value is a person.
type Player struct {
	Bot   bool
	Skill sim.Difficulty
	Idle  bool // nobody at all
}

// Plan is a match to play at this machine.
type Plan struct {
	Options   sim.Options
	Players   []Player // one a seat
	File      string   // the name of the one that Options.Levels are from
	FixedSeed bool     // otherwise each try draws its own

	testing *editing // the editor whose level this tests, if any
}

func (p *Plan) humanSeats() []int {
	var seats []int
	for seat, player := range p.Players {
		if player == (Player{}) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// local is a match played at this machine.
type local struct {
	choices  *choices
	plan     Plan
	recorder *replay.Recorder
	progress *progress
	run      *rankedRun // if it is of a kind that the Club ranks

	// While its level is being edited in another window, a match runs without the focus.
	edited bool

	halfPlayed  string // the key that the match is kept under, if any
	keptChanges int

	humans []int
	bots   []sim.Bot // by seat; nil for the others
	inputs []sim.Input
	seats  []cabinet.Seat
}

// begin starts a match, after the game's card.
func (a *App) begin(c *choices, plan Plan) {
	a.controls.Reseat()
	a.afterCard(c.cab, c.mode.ID, len(plan.humanSeats()), func() {
		if !a.takeUp(c, plan) {
			a.startLocal(c, plan)
		}
	})
}

func (a *App) startLocal(c *choices, plan Plan) {
	game, o := c.cab.Game, &plan.Options
	if !plan.FixedSeed {
		o.Seed = rand.Uint64()
	}
	if c.mode.Levels == sim.Made && o.Levels == nil {
		a.push(&making{choices: c, plan: plan, maker: game.MakeLevel(o.Mode, max(o.Stage, 1), o.Difficulty, o.Seed)})
		return
	}
	var recorder *replay.Recorder
	ticket := a.takeTicket(c, &plan)
	setup, err := game.Setup(*o)
	if err == nil {
		recorder, err = replay.Record(game, setup)
	}
	if err != nil {
		a.tell(a.t("Cannot play it", "无法游玩"), err.Error())
		return
	}
	recorder.SetTicket(ticket)
	a.showLocal(c, plan, recorder)
}

func (a *App) showLocal(c *choices, plan Plan, recorder *replay.Recorder) {
	l := &local{choices: c, plan: plan, recorder: recorder, humans: plan.humanSeats()}
	l.halfPlayed = halfPlayedKey(c, &plan)
	if a.club.server != "" && playsForRank(c, &plan) {
		l.run = new(rankedRun)
	}
	setup := l.replay().Setup
	l.inputs, l.bots = make([]sim.Input, setup.Seats), make([]sim.Bot, setup.Seats)
	for seat, player := range plan.Players {
		switch {
		case player.Bot:
			l.bots[seat] = c.cab.Game.NewBot(player.Skill, seat, setup.Seed)
			l.recorder.Hand(seat, replay.Bot, player.Skill.String())
		case !player.Idle:
			l.recorder.Hand(seat, replay.Human, "")
		}
		l.seats = append(l.seats, cabinet.Seat{Bot: player.Bot})
	}
	// The match that this one replaces enters its score as it closes, in time to be the one to beat.
	a.showMatch(c.cab, l)
	l.progress = newProgress(a, c, setup, l.humans)
}

func (l *local) state() sim.State       { return l.recorder.State }
func (l *local) replay() *replay.Replay { return l.recorder.Replay() }
func (l *local) ownSeats() []int        { return l.humans }

func (l *local) leave(a *App) {
	l.progress.enterScores(a, l.replay())
	l.progress.enterFeats(a, l.state())
	l.submit(a)
	l.keep(a)
}

func (l *local) dress(_ *App, frame *cabinet.Frame) {
	frame.Seats, frame.HighScore, frame.BestTicks = l.seats, l.progress.highScore, l.progress.bestTicks
	frame.Bests = l.progress.bests
}

func (l *local) step(a *App, own []sim.Input, covered bool, events *sim.Events) bool {
	if l.recorder.Done() {
		return true
	}
	if covered {
		return false
	}
	l.edited = l.edited && a.controls.Devices.Unfocused
	if len(l.humans) > 0 && (a.controls.Devices.Unfocused && !l.edited || a.controls.PadsAdded < 0) {
		a.pause()
		return false
	}
	for i, seat := range l.humans {
		l.inputs[seat] = own[i]
	}
	for seat, bot := range l.bots {
		if bot != nil {
			l.inputs[seat] = bot.Input(l.state())
		}
	}
	l.recorder.Step(l.inputs, events)
	if state, knows := l.state().(sim.Assisted); knows {
		l.progress.assisted = state.Assisted()
	}
	if l.progress.follow(a, *events); a.tick%keepEveryTicks == 0 {
		l.keep(a)
	}
	return true
}

// again starts over from a stage.
func (l *local) again(a *App, stage int) {
	plan := l.plan
	plan.Options.Stage = stage
	a.startLocal(l.choices, plan)
}

// onward goes to the stage after the one just won.
func (l *local) onward(a *App) {
	plan := l.plan
	if plan.Options.Stage = l.progress.stage + 1; l.choices.mode.Levels == sim.Made {
		plan.Options.Levels = nil
	}
	a.begin(l.choices, plan)
}

// reload starts over on the levels that the menu now has.
func (l *local) reload(a *App, menu *choices) {
	plan := l.plan
	plan.Options.Levels, plan.Options.Stage = menu.levels, menu.stage
	l.choices.levels = menu.levels
	if state, adjustable := l.state().(sim.Adjustable); adjustable {
		plan.Options.Overrides = slices.Concat(l.choices.overrides, state.Adjustments())
	}
	a.startLocal(l.choices, plan)
	if fresh, isLocal := a.match.feed.(*local); isLocal {
		fresh.edited = true
	}
}

func (l *local) overlay(*App, canvas.Rect) {}
func (l *local) label(*App) string         { return "" }

func (l *local) pause(a *App) screen {
	restart := func() { l.again(a, l.progress.stage) }
	if l.plan.testing != nil {
		return a.testPause(restart)
	}
	return a.localPause(restart)
}

func (l *local) ending(a *App) *results {
	if !l.recorder.Done() {
		return nil
	}
	l.leave(a)
	result := l.state().Result()
	stage := l.progress.stage
	r := &results{
		result: result, seats: l.seats, ranks: l.progress.ranks, stage: l.choices.stageName(a, stage),
		againLabel: locale.T("Try again", "再试一次"), run: l.run,
	}
	if slices.ContainsFunc(l.humans, func(seat int) bool { return result.Outcome(seat) != sim.Lost }) {
		stage, r.againLabel = max(l.plan.Options.Stage, 1), locale.T("Play again", "再玩一次")
		if l.leadsOn(a) {
			r.next = l.onward
			l.progress.offer(a, stage+1)
		}
	}
	r.again = func(a *App) { l.again(a, stage) }
	if s := l.plan.testing; s != nil {
		s.endTest(a, r, l.replay())
	}
	return r
}

// leadsOn reports whether the level just won is one of a series, with the next open. Arenas are no series.
func (l *local) leadsOn(a *App) bool {
	c, stage := l.choices, l.progress.stage
	return c.mode.Levels != sim.Campaign && (c.mode.MinSeats == 1 || c.byLevel() || c.pack) && stage < c.unlocked(a)
}
