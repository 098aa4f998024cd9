package ui

import (
	"gamebox/internal/canvas"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	dialogMargin  = 4
	dialogPadding = 13
	wheelUnits    = 40
	endless       = 1 << 16 // the height of a column that scrolls
)

var backLabel = locale.T("Back", "返回")

// Dialog is a panel in the middle of the window, as tall as its content, which scrolls if it must.
type Dialog struct {
	Title string
	Width float32
	Bare  bool // no back button
}

// Dialog draws a panel and calls content with a column to take rows from. A page has one at most.
// It reports whether the player asked to go back.
func (u *UI) Dialog(d Dialog, content func(column *canvas.Rect)) (back bool) {
	header := u.RowHeight() + Gap
	room := u.Area.Inset(dialogMargin, dialogMargin)
	panel := room.Center(min(d.Width, room.W), min(u.page.contentHeight+header+2*dialogPadding-Gap, room.H))
	u.C.Fill(panel.Shift(3, 4), canvas.Night[0].Alpha(0.5))
	u.C.Panel(u.Art.Sprite("panel"), panel, 8, canvas.White)

	inside := panel.Inset(dialogPadding, dialogPadding)
	title := u.Row(&inside)
	inside.H += Gap
	u.scrolled(inside, content)
	if !d.Bare {
		back = u.Press(title.CutLeft(title.H), "icon-back", backLabel)
		title.CutRight(title.H)
	}
	u.Label(title.Inset(2, 0), d.Title, Heading)
	return u.Back() || back
}

// DialogRoom is the most height that a dialog's content can take without scrolling.
func (u *UI) DialogRoom() float32 {
	return float32(int(u.Area.H)) - 2*dialogMargin - 2*dialogPadding - u.RowHeight()
}

// InSight reports whether a row of a dialog is not scrolled away, so that a long list need draw only a few.
func (u *UI) InSight(row canvas.Rect) bool { return row.Bottom() > u.clip.Y && row.Y < u.clip.Bottom() }

func (u *UI) scrolled(window canvas.Rect, content func(column *canvas.Rect)) {
	page, first := u.page, len(u.targets)
	hidden := max(page.contentHeight-window.H, 0)
	if hidden >= 1 {
		page.scroll -= u.pointer.drag() + u.In.Devices.Wheel*wheelUnits
	}
	page.scroll = min(max(page.scroll, 0), hidden)

	pen := u.C.Save()
	u.clip = window.Inset(-Gap, 0)
	u.C.Clip(u.clip)
	column := canvas.Rect{X: window.X, Y: window.Y - canvas.Round(page.scroll), W: window.W, H: endless}
	content(&column)
	u.C.Restore(pen)
	u.clip = u.Area

	if height := endless - column.H; height != page.contentHeight {
		page.contentHeight, u.Stale = height, true
	} else if hidden >= 1 {
		u.followFocus(window, hidden, first)
		track := canvas.Rect{X: window.Right() + 2, Y: window.Y, W: 3, H: window.H - Gap}
		u.C.Fill(track, canvas.Night[2])
		track.Y, track.H = track.Y+track.H*page.scroll/height, track.H*window.H/height
		u.C.Fill(track, canvas.Gold[1])
	}
}

// followFocus scrolls to a widget that the keys have moved to. Past the first and
// last widgets the keys scroll on, so that text above and below them can be read.
func (u *UI) followFocus(window canvas.Rect, hidden float32, first int) {
	page, last := u.page, len(u.targets)-1
	at, move := u.indexOf(page.Focus), u.In.Menu.Move
	before := page.scroll
	switch outside := at < first; {
	case move == sim.Up && page.scroll > 0 && (at == first || first > last):
		page.scroll, u.In.Menu.Move = page.scroll-wheelUnits, 0
	case move == sim.Down && page.scroll < hidden && (at == last || first > last):
		page.scroll, u.In.Menu.Move = page.scroll+wheelUnits, 0
	case !outside && page.shown != page.Focus:
		r := u.targets[at].area.Inset(0, -canvas.LineHeight)
		page.scroll += max(r.Bottom()-window.Bottom(), 0) - max(window.Y-r.Y, 0)
		page.shown = page.Focus
	}
	u.Stale = u.Stale || page.scroll != before
}

// Toast draws a passing message at the top of the window.
func (u *UI) Toast(text string, top, opacity float32) {
	defer u.C.Restore(u.C.Save())
	u.C.Fade(opacity)
	lines := u.C.Font.Wrap(text, min(u.Area.W-80, 420))
	var width float32
	for _, line := range lines {
		width = max(width, u.C.Font.Width(line))
	}
	r := u.Area.Center(width+20, float32(len(lines))*canvas.LineHeight+12)
	r.Y = top + dialogMargin
	u.C.Panel(u.Art.Sprite("toast"), r, 4, canvas.White)
	r = r.Inset(Gap, 6)
	for _, line := range lines {
		u.Label(r.CutTop(canvas.LineHeight), line, Centered(Plain))
	}
}
