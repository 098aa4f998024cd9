package hall

import "gamebox/internal/canvas"

// lettering is one size of the logo. Its width and height include the board.
type lettering struct {
	sprite        string
	zoom          float32
	width, height float32
}

// letterings run from largest to smallest.
var letterings = [...]lettering{
	{"logo-large", 2, 760, 160},
	{"logo-small", 2, 524, 108},
	{"logo-large", 1, 380, 80},
	{"logo-small", 1, 262, 54},
}

const (
	boardCorner     = 12
	rippleTicks     = 300 // between ripples through the logo
	letterLagTicks  = 5
	letterJumpTicks = 24
)

func (h *Hall) logo(c *canvas.Canvas, r canvas.Rect, size lettering, tick int) {
	shine(c, h.sheet.Sprite("glow"), r.Inset(-r.H, -r.H*0.6), canvas.Pink[1].Alpha(0.07))
	defer c.Restore(c.Save())
	c.Move(r.X, r.Y)
	c.Zoom(size.zoom)
	board := rect(0, 0, r.W/size.zoom, r.H/size.zoom)
	c.Panel(h.sheet.Sprite("board"), board, boardCorner, canvas.White)

	letters := h.sheet.Frames(size.sprite)
	var width float32
	for _, letter := range letters {
		width += letter.W
	}
	word := board.Center(width, letters[0].H)
	for i, letter := range letters {
		var jump float32
		if age := tick%rippleTicks - i*letterLagTicks; age > 0 && age < letterJumpTicks {
			jump = canvas.Round(3 * swell(age, letterJumpTicks))
		}
		c.Sprite(letter, word.CutLeft(letter.W).X, word.Y-jump)
	}
}
