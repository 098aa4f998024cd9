package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/tank"
	"gamebox/internal/sim"
)

const (
	demoSpan   = 140  // about how many pixels of the art a demo shows across
	cameraEase = 0.05 // the share of the way to its target that the camera goes in a tick
	cameraLead = 32   // the furthest that it looks from the player toward an enemy
)

// camera is the middle of what a demo shows.
type camera struct {
	at     point
	placed bool
}

func (c *camera) follow(s *tank.State) {
	if !c.placed || s.Phase == tank.Curtain {
		c.at, c.placed = action(s), true
	}
	c.at = c.at.Toward(action(s), cameraEase)
}

// action is a point by the first player on the field, on the side of the nearest enemy.
func action(s *tank.State) point {
	for seat := range s.Seats {
		player := &s.Tanks[seat]
		if player.Life == tank.Absent || s.BaseDown {
			continue
		}
		at := pointAt(player.Centre())
		target, nearest := at, int16(2*tank.FieldSize)
		for slot := tank.FirstEnemy; slot < tank.Slots; slot++ {
			t := &s.Tanks[slot]
			distance := max(sim.Abs(t.X-player.X), sim.Abs(t.Y-player.Y), 1)
			if t.Life != tank.Absent && distance < nearest {
				target, nearest = pointAt(t.Centre()), distance
			}
		}
		return at.Toward(target, min(0.5, cameraLead/(float32(nearest)*artScale)))
	}
	if s.Versus && !s.BaseStands(tank.Blue) {
		return baseCentre(s.BaseOf(tank.Blue))
	}
	return baseCentre(s.Stage().Base)
}

// DrawDemo implements cabinet.View.
func (v *view) DrawDemo(c *canvas.Canvas, state sim.State, area canvas.Rect) {
	p := v.painter(c, state.(*tank.State), &effects.DemoFrame)
	at := v.camera.at
	if !v.camera.placed {
		at = action(p.state)
	}
	zoom := max(canvas.Round(max(area.W, area.H)*c.Scale()/demoSpan), 1) / c.Scale()
	w, h := area.W/zoom, area.H/zoom
	defer c.Restore(c.Save())
	p.Enter(area, zoom)
	c.Move(-min(max(at.X-w/2, 0), fieldSize-w), -min(max(at.Y-h/2, 0), fieldSize-h))
	p.field()
}
