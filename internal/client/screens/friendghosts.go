package screens

import (
	"fmt"
	"slices"

	"gamebox/internal/api"
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/daily"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const friendGhostsWidth = 400

var friendGhostsLabel = locale.T("Race a ghost", "挑战幽灵")

// friendGhosts lists a friend's runs in today's challenges and on each game's main leaderboard.
type friendGhosts struct {
	base
	friend  string
	unasked []friendRun
	found   []friendRun
	asking  bool
	failure *api.Error
}

type friendRun struct {
	api.Entry
	cab *cabinet.Cabinet
	day daily.Day // or 0 on the main leaderboard
}

func (a *App) openFriendGhosts(name string) {
	s := &friendGhosts{friend: name}
	for _, cab := range a.dailyCabinets() {
		s.unasked = append(s.unasked, friendRun{cab: cab, day: a.today()})
	}
	for _, cab := range a.playable() {
		if _, err := cab.Game.Board("", sim.Normal, 0); err == nil {
			s.unasked = append(s.unasked, friendRun{cab: cab})
		}
	}
	a.push(s)
}

func (s *friendGhosts) name(a *App) string { return a.UI.T(friendGhostsLabel) }

func (s *friendGhosts) advance(a *App) {
	if s.asking || s.failure != nil || len(s.unasked) == 0 {
		return
	}
	run := s.unasked[0]
	query := api.BoardQuery{Course: api.Course{Game: run.cab.Game.ID}, Period: api.OfFriends, Limit: api.MaxEntries}
	if s.asking = true; run.day != 0 {
		query.Course = dailyCourse(run.cab, run.day)
	}
	call(a, api.Leaderboard, query, func(board api.Board, failure *api.Error) {
		// A wrong clock asks for a day that the server has no board for.
		if s.asking = false; failure != nil && !failure.Is(api.ErrNoSuchBoard) {
			s.failure = failure
			return
		}
		s.unasked = s.unasked[1:]
		if at := slices.IndexFunc(board.Entries, func(e api.Entry) bool { return e.Name == s.friend }); at >= 0 {
			if run.Entry = board.Entries[at]; len(s.found) == 0 {
				s.Focus = ui.ID{Name: "Ghost"}
			}
			s.found = append(s.found, run)
		}
	})
}

func (s *friendGhosts) show(a *App) {
	u := a.UI
	if u.Dialog(ui.Dialog{Title: s.name(a), Width: friendGhostsWidth}, func(column *canvas.Rect) {
		text := a.t("Choose one of %s's best runs to race.", "选择 %s 的一局最好成绩来挑战。")
		if len(s.found) == 0 && len(s.unasked) == 0 {
			text = a.t("%s has no run in today's challenges or on a main leaderboard.", "%s 在今日挑战和各主榜上还没有成绩。")
		}
		u.Paragraph(column, fmt.Sprintf(text, s.friend), ui.Centered(ui.Plain))
		for i := range s.found {
			s.found[i].show(a, column, i)
		}
		switch {
		case s.failure != nil:
			u.Paragraph(column, s.failure.In(u.Language), ui.Centered(ui.Warning))
			if u.Press(u.Row(column), "icon-restart", locale.T("Try again", "再试一次")) {
				s.failure = nil
			}
		case len(s.unasked) > 0:
			u.Paragraph(column, a.t("Waiting for the server", "正在等待服务器")+a.dots(), ui.Quiet)
		case u.Press(u.Row(column), "icon-trophy", locale.T("Other modes and stages", "其他模式和关卡")):
			a.openLeaderboards(nil)
			if boards, open := a.top().(*leaderboards); open {
				boards.period = slices.Index(periods[:], api.OfFriends)
			}
		}
	}) {
		a.pop()
	}
}

func (r *friendRun) show(a *App, column *canvas.Rect, n int) {
	u, game := a.UI, r.cab.Game
	inside, chosen := u.Entry(column.CutTop(2*canvas.LineHeight+2*ui.Gap), ui.ID{Name: "Ghost", N: n})
	column.CutTop(ui.Gap)
	inside = inside.Inset(0, ui.Gap)
	u.Icon("icon-ghost", inside.CutRight(ui.IconWidth))
	board, score := r.cab.Modes[sim.PlainMode(game.Modes[0].ID)], game.ScoreText(r.Score, r.TieBreak)
	if r.day != 0 {
		board, score = dailyLabel, game.DailyScoreText(r.Score, r.TieBreak)
	}
	top := inside.CutTop(canvas.LineHeight)
	u.Label(top, u.T(r.cab.Title), ui.Bright)
	u.Label(top, u.T(board), ui.RightAligned(ui.Quiet))
	if u.Label(inside, u.T(score), ui.Plain); chosen {
		a.raceEntry(r.Entry, r.day)
	}
}
