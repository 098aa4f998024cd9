package screens

import (
	"fmt"
	"slices"
	"strings"

	"gamebox/internal/api"
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/protocol"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

var publishLabel = locale.T("Publish", "发布")

// publishing gets a level of the player's its title and its winning run, and sends it to the gallery.
type publishing struct {
	base
	shared
	item    string // its id on the shelf
	titled  bool   // by the player, here
	choices *choices
	win     *replay.Replay
	seen    *matchScreen // the last match that was looked at for one
}

func (a *App) publishLevel(level myLevel) {
	a.withAccount(func() {
		p := &publishing{shared: level.shared(), item: level.ID}
		p.shared.name = protocol.Clean(a.itemName(level.cab, level.Item), api.MaxTitleRunes)
		p.choices = p.shared.choices(a)
		p.offer(a.shelf.Win(level.cab.Game, level.Item))
		a.push(p)
	})
}

// offer takes a run, which may be nil, if the server would.
func (p *publishing) offer(run *replay.Replay) (taken bool) {
	if run == nil || run.Result.Outcome(0) != sim.Won {
		return false
	}
	standard, err := p.cab.Game.Alone(p.levels[0], run.Setup.Mode)
	if taken = err == nil && run.Setup.Departs(&standard) == nil; taken {
		p.win, p.mode = run, standard.Mode
	}
	return taken
}

// watch notices a win in a match that was begun here.
func (p *publishing) watch(a *App) {
	if m := a.match; m != nil && m.ended && m != p.seen {
		if p.seen = m; p.offer(m.feed.replay()) {
			p.Focus = ui.ID{Name: publishLabel[locale.English]}
			_ = a.shelf.KeepWin(p.item, p.win) // with no room for it, it still serves now
		}
	}
}

func (p *publishing) name(a *App) string { return a.UI.T(publishLabel) }

func (p *publishing) show(a *App) {
	u := a.UI
	if u.Dialog(ui.Dialog{Title: p.name(a), Width: levelPageWidth}, func(column *canvas.Rect) {
		u.Columns(column, levelPictureWidth, func(left *canvas.Rect) {
			a.levelPicture(p.choices, left)
			u.Paragraph(left, p.title(a), ui.Centered(ui.Bright))
		}, func(right *canvas.Rect) { p.steps(a, right) })
	}) {
		a.pop()
	}
}

func (p *publishing) steps(a *App, column *canvas.Rect) {
	u, ready := a.UI, p.win != nil || p.choices.mode.Rivals()
	if p.win != nil && !p.choices.mode.Rivals() {
		u.Paragraph(column, a.t("It has been beaten. The winning run goes with it, for anyone to watch.",
			"已通关。通关录像会一起发布，供大家观看。"), ui.Good)
	} else if !ready {
		u.Paragraph(column, a.t("Show that it can be beaten: win it alone, at Normal.", "请先证明它能通关：单人、普通难度。"), ui.Plain)
		if u.Press(u.Row(column), "icon-play", locale.T("Beat it", "去通关")) {
			p.choices.play(a, Player{})
		}
	}
	if u.Button(u.Row(column), ui.Button{Label: publishLabel, Icon: "icon-gallery", Off: !ready}) {
		p.send(a)
	}
	if u.Press(u.Row(column), "icon-keyboard", locale.T("Change the title", "修改名称")) {
		p.askForTitle(a)
	}
	u.Paragraph(column, fmt.Sprintf(a.t("Anyone on %s can play, copy and edit it. You can remove it again.",
		"%s 上的任何人都能游玩、复制和编辑它。你可以随时删除。"), a.serverName()), ui.Quiet)
}

func (p *publishing) askForTitle(a *App) {
	a.ask(question{
		title: a.t("Its title in the gallery", "在关卡广场中的名称"), text: p.title(a), maxRunes: api.MaxTitleRunes,
		answer: func(text string) string {
			if text = protocol.Clean(text, api.MaxTitleRunes); text == "" {
				return api.ErrNoTitle.In(a.UI.Language)
			}
			p.shared.name, p.titled = text, true
			return ""
		},
	})
}

func (p *publishing) send(a *App) {
	// Otherwise the gallery fills with levels of one name.
	if stem, _, _ := strings.Cut(p.title(a), " ("); !p.titled && slices.Contains(untitledLevel[:], stem) {
		p.askForTitle(a)
		return
	}
	code, ok := p.code(a)
	if !ok {
		return
	}
	request := api.Publication{Code: code, Title: p.title(a)}
	if p.win != nil {
		request.Replay = p.win.Encode()
	}
	await(a, api.Publish, request, func(level api.Level) {
		a.remove(p)
		p.published = &level
		a.openLevelPage(p.shared)
		a.UI.Sound("record")
		a.toast(a.t("Published in the gallery!", "已发布到关卡广场！"))
	})
}
