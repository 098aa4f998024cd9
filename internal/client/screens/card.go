package screens

import (
	"fmt"
	"slices"
	"strings"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	cardWidth        = 540
	signWidth        = 120
	signHeight       = 26
	controlsHeight   = 22
	tipHeight        = 18
	controlNameWidth = 54
)

var howToPlayLabel, pauseLabel = locale.T("How to play", "玩法说明"), locale.T("Pause", "暂停")

// card shows a game's goal and controls.
type card struct {
	base
	cabinet.Guide
	today   locale.Text // a daily challenge's own goal
	legend  []cabinet.Sign
	players int
	rewinds bool   // the match can be turned back
	start   func() // if set, the card leads into a match
	touch   bool   // it is laid out for fingers
}

func (a *App) newCard(cab *cabinet.Cabinet, mode string, players int, rewinds bool) *card {
	c := &card{Guide: cab.Guide(mode), players: players, rewinds: rewinds, touch: a.controls.LastUsed == cabinet.Touch}
	view := cab.NewView(a.Canvas, cabinet.Silence{})
	if cab.Guides[sim.PlainMode(mode)].Actions == nil {
		c.legend = view.Legend()
	} else if modal, has := view.(cabinet.ModeLegend); has {
		c.legend = modal.LegendOf(sim.PlainMode(mode))
	}
	return c
}

// afterCard goes on once that many players at one screen have seen a game's card.
func (a *App) afterCard(cab *cabinet.Cabinet, mode string, players int, rewinds bool, next func()) {
	players = handsAtOnce(cab, players)
	key := fmt.Sprintf("%s/card/%d", cab.Game.ID, players)
	if cab.Guides[sim.PlainMode(mode)].Actions != nil {
		key += "/" + sim.PlainMode(mode)
	}
	if players == 0 || cab.Game.Composed() || a.profile.Number(key, 0) != 0 {
		next()
		return
	}
	c := a.newCard(cab, mode, players, rewinds)
	c.start = func() {
		a.profile.SetNumber(key, 1)
		next()
	}
	a.push(c)
}

// advance follows the device in use, but moves nothing from under a finger.
func (c *card) advance(a *App) {
	if len(a.controls.Devices.Pointers) == 0 {
		c.touch = a.controls.LastUsed == cabinet.Touch
	}
}

func (c *card) name(a *App) string { return a.UI.T(howToPlayLabel) }

func (c *card) show(a *App) {
	u, done := a.UI, false
	back := u.Dialog(ui.Dialog{Title: c.name(a), Width: cardWidth}, func(column *canvas.Rect) {
		u.Paragraph(column, u.T(c.Goal), ui.Centered(ui.Plain))
		if goal := u.T(c.today); goal != "" {
			u.Paragraph(column, a.t("Today: ", "今日挑战：")+goal, ui.Centered(ui.Bright))
		}
		c.signs(a, column)
		c.boxes(a, column)
		if c.rewinds {
			c.rewindLine(a, column.CutTop(controlsHeight))
			column.CutTop(ui.Gap)
		}
		label := locale.T("OK", "好的")
		if c.start != nil {
			label = locale.T("Start", "开始")
		}
		button := u.Row(column)
		done = u.Press(button.Center(min(button.W, 254), button.H), "icon-play", label)
	})
	if back || done {
		a.pop()
	}
	if done && c.start != nil {
		c.start()
	}
}

func (c *card) signs(a *App, column *canvas.Rect) {
	across := int(column.W / signWidth)
	var row canvas.Rect
	for i, sign := range c.legend {
		if i%across == 0 {
			row = column.CutTop(signHeight)
		}
		cell := row.CutLeft(canvas.Round(column.W / float32(across)))
		a.UI.Picture(sign.Sprite, cell.CutLeft(signHeight), canvas.White)
		a.UI.Label(cell.Inset(1, 0), a.UI.T(sign.Name), ui.Quiet)
	}
	column.CutTop(ui.Gap)
}

// boxes shows each player's controls and then the game's tips, two abreast if there is room.
func (c *card) boxes(a *App, column *canvas.Rect) {
	type box struct {
		height float32
		draw   func(canvas.Rect)
	}
	var boxes []box
	tips, first := c.Tips, 0
	if c.touch && len(c.TouchTips) > 0 {
		tips, first = c.TouchTips, 1
	}
	for player := first; player < c.players; player++ {
		boxes = append(boxes, box{c.controlsHeight(), func(r canvas.Rect) { c.controls(a, r, player) }})
	}
	if len(tips) > 0 {
		boxes = append(boxes, box{float32(len(tips) * tipHeight), func(r canvas.Rect) { showTips(a.UI, r, tips) }})
	}
	across := 2
	if a.UI.Tall() {
		across = 1
	}
	for abreast := range slices.Chunk(boxes, across) {
		row := column.CutTop(max(abreast[0].height, abreast[len(abreast)-1].height) + 2*ui.Gap)
		column.CutTop(ui.Gap)
		for i, b := range abreast {
			r := ui.Share(&row, len(abreast)-i)
			a.UI.Well(r)
			b.draw(r.Center(min(r.W-14, 290), b.height))
		}
	}
}

