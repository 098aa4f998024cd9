package hall

import (
	"strings"

	"gamebox/internal/canvas"
)

const (
	hangingGap  = 8
	humTicks    = 260 // a neon sign's haze swells this slowly
	breathTicks = 70
)

// hangings lists what goes in each gallery. A short gallery takes only the first few.
var hangings = [...][]string{
	{"poster-rocket", "neon-planet", "neon-bolt", "skyline", "poster-castle", "neon-heart"},
	{"poster-monster", "neon-stick", "poster-race", "neon-star", "shelf", "neon-cherry"},
	{
		"poster-race", "neon-cherry", "window", "neon-star", "poster-castle", "shelf", "neon-heart",
		"poster-rocket", "skyline", "neon-bolt", "poster-monster", "neon-planet",
	},
	{
		"neon-bolt", "poster-monster", "shelf", "neon-planet", "poster-rocket", "skyline", "neon-stick",
		"poster-castle", "neon-cherry", "poster-race", "neon-star",
	},
}

var quietHangings = [...][]string{
	{"poster-rocket", "window", "shelf", "skyline", "poster-monster"},
	{"poster-castle", "skyline", "poster-race"},
	{"poster-monster", "shelf", "poster-rocket"},
}

// What stands left and right of a row of cabinets, from the row outward, as far as there is room.
var (
	leftWing  = []string{"claw", "plant", "gumballs", "stool"}
	rightWing = []string{"gumballs", "plant", "claw", "plant"}
)

// loose is what lies about on each storey's carpet, at a fraction of its width and of its spare depth.
var loose = [...][]struct {
	name          string
	across, depth float32
}{
	{{"stool", 0.16, 0.3}, {"cat", 0.69, 0.6}, {"stool", 0.85, 0.2}},
	{{"stool", 0.33, 0.3}, {"plant", 0.07, 0.8}, {"plant", 0.93, 0.8}},
}

// hang spreads along a gallery as many of the named things as fit.
func (h *Hall) hang(c *canvas.Canvas, gallery canvas.Rect, names []string, tick int, tint canvas.Color) {
	free, count := gallery.W, 0
	for _, name := range names {
		width := h.sheet.Sprite(name).W
		if free-width < float32(count+2)*hangingGap {
			break
		}
		free -= width
		count++
	}
	gap := whole(free / float32(count+1))
	for i, name := range names[:count] {
		frames := h.sheet.Frames(name)
		gallery.CutLeft(gap)
		r := gallery.CutLeft(frames[0].W).Center(frames[0].W, frames[0].H)
		if strings.HasPrefix(name, "neon-") {
			c.Tinted(frames[0], r.X, r.Y, tint.Alpha(0.2+0.1*swell(tick+i*humTicks/3, humTicks)))
		} else {
			c.Tinted(frames[0], r.X+2, r.Y+2, canvas.Night[0].Alpha(0.5))
		}
		c.Tinted(frames[len(frames)-1], r.X, r.Y, tint)
	}
}

// furnish fills the floor that the cabinets leave free.
func (h *Hall) furnish(c *canvas.Canvas, s storey, level, tick int) {
	h.wing(c, leftWing, s.row.X, s.floor.X, s.row.Bottom())
	h.wing(c, rightWing, s.row.Right(), s.floor.Right(), s.row.Bottom())
	for _, thing := range loose[level] {
		sprite := h.sheet.Frames(thing.name).Loop(tick / breathTicks)
		if spare := s.floor.Bottom() - s.row.Bottom() - sprite.H; spare >= 2 {
			h.stand(c, sprite, s.floor.X+s.floor.W*thing.across, s.row.Bottom()+sprite.H+whole(spare*thing.depth))
		}
	}
}

// wing stands things side by side from one x toward another, passing over those too wide for what is left.
func (h *Hall) wing(c *canvas.Canvas, names []string, from, to, feet float32) {
	direction := float32(1)
	if to < from {
		direction = -1
	}
	for _, name := range names {
		sprite := h.sheet.Sprite(name)
		if step := sprite.W + hangingGap; step <= (to-from)*direction {
			h.stand(c, sprite, from+direction*(step-sprite.W/2), feet-4)
			from += direction * step
		}
	}
}

func (h *Hall) stand(c *canvas.Canvas, s canvas.Sprite, midX, feet float32) {
	x := whole(midX - s.W/2)
	c.Stretch(h.sheet.Sprite("pool"), rect(x-1, feet-5, s.W+4, 8), canvas.Night[0].Alpha(0.5))
	c.Sprite(s, x, feet-s.H)
}
