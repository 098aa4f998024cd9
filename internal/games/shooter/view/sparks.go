package view

import (
	"math"

	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/shooter"
)

const (
	grazeSparks, grazeTicks, grazeSpeed = 4, 9, 2.6
	sparkleTicks                        = 24
)

// HitBox marks the spot on a ship that can be hit.
func (a *Art) HitBox(c *canvas.Canvas, at effects.Point, tick int) {
	sprite := a.hitBox.Loop(tick / 12)
	c.Moving(&sprite, at.X, at.Y, canvas.White)
}

// Focus is a turning sight around a hit box, for a ship that has slowed to thread a gap.
func (a *Art) Focus(c *canvas.Canvas, at effects.Point, tick int, tint canvas.Color) {
	sprite := a.focus.Loop(tick / 3)
	c.Moving(&sprite, at.X, at.Y, tint)
}

// Graze strikes sparks where a bullet brushes a ship.
func (a *Art) Graze(layer *effects.Layer, ship, bullet effects.Point) {
	away := bullet.Minus(ship)
	layer.Spray(effects.Particle{
		Frames: a.graze, At: ship.Toward(bullet, 0.7), Speed: away.Times(grazeSpeed / max(away.Length(), 1)),
		Ticks: grazeTicks, Drag: effects.DebrisDrag, Tint: canvas.Blue[4],
	}, grazeSparks, grazeSpeed)
}

// Sparkle is what a cleared bullet turns into.
func (a *Art) Sparkle(layer *effects.Layer, at effects.Point, look shooter.Look) {
	layer.Emit(effects.Particle{
		Frames: a.sparkle, At: at, Speed: effects.Pt(layer.Within(0.3), -0.5),
		Ticks: sparkleTicks + layer.Random.Below(sparkleTicks/2), Tint: Glow(look),
	})
}

// Ring draws a circle so many pixels thick, such as the front of a blast.
func Ring(c *canvas.Canvas, middle effects.Point, radius, thickness float32, color canvas.Color) {
	// Whole rows of pixels never overlap, so a translucent ring is even.
	const row = 2
	half := func(r, y float32) float32 { return effects.Floor(float32(math.Sqrt(float64(max(r*r-y*y, 0))))) }
	for y := -row * effects.Floor(radius/row+1); y < radius; y += row {
		outer, inner := half(radius, y+row/2), half(max(radius-thickness, 0), y+row/2)
		c.Fill(canvas.Rect{X: middle.X - outer, Y: middle.Y + y, W: outer - inner, H: row}, color)
		c.Fill(canvas.Rect{X: middle.X + inner, Y: middle.Y + y, W: outer - inner, H: row}, color)
	}
}
