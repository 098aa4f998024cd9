package screens

import (
	"gamebox/internal/api"
	"gamebox/internal/canvas"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	// After a failure, the next ticket is asked for this much later.
	ticketRetryTicks = 5 * sim.TicksPerSecond

	practiceKey = "practice"

	launchTicks = sim.TicksPerSecond / 2
)

// scoring is the player's dealings with the Club's leaderboards. It starts afresh with each login.
type scoring struct {
	tickets map[api.Course]api.Ticket // ready for use
	asking  bool
	askAt   int // the tick

	sending bool
	sendAt  int
	latest  *rankedRun      // the last that was queued
	others  map[string]bool // the keys of unsent runs that wait for another login
}

func newScoring() *scoring {
	return &scoring{tickets: map[api.Course]api.Ticket{}, others: map[string]bool{}}
}

// watchScores sends finished runs, and keeps a ticket ready for whatever the player may start next.
func (a *App) watchScores() {
	if !a.signedIn() {
		return
	}
	a.sendRuns()
	a.readyDailyTickets()
	menu, open := findScreen[*gameMenu](a)
	if !open || menu.levels != nil || !ranksAlone(menu.mode) {
		return
	}
	if a.match != nil {
		if l, isLocal := a.match.feed.(*local); isLocal && l.run != nil {
			a.readyTicket(menu.choices, l.plan.Options.Stage)
			a.readyTicket(menu.choices, l.plan.Options.Stage+1)
		}
	}
	a.readyTicket(menu.choices, menu.stage)
}

func ranksAlone(mode sim.Mode) bool { return mode.Ranking != sim.Unranked && mode.MinSeats == 1 }

// practising reports that the player, though logged in, has chosen rewinding over ranking.
func (a *App) practising() bool { return a.signedIn() && a.profile.Number(practiceKey, 0) != 0 }

// playsUnranked reports that even a run which could rank will not, and so has a rewind.
func (a *App) playsUnranked() bool { return !a.signedIn() || a.practising() }

var soloRunLabel = locale.T("Solo run", "单人对局")

// rankedRow offers that choice.
func (c *choices) rankedRow(a *App, column *canvas.Rect) {
	if !a.signedIn() {
		return
	}
	if len(c.overrides) > 0 || c.published == 0 && (!ranksAlone(c.mode) || c.levels != nil) {
		// The row stays, so that stepping through the modes moves no button.
		a.UI.Fact(a.UI.Row(column), a.UI.T(soloRunLabel), a.t("Unranked", "不计排名"))
		return
	}
	a.practiceRow(column)
}

func (a *App) practiceRow(column *canvas.Rect) {
	value, other := a.t("Ranked: no rewind", "排名：不可回退"), 1
	if a.practising() {
		value, other = a.t("Practice: rewind", "练习：可回退"), 0
	}
	if a.UI.Stepper(a.UI.Row(column), soloRunLabel, value) != 0 {
		a.profile.SetNumber(practiceKey, other)
	}
}

func (c *choices) course(stage int) api.Course {
	if c.day != 0 {
		return dailyCourse(c.cab, c.day)
	}
	return api.Course{
		Game: c.cab.Game.ID, Mode: c.mode.ID, Difficulty: c.difficulty.String(), Stage: max(stage, 1),
		Level: c.published,
	}
}

func (a *App) readyTicket(c *choices, stage int) {
	if c.mode.Levels == sim.Campaign || stage > len(c.allLevels()) {
		stage = 1
	}
	a.readyCourse(c.course(stage))
}

func (a *App) readyCourse(course api.Course) {
	s := a.scoring
	if _, ready := s.tickets[course]; ready || s.asking || a.tick < s.askAt {
		return
	}
	s.asking = true
	call(a, api.StartRun, course, func(ticket api.Ticket, failure *api.Error) {
		if s.asking = false; failure == nil {
			s.tickets[course] = ticket
		} else {
			s.askAt = a.tick + ticketRetryTicks
		}
	})
}

// takeTicket gives a plan its ticket's seed, if it can rank and has a ticket ready. Nobody waits for one.
func (a *App) takeTicket(c *choices, plan *Plan) string {
	course := c.course(plan.Options.Stage)
	ticket, ready := a.scoring.tickets[course]
	if !ready || !playsForRank(c, plan) {
		return ""
	}
	delete(a.scoring.tickets, course)
	plan.Options.Seed = ticket.Seed
	return ticket.Ticket
}

// launching gives a run from the command line, which has no time on the menu, a moment for its ticket to come.
type launching struct {
	base
	choices *choices
	plan    Plan
	ticks   int
}

func (l *launching) name(a *App) string { return a.UI.T(l.choices.cab.Title) }
func (l *launching) show(*App)          {}

func (l *launching) advance(a *App) {
	_, ready := a.scoring.tickets[l.choices.course(l.plan.Options.Stage)]
	if l.ticks++; ready || !a.scoring.asking || l.ticks >= launchTicks {
		a.pop()
		a.begin(l.choices, l.plan)
	}
}

// playsForRank reports whether a plan is one person's, on the standard rules, and on levels that have a board.
func playsForRank(c *choices, plan *Plan) bool {
	if c.day != 0 {
		return (plan.Ghost == nil || plan.Ghost.Ranks) && !plan.Practice
	}
	o := &plan.Options
	hasBoard := c.published != 0 || ranksAlone(c.mode) && o.Levels == nil
	return hasBoard && len(plan.Players) == 1 && len(plan.humanSeats()) == 1 && !plan.Practice &&
		len(o.Overrides) == 0 && !plan.FixedSeed && (!o.OneStage || c.mode.Levels != sim.Campaign)
}
