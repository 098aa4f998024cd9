package screens

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/cespare/xxhash/v2"

	"gamebox/internal/client/archive"
	"gamebox/internal/daily"
	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

const (
	// A match is kept this often as well as on leaving, so that a crash loses little.
	keepEveryTicks = 3 * sim.TicksPerSecond

	// One that is left sooner, with nothing pressed, is not worth keeping.
	worthKeepingTicks = sim.TicksPerSecond
)

// sitting is what a local match is besides its replay. It goes with a suspended one, as JSON.
type sitting struct {
	plan Plan
	Run  string // names the match, in however many sittings it is played

	Rewound   bool `json:",omitempty"`
	Spoiled   bool `json:",omitempty"` // it was ranked, until it was resumed from elsewhere than it stopped
	TakenOver bool `json:",omitempty"`
	From      int  `json:",omitempty"` // the tick at which it was taken over

	OwnLevels bool   `json:",omitempty"` // they are not the game's
	File      string `json:",omitempty"`
	Published int64  `json:",omitempty"` // their number in the gallery

	Day daily.Day `json:",omitempty"` // of a daily challenge
}

// suspension is a sitting as it is stored. The plan's levels are left out, since the replay has them.
type suspension struct {
	sitting
	Plan Plan
}

func newSitting(c *choices, plan Plan) sitting {
	s := sitting{Run: archive.NewEntry().ID}
	s.follow(c, plan)
	return s
}

func (s *sitting) follow(c *choices, plan Plan) {
	s.plan, s.OwnLevels, s.File, s.Published = plan, c.levels != nil, c.file, c.published
	s.Day = c.day
}

// keeping is how a local match stands with the archive.
type keeping struct {
	entry    archive.Entry
	level    string   // the key of a level that takes the match up when it is next played, if any
	replaces []string // the sitting that this one goes on from

	tick, changes int  // as last kept
	sealed        bool // it was kept as Exact, and has not moved since
	givenUp, left bool
}

func newKeeping(l *local) keeping {
	k := keeping{entry: archive.NewEntry(), tick: l.recorder.Tick()}
	if len(l.humans) > 0 {
		k.entry.Seat = l.humans[0]
	}
	if !l.TakenOver {
		k.level = halfPlayedKey(l.choices, &l.plan)
	}
	// Packing the setup is the costly part of a first save, and here no frame of play is at stake.
	l.recorder.Parts()
	return k
}

// halfPlayedKey names the level of a plan that is taken up where it was left, or is "" for any other plan.
func halfPlayedKey(c *choices, plan *Plan) string {
	alone := len(plan.Players) == 1 && len(plan.humanSeats()) == 1
	stage := max(plan.Options.Stage, 1)
	switch levels := c.allLevels(); {
	case !c.byLevel() || plan.testing != nil || plan.Ghost != nil || !alone || len(plan.Options.Overrides) > 0:
	case c.mode.Levels == sim.Made && !plan.FixedSeed:
		return c.modeKey(plan.Options.Difficulty.String())
	case stage <= len(levels):
		return c.levelKey(c.mode.ID, &levels[stage-1])
	}
	return ""
}

// ranked reports whether the match has a ticket that it can still use.
func (l *local) ranked() bool { return l.recorder.Header().Ticket != "" && !l.keeping.left }

// worthKeeping leaves out an editor's tests, which would soon push every real match out of the theatre.
func (l *local) worthKeeping() bool {
	pressed := len(l.recorder.Header().Log.Changes) > 0
	long := l.keeping.level == "" && l.recorder.Tick() >= worthKeepingTicks
	return l.plan.testing == nil && (pressed || long || l.recorder.Done())
}

// suspends reports whether the match, left now, waits to be continued.
func (l *local) suspends() bool {
	return len(l.humans) > 0 && !l.recorder.Done() && !l.keeping.givenUp && l.worthKeeping()
}

// isKept reports whether leaving the match loses nothing.
func (m *matchScreen) isKept() bool {
	_, isLocal := m.feed.(*local)
	return isLocal
}

