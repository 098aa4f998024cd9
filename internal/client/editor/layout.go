package editor

import (
	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
)

// Sizes, in units.
const (
	margin         = 3
	spacing        = 2
	keySide        = 28
	fingerKeySide  = 32
	commandsWidth  = 118 // with their labels
	labelledWindow = 600
	keysInLine     = 8 // which the smallest window has room for
	statusHeight   = 22
)

// rack is where a group of square buttons goes.
type rack struct {
	area     canvas.Rect
	upright  bool // it fills column after column, rather than row after row
	inLine   int
	side     float32
	stretchy bool // its buttons share its whole width
}

func (r rack) place(i int) canvas.Rect {
	along, line, pitch := float32(i%r.inLine), float32(i/r.inLine), r.side+spacing
	if r.upright {
		key := canvas.Rect{X: r.area.X + line*pitch, Y: r.area.Y + along*pitch, W: r.side, H: r.side}
		if r.stretchy {
			key.W = r.area.W
		}
		return key
	}
	step := (r.area.W + spacing) / float32(r.inLine)
	left, right := canvas.Round(along*step), canvas.Round((along+1)*step)
	return canvas.Rect{X: r.area.X + left, Y: r.area.Y + line*pitch, W: right - left - spacing, H: r.side}
}

type layout struct {
	field, status, caption   canvas.Rect
	palette, tools, commands rack
}

func (l *layout) arrange(u *ui.UI, brushes int) {
	side := float32(keySide)
	if u.Fingers || u.Tall() {
		side = fingerKeySide
	}
	room, pitch := u.Area.Inset(margin, margin), side+spacing
	lines := float32((brushes + keysInLine - 1) / keysInLine)
	if u.Tall() {
		// Thumbs reach the bottom, so the palette goes there.
		l.commands = rack{area: room.CutTop(pitch), inLine: len(commands), side: side}
		l.caption = room.CutTop(2 * canvas.LineHeight)
		l.palette = rack{area: room.CutBottom(lines * pitch), inLine: keysInLine, side: side}
		room.CutBottom(margin)
		l.tools = rack{area: room.CutBottom(pitch), inLine: keysInLine, side: side}
		room.CutBottom(margin)
		l.status = room.CutBottom(2*canvas.LineHeight + 2*margin)
	} else {
		spans := room.H-canvas.LineHeight >= keysInLine*pitch
		if spans {
			l.caption = room.CutTop(canvas.LineHeight + 1)
		}
		l.tools = rack{area: room.CutLeft(pitch + margin), upright: true, inLine: keysInLine, side: side}
		l.palette = rack{area: room.CutLeft(lines*pitch + spacing), upright: true, inLine: keysInLine, side: side}
		width := side
		if u.Area.W >= labelledWindow {
			width = commandsWidth
		}
		l.commands = rack{area: room.CutRight(width), upright: true, inLine: len(commands), side: side, stretchy: true}
		if room.CutRight(2 * spacing); !spans {
			l.caption = room.CutTop(canvas.LineHeight)
		}
		l.status = room.CutBottom(statusHeight)
	}
	room.CutBottom(spacing)
	l.field = room
}
