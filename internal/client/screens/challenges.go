package screens

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/awards"
	"gamebox/internal/client/ghosts"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// This file is where a local match meets ghosts, the daily challenge and achievements.

// isChallenge reports whether the match is a race or a daily challenge, whose setup no menu chose.
func (s *sitting) isChallenge() bool { return s.plan.Ghost != nil || s.Day != 0 }

// beginChallenges runs as a match opens or is resumed.
func (l *local) beginChallenges(a *App) {
	l.recallGhost(a)
	l.dayBest, _ = a.ghosts.Best(ghosts.DailyCourse(l.choices.cab.Game.ID, l.Day))
	seats := l.humans
	// A made level is taken on trust, which a file from elsewhere has not earned.
	if l.plan.testing != nil || l.plan.Ghost != nil && l.choices.mode.Levels == sim.Made && l.Day == 0 {
		seats = nil
	}
	l.judge = a.awards.Judge(l.choices.cab, &l.recorder.Header().Setup, l.Run, seats)
	for seat, player := range l.plan.Players {
		if player.Idle && l.isChallenge() {
			l.seats[seat].Name = a.t("Target", "靶子")
		}
	}
}

// setsRecords reports whether a match enters the local tables. A race does, if the game's menu offers its like.
func (l *local) setsRecords(a *App) bool {
	if !l.isChallenge() {
		return !l.TakenOver
	}
	c := l.choices
	open := c.mode.Levels == sim.NoLevels || c.mode.Levels.Listed() && l.plan.Options.Stage <= c.unlocked(a)
	return l.Day == 0 && l.judge.Standard() && open
}

// endChallenges runs as a match is left. Only one that was finished unaided, by one person, counts.
func (l *local) endChallenges(a *App) {
	a.awards.Save()
	match := l.replay()
	if l.fair = l.recorder.Done() && !match.Assisted && len(l.humans) == 1; !l.fair {
		return
	}
	setup, run := &match.Setup, ghosts.Run{Seat: l.humans[0], Day: l.Day}
	ownRules, _ := l.choices.cab.Game.Standard(setup)
	switch {
	case l.plan.testing != nil:
		if match.Result.Outcome(run.Seat) == sim.Won && ownRules {
			a.awards.Did(awards.ProvedLevel, "", match.Log.Ticks/sim.TicksPerSecond)
		}
	case match.Result[run.Seat].Score <= 0:
	case l.Day != 0:
		if keeper, keeps := a.match.view.(cabinet.RecordKeeper); keeps {
			run.Feats = keeper.Feats(l.state(), run.Seat)
		}
		if run.Course = ghosts.DailyCourse(setup.Game, l.Day); a.dayIsOpen(l.Day) {
			l.newBest = a.ghosts.Offer(run, match)
			a.markDay(l.Day)
			a.awards.Ended(match, run.Seat)
		}
	case ownRules && setup.Seats == l.choices.mode.MinSeats && l.choices.mode.Levels != sim.Made &&
		!l.choices.cab.Game.Composed():
		level := ""
		if len(setup.Levels) > 0 {
			level = setup.Levels[0]
		}
		run.Course = ghosts.Course(setup.Game, setup.Mode, setup.Difficulty, level)
		l.newBest = a.ghosts.Offer(run, match)
	}
}

// challengeAgain starts a race over, or the daily challenge, which after midnight is the new day's.
func (l *local) challengeAgain(a *App) {
	if l.plan.Ghost == nil {
		a.playDaily(l.choices.cab)
	} else {
		a.startRace(l.choices, l.plan, l.recorder.Header().Setup, l.plan.ghost)
	}
}

// reportChallenge adds a race's winner and a day's standing to a result.
func (l *local) reportChallenge(a *App, r *results) {
	if !l.isChallenge() {
		return
	}
	if l.Day != 0 {
		r.stage, r.result, r.ranks = a.UI.T(dailyLabel)+" "+l.Day.String(), r.result[:1], nil
		if l.Day != a.today() && l.plan.Ghost == nil {
			r.againLabel = locale.T("The new day's challenge", "新一天的挑战")
		}
	}
	r.challenge = func(column *canvas.Rect) {
		// The ghost's line gives the day's best, where that is the ghost.
		if l.Day != 0 && l.fair && (l.newBest || l.plan.ghost == nil || !l.plan.Ghost.Ranks) {
			text, style := l.dailyVerdict(a)
			a.UI.Paragraph(column, text, ui.Centered(style))
		}
		if l.plan.ghost == nil {
			return
		}
		text, style := l.raceVerdict(a)
		a.UI.Paragraph(column, text, ui.Centered(style))
		if a.signedIn() && !l.plan.Ghost.Ranks {
			a.UI.Paragraph(column, a.t("This race is for fun: it is not ranked.", "本次挑战不计排名。"), ui.Centered(ui.Quiet))
		}
	}
}

// judgeRace runs in each tick after a match's end, since its ghost may still be on its way to its own.
func (l *local) judgeRace(a *App) {
	if order, known := l.raceOrder(); known && l.fair && !l.raceJudged {
		if l.raceJudged = true; order > 0 && l.ghost().Final.Score > 0 && (l.judge.Standard() || l.Day != 0) {
			a.awards.Did(awards.BeatGhost, "", 1)
		}
	}
}
