package screens

import (
	"fmt"
	"slices"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/protocol"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

var (
	shareReplayLabel   = locale.T("Share a link", "分享链接")
	sharedReplaysLabel = locale.T("My shared replays", "我分享的录像")
)

// replaySharing sends a replay to the Club's server, unless it is from there, and offers the link to its page.
type replaySharing struct {
	base
	recorded *replay.Replay
	link     protocol.ReplayLink // with no ID until the server has it
	atTick   bool
}

func (r *screening) share(a *App) {
	s := &replaySharing{recorded: r.recorded, link: r.stored, atTick: true}
	if from, _, marked := r.span(); marked {
		s.link.Tick = from
	} else if !r.listed(a) && r.tick() < r.recorded.Log.Ticks {
		s.link.Tick = r.tick()
	}
	a.push(s)
}

func (a *App) shareReplay(recorded *replay.Replay) { a.push(&replaySharing{recorded: recorded}) }

func (s *replaySharing) name(a *App) string { return a.UI.T(shareReplayLabel) }

func (s *replaySharing) show(a *App) {
	u := a.UI
	if u.Dialog(ui.Dialog{Title: s.name(a), Width: clipsWidth}, func(column *canvas.Rect) {
		if s.link.ID != "" {
			s.showLink(a, column)
		} else {
			u.Paragraph(column, fmt.Sprintf(a.t(
				"The server keeps the replay for %d days. Anyone with the link can watch it, and sees your name "+
					"and those in the match. You can remove it again.",
				"录像将在服务器上保存 %d 天。拿到链接的人都能观看，并看到你的账号和对局中的名字。你可以随时删除。"),
				api.SharedDays), ui.Plain)
			if u.Press(u.Row(column), "icon-link", locale.T("Get a link", "获取链接")) {
				a.withAccount(func() { s.send(a) })
			}
		}
		if a.signedIn() && u.Press(u.Row(column), "reel-film", sharedReplaysLabel) {
			a.openSharedReplays()
		}
	}) {
		a.pop()
	}
}

func (s *replaySharing) send(a *App) {
	// The ticket is the player's own business.
	sent := *s.recorded
	sent.Ticket = ""
	file := sent.Encode()
	if len(file) > api.MaxSharedBytes {
		a.failed(api.ErrTooLarge.With(fmt.Sprintf("%d KiB > %d KiB", len(file)>>10+1, api.MaxSharedBytes>>10)))
		return
	}
	await(a, api.ShareReplay, file, func(shared api.SharedReplay) {
		s.link.Server, s.link.ID = a.serverOf(shared), shared.ID
		s.Focus = ui.ID{Name: copyLinkLabel[locale.English]}
	})
}

// serverOf is the Club's server as the player reaches it, or if others cannot, as it names itself.
func (a *App) serverOf(shared api.SharedReplay) string {
	named, found := protocol.ParseReplayLink(shared.Page)
	if found && (protocol.Link{Server: a.club.server}).IsLocal() {
		return named.Server
	}
	return a.club.server
}

func (s *replaySharing) showLink(a *App, column *canvas.Rect) {
	u, tick := a.UI, 0
	if s.atTick {
		tick = s.link.Tick
	}
	link := s.link.Server + api.ReplayPage(s.link.ID, tick)
	a.offerLink(column, link)
	if (protocol.Link{Server: s.link.Server}).IsLocal() {
		u.Paragraph(column, a.t("This link works only on this computer.", "该链接只能在本机打开。"), ui.Centered(ui.Warning))
	}
	if clock := sim.Clock(s.link.Tick); s.link.Tick > 0 {
		if u.Switch(u.Row(column), locale.T("Start at "+clock, "从 "+clock+" 开始"), s.atTick) {
			s.atTick = !s.atTick
		}
	}
}

// offerLink shows a link, with a button that copies it, and one for the system's share sheet if there is one.
func (a *App) offerLink(column *canvas.Rect, link string) {
	u := a.UI
	u.Paragraph(column, link, ui.Centered(ui.Bright))
	row, parts := u.Row(column), 1
	if a.platform.Traits().CanShare {
		parts++
	}
	if u.Press(ui.Share(&row, parts), "icon-file", copyLinkLabel) {
		a.copy(link)
	}
	if parts > 1 && u.Press(row, "icon-online", shareLabel) {
		a.platform.Share(link)
	}
}

// sharedReplays lists those that the player has on the Club's server.
type sharedReplays struct {
	base
	list []api.SharedReplay
}

func (a *App) openSharedReplays() {
	await(a, api.ListShared, api.None{}, func(all api.SharedReplays) { a.push(&sharedReplays{list: all.Replays}) })
}

func (l *sharedReplays) name(a *App) string { return a.UI.T(sharedReplaysLabel) }

func (l *sharedReplays) show(a *App) {
	u := a.UI
	if u.Dialog(ui.Dialog{Title: l.name(a), Width: clipsWidth}, func(column *canvas.Rect) {
		for i, shared := range l.list {
			row, chosen := u.Entry(u.Row(column), ui.ID{Name: "Shared", N: i})
			sent := time.Unix(shared.Time, 0).Format("01-02 15:04")
			u.Label(row.CutRight(u.C.Font.Width(sent)+ui.Gap), sent, ui.RightAligned(ui.Quiet))
			title := a.gameTitle(shared.Game) + " · " + sim.Clock(shared.Ticks)
			if u.Label(row, title, ui.Plain); chosen {
				l.choose(a, title, shared)
			}
		}
		u.Paragraph(column, fmt.Sprintf(a.t("You have shared %d of at most %d. Each is kept for %d days.",
			"已分享 %d 段，最多 %d 段，每段保留 %d 天。"), len(l.list), api.MaxSharedEach, api.SharedDays), ui.Centered(ui.Quiet))
	}) {
		a.pop()
	}
}

func (l *sharedReplays) choose(a *App, title string, shared api.SharedReplay) {
	remove := func() {
		await(a, api.RemoveShared, api.ReplayName{ID: shared.ID}, func(api.None) {
			l.list = slices.DeleteFunc(l.list, func(r api.SharedReplay) bool { return r.ID == shared.ID })
			if s, open := findScreen[*replaySharing](a); open && s.link.ID == shared.ID {
				s.link.ID = ""
			}
			if a.match != nil {
				if p, watched := a.match.feed.(*playback); watched && p.stored.ID == shared.ID {
					p.stored.ID = ""
				}
			}
		})
	}
	a.push(&fork{title: title, ways: []entry{
		{"icon-file", copyLinkLabel, func() { a.copy(a.serverOf(shared) + api.ReplayPage(shared.ID, 0)) }},
		{"icon-play", locale.T("Watch", "观看"), func() { a.watchStored(shared.ID) }},
		{"reel-delete", removeLabel, func() {
			a.confirm(removeLabel, a.t("Its link will no longer work.", "删除后，链接将失效。"), remove)
		}},
	}})
}
