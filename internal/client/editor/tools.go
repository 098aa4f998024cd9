package editor

import (
	"strconv"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/workshop"
)

// look is how a tool's button stands. With no icon it shows the nib.
type look struct {
	name locale.Text
	icon string
	lit  bool
}

// tool is a button beside the palette. One that is stepped through keeps the focus.
type tool struct {
	id      string
	key     controls.Key
	stepped bool
	look    func(*Editor) look
	use     func(*Editor)
}

var mirrorLooks = [workshop.Mirrors]look{
	workshop.NoMirror:  {locale.T("Mirror: off", "镜像：关"), "edit-mirror-none", false},
	workshop.LeftRight: {locale.T("Mirror: left and right", "镜像：左右"), "edit-mirror-x", true},
	workshop.TopBottom: {locale.T("Mirror: top and bottom", "镜像：上下"), "edit-mirror-y", true},
	workshop.FourWays:  {locale.T("Mirror: four ways", "镜像：四向"), "edit-mirror-four", true},
	workshop.HalfTurn:  {locale.T("Mirror: half turn", "镜像：中心对称"), "edit-mirror-turn", true},
}

const nibID = "Nib"

var tools = [keysInLine]tool{
	plainTool(workshop.Paint, "B", "edit-paint", locale.T("Paint", "画笔")),
	plainTool(workshop.Line, "L", "edit-line", locale.T("Line", "直线")),
	{id: "Rectangle", key: "R", look: (*Editor).rectangleLook, use: (*Editor).useRectangle},
	plainTool(workshop.Fill, "U", "edit-fill", locale.T("Fill", "填充")),
	{
		id: "Mirror", key: "M", stepped: true,
		look: func(e *Editor) look { return mirrorLooks[e.Mirror] },
		use:  func(e *Editor) { e.Mirror = (e.Mirror + 1) % workshop.Mirrors },
	},
	{
		id: "Zoom", key: "Equal", stepped: true, use: (*Editor).useZoom,
		look: func(e *Editor) look { return look{locale.T("Zoom", "缩放"), "edit-zoom", e.camera.factor > 1} },
	},
	{
		id: "Pan", key: "V", use: func(e *Editor) { e.panning = !e.panning },
		look: func(e *Editor) look { return look{locale.T("Move the view", "移动视图"), "edit-pan", e.panning} },
	},
	{
		id: nibID, key: "N", stepped: true,
		look: func(e *Editor) look { return look{name: e.NibInUse().Name} },
		use:  func(e *Editor) { e.Nib = (e.Nib + 1) % len(e.Kit.Nibs) },
	},
}

func plainTool(which workshop.Tool, key controls.Key, icon string, name locale.Text) tool {
	return tool{
		id: name[locale.English], key: key,
		look: func(e *Editor) look { return look{name, icon, e.Tool == which && !e.panning} },
		use:  func(e *Editor) { e.Tool, e.panning = which, false },
	}
}

func (t tool) suits(e *Editor) bool { return t.id != nibID || len(e.Kit.Nibs) > 1 }

func (e *Editor) useTool(t tool) {
	e.SettleStroke()
	t.use(e)
}

func (e *Editor) rectangleLook() look {
	lit := (e.Tool == workshop.Frame || e.Tool == workshop.Box) && !e.panning
	if e.Tool == workshop.Box || e.Tool != workshop.Frame && e.filled {
		return look{locale.T("Filled rectangle", "实心矩形"), "edit-box", lit}
	}
	return look{locale.T("Rectangle; again to fill", "矩形；再按为实心"), "edit-frame", lit}
}

func (e *Editor) useRectangle() {
	if e.rectangleLook().lit {
		e.filled = e.Tool == workshop.Frame
	}
	if e.Tool, e.panning = workshop.Frame, false; e.filled {
		e.Tool = workshop.Box
	}
}

// useZoom goes closer, and from the closest back to the whole level.
func (e *Editor) useZoom() {
	if e.camera.closest() {
		e.zoomAtCursor(0)
	} else {
		e.zoomAtCursor(keyZoom)
	}
}

