package screens

import (
	"bytes"
	"cmp"
	"fmt"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/archive"
	"gamebox/internal/client/ghosts"
	"gamebox/internal/client/ui"
	"gamebox/internal/daily"
	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// A ghost is played through in this much of each frame, so that a rewind finds it indexed.
const ghostBudget = 2 * time.Millisecond

var (
	raceLabel     = locale.T("Race its ghost", "挑战幽灵")
	raceBestLabel = locale.T("Race your best", "挑战最好成绩")
)

// Rival is the ghost of a Plan.
type Rival struct {
	ID   string // among the profile's ghosts
	Name string // empty for the player's own run
	Seat int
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
	a.afterCard(cab, setup.Mode, 1, func() {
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
	plan.ghost = ghost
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

// haunt brings the ghost to the match's tick, wherever that has gone, and shows it to the view.
func (l *local) haunt(view cabinet.View) {
	line := l.plan.ghost
	if line == nil {
		return
	}
	line.Seek(l.recorder.Tick())
	inSlices(ghostBudget, line.Advance)
	if haunted, shows := view.(cabinet.Haunted); shows {
		haunted.Haunt(l.ghost())
	}
}

func (l *local) ghost() cabinet.Ghost {
	line, seat := l.plan.ghost, l.plan.Ghost.Seat
	ghost := cabinet.Ghost{Seat: seat, Final: line.Header().Result[seat]}
	if _, seeking := line.Seeking(); !seeking {
		ghost.State = line.State
	}
	return ghost
}

func (l *local) ghostName(a *App) string {
	const widest = 96
	return a.UI.C.Font.Fit(cmp.Or(l.plan.Ghost.Name, a.t("Ghost", "幽灵")), widest)
}

// lead is the live difference. A game's own knows where less is better.
func (l *local) lead() cabinet.Lead {
	ghost := l.ghost()
	switch lead := l.choices.cab.Lead; {
	case lead != nil:
		return lead(l.state(), ghost)
	case ghost.State == nil:
		return cabinet.Lead{Text: locale.Text{"..."}}
	}
	ahead := l.state().Result()[ghost.Seat].Score - ghost.State.Result()[ghost.Seat].Score
	return cabinet.Lead{Ahead: ahead, Text: locale.Text{fmt.Sprintf("%+d", ahead)}}
}

// tag is the line in the corner of a race or a daily challenge, or "".
func (l *local) tag(a *App) (text string, style canvas.Style) {
	if note := l.choices.cab.DailyNote; note != nil && l.Day != 0 {
		text = a.UI.T(note(l.state()))
	}
	if l.plan.ghost == nil {
		return text, ui.Bright
	}
	lead := l.lead()
	styles := [...]canvas.Style{ui.Warning, ui.Plain, ui.Good}
	race := fmt.Sprintf(a.t("vs %s: %s", "对 %s：%s"), l.ghostName(a), a.UI.T(lead.Text))
	return a.asManyAsFit(a.UI.Area.W-cabinet.CornerSize-2*ui.Gap, race, text), styles[1+cmp.Compare(lead.Ahead, 0)]
}

// raceOrder is above 0 if the player did better than the ghost. It is known once the ghost has been played through.
func (l *local) raceOrder() (order int, known bool) {
	if line := l.plan.ghost; line == nil || !line.Advance(0) || line.Flaw() != nil {
		return 0, false
	}
	ghost := l.ghost()
	own := l.state().Result()[ghost.Seat]
	if own.Score == 0 && ghost.Final.Score == 0 {
		return 0, true
	}
	return ghosts.Compare(own, ghost.Final), true
}

// raceVerdict says who won.
func (l *local) raceVerdict(a *App) (string, canvas.Style) {
	order, known := l.raceOrder()
	if flaw := l.plan.ghost.Flaw(); flaw != nil {
		return a.t("The ghost's replay was altered, so nobody wins.", "幽灵的录像已被改动，不分胜负。"), ui.Warning
	} else if !known {
		return a.t("The ghost is finishing", "幽灵仍在继续") + a.dots(), ui.Quiet
	}
	rival := l.ghostName(a)
	if l.plan.Ghost.Name == "" {
		rival = a.t("the ghost", "幽灵")
	}
	score := l.choices.standingText(a, l.ghost().Final)
	switch {
	case order > 0:
		return fmt.Sprintf(a.t("You beat %s (%s)!", "你战胜了 %s（%s）！"), rival, score), ui.Good
	case order < 0:
		return fmt.Sprintf(a.t("You lost to %s (%s).", "你输给了 %s（%s）。"), rival, score), ui.Warning
	}
	return fmt.Sprintf(a.t("A dead heat with %s (%s).", "与 %s 打成平手（%s）。"), rival, score), ui.Plain
}

// standingText is a score as a leaderboard has it.
func (c *choices) standingText(a *App, s sim.Standing) string {
	switch game := c.cab.Game; {
	case s.Score == 0:
		return a.scoreText(c.cab, c.mode.ID, 0)
	case c.day != 0:
		return a.UI.T(game.DailyScoreText(s.Score, s.TieBreak))
	default:
		return a.UI.T(game.ScoreText(s.Score, s.TieBreak))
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
