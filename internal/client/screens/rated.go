package screens

import (
	"fmt"
	"strings"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

var (
	ratedLabel    = locale.T("Rated", "积分赛")
	ratedLossText = locale.T("You lose this rated match.", "本场积分赛将判你负。")
)

// stakes says, before a rated match, who stands where and what leaving costs.
func (r *roomScreen) stakes(a *App, column *canvas.Rect) {
	s := a.network.session
	if !s.Room.Rated {
		return
	}
	var ratings []string
	for _, seat := range s.Room.Seats {
		if seat.Member != 0 {
			ratings = append(ratings, fmt.Sprint(s.Member(seat.Member).Rating))
		}
	}
	text := fmt.Sprintf(a.t("Rated: %s. Leaving loses.", "积分赛：%s，中途离开判负。"), strings.Join(ratings, a.t(" v ", " 对 ")))
	a.UI.Paragraph(column, text, ui.Centered(ui.Bright))
}

// ratingChanges shows what the room's last match did, once the server has recorded it.
func (a *App) ratingChanges(column *canvas.Rect, seats []cabinet.Seat) {
	u, changes := a.UI, a.network.session.Room.Changes
	if a.network.session.Room.ResultWaits {
		u.Paragraph(column, u.T(resultWaitsText), ui.Centered(ui.Warning))
		return
	} else if len(changes) == 0 {
		u.Paragraph(column, a.t("Updating the ratings", "正在更新积分")+a.dots(), ui.Centered(ui.Quiet))
		return
	}
	for _, change := range changes {
		if change.Seat >= len(seats) {
			continue
		}
		row, style := column.CutTop(canvas.LineHeight).Inset(7, 0), ui.Good
		if change.After < change.Before {
			style = ui.Warning
		}
		u.Label(row.CutRight(40), fmt.Sprintf("%+d", change.After-change.Before), ui.RightAligned(style))
		u.Label(row.CutRight(80), fmt.Sprint(a.t("Rating ", "积分 "), change.After), ui.RightAligned(ui.Plain))
		u.Label(row, seats[change.Seat].Name, ui.Quiet)
	}
	column.CutTop(ui.Gap)
}
