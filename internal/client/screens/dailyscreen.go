package screens

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/cabinet"
	"gamebox/internal/cabinet/reel"
	"gamebox/internal/canvas"
	"gamebox/internal/client/archive"
	"gamebox/internal/client/ghosts"
	"gamebox/internal/client/ui"
	"gamebox/internal/daily"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	dailyWidth      = 560
	dailyCardHeight = 56
	dailySideWidth  = 30

	// A press waits this long for a ticket that is on its way.
	dailyTicketTicks = 2 * sim.TicksPerSecond
)

// dailyScreen offers the day's challenge in each game.
type dailyScreen struct {
	base
	day   daily.Day
	cards []dailyCard

	server, asking bool // it has told its time, or is being asked
	askAt          int  // the tick

	wanted *cabinet.Cabinet // chosen, while its ticket comes
	waited int
}

type dailyCard struct {
	*choices
	demo reel.Reel
}

func (a *App) openDaily() {
	d := &dailyScreen{}
	d.follow(a)
	a.push(d)
}

func (d *dailyScreen) name(a *App) string { return a.UI.T(dailyLabel) }

func (d *dailyScreen) advance(a *App) {
	a.Mixer.Music("shell/theme")
	d.askTheTime(a)
	d.follow(a)
	for i := range d.cards {
		d.cards[i].demo.Advance(a.Canvas, d.cards[i].cab)
	}
	if cab := d.wanted; cab != nil {
		_, ready := a.scoring.tickets[dailyCourse(cab, d.day)]
		coming := d.asking || a.scoring.asking || a.signedIn() && d.server && a.tick >= a.scoring.askAt
		if d.waited++; ready || !coming || d.waited >= dailyTicketTicks {
			d.wanted = nil
			d.play(a, cab)
		}
	}
}

// follow turns the page at midnight, or when the server corrects the date.
func (d *dailyScreen) follow(a *App) {
	if today := a.today(); today != d.day {
		d.day, d.cards = today, nil
		for _, cab := range a.dailyCabinets() {
			c := a.choicesFor(cab, &sim.Setup{Mode: cab.Game.Daily.Mode}, today)
			d.cards = append(d.cards, dailyCard{choices: c})
		}
	}
}

func (d *dailyScreen) askTheTime(a *App) {
	if d.server || d.asking || a.club.server == "" || a.tick < d.askAt {
		return
	}
	d.asking = true
	call(a, api.GetDaily, api.None{}, func(today api.Daily, failure *api.Error) {
		if d.asking, d.askAt = false, a.tick+sendRetryTicks; failure == nil {
			d.server, a.clockError = true, time.Until(time.Unix(today.Now, 0))
		}
	})
}

func dailyCourse(cab *cabinet.Cabinet, day daily.Day) api.Course {
	return api.Course{Game: cab.Game.ID, Day: day.String()}
}

// readyDailyTickets keeps one for each game while the daily screen is open, under a match too.
func (a *App) readyDailyTickets() {
	d, open := findScreen[*dailyScreen](a)
	if !open {
		return
	}
	if d.askTheTime(a); !d.server {
		return
	}
	if d.wanted != nil {
		a.readyCourse(dailyCourse(d.wanted, a.today()))
	}
	for _, cab := range a.dailyCabinets() {
		a.readyCourse(dailyCourse(cab, a.today()))
	}
}

// play goes on with the day's run in a game, if one was left unfinished, and otherwise begins one.
func (d *dailyScreen) play(a *App, cab *cabinet.Cabinet) {
	if e, waits := a.archive.Find(func(e archive.Entry) bool {
		var s suspension
		return e.Suspended != nil && e.Game == cab.Game.ID && json.Unmarshal(e.Suspended.Plan, &s) == nil &&
			s.Day == d.day && s.Plan.Ghost == nil
	}); waits {
		a.resume(&resuming{entry: e})
	} else {
		a.playDaily(cab)
	}
}

func (d *dailyScreen) show(a *App) {
	u := a.UI
	if u.Dialog(ui.Dialog{Title: d.name(a), Width: dailyWidth}, func(column *canvas.Rect) {
		d.heading(a, column)
		across := cardsAcross(u)
		for i := 0; i < len(d.cards); i += across {
			row := column.CutTop(dailyCardHeight)
			column.CutTop(ui.Gap)
			for j := i; j < min(i+across, len(d.cards)); j++ {
				d.card(a, ui.Share(&row, i+across-j), j)
			}
		}
		d.footer(a, column)
	}) {
		a.pop()
	}
}

func cardsAcross(u *ui.UI) int {
	if u.Tall() {
		return 1
	}
	return 2
}

