package hall

import "gamebox/internal/canvas"

const (
	twinkleTicks = 200
	garlandRoom  = 20 // under a lower ceiling the bulbs would tangle with the signs
)

// The tints that put things in shadow.
var (
	dusk = canvas.Color{R: 0xb8, G: 0xb0, B: 0xd8, A: 0xff}
	dark = canvas.Color{R: 0x68, G: 0x68, B: 0x90, A: 0xff}
)

// Room draws everything behind the cabinets, and fills the whole area that l was arranged for.
func (h *Hall) Room(c *canvas.Canvas, l Layout, tick int) {
	defer c.Restore(c.Save())
	c.Clip(l.area)
	for i, s := range l.storeys {
		carpet := s.floor
		if i == len(l.storeys)-1 {
			carpet.H = l.area.Bottom() - carpet.Y
		}
		h.shell(c, s.wall, carpet, canvas.White)
		if i > 0 || l.logo.Y >= s.wall.Y+garlandRoom {
			h.garlands(c, s.wall, tick)
		}
		h.furnish(c, s, i, tick)
	}
	for i, gallery := range l.galleries {
		h.hang(c, gallery, hangings[i%len(hangings)], tick, canvas.White)
	}
	h.logo(c, l.logo, l.lettering, tick)
	c.Fill(l.Footer, canvas.Night[0].Alpha(0.72))
	c.Fill(rect(l.Footer.X, l.Footer.Y, l.Footer.W, 1), canvas.Violet[1])
}

// Backdrop fills area with the hall after closing time: dark and still, for behind menus.
func (h *Hall) Backdrop(c *canvas.Canvas, area canvas.Rect) {
	defer c.Restore(c.Save())
	c.Clip(area)
	carpet := area.CutBottom(whole(area.H / 9))
	h.shell(c, area, carpet, dark)
	h.repeat(c, "garland", area, area.Y+beamHeight-1, dusk)
	area.CutTop(landingHeight)
	area.CutBottom(h.sheet.Sprite("wainscot").H)
	rows := max(whole(area.H/(2*galleryHeight)), 1)
	height := whole(area.H / rows)
	for i := range int(rows) {
		h.hang(c, area.CutTop(height), quietHangings[i%len(quietHangings)], 0, dark)
	}
	plant := h.sheet.Sprite("plant")
	c.Tinted(plant, area.X+6, carpet.Y+floorBehind-plant.H, dark)
	c.Tinted(plant, area.Right()-6-plant.W, carpet.Y+floorBehind-plant.H, dark)
}

// shell draws a bare storey.
func (h *Hall) shell(c *canvas.Canvas, wall, carpet canvas.Rect, tint canvas.Color) {
	wainscot := wall.CutBottom(h.sheet.Sprite("wainscot").H)
	c.Tile(h.sheet.Sprite("bricks"), wall, tint)
	h.repeat(c, "wainscot", wall, wainscot.Y, tint)
	h.repeat(c, "beam", wall, wall.Y, tint)
	c.Tile(h.sheet.Sprite("carpet"), carpet, tint)
	for _, depth := range [...]float32{4, 10} {
		c.Fill(rect(wall.X, wall.Y+beamHeight, wall.W, depth), canvas.Night[0].Alpha(0.3))
		c.Fill(rect(carpet.X, carpet.Y, carpet.W, depth), canvas.Night[0].Alpha(0.35))
	}
}

func (h *Hall) garlands(c *canvas.Canvas, wall canvas.Rect, tick int) {
	y := wall.Y + beamHeight - 1
	for i, glow := range h.sheet.Frames("garland-glow") {
		brightness := 0.12 + 0.2*swell(tick+i*twinkleTicks/2, twinkleTicks)
		c.Tile(glow, rect(wall.X, y, wall.W, glow.H), canvas.White.Alpha(brightness))
	}
	h.repeat(c, "garland", wall, y, canvas.White)
}

// repeat runs a sprite along the wall, with its top at y.
func (h *Hall) repeat(c *canvas.Canvas, name string, wall canvas.Rect, y float32, tint canvas.Color) {
	s := h.sheet.Sprite(name)
	c.Tile(s, rect(wall.X, y, wall.W, s.H), tint)
}
