package screens

import (
	"fmt"
	"slices"
	"strings"

	"gamebox/internal/cabinet"
	"gamebox/internal/cabinet/reel"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/netcode"
	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

const (
	roomWidth     = 560
	roomLeftWidth = 254
	minChatLines  = 5
)

var (
	chatLabel  = locale.T("Chat", "聊天")
	leaveLabel = locale.T("Leave the room", "离开房间")
)

// roomScreen shows who is in the room, what they will play, and their chat.
type roomScreen struct {
	base
	shown    *netcode.Predictor // the last match that was put on screen
	overPlay bool               // it was opened from a match, and goes back there
	seeking  bool               // as last seen

	// The stage card's picture is of a level, or else the demo.
	pictured *cabinet.Cabinet
	pictures cabinet.View
	demo     reel.Reel
}

func (r *roomScreen) name(a *App) string {
	s := a.network.session
	if s.Room.Seeking {
		return a.UI.T(quickMatchLabel)
	}
	if s.Room.Name != "" {
		return s.Room.Name
	}
	return fmt.Sprintf(a.t("%s's room", "%s 的房间"), s.Member(s.Room.Host).Nick)
}

func (r *roomScreen) advance(a *App) {
	if a.match == nil {
		a.Mixer.Music(a.network.session.Room.Game + "/theme")
	}
	r.advanceDemo(a)
	a.watchChatKeys()
}

func (r *roomScreen) advanceDemo(a *App) {
	if r.pictured != nil && a.roomMode().Levels == sim.NoLevels {
		r.demo.Advance(a.Canvas, r.pictured)
	}
}

func (a *App) roomMode() sim.Mode {
	mode, _ := a.roomCabinet().Game.Mode(a.network.session.Room.Mode)
	return mode
}

func (a *App) roomCabinet() *cabinet.Cabinet {
	cab, _ := a.cabinetOf(a.network.session.Room.Game) // the session has checked it
	return cab
}

func (r *roomScreen) show(a *App) {
	u, s := a.UI, a.network.session
	back := u.Dialog(ui.Dialog{Title: r.name(a), Width: roomWidth}, func(column *canvas.Rect) {
		if note := a.outageNote(s); note != "" {
			u.Paragraph(column, note, ui.Warning)
		}
		var leftEnd float32
		u.Columns(column, roomLeftWidth, func(left *canvas.Rect) {
			if s.Room.Seeking && !r.overPlay {
				r.waiting(a, left)
			} else {
				r.players(a, left)
			}
			leftEnd = left.Y
		}, func(right *canvas.Rect) {
			r.stageCard(a, right.CutTop(stageCardHeight))
			right.CutTop(ui.Gap)
			regroups := a.roomMode().Teams && s.IsHost() && !s.Room.Playing
			if regroups && u.Press(u.Row(right), "icon-two", locale.T("Change the teams", "重新分队")) {
				s.Send(&protocol.Regroup{})
			}
			r.chat(a, right, leftEnd)
		})
	})
	switch {
	case !back:
	case r.overPlay:
		a.pop()
	case len(s.Room.Members) == 1:
		a.leaveRoom()
	default:
		a.confirmLeaving()
	}
}

func (a *App) confirmLeaving() {
	text := a.t("You can come back by its link.", "之后仍可通过链接再次加入。")
	if s := a.network.session; s.Room.Playing && len(s.AppendOwnSeats(nil)) > 0 {
		if text = a.t("You give up your seat in this match.", "你将放弃本局的座位。"); s.Room.Rated {
			text = a.UI.T(ratedLossText)
		}
	}
	a.confirm(leaveLabel, text, a.leaveRoom)
}

func (a *App) leaveRoom() {
	l, _ := findScreen[*lobby](a)
	a.popTo(l)
	a.network.session.Leave()
	l.listTick = 0
}

func (r *roomScreen) players(a *App, column *canvas.Rect) {
	u, s := a.UI, a.network.session
	own := len(s.AppendOwnSeats(nil))
	r.mainButton(a, u.Row(column), own)
	r.stakes(a, column)
	for i, seat := range s.Room.Seats {
		r.seatRow(a, u.Row(column), i, seat)
	}
	r.spectators(a, u.Row(column))
	if !s.Room.Playing {
		names := [...]string{a.t("Watching", "观战"), a.t("1 player", "单人"), a.t("2 players", "双人")}
		step := u.Stepper(u.Row(column), locale.T("At this screen", "本机"), names[min(own, len(names)-1)])
		if step != 0 {
			s.Send(&protocol.Sit{Seats: ui.Cycle(own, step, min(len(s.Room.Seats), protocol.MaxOwnSeats)+1)})
		}
	}
	row := u.Row(column)
	if s.IsHost() && u.Press(ui.Share(&row, 3), "icon-settings", roomSettingsLabel) {
		a.push(&roomSettings{draft: s.Room.Settings, room: r})
	}
	if u.Press(ui.Share(&row, 2), "icon-online", inviteLabel) {
		a.push(&invitation{})
	}
	if u.Press(row, "icon-two", clubLabel) {
		a.openClub()
	}
	u.Badge(row, a.clubUnread())
}

// mainButton is what the player most likely wants to do next.
func (r *roomScreen) mainButton(a *App, row canvas.Rect, own int) {
	u, s := a.UI, a.network.session
	button := ui.Button{ID: "Ready", Icon: "icon-play", Label: locale.T("Ready", "准备")}
	people := slices.ContainsFunc(s.Room.Seats, func(seat protocol.Seat) bool { return seat.Member != 0 })
	others := slices.ContainsFunc(s.Room.Seats, func(seat protocol.Seat) bool {
		return seat.Member != 0 && seat.Member != s.Me
	})
	ready := s.Member(s.Me).Ready
	short := len(slices.DeleteFunc(slices.Clone(s.Room.Seats), protocol.Seat.Empty)) < a.roomMode().MinSeats
	switch {
	case r.overPlay:
		button.Label = locale.T("Back to the match", "返回对局")
	case s.Room.Playing || own == 0 && (people || !s.IsHost()):
		button.Label, button.Off = locale.T("Waiting for the players", "等待玩家准备"), true
	case ready && short && s.IsHost():
		button.Label, button.Icon = locale.T("Add a bot, or invite a friend", "请添加电脑或邀请好友"), "icon-pause"
	case ready && short:
		button.Label, button.Icon = locale.T("Waiting for more players", "等待更多玩家"), "icon-pause"
	case ready:
		button.Label, button.Icon = locale.T("Ready: waiting for the others", "已准备，等待其他人"), "icon-pause"
	case s.Room.Rated:
		button.Label = locale.T("Ready for a rated match", "准备（积分赛）")
	case !others && !short:
		button.Label = locale.T("Start", "开始")
	}
	switch {
	case !u.Button(row, button):
	case r.overPlay:
		a.popTo(a.match)
	case ready:
		s.Send(&protocol.Ready{})
	default:
		agreement := &protocol.Ready{Ready: true, Rated: s.Room.Rated}
		a.afterCard(a.roomCabinet(), a.roomMode().ID, own, false, func() { s.Send(agreement) })
	}
}

// seatKinds are what the host can step an unclaimed seat through.
var seatKinds = [...]protocol.Seat{
	{}, {Bot: true, Skill: sim.Easy}, {Bot: true, Skill: sim.Normal}, {Bot: true, Skill: sim.Hard},
}

func (r *roomScreen) seatRow(a *App, row canvas.Rect, index int, seat protocol.Seat) {
	u, s, id := a.UI, a.network.session, ui.ID{Name: "Seat", N: index}
	taken := func(i int) bool { return i < len(s.Room.Seats) && !s.Room.Seats[i].Empty() }
	label := a.seatLabel(a.roomMode(), index, taken)
	if seat.Member != 0 {
		if a.memberRow(row, id, label, s.Member(seat.Member)) {
			a.push(&people{})
		}
		return
	}
	text := u.T(emptySeatLabel)
	if seat.Bot {
		text = a.botName(seat.Skill)
	}
	switch {
	case s.Room.Playing && seat.Bot && len(s.AppendOwnSeats(nil)) < protocol.MaxOwnSeats:
		if u.Button(row, ui.Button{ID: id.Name, N: id.N, Label: takeSeatLabel, Icon: "icon-bot"}) {
			a.takeSeat()
		}
	case s.Room.Playing || !s.IsHost():
		u.Fact(row, label, text)
	default:
		if !seat.Bot {
			text, seat = a.t("Add a bot", "添加电脑"), protocol.Seat{}
		}
		if step := u.NthStepper(row, id, label, text); step != 0 {
			next := seatKinds[ui.Cycle(slices.Index(seatKinds[:], seat), step, len(seatKinds))]
			s.Send(&protocol.SetBot{Seat: index, Bot: next.Bot, Skill: next.Skill})
		}
	}
}

var takeSeatLabel = locale.T("Take the bot's seat", "接替电脑")

func (a *App) takeSeat() {
	s := a.network.session
	seats := len(s.AppendOwnSeats(nil)) + 1
	a.afterCard(a.roomCabinet(), a.roomMode().ID, seats, false, func() {
		s.Send(&protocol.Sit{Seats: seats})
		if a.match != nil {
			a.popTo(a.match)
		}
	})
}

func (r *roomScreen) spectators(a *App, row canvas.Rect) {
	s := a.network.session
	var nicks []string
	for _, m := range s.Room.Members {
		if !slices.ContainsFunc(s.Room.Seats, func(seat protocol.Seat) bool { return seat.Member == m.ID }) {
			nicks = append(nicks, m.Nick)
		}
	}
	inside, chosen := a.UI.Entry(row, ui.ID{Name: "People"})
	text := a.t("Nobody is watching", "暂无观众")
	if len(nicks) > 0 {
		text = fmt.Sprintf(a.t("%d watching: ", "%d 人观战："), len(nicks)) + strings.Join(nicks, ", ")
	}
	if a.UI.Label(inside, text, ui.Quiet); chosen {
		a.push(&people{})
	}
}

func (r *roomScreen) stageCard(a *App, box canvas.Rect) {
	u, s, cab := a.UI, a.network.session, a.roomCabinet()
	if r.pictured != cab {
		r.pictured, r.pictures, r.demo = cab, cab.NewView(a.Canvas, cabinet.Silence{}), reel.Reel{}
	}
	u.Well(box)
	text := box.Inset(5, 5)
	if picture := text.CutLeft(text.H); s.Preview.Level.Text != "" {
		a.drawLevel(r.pictures, &s.Preview.Level, picture)
	} else {
		r.demo.Draw(u.C, picture)
	}
	text.CutLeft(8)
	text = text.Center(text.W, 3*canvas.LineHeight)
	title := u.T(s.Preview.Level.Title)
	if title == "" {
		title = s.Preview.File
	}
	heading := u.T(cab.Title)
	if stage := a.stageName(cab, s.Room.Mode, s.Room.Stage, s.Preview.File != ""); stage != "" {
		heading += " · " + stage
	}
	u.Label(text.CutTop(canvas.LineHeight), heading, ui.Bright)
	if title != "" {
		u.Label(text.CutTop(canvas.LineHeight), title, ui.Plain)
	}
	u.Label(text, u.T(cab.ModeName(s.Room.Mode))+" · "+u.T(difficultyNames[s.Room.Difficulty]), ui.Quiet)
}
