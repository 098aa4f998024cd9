package view

import (
	"embed"

	"gamebox/internal/canvas"
	"gamebox/internal/games/shooter"
)

//go:embed art/*.txt
var artFiles embed.FS

// poses is how many headings a pointed bullet has. A round one has as many steps of its animation.
const poses = 32

// Art is the sprites of bullets, and of what surrounds them.
type Art struct {
	bullets [shooter.Looks]bulletArt

	hitBox, focus  canvas.Frames
	graze, sparkle canvas.Frames
}

type bulletArt struct {
	poses   [poses]canvas.Sprite // clockwise from up, if it is pointed
	pointed bool
	orb     bool
}

var colours = [shooter.Colours]canvas.Color{
	shooter.Pink: canvas.Pink[2], shooter.Red: canvas.Red[4], shooter.Gold: canvas.Gold[2],
	shooter.Green: canvas.Green[4], shooter.Blue: canvas.Blue[3], shooter.Violet: canvas.Violet[3],
}

// LoadArt puts the sprites in an atlas, if they are not there yet.
func LoadArt(atlas *canvas.Atlas) *Art {
	sheet := atlas.Load(artFiles)
	a := &Art{
		hitBox: sheet.Frames("hit-box"), focus: sheet.Frames("focus"),
		graze: sheet.Frames("graze"), sparkle: sheet.Frames("sparkle"),
	}
	for look := range shooter.Looks {
		frames, b := sheet.Frames(look.String()), &a.bullets[look]
		b.pointed, b.orb = len(frames) == poses/2+1, look.Shape() == shooter.Orb
		for pose := range poses {
			if b.poses[pose] = frames.Loop(pose); b.pointed && pose > poses/2 {
				b.poses[pose] = frames[poses-pose].Flipped()
			}
		}
	}
	return a
}

// Sprite is a picture of a look, for a legend. A pointed one flies up and to the right.
func (a *Art) Sprite(look shooter.Look) canvas.Sprite { return a.bullets[look].poses[poses/8] }

// Glow is the colour of the light that a look gives off.
func Glow(look shooter.Look) canvas.Color { return colours[look.Colour()] }
