package screens

import (
	"math/rand/v2"
	"slices"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/awards"
	"gamebox/internal/client/ghosts"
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
	Practice  bool     // it takes no ticket, and so can be rewound
	Ghost     *Rival   `json:",omitempty"` // in a race

	ghost   *replay.Timeline // the rival's run, unless it was lost
	testing *editing         // the editor whose level this tests, if any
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
	sitting
	choices  *choices
	recorder *replay.Timeline
	progress *progress
	run      *rankedRun // if it is of a kind that the Club ranks

	// While its level is being edited in another window, a match runs without the focus.
	edited bool

	keeping keeping
	rewind  rewinder

	judge                     *awards.Judge
	dayBest                   ghosts.Run // the one to beat in a daily challenge
	tagText                   string
	tagStyle                  canvas.Style
	fair, newBest, raceJudged bool // once it has ended

	humans []int
	bots   []sim.Bot // by seat; nil for the others
	inputs []sim.Input
	seats  []cabinet.Seat
}

// begin starts a match, after the game's card.
func (a *App) begin(c *choices, plan Plan) {
	a.controls.Reseat()
	a.afterCard(c.cab, c.mode.ID, len(plan.humanSeats()), a.playsUnranked() || !playsForRank(c, &plan), func() {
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
	var recorder *replay.Timeline
	plan.Practice = a.practising()
	ticket := a.takeTicket(c, &plan)
	setup, err := game.Setup(*o)
	if err == nil {
		recorder, err = replay.Begin(game, setup, c.cab.Notable)
	}
	if err != nil {
		a.tell(a.t("Cannot play it", "无法游玩"), err.Error())
		return
	}
	recorder.SetTicket(ticket)
	plan.handOver(recorder)
	a.showLocal(c, newSitting(c, plan), recorder)
}

// handOver notes who plays each seat from now on.
func (p *Plan) handOver(match *replay.Timeline) {
	for seat, player := range p.Players {
		switch {
		case player.Bot:
			match.Hand(seat, replay.Bot, player.Skill.String())
		case !player.Idle:
			match.Hand(seat, replay.Human, "")
		}
	}
}

// showLocal plays a match on from where its timeline stands.
func (a *App) showLocal(c *choices, s sitting, recorder *replay.Timeline) *local {
	l := &local{sitting: s, choices: c, recorder: recorder, humans: s.plan.humanSeats()}
	l.keeping = newKeeping(l)
	if a.club.server != "" && playsForRank(c, &l.plan) && !l.TakenOver && !l.Rewound {
		l.run = new(rankedRun)
	}
	setup := recorder.Header().Setup
	l.inputs = make([]sim.Input, setup.Seats)
	l.seatBots()
	for _, player := range l.plan.Players {
		l.seats = append(l.seats, cabinet.Seat{Bot: player.Bot})
	}
	if len(l.humans) == 1 {
		l.seats[l.humans[0]].Name = a.club.me.Name
	}
	// The match that this one replaces is given up. It enters its score as it closes, in time to be the one to beat.
	if old := a.localMatch(); old != nil {
		old.keeping.givenUp = true
	}
	a.showMatch(c.cab, l)
	l.beginChallenges(a)
	achievers := l.humans
	if !l.setsRecords(a) {
		achievers = nil
	}
	l.progress = newProgress(a, c, setup, achievers)
	l.progress.run = l.Run
	l.findStage()
	return l
}

// localMatch is the match under way at this machine, or nil.
func (a *App) localMatch() *local {
	if a.match == nil {
		return nil
	}
	l, _ := a.match.feed.(*local)
	return l
}

// seatBots gives the bots' seats to new ones, which have no plans from another tick.
func (l *local) seatBots() {
	l.bots = make([]sim.Bot, len(l.inputs))
	for seat, player := range l.plan.Players {
		if player.Bot {
			l.bots[seat] = l.choices.cab.Game.NewBot(player.Skill, seat, l.recorder.Header().Setup.Seed)
		}
	}
}

// findStage works out the stage under way, after a leap in time.
func (l *local) findStage() {
	first := l.recorder.Header().Setup.FirstStage
	l.progress.stage = first
	for _, event := range l.recorder.Moments {
		if event.Kind == sim.StageBegan && event.Tick <= l.recorder.Tick() {
			l.progress.stage = first + event.Source
		}
	}
}

func (l *local) state() sim.State       { return l.recorder.State }
func (l *local) replay() *replay.Replay { return l.recorder.Replay() }
func (l *local) ownSeats() []int        { return l.humans }

func (l *local) leave(a *App) {
	if l.keeping.left {
		return
	}
	l.reclaim(a)
	l.progress.enterScores(a, l.replay())
	if !l.Rewound {
		l.progress.enterFeats(a, l.state())
	}
	if !l.suspends() {
		l.submit(a)
	}
	l.endChallenges(a)
	l.keep(a, true)
	l.keeping.left = true
	a.archive.Trim()
}

func (l *local) dress(a *App, frame *cabinet.Frame) {
	frame.Seats, frame.HighScore, frame.BestTicks = l.seats, l.progress.highScore, l.progress.bestTicks
	if frame.Bests = l.progress.bests; l.Day != 0 {
		frame.HighScore, frame.Bests = l.dayBest.Standing.Score, l.dayBest.Feats
	}
	l.haunt(a.match.view)
	l.tagText, l.tagStyle = l.tag(a)
	frame.Tagged, frame.Daily = l.tagText != "", l.Day != 0
}

func (l *local) step(a *App, own []sim.Input, covered bool, events *sim.Events) bool {
	if l.recorder.Done() {
		l.judgeRace(a)
		return true
	}
	if covered {
		l.rest(a)
		return false
	}
	l.edited = l.edited && a.controls.Devices.Unfocused
	if len(l.humans) > 0 && (a.controls.Devices.Unfocused && !l.edited || a.controls.PadsAdded < 0) {
		a.pause()
		return false
	}
	l.reclaim(a)
	for i, seat := range l.humans {
		l.inputs[seat] = own[i]
	}
	for seat, bot := range l.bots {
		if bot != nil {
			l.inputs[seat] = bot.Input(l.state())
		}
	}
	l.recorder.Step(l.inputs, events)
	state, knows := l.state().(sim.Assisted)
	l.progress.assisted = l.Rewound || knows && state.Assisted()
	l.progress.follow(a, *events)
	l.judge.See(l.recorder.Header(), l.state(), *events, l.recorder.Moments)
	l.keepUp(a)
	return true
}

// again starts over from a stage.
func (l *local) again(a *App, stage int) {
	if l.TakenOver {
		l.takeOverAgain(a)
		return
	}
	if l.isChallenge() {
		l.challengeAgain(a)
		return
	}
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

func (l *local) label(a *App) string {
	if l.Rewound || l.TakenOver {
		return a.t("assisted", "有辅助")
	}
	return ""
}

func (l *local) pause(a *App) screen {
	restart := func() { l.again(a, l.progress.stage) }
	menu := a.localPause(restart)
	if l.plan.testing != nil {
		menu = a.testPause(restart)
	}
	if len(l.humans) > 0 {
		menu.first = append(menu.first, entry{"reel-rewind", rewindLabel, func() { l.askToRewind(a) }})
	}
	if l.ranked() {
		menu.title = locale.T("Paused: ranked run", "已暂停：排名对局")
	}
	switch {
	case !l.suspends() || l.keeping.level != "":
	case l.ranked():
		menu.last[0].do = func() { l.askHowToQuit(a) }
	default:
		menu.last[0].do = a.quitForNow
	}
	return menu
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
	if len(l.humans) > 0 {
		r.more = append(r.more, entry{"reel-rewind", rewindLabel, func() { l.rewindFromMenu(a) }})
	}
	if l.Rewound || l.TakenOver {
		r.news = func() string { return a.t("Assisted, so it sets no record.", "本局有辅助，不计入纪录。") }
	}
	if slices.ContainsFunc(l.humans, func(seat int) bool { return result.Outcome(seat) != sim.Lost }) {
		stage, r.againLabel = max(l.plan.Options.Stage, 1), locale.T("Play again", "再玩一次")
		if !l.TakenOver && !l.isChallenge() && l.leadsOn(a) {
			r.next = l.onward
			l.progress.offer(a, stage+1)
		}
	}
	r.again = func(a *App) { l.again(a, stage) }
	l.reportChallenge(a, r)
	if s := l.plan.testing; s != nil {
		s.endTest(a, r, l.replay(), l.Rewound)
	} else {
		r.watch = l.watch
	}
	return r
}

// watch leaves a match that has ended for its replay.
func (l *local) watch(a *App) {
	if cab, line, err := a.openTimeline(l.replay()); err == nil { // it has begun once already
		a.showPlayback(cab, line, l.keeping.entry.ID)
	}
}

// leadsOn reports whether the level just won is one of a series, with the next open. Arenas are no series.
func (l *local) leadsOn(a *App) bool {
	c, stage := l.choices, l.progress.stage
	return c.mode.Levels != sim.Campaign && (c.mode.MinSeats == 1 || c.byLevel() || c.pack) && stage < c.unlocked(a)
}
