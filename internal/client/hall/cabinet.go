package hall

import "gamebox/internal/canvas"

// Ramp is a cabinet's paint and side art.
type Ramp uint8

// The paints.
const (
	GreenRamp Ramp = iota
	BlueRamp
	TealRamp
	RedRamp
	GoldRamp
	PinkRamp
)

var paints = [...]struct {
	body, decal string
	ink, light  canvas.Color
}{
	GreenRamp: {"body-green", "decal-green", canvas.Green[0], canvas.Green[3]},
	BlueRamp:  {"body-blue", "decal-blue", canvas.Blue[0], canvas.Blue[3]},
	TealRamp:  {"body-teal", "decal-teal", canvas.Green[0], canvas.Teal[2]},
	RedRamp:   {"body-red", "decal-red", canvas.Red[0], canvas.Red[3]},
	GoldRamp:  {"body-gold", "decal-gold", canvas.Clay[0], canvas.Gold[2]},
	PinkRamp:  {"body-pink", "decal-pink", canvas.Red[0], canvas.Pink[2]},
}

// Cabinet is how one game's cabinet looks.
type Cabinet struct {
	Title   string
	Ramp    Ramp
	Focused bool
}

// Measurements of the body sprite. From the top it is head, screen, waist, base and foot;
// the screen and the base stretch.
const (
	headHeight   = 39
	waistHeight  = 25
	footHeight   = 6
	stretchRows  = 2
	sideWidth    = 12
	screenInset  = 8
	screenCorner = 2 // how far the screen reaches into the head and the waist
	minBase      = 24
	marqueeTop   = 6
	marqueeTall  = 16
	speakerTop   = 29
	twoSeatWidth = 112 // a deck this wide has two sticks
)

// Cabinet draws a cabinet in r, one of Layout.Cabinets; its light and marker spill outside r.
// It calls screen to paint the monitor, clipped to it.
func (h *Hall) Cabinet(c *canvas.Canvas, r canvas.Rect, cab Cabinet, tick int, screen func(canvas.Rect)) {
	h.spill(c, r, cab, tick)
	monitor := monitorOf(r)
	h.monitor(c, monitor, screen)
	drawBody(c, h.sheet.Sprite(paints[cab.Ramp].body), r, canvas.White)
	h.marquee(c, rect(r.X+2, r.Y+marqueeTop, r.W-4, marqueeTall), cab)
	speaker := h.sheet.Sprite("speaker")
	c.Sprite(speaker, r.X+sideWidth, r.Y+speakerTop)
	c.Sprite(speaker, r.Right()-sideWidth-speaker.W, r.Y+speakerTop)
	h.deck(c, rect(r.X+screenInset, monitor.Bottom()+1, monitor.W, 0), r.W >= twoSeatWidth, cab, tick)
	baseTop := monitor.Bottom() - screenCorner + waistHeight
	h.base(c, rect(r.X+screenInset, baseTop, monitor.W, r.Bottom()-footHeight-baseTop), cab.Ramp)
	if cab.Focused {
		h.beckon(c, r, tick)
	}
}

func monitorOf(cabinet canvas.Rect) canvas.Rect {
	side := cabinet.W - 2*screenInset
	return rect(cabinet.X+screenInset, cabinet.Y+headHeight-screenCorner, side, side)
}

// drawBody stretches a body sprite over r, in three columns and five rows.
func drawBody(c *canvas.Canvas, s canvas.Sprite, r canvas.Rect, tint canvas.Color) {
	fromWidths := [...]float32{sideWidth, s.W - 2*sideWidth, sideWidth}
	toWidths := [...]float32{sideWidth, r.W - 2*sideWidth, sideWidth}
	screen := monitorOf(r).H - 2*screenCorner
	base := r.H - headHeight - screen - waistHeight - footHeight
	fromHeights := [...]float32{headHeight, stretchRows, waistHeight, stretchRows, footHeight}
	toHeights := [...]float32{headHeight, screen, waistHeight, base, footHeight}
	source := rect(0, 0, s.W, s.H)
	for j := range fromHeights {
		fromRow, toRow := source.CutTop(fromHeights[j]), r.CutTop(toHeights[j])
		for i := range fromWidths {
			from := fromRow.CutLeft(fromWidths[i])
			c.Stretch(s.Part(from.X, from.Y, from.W, from.H), toRow.CutLeft(toWidths[i]), tint)
		}
	}
}

func (h *Hall) marquee(c *canvas.Canvas, face canvas.Rect, cab Cabinet) {
	ink := paints[cab.Ramp].ink
	c.Text(cab.Title, whole(face.MidX()), face.Y+1, canvas.Style{Color: ink, Align: canvas.Middle})
	spark := h.sheet.Sprite("spark")
	if margin := whole((face.W - c.Font.Width(cab.Title)) / 2); margin >= 2*spark.W+4 {
		inset := whole((margin-spark.W)/2) + 1
		c.Tinted(spark, face.X+inset, face.Y+4, ink.Alpha(0.55))
		c.Tinted(spark, face.Right()-inset-spark.W, face.Y+4, ink.Alpha(0.55))
	}
}

func (h *Hall) deck(c *canvas.Canvas, r canvas.Rect, twoSeats bool, cab Cabinet, tick int) {
	const waggleTicks, controlsWidth = 22, 34
	stick := h.sheet.Sprite("stick")
	if cab.Focused {
		stick = h.sheet.Frames("stick").Loop(tick / waggleTicks)
	}
	seats := 1
	if twoSeats {
		seats = 2
	}
	width := r.W / float32(seats)
	for range seats {
		x := whole(r.CutLeft(width).MidX() - controlsWidth/2)
		c.Sprite(stick, x, r.Y)
		c.Sprite(h.sheet.Sprite("buttons"), x+15, r.Y+5)
	}
}

func (h *Hall) base(c *canvas.Canvas, r canvas.Rect, ramp Ramp) {
	door, cashbox, decal := h.sheet.Sprite("door"), h.sheet.Sprite("cashbox"), h.sheet.Sprite(paints[ramp].decal)
	height := door.H
	if r.H >= door.H+cashbox.H+2 {
		height += cashbox.H
	}
	at := r.Center(door.W, height)
	c.Sprite(door, at.X, at.Y)
	if height > door.H {
		c.Sprite(cashbox, at.X, at.Y+door.H)
	}
	left := r.CutLeft(at.X-r.X).Center(decal.W, decal.H)
	right := r.CutRight(r.Right()-at.Right()).Center(decal.W, decal.H)
	c.Sprite(decal, left.X, left.Y)
	c.Sprite(decal, right.X, right.Y)
}
