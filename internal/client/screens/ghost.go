package screens

import (
	"cmp"
	"fmt"
	"time"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ghosts"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// A ghost is played through in this much of each frame, so that a rewind finds it indexed.
const ghostBudget = 2 * time.Millisecond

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
