package screens

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/awards"
	"gamebox/internal/client/ghosts"
	"gamebox/internal/client/ui"
	"gamebox/internal/daily"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

var dailyLabel = locale.T("Daily challenge", "每日挑战")

// now is the time by the server's clock, once it has told it, and until then by this machine's.
func (a *App) now() time.Time { return time.Now().Add(a.clockError) }

func (a *App) today() daily.Day { return daily.Of(a.now()) }

func (a *App) dayIsOpen(day daily.Day) bool { return day <= a.today() && a.now().Before(day.Closes()) }

// Each day is a record of its own, so one played on a wrong clock spoils no other.
func dayKey(day daily.Day) string { return "daily/" + strconv.Itoa(int(day)) }

func (a *App) streak() int {
	return daily.Streak(a.today(), func(day daily.Day) bool { return a.profile.Furthest(dayKey(day)) > 0 })
}

func (a *App) dailyCabinets() (cabinets []*cabinet.Cabinet) {
	return slices.DeleteFunc(a.playable(), func(cab *cabinet.Cabinet) bool { return cab.Game.Daily == nil })
}

// doneToday is how many of the challenges are done, and how many there are.
func (a *App) doneToday() (done, of int) {
	return a.profile.Furthest(dayKey(a.today())), len(a.dailyCabinets())
}

func (a *App) markDay(day daily.Day) {
	done := 0
	for _, cab := range a.dailyCabinets() {
		if _, found := a.ghosts.Best(ghosts.DailyCourse(cab.Game.ID, day)); found {
			done++
		}
	}
	a.profile.Reach(dayKey(day), done)
	a.awards.Did(awards.DailyGames, "", done)
	a.awards.Did(awards.DailyStreak, "", a.streak())
}

func (a *App) playDaily(cab *cabinet.Cabinet) {
	day := a.today()
	options, err := day.Options(cab.Game)
	if err != nil {
		a.tell(a.t("Cannot play it", "无法游玩"), err.Error())
		return
	}
	plan := Plan{Options: options, FixedSeed: true, Players: slices.Repeat([]Player{{Idle: true}}, options.Seats)}
	plan.Players[0] = Player{}
	a.begin(a.choicesFor(cab, &sim.Setup{Mode: options.Mode}, day), plan)
	if card, first := a.top().(*card); first {
		card.today = cab.Game.Daily.Goal
	}
}

func (l *local) dailyVerdict(a *App) (string, canvas.Style) {
	best, done := a.ghosts.Best(ghosts.DailyCourse(l.choices.cab.Game.ID, l.Day))
	switch {
	case l.newBest:
		return a.t("A new best! ", "新纪录！") + a.streakText(), ui.Good
	case !a.dayIsOpen(l.Day):
		return api.ErrDayClosed.In(a.UI.Language), ui.Quiet
	case done:
		return a.t("Your best of the day: ", "今日最好成绩：") + l.choices.standingText(a, best.Standing), ui.Quiet
	}
	return a.t("It takes a score to count as done.", "取得成绩才算完成。"), ui.Quiet
}

// streakText says how the streak stands, and what today still owes it.
func (a *App) streakText() string {
	days := a.streak()
	if done, _ := a.doneToday(); done > 0 {
		return fmt.Sprintf(a.t("Day %d of your streak", "已连续 %d 天"), days)
	} else if days > 0 {
		return fmt.Sprintf(a.t("Finish one for day %d of your streak", "完成任意一项，即连续 %d 天"), days+1)
	}
	return a.t("Finish any one to start a streak", "完成任意一项，开始累计天数")
}
