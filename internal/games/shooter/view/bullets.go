package view

import (
	"math"

	"gamebox/internal/bulletml"
	"gamebox/internal/canvas"
	"gamebox/internal/games/shooter"
)

const poseTicks = 5

// Pool draws every bullet of a field whose looks are shooter.Looks. Tick turns and pulses the round ones.
func (a *Art) Pool(c *canvas.Canvas, field *bulletml.Field, tick int) {
	bullets := field.Bullets()
	// Orbs go beneath, where they hide nothing.
	for _, orbs := range [...]bool{true, false} {
		for i := range bullets {
			if b := &bullets[i]; a.bullets[shooter.Look(b.Look)%shooter.Looks].orb == orbs {
				a.Bullet(c, b, tick)
			}
		}
	}
}

// Bullet draws one bullet.
func (a *Art) Bullet(c *canvas.Canvas, b *bulletml.Bullet, tick int) {
	art, pose := &a.bullets[shooter.Look(b.Look)%shooter.Looks], (tick-int(b.Born))/poseTicks
	if art.pointed {
		pose = heading(b.Vel)
	}
	const pixel = 1 / float32(bulletml.One)
	c.Moving(&art.poses[uint(pose)%poses], float32(b.Pos.X)*pixel, float32(b.Pos.Y)*pixel, canvas.White)
}

// quarter holds the pose nearest to a heading between up and right, by the share of |x| in |x|+|y|.
var quarter = func() (table [65]uint8) {
	last := len(table) - 1
	for i := range table {
		table[i] = uint8(math.Round(math.Atan2(float64(i), float64(last-i)) / (2 * math.Pi) * poses))
	}
	return table
}()

// heading is the pose for a velocity. A bullet at rest points down.
func heading(velocity bulletml.Vec) int {
	across, along := float32(math.Abs(float64(velocity.X))), float32(math.Abs(float64(velocity.Y)))
	pose := int(quarter[int(across/(across+along+1)*float32(len(quarter)-1)+0.5)])
	if velocity.Y >= 0 {
		pose = poses/2 - pose
	}
	if velocity.X < 0 {
		pose = (poses - pose) % poses
	}
	return pose
}