// rewindLine stands apart from the players' boxes, since they all share its key.
func (c *card) rewindLine(a *App, row canvas.Rect) {
	u, key := a.UI, a.keyLabel(a.controls.RewindKey)
	before, after, sign := a.t("To rewind, hold", "回退：按住"), "", u.KeycapWidth(key)+1
	if c.touch {
		sign = ui.IconWidth
	}
	for player := range c.players {
		if a.controls.HasPad(player, c.players) {
			after = a.t("or the left shoulder", "或左肩键")
		}
	}
	left, right := u.C.Font.Width(before)+ui.Gap, u.C.Font.Width(after)+ui.Gap
	row = row.Center(min(left+sign+right, row.W), row.H)
	if u.Label(row.CutLeft(left), before, ui.Plain); c.touch {
		u.Icon("reel-rewind", row.CutLeft(sign))
	} else {
		u.Keycap(&row, key)
	}
	u.Label(row, after, ui.RightAligned(ui.Plain))
}

func showTips(u *ui.UI, box canvas.Rect, tips []cabinet.Tip) {
	for _, tip := range tips {
		row := box.CutTop(tipHeight)
		u.Label(row.CutLeft(controlNameWidth), u.T(tip.Name), ui.Plain)
		u.Label(row, u.T(tip.How), ui.Quiet)
	}
}

// lines is how many controls a player has: moving, each action, and pausing for one alone.
func (c *card) lines() int { return 1 + len(c.Actions) + 2 - min(c.players, 2) }

func (c *card) controlsHeight() float32 {
	height := float32(c.lines() * controlsHeight)
	if c.players > 1 {
		height += canvas.LineHeight
	}
	return height
}

// controls shows one player's controls on the device that they hold.
func (c *card) controls(a *App, box canvas.Rect, player int) {
	u := a.UI
	if c.players > 1 {
		u.Label(box.CutTop(canvas.LineHeight), a.seatName(cabinet.Seat{}, player), ui.Centered(ui.Bright))
	}
	for line := range c.lines() {
		name, button := a.t("Move", "移动"), sim.Directions
		if line > len(c.Actions) {
			if name, button = u.T(pauseLabel), 0; slices.Contains(c.Actions, pauseLabel) {
				name = a.t("Menu", "菜单")
			}
		} else if line > 0 {
			name, button = u.T(c.Actions[line-1]), sim.A<<(line-1)
		}
		row := box.CutTop(controlsHeight)
		u.Label(row.CutLeft(controlNameWidth), name, ui.Plain)
		if c.touch && player == 0 {
			u.Label(row, u.T(touchHelp(button)), ui.Quiet)
			continue
		}
		if a.controls.HasPad(player, c.players) {
			u.Icon(padSprites[button], row.CutRight(ui.IconWidth))
		} else if player >= controls.KeyboardPlayers {
			u.Label(row, a.t("Plug in a gamepad", "请连接手柄"), ui.Quiet)
		}
		c.keys(a, row, button, player)
	}
}

var padSprites = map[sim.Buttons]string{
	sim.Directions: "pad-cross", sim.A: "pad-south", sim.B: "pad-east", sim.C: "pad-west", 0: "pad-start",
}

func touchHelp(button sim.Buttons) locale.Text {
	switch button {
	case sim.Directions:
		return locale.T("Slide on the cross", "在十字键上滑动")
	case 0:
		return locale.T("Tap the top right", "点按右上角")
	}
	return locale.T("Tap or hold its button", "点按或按住按钮")
}

// keys draws up to two sets of keys for a control, as far as they fit. The empty button is pause.
func (c *card) keys(a *App, row canvas.Rect, button sim.Buttons, player int) {
	var sets [2][]string
	for _, part := range [...]sim.Buttons{sim.Up, sim.Left, sim.Down, sim.Right, sim.A, sim.B, sim.C} {
		if button.Has(part) {
			keys := a.controls.Bindings.KeysFor(part, player, c.players)
			for i, key := range keys[:min(len(keys), len(sets))] {
				sets[i] = append(sets[i], a.keyLabel(key))
			}
		}
	}
	if button == 0 {
		sets[0] = []string{a.keyLabel(controls.Escape)}
	}
	or := a.t("or", "或")
	for i, set := range sets {
		if i > 0 {
			width := a.UI.C.Font.Width(or) + 2*ui.Gap
			need := width
			for _, label := range set {
				need += a.UI.KeycapWidth(label) + 1
			}
			if len(set) == 0 || len(set) != len(sets[0]) || need > row.W {
				return
			}
			a.UI.Label(row.CutLeft(width), or, ui.Centered(ui.Quiet))
		}
		for _, label := range set {
			a.UI.Keycap(&row, label)
		}
	}
}

var keyLabels = map[controls.Key]locale.Text{
	"ArrowUp": {"↑"}, "ArrowDown": {"↓"}, "ArrowLeft": {"←"}, "ArrowRight": {"→"},
	"Comma": {","}, "Period": {"."}, "Slash": {"/"}, "Semicolon": {";"}, "Quote": {"'"},
	"BracketLeft": {"["}, "BracketRight": {"]"}, "Backslash": {`\`}, "Minus": {"-"}, "Equal": {"="}, "Backquote": {"`"},
	"Escape": {"Esc"}, "Space": locale.T("Space", "空格"), "Enter": locale.T("Enter", "回车"),
}

var keyShortenings = strings.NewReplacer(
	"Digit", "", "Numpad", "Num ", "Control", "Ctrl", "Left", " L", "Right", " R",
)

func (a *App) keyLabel(key controls.Key) string {
	if label := a.platform.KeyLabel(key); strings.TrimSpace(label) != "" && !strings.HasPrefix(string(key), "Numpad") {
		return strings.ToUpper(label)
	}
	if label, known := keyLabels[key]; known {
		return a.UI.T(label)
	}
	return keyShortenings.Replace(string(key))
}
