package shooter

import "gamebox/internal/bulletml"

// The bullet pool counts in finer units than the rest of a game.
const finer = bulletml.One / Pixel

// Fine converts a length to the pool's units.
func Fine(units int32) bulletml.Fixed { return bulletml.Fixed(units) * finer }

// Vec converts a place or a velocity to the pool's units.
func Vec(x, y int32) bulletml.Vec { return bulletml.Vec{X: Fine(x), Y: Fine(y)} }

// Units is the reverse of Vec. What is absurdly far or fast stays so, and does not wrap round.
func Units(v bulletml.Vec) (x, y int32) {
	const most = 8192 * Pixel
	return int32(min(max(v.X/finer, -most), most)), int32(min(max(v.Y/finer, -most), most))
}

// Fine converts a box to the pool's units.
func (b Box) Fine() bulletml.Box {
	return bulletml.Box{Min: Vec(b.Left, b.Top), Max: Vec(b.Right, b.Bottom)}
}

// Radii is the radius of each Look, for a pool's Config.
func Radii() []bulletml.Fixed {
	radii := make([]bulletml.Fixed, Looks)
	for look := range Looks {
		radii[look] = Fine(look.Radius())
	}
	return radii
}

// ThreatOf is a bullet as a planner sees it.
func ThreatOf(b *bulletml.Bullet) Threat {
	t := Threat{Radius: Look(b.Look).Radius()}
	t.X, t.Y = Units(b.Pos)
	t.VX, t.VY = Units(b.Vel)
	return t
}
