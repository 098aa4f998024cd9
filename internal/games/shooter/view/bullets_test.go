package view

import (
	"math"
	"testing"

	"gamebox/internal/bulletml"
	"gamebox/internal/canvas"
	"gamebox/internal/games/shooter"
)

func TestPointedBulletsFaceTheWayThatTheyFly(t *testing.T) {
	for pose := range poses {
		for _, speed := range []float64{float64(bulletml.One / 8), float64(10000 * bulletml.One)} {
			sin, cos := math.Sincos(2 * math.Pi * float64(pose) / poses)
			velocity := bulletml.Vec{X: bulletml.Fixed(sin * speed), Y: bulletml.Fixed(-cos * speed)}
			if got := heading(velocity); got != pose {
				t.Errorf("heading %d at speed %v is drawn as %d", pose, speed, got)
			}
		}
	}
}

func TestEveryLookIsItsOwnWithAWhiteHeartAndADarkRim(t *testing.T) {
	c := canvas.New(nil)
	art, seen := LoadArt(c.Atlas), map[string]shooter.Look{}
	for look := range shooter.Looks {
		c.Begin(32, 32)
		c.Fill(canvas.Rect{W: 32, H: 32}, canvas.Olive[2])
		art.Bullet(c, &bulletml.Bullet{Pos: at(16, 16), Vel: at(1, 0), Look: bulletml.Look(look)}, 0)
		picture, count := c.Render(), map[canvas.Color]int32{}
		for i := 0; i < len(picture.Pix); i += 4 {
			count[canvas.Color{R: picture.Pix[i], G: picture.Pix[i+1], B: picture.Pix[i+2], A: 0xff}]++
		}
		inside := shooter.ShapeSizes[look.Shape()].Length - 2
		if count[canvas.White] < 5 || count[canvas.Night[0]] < 2*inside {
			t.Errorf("%v has %d white pixels and %d dark", look, count[canvas.White], count[canvas.Night[0]])
		}
		if twin, found := seen[string(picture.Pix)]; found {
			t.Errorf("%v looks like %v", look, twin)
		}
		seen[string(picture.Pix)] = look
	}
}

func at(x, y int) bulletml.Vec { return bulletml.Vec{X: bulletml.Int(x), Y: bulletml.Int(y)} }

func TestAPoolIsAQuadABulletFromOneBitmapWithOrbsBeneath(t *testing.T) {
	const count = 10_000
	c, field := canvas.New(nil), bulletml.NewField(bulletml.Config{})
	for i := range count {
		field.Add(bulletml.Bullet{Pos: at(20+i%100, 20+i/100), Look: bulletml.Look(i % int(shooter.Looks))})
	}
	c.Begin(200, 200)
	LoadArt(c.Atlas).Pool(c, field, 0)
	quads := c.Quads()
	if len(quads) != count {
		t.Fatalf("%d quads", len(quads))
	}
	isOrb := func(q canvas.Quad) bool { return int32(q.X1-q.X0) == shooter.ShapeSizes[shooter.Orb].Width }
	for i, q := range quads[1:] {
		if q.Bitmap != quads[0].Bitmap || isOrb(q) && !isOrb(quads[i]) {
			t.Fatalf("%+v follows %+v", q, quads[i])
		}
	}
}
