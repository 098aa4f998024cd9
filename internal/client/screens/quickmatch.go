package screens

import (
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/protocol"
)

var quickMatchLabel = locale.T("Quick match", "快速匹配")

// waiting stands in for the seats while the room seeks an opponent.
func (r *roomScreen) waiting(a *App, column *canvas.Rect) {
	u, s, cab := a.UI, a.network.session, a.roomCabinet()
	u.Paragraph(column, a.t("Looking for another player", "正在寻找玩家")+a.dots(), ui.Bright)
	if u.Press(u.Row(column), "icon-bot", locale.T("Play with a bot meanwhile", "先和电脑玩一局")) {
		a.afterCard(cab, a.roomMode().ID, 1, false, func() {
			bot := &protocol.SetBot{Seat: 1, Bot: true, Skill: a.recallChoices(cab).botSkill}
			s.Send(bot, &protocol.Ready{Ready: true})
		})
	}
	u.Paragraph(column, a.t("That match ends as soon as somebody comes.", "有玩家加入时，与电脑的对局会立即结束。"), ui.Quiet)
	if s.Member(s.Me).Registered && a.roomMode().Rivals() {
		u.Paragraph(column, a.t("Against another account, the match is rated.", "对手也有账号时，将进行积分赛。"), ui.Quiet)
	}
	if u.Press(u.Row(column), "icon-exit", locale.T("Stop looking", "取消匹配")) {
		a.leaveRoom()
	}
}

// noticeOpponent brings a player who has been waiting back to the room, from any match with a bot.
func (r *roomScreen) noticeOpponent(a *App) {
	s := a.network.session
	if r.seeking && !s.Room.Seeking {
		a.popTo(r)
		r.Focus = ui.ID{Name: "Ready"}
		a.UI.Sound("record")
	}
	r.seeking = s.Room.Seeking
}
