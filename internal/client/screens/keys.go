package screens

import (
	"gamebox/internal/canvas"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

const (
	keysWidth    = 400
	keyRowHeight = 22
)

var keysLabel = locale.T("Keys", "按键设置")

var handNames = [controls.Hands]locale.Text{
	locale.T("1 player", "单人"), locale.T("1P of two", "双人 1P"), locale.T("2P of two", "双人 2P"),
}

var actionNames = [controls.Actions]locale.Text{
	locale.T("Up", "上"), locale.T("Down", "下"), locale.T("Left", "左"), locale.T("Right", "右"),
	locale.T("Fire", "开火"), locale.T("Fire 2", "开火 2"), locale.T("Fire 3", "开火 3"),
}

// keysScreen rebinds the keyboard.
type keysScreen struct{ base }

func (k *keysScreen) name(a *App) string { return a.UI.T(keysLabel) }

func (k *keysScreen) show(a *App) {
	u := a.UI
	if u.Dialog(ui.Dialog{Title: k.name(a), Width: keysWidth}, func(column *canvas.Rect) {
		row := column.CutTop(canvas.LineHeight + 2)
		row.CutLeft(46)
		for hand, name := range handNames {
			u.Label(ui.Share(&row, controls.Hands-hand), u.T(name), ui.Centered(ui.Quiet))
		}
		for action := range a.actionsInUse() {
			k.actionRow(a, column.CutTop(keyRowHeight), action)
			column.CutTop(2)
		}
		k.rewindRow(a, column.CutTop(keyRowHeight))
		column.CutTop(2)
		u.Paragraph(column, a.t("One player can use the keys of all three columns. Esc always pauses.",
			"单人游戏时三列按键都可用。Esc 始终用于暂停。"), ui.Centered(ui.Quiet))
		if u.Press(u.Row(column), "icon-restart", locale.T("Reset all", "恢复默认")) {
			a.controls.Bindings = controls.DefaultBindings
			a.keepKeys(controls.DefaultRewindKey)
		}
	}) {
		a.pop()
	}
}

// actionsInUse counts the four directions, and as many buttons as any game has.
func (a *App) actionsInUse() int {
	buttons := 0
	for _, cab := range a.cabinets {
		buttons = max(buttons, len(cab.Actions))
	}
	return 4 + buttons
}

func (k *keysScreen) actionRow(a *App, row canvas.Rect, action int) {
	u := a.UI
	u.Label(row.CutLeft(46), u.T(actionNames[action]), ui.Plain)
	for hand := range controls.Hand(controls.Hands) {
		button := ui.Button{
			Label: locale.Text{a.keyLabel(a.controls.Bindings[hand][action])},
			N:     int(hand)*controls.Actions + action,
		}
		if u.Button(ui.Share(&row, int(controls.Hands-hand)), button) {
			a.push(&keyPrompt{hand: hand, action: action})
		}
	}
}

func (k *keysScreen) rewindRow(a *App, row canvas.Rect) {
	a.UI.Label(row.CutLeft(46), a.UI.T(rewindLabel), ui.Plain)
	if a.UI.Button(row, ui.Button{ID: "Rewind", Label: locale.Text{a.keyLabel(a.controls.RewindKey)}}) {
		a.push(&keyPrompt{rewind: true})
	}
}

// keepKeys stores the bindings, with a key for rewinding that none of them has.
func (a *App) keepKeys(rewind controls.Key) {
	a.controls.BindRewind(rewind)
	a.profile.SetText(bindingsKey, a.controls.Bindings.String())
	a.profile.SetText(rewindKeyKey, string(a.controls.RewindKey))
}

// keyPrompt waits for the key to bind.
type keyPrompt struct {
	base
	hand   controls.Hand
	action int
	rewind bool // instead of an action
}

func (k *keyPrompt) name(a *App) string { return a.t("Press a key", "请按下按键") }

func (k *keyPrompt) show(a *App) {
	u := a.UI
	if pressed := a.controls.Devices.Pressed; len(pressed) > 0 {
		switch key := pressed[0]; {
		case key == controls.Escape:
		case !k.rewind:
			a.controls.Bindings.Bind(k.hand, k.action, key)
			a.keepKeys(a.controls.RewindKey)
			u.Sound("select")
		case a.controls.IsBound(key) || a.controls.Menu.Pause:
			a.toast(a.t("That key has another job. Choose a free one.", "该按键已有其他用途，请另选一个。"))
			u.Sound("deny")
		default:
			a.keepKeys(key)
			u.Sound("select")
		}
		a.pop()
		return
	}
	if u.Dialog(ui.Dialog{Title: k.name(a), Width: noticeWidth}, func(column *canvas.Rect) {
		job := u.T(handNames[k.hand]) + ": " + u.T(actionNames[k.action])
		if k.rewind {
			job = u.T(rewindLabel)
		}
		u.Paragraph(column, job, ui.Centered(ui.Plain))
		u.Paragraph(column, a.t("Esc keeps the old one.", "按 Esc 保留原按键。"), ui.Centered(ui.Quiet))
	}) {
		a.pop()
	}
}
