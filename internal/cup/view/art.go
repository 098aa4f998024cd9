package view

import (
	"embed"

	"gamebox/internal/avatar"
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/sim"
)

//go:embed art/*.txt
var artFiles embed.FS

// mascots give each seat an avatar, and a ramp of three tones.
var mascots = [sim.MaxSeats]struct {
	avatar string
	ramp   []canvas.Color
}{{"fox", canvas.Gold[1:]}, {"panda", canvas.Green[2:]}, {"penguin", canvas.Blue[2:]}, {"rabbit", canvas.Violet[1:]}}

// art is every sprite, looked up once.
type art struct {
	effects *effects.Art

	paper, plate, goldPlate     canvas.Sprite
	trophy, crown, ready, clock canvas.Sprite
	bunting                     canvas.Frames

	faces, balloons [sim.MaxSeats]canvas.Sprite
	steps, medals   [sim.MaxSeats + 1]canvas.Sprite // by place; 0 is none
}

func loadArt(atlas *canvas.Atlas) *art {
	sheet := atlas.Load(artFiles)
	one := sheet.Sprite
	a := &art{
		effects: effects.LoadArt(atlas), bunting: sheet.Frames("bunting"),
		paper: one("paper"), plate: one("plate"), goldPlate: one("plate-gold"),
		trophy: one("trophy"), crown: one("crown"), ready: one("ready"), clock: one("clock"),
		balloons: [...]canvas.Sprite{
			one("balloon-red"), one("balloon-blue"), one("balloon-gold"), one("balloon-green"),
		},
		steps: [...]canvas.Sprite{1: one("step-gold"), one("step"), one("step-bronze"), one("step-plain")},
		medals: [...]canvas.Sprite{
			one("medal-empty"), one("medal-gold"), one("medal-silver"), one("medal-bronze"), one("medal-plain"),
		},
	}
	for seat, mascot := range mascots {
		a.faces[seat] = avatar.Named(atlas, mascot.avatar)
	}
	return a
}