func (d *dailyScreen) heading(a *App, column *canvas.Rect) {
	u, line := a.UI, column.CutTop(canvas.LineHeight)
	left := d.day.End().Sub(a.now()) + time.Minute - 1
	next := fmt.Sprintf(a.t("Next in %d h %02d min", "%d 小时 %02d 分后更新"), left/time.Hour, left%time.Hour/time.Minute)
	u.Label(line, d.day.String(), ui.Plain)
	u.Label(line, next, ui.RightAligned(ui.Quiet))
	if u.Tall() {
		line = column.CutTop(canvas.LineHeight)
	}
	iconCaption(u, line, "streak", a.streakText(), ui.Bright)
	column.CutTop(ui.Gap)
}

// iconCaption centres an icon and its words.
func iconCaption(u *ui.UI, line canvas.Rect, icon, text string, style canvas.Style) {
	line = line.Center(min(u.C.Font.Width(text)+ui.IconWidth+1, line.W), line.H)
	u.Icon(icon, line.CutLeft(ui.IconWidth))
	u.Label(line, text, style)
}

func (d *dailyScreen) card(a *App, r canvas.Rect, n int) {
	u, c := a.UI, &d.cards[n]
	side := r.CutRight(dailySideWidth)
	r.CutRight(2)
	inside, chosen := u.Entry(r, cabinetID(c.cab))
	if chosen {
		d.wanted, d.waited = c.cab, 0
	}
	inside = inside.Inset(-3, 5)
	c.demo.Draw(u.C, inside.CutLeft(inside.H))
	inside.CutLeft(6)
	inside = inside.Center(inside.W, 3*canvas.LineHeight)
	title := inside.CutTop(canvas.LineHeight)
	best, done := a.ghosts.Best(ghosts.DailyCourse(c.cab.Game.ID, d.day))
	switch {
	case d.wanted == c.cab:
		u.Paragraph(&inside, a.t("Getting a ticket", "正在领取凭证")+a.dots(), ui.Quiet)
	case done:
		u.Icon("icon-done", title.CutRight(ui.IconWidth))
		u.Paragraph(&inside, c.standingText(a, best.Standing), ui.Good)
	default:
		u.Paragraph(&inside, u.T(c.cab.Game.Daily.Goal), ui.Plain)
	}
	u.Label(title, u.T(c.cab.Title), ui.Bright)
	board := ui.Button{Label: leaderboardsLabel, Icon: "icon-trophy", N: n, Off: a.club.server == ""}
	if u.Button(side.CutTop(side.H/2-1), board) {
		a.push(&leaderboards{cab: c.cab, mode: sim.Mode{ID: c.mode.ID}, day: d.day})
	}
	if side.CutTop(2); u.Button(side, ui.Button{Label: raceBestLabel, Icon: "icon-ghost", N: n, Off: !done}) {
		a.raceBest(best)
	}
}

func (d *dailyScreen) footer(a *App, column *canvas.Rect) {
	key := column.CutTop(canvas.LineHeight)
	column.CutTop(ui.Gap)
	iconCaption(a.UI, ui.Share(&key, 2), "icon-trophy", a.UI.T(leaderboardsLabel), ui.Quiet)
	iconCaption(a.UI, key, "icon-ghost", a.UI.T(raceBestLabel), ui.Quiet)
	note := ""
	switch {
	case d.asking && d.askAt == 0:
	case a.club.server == "":
		note = a.t("To rank, choose a server at the Club and log in.", "到俱乐部选择服务器并登录后可计入排名。")
	case !d.server:
		note = a.t("Offline: by this device's date in UTC, and unranked.", "离线：按本机的 UTC 日期，不计排名。")
	case !a.signedIn():
		note = a.t("Log in at the Club to rank. Your streak counts anyway.", "到俱乐部登录后可计入排名，连续天数照常累计。")
	default:
		a.practiceRow(column)
	}
	if d.server && d.day != daily.Of(time.Now()) && a.clockError.Abs() > time.Minute {
		note = a.t("This device's clock is wrong, so the date is the server's.", "本机时间有误，已按服务器的日期显示。")
	}
	if note != "" {
		a.UI.Paragraph(column, note, ui.Centered(ui.Quiet))
	}
}

// dayRows choose among the daily leaderboards.
func (l *leaderboards) dayRows(a *App, column *canvas.Rect) {
	u, cabinets := a.UI, a.dailyCabinets()
	at := slices.Index(cabinets, l.cab)
	l.cab = cabinets[u.Pick(u.Row(column), locale.T("Game", "游戏"), u.T(l.cab.Title), at, len(cabinets))]
	oldest := a.today() - daily.Kept + 1
	at = u.Pick(u.Row(column), locale.T("Day", "日期"), l.day.String(), max(int(l.day-oldest), 0), daily.Kept)
	l.day = oldest + daily.Day(at)
}
