package screens

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/archive"
	"gamebox/internal/client/profile"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

const (
	// Playing a match through takes at most about this much of a frame, in slices of so many ticks.
	waitingBudget   = 10 * time.Millisecond
	indexSliceTicks = 300
)

var (
	continueLabel = locale.T("Continue", "继续游戏")
	errNotKept    = errors.New("only the stages of the suspended game were kept: open its file again")
)

// inSlices works until a step reports that all is done, or a frame's budget is spent.
func inSlices(budget time.Duration, step func(ticks int) (done bool)) (done bool) {
	for began := time.Now(); !step(indexSliceTicks); {
		if time.Since(began) > budget {
			return false
		}
	}
	return true
}

// loadKept reads a kept match and opens its timeline, or tells the player why it cannot and returns nil.
func (a *App) loadKept(e archive.Entry) (*cabinet.Cabinet, *replay.Timeline) {
	match, err := a.archive.Load(e.ID)
	var (
		cab  *cabinet.Cabinet
		line *replay.Timeline
	)
	if err == nil {
		cab, line, err = a.openTimeline(match)
	}
	switch {
	case errors.Is(err, replay.ErrNewer):
		a.tellNewer(err.Error())
	case errors.Is(err, profile.ErrGone):
		a.profile.Refresh()
		a.tell(a.t("Cannot open it", "无法打开"), a.t("Another window has just taken it up or deleted it. Choose again.",
			"它刚在另一个窗口中被继续或删除，请重新选择。"))
	case err != nil:
		a.setAside(e, err)
	}
	return cab, line
}

func (a *App) setAside(e archive.Entry, cause error) {
	a.archive.SetAside(e.ID)
	a.UI.Sound("deny")
	a.tell(a.t("It is damaged", "存档已损坏"), a.matchName(e)+": "+cause.Error(), a.t(
		"It was set aside in your profile. Your progress and your other games are safe.",
		"它已被移出列表并保留在存档中。你的进度和其他对局不受影响。"))
}

// takeUp goes on with a plan's half-played level, and reports whether there was one.
func (a *App) takeUp(c *choices, plan Plan) bool {
	key := halfPlayedKey(c, &plan)
	e, found := a.archive.Find(func(e archive.Entry) bool { return e.Suspended != nil && e.Suspended.Level == key })
	if key == "" || !found {
		return false
	}
	a.resume(&resuming{entry: e, choices: c, wanted: &plan})
	return true
}

// resuming plays a suspended game through to where it stopped.
type resuming struct {
	base
	entry  archive.Entry
	stored suspension
	cab    *cabinet.Cabinet
	line   *replay.Timeline

	// These are set if the player chose its level on the game's menu.
	choices *choices
	wanted  *Plan
}

func (a *App) resume(r *resuming) {
	if r.cab, r.line = a.loadKept(r.entry); r.line == nil {
		return
	}
	err := json.Unmarshal(r.entry.Suspended.Plan, &r.stored)
	if err != nil || len(r.stored.Plan.Players) != r.line.Header().Setup.Seats {
		a.setAside(r.entry, errors.New("its players cannot be read"))
		return
	}
	r.line.Seek(sim.MaxTicks)
	a.push(r)
	r.advance(a)
}

func (r *resuming) name(a *App) string { return a.UI.T(continueLabel) + a.dots() }

func (r *resuming) advance(a *App) {
	if !inSlices(waitingBudget, r.line.Advance) {
		return
	}
	if a.pop(); r.line.Flaw() != nil {
		a.setAside(r.entry, r.line.Flaw())
	} else {
		r.finish(a)
	}
}

func (r *resuming) show(a *App) {
	if a.UI.Dialog(ui.Dialog{Title: a.UI.T(continueLabel), Width: pauseWidth}, func(column *canvas.Rect) {
		a.UI.Paragraph(column, a.matchName(r.entry), ui.Plain)
		a.UI.Bar(column.CutTop(6), float32(r.line.Indexed())/float32(max(r.line.Length(), 1)))
		column.CutTop(ui.Gap)
	}) {
		a.pop()
	}
}

