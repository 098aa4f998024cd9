package screens

import (
	"fmt"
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
	case !c.cab.Resumes || plan.testing != nil || !alone || len(plan.Options.Overrides) > 0:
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
	if err != nil {
		return false
	}
	note := a.t("Going on from where you left off", "已回到上次的进度")
	if began := kept.Setup.Difficulty; began != plan.Options.Difficulty {
		if same := retuned(c.cab.Game, *kept, plan.Options); same != nil && same.State.Hash() == recorder.State.Hash() {
			recorder = same
		} else {
			note = fmt.Sprintf(a.t("Going on at %s, as you began. Pause and restart to change that.",
				"按原来的“%s”难度继续。暂停后重新开始即可更改。"), a.UI.T(difficultyNames[began]))
		}
	}
	a.showLocal(c, plan, recorder)
	a.toast(note)
	return true
}

// retuned plays a match's inputs again under other options, or returns nil if that gives another result.
func retuned(game *sim.Game, kept replay.Replay, options sim.Options) *replay.Recorder {
	var err error
	options.Seed, kept.Ticket = kept.Setup.Seed, ""
	if kept.Setup, err = game.Setup(options); err != nil {
		return nil
	}
	recorder, err := replay.Resume(game, &kept)
	if err != nil {
		return nil
	}
	return recorder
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
