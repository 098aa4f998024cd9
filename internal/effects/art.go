package effects

import (
	"embed"

	"gamebox/internal/canvas"
)

//go:embed art/*.txt
var artFiles embed.FS

// Art is the sprites that games share.
type Art struct {
	Blast, Burst canvas.Frames // a large explosion and a small one
	Spark, Smoke canvas.Frames

	// Debris. Chip is white to grey, so it takes a tint.
	Chip, BrickChip, Ember canvas.Frames

	Scorch  canvas.Sprite // left on the ground by a blast
	Dizzy   canvas.Sprite // a little star
	Pointer canvas.Sprite // a white arrowhead that points down
}

// LoadArt puts the shared sprites in an atlas, if they are not there yet.
func LoadArt(atlas *canvas.Atlas) *Art {
	sheet := atlas.Load(artFiles)
	one, all := sheet.Sprite, sheet.Frames
	return &Art{
		Blast: all("blast"), Burst: all("burst"), Spark: all("spark"), Smoke: all("smoke"),
		Chip: all("steel-chip"), BrickChip: all("brick-chip"), Ember: all("ember"),
		Scorch: one("scorch"), Dizzy: one("dizzy"), Pointer: one("pointer"),
	}
}
