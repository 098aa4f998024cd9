package screens

import (
	"fmt"
	"time"

	"gamebox/internal/client/online"
	"gamebox/internal/locale"
	"gamebox/internal/protocol"
)

var (
	reconnectingTexts = map[protocol.Reason]locale.Text{
		0:                     locale.T("Connection lost. Reconnecting", "连接中断，正在重连"),
		protocol.NodesAway:    locale.T("Server link down. Your seat waits", "服务器内部连接中断，座位已保留"),
		protocol.AccountsAway: locale.T("Accounts are down. Reconnecting", "账号服务中断，正在重连"),
	}
	pausedText = locale.T("Paused until everyone is back", "已暂停，等待玩家重新连接")
	unsureText = locale.T("Accounts are unavailable just now. You can still play.", "账号服务暂不可用，你仍可继续游戏。")

	resultWaitsText = locale.T(
		"The server cannot store results just now. This one is kept, and will count.",
		"服务器暂时无法保存成绩。本局结果已保留，稍后计入。")

	resumingText = locale.T("Play is about to resume", "对局即将继续")
	roomGoneText = locale.T(
		"The room closed, or changed its link, while you were cut off. Ask for a new link, or create a room.",
		"连接中断期间，房间已关闭或更换了链接。请索取新的链接，或自己创建房间。")
)

// interruption says in a short line why a room's match stands still, if the server is why.
func (a *App) interruption(s *online.Session) string {
	switch left := s.Countdown(); {
	case s.Status == online.Reconnecting:
		return a.UI.T(reconnectingTexts[s.Outage]) + a.dots()
	case s.Room.Paused:
		return a.UI.T(pausedText) + a.dots()
	case left > 0:
		return fmt.Sprintf(a.t("Get ready. Play resumes in %d", "请准备，%d 秒后继续"), (left+time.Second-1)/time.Second)
	}
	return ""
}

// warnOfResuming is for a player whose menu hides the countdown.
func (r *remote) warnOfResuming(a *App, covered bool) {
	hidden := covered && len(r.seats) > 0 && r.session.Countdown() > 0
	if hidden && !r.warned {
		a.toasts = nil // it cannot wait its turn
		a.toast(a.UI.T(resumingText))
	}
	r.warned = hidden
}

// outageNote tells a room's members what the server cannot do just now, if anything.
func (a *App) outageNote(s *online.Session) string {
	switch text := a.interruption(s); {
	case text != "":
		return text
	case s.Room.ResultWaits:
		return a.UI.T(resultWaitsText)
	case s.Unsure:
		return a.UI.T(unsureText)
	}
	return ""
}
