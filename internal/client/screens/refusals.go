package screens

import (
	"errors"
	"fmt"

	"gamebox/internal/client/online"
	"gamebox/internal/locale"
	"gamebox/internal/netcode"
	"gamebox/internal/protocol"
)

var mismatchText = locale.T(
	"This Gamebox and the server's are different versions, and cannot play together. "+
		"Update the older one, or open the link in a browser.",
	"你的 Gamebox 与服务器版本不同，无法一起游戏。请更新较旧的一方，或在浏览器中打开链接。")

var refusalTexts = map[protocol.Reason]locale.Text{
	protocol.Mismatch:  mismatchText,
	protocol.Malformed: locale.T("The server could not understand us. Try again.", "服务器无法识别收到的数据，请重试。"),
	protocol.TooFast:   locale.T("That was too much at once for the server. Try again.", "操作过于频繁，请重试。"),
	protocol.TooManyConnections: locale.T(
		"The server has too many players from your network. Try later, or ask its owner to raise the limit.",
		"来自你所在网络的连接过多。请稍后再试，或请服务器管理员提高上限。"),
	protocol.Kicked: locale.T("The host removed you from this room.", "你已被房主移出该房间。"),
	protocol.RoomFailed: locale.T(
		"A fault on the server closed the room. Create another.", "服务器出错，房间已关闭。请重新创建房间。"),
	protocol.Replaced: locale.T("You entered this room again from another window.", "你已在另一个窗口进入该房间。"),
	protocol.NoSuchRoom: locale.T(
		"That room is not open. Check the code, or ask for a new link.", "找不到该房间。请核对房间号，或索取新的链接。"),
	protocol.TooManyGuesses: locale.T(
		"Too many wrong codes came from your network. Wait a minute.", "你所在网络输错房间号的次数过多，请等一分钟。"),
	protocol.RoomFull:   locale.T("The room is full, even for watching.", "房间已满，观战位也没有了。"),
	protocol.ServerFull: locale.T("The server is full. Try again in a few minutes.", "服务器已满，请几分钟后再试。"),
	protocol.TooManyRooms: locale.T(
		"Your network has as many rooms as the server allows. Join one, or try later.",
		"你所在网络创建的房间已达上限。请加入已有房间，或稍后再试。"),
	protocol.NotHost:  locale.T("Only the host can do that.", "只有房主可以这样做。"),
	protocol.NoSeat:   locale.T("No seat is free. You get the next one.", "暂无空位，有空位时会自动入座。"),
	protocol.BadSetup: locale.T("The server cannot play that:", "服务器无法使用该设置："),
	protocol.SlowDown: locale.T("Not so fast. Try again in a moment.", "太快了，请稍等片刻。"),
	protocol.Banned:   locale.T("This account is banned from the server.", "该账号已被此服务器封禁。"),
	protocol.SignedOut: locale.T(
		"Your login has ended. Log in again at the Club, and use the room's link to come back.",
		"登录已失效。请在俱乐部重新登录，再通过房间链接回来。"),
	protocol.Muted:        locale.T("The server's owner has muted you.", "你已被服务器管理员禁言。"),
	protocol.MatchIsRated: locale.T("Not during a rated match.", "积分赛进行中，不能这样做。"),
	protocol.NodesAway: locale.T(
		"A part of the server cannot be reached, and the room may be there. Try again soon, or create a room.",
		"服务器的一部分暂时无法连接，该房间可能在其中。请稍后再试，或自己创建房间。"),
	protocol.AccountsAway: locale.T(
		"Accounts are unavailable just now, so the room cannot tell who you are. Try again soon.",
		"账号服务暂不可用，房间无法确认你的身份。请稍后再试。"),
}

func (a *App) refusalText(r protocol.Refusal) string {
	text, known := refusalTexts[r.Reason]
	if !known {
		text = mismatchText
	}
	if r.Reason == protocol.BadSetup {
		return a.UI.T(text) + " " + r.Detail
	}
	return a.UI.T(text)
}

func (a *App) refused(r protocol.Refusal) {
	a.UI.Sound("deny")
	switch r.Reason {
	case protocol.NotHost, protocol.NoSeat, protocol.SlowDown, protocol.Muted, protocol.MatchIsRated:
		a.toast(a.refusalText(r))
	default:
		a.tell(a.t("That did not work", "未能完成"), a.refusalText(r))
	}
}

func (a *App) failureText(s *online.Session) string {
	if refused, byServer := errors.AsType[*online.Refused](s.Failure); byServer {
		if refused.Reason == protocol.NoSuchRoom && s.InRoom() {
			return a.UI.T(roomGoneText)
		}
		return a.refusalText(refused.Refusal)
	}
	if errors.Is(s.Failure, netcode.ErrRulesDiffer) {
		return a.UI.T(mismatchText)
	}
	return fmt.Sprintf(a.t(
		"No answer from %s. Check that it is running, that you are on its network, and that its firewall lets you in.",
		"%s 没有响应。请确认服务器正在运行、你与它在同一网络，且防火墙已放行。"), protocol.Link{Server: s.Server}.Host())
}

var newsTexts = map[protocol.News]locale.Text{
	protocol.Joined:     locale.T("%s joined", "%s 加入了房间"),
	protocol.Left:       locale.T("%s left", "%s 离开了房间"),
	protocol.WentAway:   locale.T("%s is away. A bot minds the seat", "%s 暂时离开，由电脑代打"),
	protocol.CameBack:   locale.T("%s is back", "%s 回来了"),
	protocol.BecameHost: locale.T("%s is the host", "%s 成为了房主"),
	protocol.WasKicked:  locale.T("%s was removed. The room has a new link", "%s 已被移出，房间链接已更换"),
	protocol.Stopped:    locale.T("%s ended the match", "%s 结束了本局"),
	protocol.Idles:      locale.T("%s is away, and forfeits in a minute", "%s 暂时离开，一分钟内未返回将判负"),
	protocol.Resigned:   locale.T("%s gave up the match", "%s 认输了"),
}

func (a *App) chatText(line protocol.Chat) string {
	name := a.markGuest(line.Nick, line.Registered)
	switch {
	case line.News != protocol.Said:
		return fmt.Sprintf(a.UI.T(newsTexts[line.News]), name)
	case line.Phrase != 0:
		return name + ": " + a.UI.T(phrases[line.Phrase-1])
	}
	return name + ": " + line.Text
}
