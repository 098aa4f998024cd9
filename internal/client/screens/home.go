package screens

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/cabinet/reel"
	"gamebox/internal/canvas"
	"gamebox/internal/client/hall"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

const lastGameKey = "last-game"

// home is the hall of cabinets.
type home struct {
	base
	demos  []reel.Reel
	layout hall.Layout
	area   canvas.Rect // that the layout is for
	sign   bool        // the layout has one
	dock   dock
}

func newHome(a *App) *home {
	h := &home{demos: make([]reel.Reel, len(a.cabinets)), dock: newDock(a)}
	for _, cab := range a.cabinets {
		if cab.Game.ID == a.profile.Text(lastGameKey, "") {
			h.Focus = cabinetID(&cab)
		}
	}
	return h
}

func cabinetID(cab *cabinet.Cabinet) ui.ID { return ui.ID{Name: cab.Title[locale.English]} }

func (h *home) name(a *App) string { return a.t("Home", "主页") }

func (h *home) advance(a *App) {
	a.Mixer.Music("shell/theme")
	for i := range h.demos {
		h.demos[i].Advance(a.Canvas, &a.cabinets[i])
	}
}

func (h *home) show(a *App) {
	u := a.UI
	waiting := h.dock.waiting(a)
	if sign := waiting != ""; h.area != u.Area || h.sign != sign {
		if sign && h.area == (canvas.Rect{}) {
			h.Focus = ui.ID{Name: h.dock.sign.label[locale.English]}
		}
		h.area, h.sign, h.layout = u.Area, sign, hall.Arrange(u.Area, len(a.cabinets), sign)
	}
	a.hall.Room(u.C, h.layout, a.tick)
	for i, r := range h.layout.Cabinets {
		cab := &a.cabinets[i]
		look := hall.Cabinet{Title: u.T(cab.Title), Ramp: hall.Ramp(i) % (hall.PinkRamp + 1)}
		var chosen bool
		look.Focused, chosen = u.Target(cabinetID(cab), r)
		a.hall.Cabinet(u.C, r, look, a.tick, func(monitor canvas.Rect) { h.demos[i].Draw(u.C, monitor) })
		if chosen {
			u.Sound("select")
			a.openGame(cab)
		}
	}
	if carpet := h.layout.Carpet; carpet.H >= 2*canvas.LineHeight {
		hint := u.T(homeHints[a.controls.LastUsed])
		u.Tag(carpet.Shift(0, -1).Center(u.C.Font.Width(hint)+2*ui.Gap, canvas.LineHeight), hint, ui.Quiet)
	}
	h.dock.show(a, h.layout, waiting)
}

var exitLabel = locale.T("Exit", "退出")

func (a *App) canExit() bool { return !a.platform.Traits().Browser }

func (a *App) exit() {
	if a.quitting = a.network.hosted == ""; !a.quitting {
		a.confirm(exitLabel, a.t("You are hosting. Every room on this computer closes.", "你正在开服，退出后本机上的所有房间都会关闭。"),
			func() { a.quitting = true })
	}
}

var homeHints = [...]locale.Text{
	cabinet.Keyboard: locale.T("Arrows choose, Enter plays", "方向键选择，回车开始"),
	cabinet.Mouse:    locale.T("Click a cabinet to play", "点击机台开始游戏"),
	cabinet.Gamepad:  locale.T("Pick a cabinet, press Start", "选择机台，按 Start 开始"),
	cabinet.Touch:    locale.T("Tap a cabinet to play", "点按机台开始游戏"),
}
