package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/artillery"
)

// Distances are in pixels of the map.
const (
	// Up close, at least this much is in sight.
	leastWidth, leastHeight = 380, 230

	sideMargin, seaMargin = 40, 22 // how far the camera goes past the map's sides, and under the water
	highestSky            = -160

	// The share of the way to its goal that the camera goes in a tick.
	cameraEase, chaseEase, zoomEase = 0.08, 0.16, 0.18
)

// camera is which part of the map is in sight.
type camera struct {
	at     point // the middle
	size   point // of what it shows up close, as last drawn
	placed bool

	subject point // what it last followed
	looking bool  // the player has taken it elsewhere, to lookAt
	lookAt  point

	wide    bool    // the player asked for the whole map
	widened float32 // how far it has zoomed out to that, from 0 to 1
}

func (c *camera) follow(s *artillery.State) {
	wide, ease := float32(0), float32(cameraEase)
	if c.wide {
		wide = 1
	}
	if c.widened += (wide - c.widened) * zoomEase; max(c.widened-wide, wide-c.widened) < 0.004 {
		c.widened = wide
	}
	if s.Phase == artillery.Flying || c.looking {
		ease = chaseEase
	}
	if goal := c.goal(s); goal.Minus(c.at).Length() > 1 {
		c.at = c.at.Toward(goal, ease)
	}
}

// resize tells the camera how much it shows. The first time, it goes straight to its place.
func (c *camera) resize(s *artillery.State, size point) {
	if c.size = size; !c.placed {
		c.subject = middleOf(s.Active())
		c.at, c.placed = c.goal(s), true
	}
}

func (c *camera) look(s *artillery.State, at point) {
	c.looking, c.wide, c.lookAt = true, false, confine(s, at, c.size)
}

func (c *camera) goal(s *artillery.State) point {
	switch s.Phase {
	case artillery.Flying:
		if at, flying := leadingShell(s); flying {
			c.subject = at
		}
	case artillery.Settling:
		for seat := range s.Seats {
			if f := &s.Fighters[seat]; f.Fate == artillery.Alive && f.Airborne {
				c.subject = c.keepInSight(c.subject, middleOf(f))
			}
		}
	case artillery.Ending, artillery.Finished:
		if seat := champion(s); seat >= 0 {
			c.subject = middleOf(&s.Fighters[seat]).Minus(effects.Pt(0, c.size.Y/6))
		}
	default:
		own := middleOf(s.Active())
		c.subject = c.keepInSight(own.Toward(nearestRival(s), 0.5).Minus(effects.Pt(0, c.size.Y/8)), own)
	}
	if c.looking {
		return c.lookAt
	}
	return confine(s, c.subject, c.size)
}

// keepInSight moves the middle of a view as little as will leave a point well inside it.
func (c *camera) keepInSight(middle, p point) point {
	across, down := max(c.size.X/2-min(c.size.X/5, 64), 0), c.size.Y*0.28
	return effects.Pt(effects.Clamp(middle.X, p.X-across, p.X+across), effects.Clamp(middle.Y, p.Y-down, p.Y+down))
}

// confine keeps a view of some size over the map.
func confine(s *artillery.State, middle, size point) point {
	half := float32(s.Map.Width()) / 2
	reach := max(half+sideMargin-size.X/2, 0)
	lowest := float32(s.Map.Water()+seaMargin) - size.Y/2
	return effects.Pt(effects.Clamp(middle.X, half-reach, half+reach), min(max(middle.Y, highestSky+size.Y/2), lowest))
}

// leadingShell is a little ahead of the oldest shell in the air.
func leadingShell(s *artillery.State) (at point, flying bool) {
	const leadTicks = 8
	oldest := int16(-1)
	for i := range s.Shells {
		if shell := &s.Shells[i]; shell.Flying && shell.Ticks > oldest {
			at, oldest = finePoint(shell.X+leadTicks*shell.VX, shell.Y+leadTicks*shell.VY), shell.Ticks
		}
	}
	return at, oldest >= 0
}

func middleOf(f *artillery.Fighter) point {
	return finePoint(f.X, f.Y).Minus(effects.Pt(0, artillery.BodyHeight/2))
}

func nearestRival(s *artillery.State) point {
	own := middleOf(s.Active())
	nearest, distance := own, float32(1<<20)
	for seat := range s.Seats {
		at := middleOf(&s.Fighters[seat])
		rival := s.Fighters[seat].Fate == artillery.Alive && s.Team(seat) != s.Team(int(s.Turn))
		if d := at.Minus(own).Length(); rival && d < distance {
			nearest, distance = at, d
		}
	}
	return nearest
}

// champion is a winner who is still standing, or -1.
func champion(s *artillery.State) int {
	for seat := range s.Seats {
		if s.Team(seat) == int(s.Winner) && s.Fighters[seat].Fate == artillery.Alive {
			return seat
		}
	}
	return -1
}

// lens maps between the map and the screen.
type lens struct {
	origin point   // where the map's top left corner is on the screen
	zoom   float32 // units to a pixel of the map
}

func (l lens) toScreen(p point) point { return l.origin.Plus(p.Times(l.zoom)) }
func (l lens) toMap(p point) point    { return p.Minus(l.origin).Times(1 / l.zoom) }

// sees is the part of the map behind a rectangle of the screen.
func (l lens) sees(r canvas.Rect) canvas.Rect {
	corner := l.toMap(effects.Pt(r.X, r.Y))
	return canvas.Rect{X: corner.X, Y: corner.Y, W: r.W / l.zoom, H: r.H / l.zoom}
}

// centred is the lens that puts a place on the map in the middle of r.
func centred(at point, r canvas.Rect, zoom float32) lens {
	return lens{effects.Pt(r.MidX(), r.MidY()).Minus(at.Times(zoom)), zoom}
}

// closeZoom is the largest zoom at which enough is in sight, and each pixel is a whole number of the device's.
func closeZoom(stage canvas.Rect, scale float32) float32 {
	return max(effects.Floor(min(stage.W/leastWidth, stage.H/leastHeight)*scale), 1) / scale
}

// lens frames a stage, from up close or from as far as shows the whole map.
func (c *camera) lens(s *artillery.State, stage canvas.Rect, zoom float32) lens {
	c.resize(s, effects.Pt(stage.W, stage.H).Times(1/zoom))
	size := pointAt(s.Map.Width()+sideMargin, s.Map.Height()+seaMargin)
	far := min(stage.W/size.X, stage.H/size.Y, zoom)
	whole := confine(s, size, effects.Pt(stage.W, stage.H).Times(1/far))
	whole.X = float32(s.Map.Width()) / 2
	return centred(c.at.Toward(whole, c.widened), stage, zoom+(far-zoom)*c.widened)
}
