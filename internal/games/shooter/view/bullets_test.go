package view

import (
	"math"
	"testing"

	"gamebox/internal/canvas"
	"gamebox/internal/games/shooter"
)

func TestPointedBulletsFaceTheWayThatTheyFly(t *testing.T) {
	for pose := range poses {
		for _, speed := range []float64{shooter.Pixel / 8, math.MaxInt32} {
			sin, cos := math.Sincos(2 * math.Pi * float64(pose) / poses)
			if got := heading(int32(sin*speed), int32(-cos*speed)); got != pose {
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
		art.Bullet(c, look, 16*shooter.Pixel, 16*shooter.Pixel, shooter.Pixel, 0, 0)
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