// key draws the body of a square button, which is bright while it is lit.
func key(u *ui.UI, id ui.ID, r canvas.Rect, lit bool) (focused, chosen bool) {
	focused, chosen = u.Target(id, r)
	body := "button-off"
	if lit {
		body = "button-focus"
	}
	u.C.Panel(u.Art.Sprite(body), r, 5, canvas.White)
	if focused && u.In.LastUsed != cabinet.Touch {
		outline(u.C, r, canvas.White)
	}
	if chosen {
		u.Sound("select")
	}
	return focused, chosen
}

// explain names a button, with its key where there may be a keyboard.
func (e *Editor) explain(u *ui.UI, name locale.Text, key string) {
	if e.tip = u.T(name); key != "" && (u.In.LastUsed == cabinet.Keyboard || u.In.LastUsed == cabinet.Mouse) {
		e.tip += " (" + key + ")"
	}
}

// backToField saves keys and pads the walk there.
func (e *Editor) backToField(u *ui.UI) {
	if byKeys(u) {
		e.keys.drawing = true
		u.FocusOn(FieldID)
	}
}

func (e *Editor) showTools(u *ui.UI) {
	for i, t := range tools {
		if !t.suits(e) {
			continue
		}
		r, l := e.layout.tools.place(i), t.look(e)
		focused, chosen := key(u, ui.ID{Name: t.id}, r, l.lit)
		if l.icon != "" {
			u.Icon(l.icon, r)
		} else {
			e.showNib(u, r)
		}
		if label := string(t.key); focused && len(label) == 1 {
			e.explain(u, l.name, label)
		} else if focused {
			e.explain(u, l.name, "+ -")
		}
		if chosen {
			if e.useTool(t); !t.stepped {
				e.backToField(u)
			}
		}
	}
}

// showNib draws the chosen nib within the largest.
func (e *Editor) showNib(u *ui.UI, r canvas.Rect) {
	const room = 20
	largest, nib := 1, e.NibInUse()
	for _, n := range e.Kit.Nibs {
		largest = max(largest, n.Size.X, n.Size.Y)
	}
	pitch, offset := float32(room/largest), workshop.Point{}
	if !nib.Snaps && largest > 2 {
		offset = workshop.Point{X: largest, Y: largest}.Sub(nib.Size).Div(2)
	}
	box := r.Center(room, room)
	u.C.Fill(canvas.Rect{X: box.X, Y: box.Y, W: room + 1, H: room + 1}, canvas.Night[0])
	for p := range workshop.Squares(workshop.Block(workshop.Point{}, largest)) {
		square := canvas.Rect{X: box.X + 1, Y: box.Y + 1, W: pitch - 1, H: pitch - 1}
		square = square.Shift(float32(p.X)*pitch, float32(p.Y)*pitch)
		if q := p.Sub(offset); min(q.X, q.Y) < 0 || q.X >= nib.Size.X || q.Y >= nib.Size.Y {
			u.C.Fill(square, canvas.Night[3])
			continue
		}
		u.C.Fill(square, canvas.Gold[2])
		u.C.Fill(square.CutBottom(1), canvas.Gold[1])
	}
}

func brushID(brush int) ui.ID { return ui.ID{Name: "Brush", N: brush} }

func (e *Editor) showPalette(u *ui.UI) {
	for i, brush := range e.Brushes() {
		r, lit := e.layout.palette.place(i), i == e.Brush && !e.panning
		focused, chosen := key(u, brushID(i), r, lit)
		if brush.Erases() {
			u.Icon("edit-eraser", r)
		} else {
			e.easel.DrawBrush(u.C, e.Draft(), brush, r.Center(cabinet.SwatchSide, cabinet.SwatchSide))
		}
		if lit {
			// A swatch hides most of its button.
			u.Ring(r.Inset(1, 1))
			u.Ring(r.Inset(2, 2))
			u.Ring(r.Inset(3, 3))
		}
		if digit := strconv.Itoa(i); focused && len(digit) == 1 {
			e.explain(u, brush.Name, digit)
		} else if focused {
			e.explain(u, brush.Name, "")
		}
		if chosen {
			e.SettleStroke()
			e.Brush, e.panning = i, false
			e.backToField(u)
		}
	}
}
