package screens

import (
	"fmt"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const careerWidth = 420

var careerLabel = locale.T("Ratings and matches", "积分与战绩")

var outcomeStyles = map[string]canvas.Style{
	string(sim.Won): ui.Good, string(sim.Lost): ui.Warning, string(sim.Draw): ui.Plain,
}

// careerScreen is a player's card: their ratings, and their matches, each of which opens its replay.
type careerScreen struct {
	base
	api.Career
	more bool // there may be older matches
}

func (a *App) openCareer(name string) {
	await(a, api.CareerOf, api.CareerQuery{Name: name}, func(career api.Career) {
		a.push(&careerScreen{Career: career, more: len(career.Matches) == api.HistoryPage})
	})
}

func (c *careerScreen) name(*App) string { return c.Name }

func (c *careerScreen) show(a *App) {
	u := a.UI
	if u.Dialog(ui.Dialog{Title: c.Name, Width: careerWidth}, func(column *canvas.Rect) {
		a.drawAvatar(column.CutTop(2*avatarRoom), c.Avatar)
		if len(c.Ratings) == 0 {
			u.Paragraph(column, a.t("No rating yet. A match between two accounts gives one.",
				"还没有积分。两个账号对战一局即可获得。"), ui.Centered(ui.Quiet))
		}
		for _, rating := range c.Ratings {
			row := column.CutTop(canvas.LineHeight+ui.Gap).Inset(7, 0)
			record := fmt.Sprintf(a.t("%dW %dD %dL", "%d胜 %d平 %d负"), rating.Won, rating.Drawn, rating.Lost)
			u.Label(row.CutRight(44), rating.Shown(), ui.RightAligned(ui.Bright))
			u.Label(row.CutRight(u.C.Font.Width(record)), record, ui.Quiet)
			u.Label(row, a.gameTitle(rating.Game), ui.Plain)
		}
		if column.CutTop(ui.Gap); len(c.Matches) == 0 {
			u.Paragraph(column, a.t("No online match yet.", "还没有联机对局。"), ui.Centered(ui.Quiet))
		}
		for i := range c.Matches {
			c.matchRow(a, column, i)
		}
		if c.more && u.Press(u.Row(column), "", locale.T("Older matches", "更早的对局")) {
			older := api.CareerQuery{Name: c.Name, Before: c.Matches[len(c.Matches)-1].Number}
			await(a, api.CareerOf, older, func(career api.Career) {
				c.Focus = ui.ID{Name: "Match", N: len(c.Matches) - 1}
				c.Matches, c.more = append(c.Matches, career.Matches...), len(career.Matches) == api.HistoryPage
			})
		}
	}) {
		a.pop()
	}
}

func (c *careerScreen) matchRow(a *App, column *canvas.Rect, index int) {
	u, match := a.UI, &c.Matches[index]
	inside, chosen := u.Entry(column.CutTop(2*canvas.LineHeight+2*ui.Gap), ui.ID{Name: "Match", N: index})
	column.CutTop(ui.Gap)
	inside = inside.Inset(0, ui.Gap)
	if icon := inside.CutRight(ui.IconWidth); match.Replay != "" {
		u.Icon("icon-play", icon)
	}
	top, verdict := inside.CutTop(canvas.LineHeight), u.T(match.Verdict())
	if match.Rating != 0 {
		verdict += fmt.Sprintf(" %+d", match.Change)
	}
	u.Label(top.CutRight(70), verdict, ui.RightAligned(outcomeStyles[match.Outcome]))
	u.Label(top, a.gameTitle(match.Game), ui.Plain)
	u.Label(inside.CutRight(44), time.Unix(match.At, 0).Format("01-02"), ui.RightAligned(ui.Quiet))
	if u.Label(inside, match.Company(u.Language), ui.Quiet); chosen && match.Replay != "" {
		a.watchStored(match.Replay)
	}
}