// keepUp runs after each tick of play. A level that is only being thought about needs no saving.
func (l *local) keepUp(a *App) {
	k, changes := &l.keeping, len(l.recorder.Header().Log.Changes)
	if l.recorder.Tick()-k.tick >= keepEveryTicks && l.suspends() && (k.level == "" || changes != k.changes) {
		l.keep(a, false)
	}
}

// rest keeps a match that stands still, once: the window may never come back to it.
func (l *local) rest(a *App) {
	if k := &l.keeping; !k.left && l.suspends() && (k.tick != l.recorder.Tick() || l.ranked() && !k.sealed) {
		l.reclaim(a)
		l.keep(a, true)
	}
}

// Hide stores a match under way, for a page that is out of sight and may be ended without notice.
func (a *App) Hide() {
	if l := a.localMatch(); l != nil {
		l.rest(a)
	}
	a.profile.Close()
}

// keep stores the match. Stopped says that it will not move on without reclaim.
func (l *local) keep(a *App, stopped bool) {
	k := &l.keeping
	k.tick, k.changes = l.recorder.Tick(), len(l.recorder.Header().Log.Changes)
	if !l.worthKeeping() {
		// It may have been, before it was rewound to its start.
		for _, id := range append(k.replaces, k.entry.ID) {
			if _, kept := a.archive.Get(id); kept {
				a.archive.Delete(id)
			}
		}
		return
	}
	if k.entry.Suspended = nil; l.suspends() {
		stored := suspension{l.sitting, l.plan}
		stored.Plan.Options.Levels = nil
		if plan, err := json.Marshal(stored); err == nil {
			k.entry.Suspended = &archive.Suspension{Level: k.level, Plan: plan}
		}
	}
	k.sealed = stopped && l.suspends() && l.ranked()
	k.entry.Exact = k.sealed
	a.archive.Keep(k.entry, l.replay(), l.recorder.Parts(), k.replaces...)
	k.replaces = nil
}

// reclaim takes back the right to go on ranked, which a stopped run leaves to whichever window first wants it.
func (l *local) reclaim(a *App) {
	if k := &l.keeping; k.sealed && !a.archive.Claim(k.entry.ID) {
		l.recorder.SetTicket("")
		l.Spoiled = true
		a.toast(a.t("Another window has taken up this run, so here it goes on unranked.",
			"本局已在另一个窗口中继续，此处不再计入排名。"))
	}
	l.keeping.sealed = false
}

// quitForNow says where the match went, since the game's menu shows no sign of it.
func (a *App) quitForNow() {
	a.quitMatch()
	a.toast(a.t("It waits under Continue, on the home screen", "可在主页的“继续游戏”中接着玩"))
}

// askHowToQuit is for a ranked run, whose one ticket serves either now or later.
func (l *local) askHowToQuit(a *App) {
	a.push(&fork{
		title: a.t("Quit?", "退出本局？"),
		text:  a.t("A ranked run sends its score once, when it ends.", "排名对局只在结束时提交一次成绩。"),
		ways: []entry{
			{"icon-pause", locale.T("Continue later", "稍后继续"), a.quitForNow},
			{"icon-trophy", locale.T("End it now", "结束并提交"), func() {
				l.keeping.givenUp = true
				a.quitMatch()
			}},
		},
	})
}

// keepOnline keeps a room's match, if anyone here played in it. Coming back to it and leaving again keeps it once.
func (a *App) keepOnline(match *replay.Replay, seats []int) {
	if len(seats) == 0 || match.Log.Ticks < worthKeepingTicks {
		return
	}
	id := fmt.Sprintf("%016x", xxhash.Sum64String(fmt.Sprint(match.Setup.Game, match.Setup.Seed)))
	entry, _ := a.archive.Get(id)
	entry.ID, entry.Online, entry.Seat = id, true, slices.Min(seats)
	a.archive.Keep(entry, match, match.Parts())
	a.archive.Trim()
}
