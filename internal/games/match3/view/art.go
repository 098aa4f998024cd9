package view

import (
	"embed"

	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

//go:embed art/*.txt
var artFiles embed.FS

// cast is who each kind is. The last is the rainbow, which has no kind.
var cast = [grid.Kinds + 1]struct {
	name  string
	color canvas.Color
}{
	grid.Red: {"berry", canvas.Red[3]}, grid.Yellow: {"star", canvas.Gold[2]}, grid.Green: {"frog", canvas.Green[3]},
	grid.Blue: {"drop", canvas.Blue[3]}, grid.Purple: {"octo", canvas.Violet[3]}, grid.Orange: {"fox", canvas.Gold[1]},
	grid.White: {"bunny", canvas.Steel[3]}, grid.NoKind: {"rainbow", canvas.Pink[3]},
}

// sides is how each seat looks in a race. Partners share their team's colours.
var sides = [sim.MaxSeats]struct {
	mark        locale.Text
	runner      grid.Kind
	dark, light canvas.Color
}{
	{locale.T("1P", "1P"), grid.Yellow, canvas.Gold[0], canvas.Gold[2]},
	{locale.T("2P", "2P"), grid.Green, canvas.Green[1], canvas.Green[3]},
	{locale.T("3P", "3P"), grid.Blue, canvas.Blue[1], canvas.Blue[3]},
	{locale.T("4P", "4P"), grid.Red, canvas.Pink[0], canvas.Pink[2]},
}

// mood is a frame of a character's face.
type mood uint8

const (
	calm mood = iota
	blinking
	glad
	squealing
	cross
	amazed
)

// faceDrop is how many rows down its body a face lies.
const faceDrop = 5

type character struct {
	body, face   canvas.Frames
	flash, small canvas.Sprite
}

type art struct {
	*effects.Art
	characters [len(cast)]character

	arrows, pointers             [len(ways)]canvas.Sprite
	bomb, halo, ice, fog         canvas.Frames
	frost, chains, padlock       canvas.Sprite
	smallFog                     canvas.Sprite
	bracket, lowBracket          canvas.Sprite
	ring, disc                   canvas.Sprite
	pop, twinkle, droplet, shard canvas.Frames

	joint, across, upright         canvas.Frames
	prize, bigPrize, badge, flag   canvas.Frames
	card, button, clock, tick      canvas.Sprite
	lineSign, iceSign              canvas.Sprite
	mountains, hills, meadow, tree canvas.Sprite
	cottage, sun, dither           canvas.Sprite
	cloud                          canvas.Frames
}

func loadArt(atlas *canvas.Atlas) *art {
	shared, sheet := effects.LoadArt(atlas), atlas.Load(artFiles)
	one, all := sheet.Sprite, sheet.Frames
	a := &art{
		Art:      shared,
		arrows:   [...]canvas.Sprite{one("arrow-up"), one("arrow-down"), one("arrow-left"), one("arrow-right")},
		pointers: [...]canvas.Sprite{one("way-up"), one("way-down"), one("way-left"), one("way-right")},
		bomb:     all("bomb"), halo: all("halo"), ice: all("ice"), fog: all("fog"), smallFog: one("fog-small"),
		frost: one("frost"), chains: one("chains"), padlock: one("padlock"),
		bracket: one("bracket"), lowBracket: one("bracket-low"), ring: one("ring"), disc: one("disc"),
		pop: all("pop"), twinkle: all("twinkle"), droplet: all("droplet"), shard: all("shard"),
		joint: all("joint"), across: all("rail-across"), upright: all("rail-upright"),
		prize: all("prize"), bigPrize: all("big-prize"), badge: all("badge"), flag: all("flag"),
		card: one("card"), button: one("button"), clock: one("clock"), tick: one("tick"),
		lineSign: one("line-sign"), iceSign: one("ice-sign"),
		mountains: one("mountains"), hills: one("hills"), meadow: one("meadow"), tree: one("tree"),
		cottage: one("cottage"), sun: one("sun"), dither: one("dither"), cloud: all("cloud"),
	}
	for kind, who := range cast {
		a.characters[kind] = character{
			all(who.name), all(who.name + "-face"), one(who.name + "-flash"), one(who.name + "-small"),
		}
	}
	return a
}
