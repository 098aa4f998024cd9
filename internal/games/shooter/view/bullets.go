package view

import (
	"math"

	"gamebox/internal/canvas"
	"gamebox/internal/games/shooter"
)

const poseTicks = 5

// Bullet draws one bullet. Its place and velocity are in the units of a state.
func (a *Art) Bullet(c *canvas.Canvas, look shooter.Look, x, y, vx, vy int32, tick int) {
	b, pose := &a.bullets[look%shooter.Looks], tick/poseTicks
	if b.pointed {
		pose = heading(vx, vy)
	}
	at := At(x, y)
	c.Moving(&b.poses[uint(pose)%poses], at.X, at.Y, canvas.White)
}

// quarter holds the pose nearest to a heading between up and right, by the share of |vx| in |vx|+|vy|.
var quarter = func() (table [65]uint8) {
	last := len(table) - 1
	for i := range table {
		table[i] = uint8(math.Round(math.Atan2(float64(i), float64(last-i)) / (2 * math.Pi) * poses))
	}
	return table
}()

// heading is the pose for a velocity. A bullet at rest points down.
func heading(vx, vy int32) int {
	across, along := float32(math.Abs(float64(vx))), float32(math.Abs(float64(vy)))
	pose := int(quarter[int(across/(across+along+1)*float32(len(quarter)-1)+0.5)])
	if vy >= 0 {
		pose = poses/2 - pose
	}
	if vx < 0 {
		pose = (poses - pose) % poses
	}
	return pose
}
