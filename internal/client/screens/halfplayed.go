package screens

import (
	"math"

	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// A half-played level is kept this often as well as on leaving, so that a crash loses little.
const keepEveryTicks = 5 * sim.TicksPerSecond

// halfPlayedKey is where a plan's match is kept while it is unfinished, or "" if it is not to be kept.
func halfPlayedKey(c *choices, plan *Plan) string {
	alone := len(plan.Players) == 1 && len(plan.humanSeats()) == 1
	stage := max(plan.Options.Stage, 1)
	switch levels := c.allLevels(); {
	case !c.cab.Resumes || !alone || len(plan.Options.Overrides) > 0:
	case c.mode.Levels == sim.Made && !plan.FixedSeed:
		return c.modeKey("half-played/" + plan.Options.Difficulty.String())
	case stage <= len(levels):
		return c.levelKey("half-played/"+c.mode.ID, &levels[stage-1])
	}
	return ""
}

// takeUp goes on with a plan's half-played match, and reports whether there was one.
func (a *App) takeUp(c *choices, plan Plan) bool {
	key := halfPlayedKey(c, &plan)
	kept, err := replay.Decode(a.profile.Data(key))
	if key == "" || err != nil {
		return false
	}
	if c.mode.Levels == sim.Made {
		plan.Options.Stage, plan.Options.Levels = kept.Setup.FirstStage, []sim.Level{{Text: kept.Setup.Levels[0]}}
	}
	// The same board may have had another number in another file, which its ticket does not cover.
	if stage := max(plan.Options.Stage, 1); stage != kept.Setup.FirstStage {
		kept.Setup.FirstStage, kept.Ticket = stage, ""
	}
	recorder, err := replay.Resume(c.cab.Game, kept)
	if err == nil {
		a.showLocal(c, plan, recorder)
		a.toast(a.t("Going on from where you left off", "已回到上次的进度"))
	}
	return err == nil
}

// keep stores the match if anything has been done in it and it is unfinished, and otherwise forgets it.
func (l *local) keep(a *App) {
	changes := len(l.recorder.Log().Changes)
	switch {
	case l.halfPlayed == "":
	case changes == 0 || l.recorder.Done():
		a.profile.SetData(l.halfPlayed, nil, 0)
	case changes != l.keptChanges:
		a.profile.SetData(l.halfPlayed, l.replay().Encode(), math.MaxInt)
	}
	l.keptChanges = changes
}

// isKept reports whether leaving the match loses nothing.
func (m *matchScreen) isKept() bool {
	l, isLocal := m.feed.(*local)
	return isLocal && l.halfPlayed != ""
}
