package editor

import (
	"image"
	"strconv"

	"gamebox/internal/cabinet"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/ui"
	"gamebox/internal/sim"
	"gamebox/internal/workshop"
)

const (
	// On a level of more squares across than this, a direction that has repeated so often goes three times as far.
	wideLevel, hurryRepeats, hurryFactor = 40, 6, 3

	keyZoom = 2
)

// keys follows the keyboard and the pads.
type keys struct {
	drawing bool // directions move the cursor, rather than the focus

	held   bool // the button that began the stroke is still down
	anchor workshop.Point

	lastMove         sim.Buttons
	movedAt, repeats int

	// The third button undoes when it is tapped, and while it is held the directions choose.
	third, thirdUsed bool
}

var steps = map[sim.Buttons]workshop.Point{sim.Left: {X: -1}, sim.Right: {X: 1}, sim.Up: {Y: -1}, sim.Down: {Y: 1}}

func (e *Editor) readKeys(u *ui.UI) {
	in, k := u.In, &e.keys
	if in.IsHeld("ControlLeft", "ControlRight", "MetaLeft", "MetaRight") {
		if undoes := e.host.Shortcut("Z"); undoes && !in.IsHeld("ShiftLeft", "ShiftRight") {
			e.travel(u, e.Undo)
		} else if undoes || e.host.Shortcut("Y") {
			e.travel(u, e.Redo)
		}
		in.Menu = controls.Menu{}
		return
	}
	if in.Menu.Pause && in.LastUsed == cabinet.Gamepad {
		e.request, in.Menu = Test, controls.Menu{}
	}
	for _, key := range in.Devices.Pressed {
		if !in.IsBound(key) {
			e.hotkey(u, key)
		}
	}
	held := in.Hands(0, 1).Held
	if in.IsHeld("Enter", "NumpadEnter", "Space") {
		held |= sim.A
	}
	e.readThird(u, held.Has(sim.C))
	if k.drawing && u.Focused() == FieldID {
		e.steer(in.Menu.Move)
		e.press(u, held.Has(sim.A))
		in.Menu.Move, in.Menu.Confirm = 0, false
	} else if e.Stroking() && !e.fingers.drawing {
		e.SettleStroke()
	}
}

func (e *Editor) hotkey(u *ui.UI, key controls.Key) {
	for _, t := range tools {
		if t.key == key && t.suits(e) {
			e.useTool(t)
			u.Sound("select")
		}
	}
	switch key {
	case "Q":
		e.chooseBrush(u, e.Brush-1)
	case "E":
		e.chooseBrush(u, e.Brush+1)
	case "I":
		e.Pick(e.cursor)
	case "T":
		e.request = Test
	case "Minus":
		e.zoomAtCursor(1.0 / keyZoom)
	case "Delete":
		tool, brush := e.Tool, e.Brush
		e.SettleStroke()
		e.Tool, e.Brush = workshop.Paint, 0
		e.Begin(e.cursor)
		e.endStroke(u)
		e.Tool, e.Brush = tool, brush
	}
	for brush := range min(len(e.Brushes()), 10) {
		if string(key) == "Digit"+strconv.Itoa(brush) {
			e.chooseBrush(u, brush)
		}
	}
}

func (e *Editor) chooseBrush(u *ui.UI, brush int) {
	e.SettleStroke()
	e.Brush, e.panning = ui.Cycle(brush, 0, len(e.Brushes())), false
	u.Sound("move")
}

func (e *Editor) readThird(u *ui.UI, down bool) {
	k, move := &e.keys, steps[u.In.Menu.Move]
	switch {
	case down && move.X != 0:
		e.chooseBrush(u, e.Brush+move.X)
	case down && move.Y != 0:
		e.SettleStroke()
		e.Tool = workshop.Tool(ui.Cycle(int(e.Tool), move.Y, int(workshop.Tools)))
		u.Sound("move")
	case down && u.In.Menu.Confirm:
		e.Pick(e.cursor)
		u.Sound("select")
	case down && u.In.Menu.Back:
		e.travel(u, e.Redo)
	case !down && k.third && !k.thirdUsed:
		e.travel(u, e.Undo)
	}
	if menu := u.In.Menu; down && (menu.Move != 0 || menu.Confirm || menu.Back) {
		k.thirdUsed, u.In.Menu = true, controls.Menu{}
	}
	k.third, k.thirdUsed = down, k.thirdUsed && down
}

func (e *Editor) steer(move sim.Buttons) {
	const repeatTicks = 6 // longer than a held direction takes, and shorter than any finger does
	k := &e.keys
	if move == 0 {
		return
	}
	if k.repeats++; move != k.lastMove || e.tick-k.movedAt > repeatTicks {
		k.repeats = 0
	}
	k.lastMove, k.movedAt, e.fingers.hovering = move, e.tick, false
	step, stride := steps[move], e.Stride()
	if k.repeats >= hurryRepeats && e.Draft().Size.X > wideLevel {
		stride = stride.Mul(hurryFactor)
	}
	e.cursor = e.Draft().Nearest(e.cursor.Add(image.Pt(step.X*stride.X, step.Y*stride.Y)))
	e.Drag(e.cursor)
	e.camera.reveal(e.Covers(e.cursor))
}

// press draws while the button is held. A shape that has not been dragged waits for a second press instead.
func (e *Editor) press(u *ui.UI, down bool) {
	k := &e.keys
	switch {
	case e.fingers.drawing:
	case u.In.Menu.Confirm && e.Stroking():
		k.held = false
		e.endStroke(u)
	case u.In.Menu.Confirm:
		k.held, k.anchor, e.panning = true, e.cursor, false
		e.Begin(e.cursor)
	case k.held && !down:
		if k.held = false; !e.Tool.Spans() || e.cursor != k.anchor || e.Brushes()[e.Brush].Mark != 0 {
			e.endStroke(u)
		}
	}
	if !u.Back() {
		return
	}
	if !e.Stroking() {
		k.drawing = false
		u.FocusOn(brushID(e.Brush))
	}
	e.dropStroke()
}

func (e *Editor) zoomAtCursor(by float32) {
	r := e.Locate(e.cursor)
	e.camera.zoom(by, r.MidX(), r.MidY())
	e.camera.reveal(e.Covers(e.cursor))
}