func (r *resuming) finish(a *App) {
	s, note := r.stored.sitting, a.t("Going on from where you left off", "已回到上次的进度")
	if s.plan = r.stored.Plan; r.line.Header().Ticket != "" && !r.claim(a) {
		r.line.SetTicket("")
		s.Spoiled = true
		note = a.t("This run goes on unranked: it was cut off, or has been played on elsewhere.",
			"本局曾意外中断或已在别处继续过，不再计入排名。")
	}
	if r.wanted == nil {
		r.choices = a.menuFor(r.cab, &s, &r.line.Header().Setup)
	} else if caveat := r.suit(a, &s); caveat != "" {
		note = caveat
	}
	if setup := &r.line.Header().Setup; r.choices.mode.Levels == sim.Made {
		s.plan.Options.Stage, s.plan.Options.Levels = setup.FirstStage, []sim.Level{{Text: setup.Levels[0]}}
	}
	a.controls.Reseat()
	l := a.showLocal(r.choices, s, r.line)
	l.keeping.entry.Name, l.keeping.entry.Pinned = r.entry.Name, r.entry.Pinned
	l.keeping.replaces = []string{r.entry.ID}
	l.keep(a, true)
	if a.match.jumped(a); l.keeping.level == "" {
		l.getReady()
	}
	a.toast(note)
}

// claim reports whether a ranked run stopped just where it now stands, and no other window has gone on with it.
func (r *resuming) claim(a *App) bool {
	claimed := a.archive.Claim(r.entry.ID)
	// Its own window may have played on, and stopped again, since it was read.
	a.profile.Refresh()
	now, _ := a.archive.Get(r.entry.ID)
	return claimed && now.Ticks == r.line.Length()
}

// suit moves a half-played level to the number and the difficulty now chosen, or says why not.
// Its ticket covers neither change.
func (r *resuming) suit(a *App, s *sitting) (caveat string) {
	c, kept := r.choices, *r.line.Header()
	practice := s.plan.Practice
	s.follow(c, *r.wanted)
	s.plan.Practice = practice
	options := s.plan.Options
	if options.Seed = kept.Setup.Seed; c.mode.Levels == sim.Made {
		options.Stage, options.Levels = kept.Setup.FirstStage, []sim.Level{{Text: kept.Setup.Levels[0]}}
	}
	// The same board may have had another number in another file.
	if stage := max(options.Stage, 1); stage != kept.Setup.FirstStage {
		kept.Setup.FirstStage, kept.Ticket = stage, ""
		r.adopt(kept)
	}
	began := kept.Setup.Difficulty
	if began == options.Difficulty {
		return ""
	}
	var err error
	kept.Ticket = ""
	if kept.Setup, err = c.cab.Game.Setup(options); err == nil && r.adopt(kept) {
		return ""
	}
	return fmt.Sprintf(a.t("Going on at %s, as you began. Pause and restart to change that.",
		"按原来的“%s”难度继续。暂停后重新开始即可更改。"), a.UI.T(difficultyNames[began]))
}

// adopt takes a match in place of the suspended one, if it comes to the same state. One level is quickly played.
func (r *resuming) adopt(match replay.Replay) bool {
	line, err := replay.Open(r.cab.Game, &match, r.cab.Notable)
	if err != nil {
		return false
	}
	line.Seek(sim.MaxTicks)
	if line.Advance(sim.MaxTicks); line.Flaw() != nil || line.State.Hash() != r.line.State.Hash() {
		return false
	}
	r.line = line
	return true
}

// menuFor opens a game's menu as it stood when a match began, and gives the plan its levels again.
func (a *App) menuFor(cab *cabinet.Cabinet, s *sitting, setup *sim.Setup) *choices {
	if a.goHome(); s.Day != 0 {
		a.openDaily()
	}
	if s.isChallenge() {
		return a.choicesFor(cab, setup, s.Day)
	}
	c := a.openGame(cab).choices
	c.mode, _ = cab.Game.Mode(setup.Mode) // the match has begun with it
	c.difficulty, c.overrides = setup.Difficulty, s.plan.Options.Overrides
	if !s.OwnLevels || len(setup.Levels) == 0 {
		c.closeFile(a)
		return c
	}
	if first := setup.FirstStage - 1; first >= len(c.levels) || c.levels[first].Text != setup.Levels[0] {
		c.file, c.levels = s.File, slices.Repeat([]sim.Level{{Err: errNotKept}}, first)
		for _, text := range setup.Levels {
			level := sim.Level{Text: text}
			if read, err := cab.Game.ReadLevels(text); err == nil && len(read) == 1 {
				level = read[0]
			}
			c.levels = append(c.levels, level)
		}
	}
	if c.stage, s.plan.Options.Levels = setup.FirstStage, c.levels; s.Published != 0 {
		// The menu can go on to other levels, which are not on that leaderboard.
		c = new(*c)
		c.published = s.Published
	}
	return c
}
