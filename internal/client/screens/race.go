package screens

import (
	"bytes"

	"gamebox/internal/api"
	"gamebox/internal/cabinet"
	"gamebox/internal/client/archive"
	"gamebox/internal/client/ghosts"
	"gamebox/internal/daily"
	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

var (
	raceLabel     = locale.T("Race its ghost", "挑战幽灵")
	raceBestLabel = locale.T("Race your best", "挑战最好成绩")
)

// Rival is the ghost of a Plan.
type Rival struct {
	ID   string // among the profile's ghosts
	Name string // empty for the player's own run
	Seat int

	Ranks bool `json:",omitempty"` // it is the player's best in today's challenge, whose seed everyone knows
}

// race begins a match on a recorded one's setup, in its rival's seat. Bots play whoever else was there.
// Day is the daily challenge that it was of, if that is known.
func (a *App) race(recorded *replay.Replay, rival Rival, day daily.Day) {
	cab, line, err := a.openTimeline(recorded)
	if err != nil {
		a.tell(a.t("Cannot play it", "无法游玩"), err.Error())
		return
	}
	setup := &recorded.Setup
	rival.Seat = min(max(rival.Seat, 0), setup.Seats-1)
	plan := Plan{Ghost: &rival, FixedSeed: true, Players: playersAround(recorded, rival.Seat, 0), Options: sim.Options{
		Mode: setup.Mode, Difficulty: setup.Difficulty, Seats: setup.Seats, Seed: setup.Seed, Stage: setup.FirstStage,
	}}
	for seat := range plan.Players {
		if seat != rival.Seat && recorded.ControllerAt(seat, 0).Controller == replay.Nobody {
			plan.Players[seat] = Player{Idle: true}
		}
	}
	a.controls.Reseat()
	a.afterCard(cab, setup.Mode, 1, a.playsUnranked(), func() {
		rival.ID = a.ghosts.Hold(recorded, a.ghostIsNeeded)
		a.startRace(a.choicesFor(cab, setup, day), plan, *setup, line)
	})
}

func (a *App) ghostIsNeeded(id string) bool {
	_, needed := a.archive.Find(func(e archive.Entry) bool {
		return e.Suspended != nil && bytes.Contains(e.Suspended.Plan, []byte(id))
	})
	return needed
}

// choicesFor stands in for a game's menu, which a race or a daily challenge leaves as it is.
func (a *App) choicesFor(cab *cabinet.Cabinet, setup *sim.Setup, day daily.Day) *choices {
	c := a.recallChoices(cab)
	c.mode, _ = cab.Game.Mode(setup.Mode) // the caller has checked it
	c.difficulty, c.day = setup.Difficulty, day
	c.closeFile(a)
	return c
}

func (a *App) startRace(c *choices, plan Plan, setup sim.Setup, ghost *replay.Timeline) {
	recorder, err := replay.Begin(c.cab.Game, setup, c.cab.Notable)
	if err != nil {
		a.tell(a.t("Cannot play it", "无法游玩"), err.Error())
		return
	}
	rival := *plan.Ghost
	rival.Ranks = rival.Name == "" && c.day == a.today()
	plan.Ghost, plan.ghost, plan.Practice = &rival, ghost, a.practising()
	recorder.SetTicket(a.takeTicket(c, &plan))
	plan.handOver(recorder)
	a.showLocal(c, newSitting(c, plan), recorder)
}

// recallGhost finds the ghost of a race that was suspended.
func (l *local) recallGhost(a *App) {
	if l.plan.Ghost == nil || l.plan.ghost != nil {
		return
	}
	recorded, err := a.ghosts.Load(l.plan.Ghost.ID)
	if err == nil && recorded.Setup.Game == l.choices.cab.Game.ID && l.plan.Ghost.Seat < recorded.Setup.Seats {
		_, l.plan.ghost, _ = a.openTimeline(recorded)
	}
	if l.plan.ghost == nil {
		a.toast(a.t("The ghost is no longer in your profile, so you go on alone.", "幽灵已不在存档中，本局将独自继续。"))
	}
}

// bestRun is the player's on what a menu has chosen.
func (c *choices) bestRun(a *App) (ghosts.Run, bool) {
	level := ""
	if levels := c.allLevels(); c.stage <= len(levels) {
		level = levels[c.stage-1].Text
	}
	return a.ghosts.Best(ghosts.Course(c.cab.Game.ID, c.mode.ID, c.difficulty, level))
}

func (a *App) raceBest(best ghosts.Run) {
	recorded, err := a.ghosts.Load(best.ID)
	if err != nil {
		a.profile.Refresh()
		a.tell(a.t("Cannot open it", "无法打开"), err.Error(), a.t("Your next run sets a new ghost.", "下一局将成为新的幽灵。"))
		return
	}
	a.race(recorded, Rival{Seat: best.Seat}, best.Day)
}

// raceEntry races a leaderboard's run. An online match holds several, so the seat is found by its score.
func (a *App) raceEntry(e api.Entry, day daily.Day) {
	await(a, api.GetReplay, api.ReplayName{ID: e.ReplayID}, func(file api.File) {
		recorded, err := replay.Decode(file)
		if err != nil {
			a.failed(api.ErrDamagedRun.With(err.Error()))
			return
		}
		rival := Rival{Name: e.Name}
		for seat, s := range recorded.Result {
			if s.Score == e.Score && s.TieBreak == e.TieBreak {
				rival.Seat = seat
			}
		}
		if _, inRoom := findScreen[*roomScreen](a); inRoom {
			a.interrupt(func() { a.race(recorded, rival, day) })
		} else {
			a.race(recorded, rival, day)
		}
	})
}

// raceable leaves out a party cup, whose points mean nothing beside another cup's.
func (r *screening) raceable(*App) bool { return !r.cab.Game.Composed() }

func (r *screening) race(a *App) {
	if a.warnsOfRehearsal(raceLabel, &r.recorded.Setup, func() { r.race(a) }) {
		return
	}
	seat := r.entry(a).Seat
	if !r.kept(a) {
		for other, s := range r.recorded.Result {
			if ghosts.Compare(s, r.recorded.Result[seat]) > 0 {
				seat = other
			}
		}
	}
	a.race(r.recorded, Rival{Seat: seat, Name: seatOf(r.recorded.Handovers, seat, 0).Name}, 0)
}
