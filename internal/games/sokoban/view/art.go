package view

import (
	"embed"
	"strconv"

	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/sim"
)

//go:embed art/*.txt
var artFiles embed.FS

// side is a square's, in pixels of the art. A room is drawn in those.
const side = 24

type point = effects.Point

// The looks of a crate.
const (
	astray = iota
	home
	stuck
	crateLooks
)

// theme is a kind of warehouse. Its colours are for plans.
type theme struct {
	name             string
	top, face, floor canvas.Color
}

var themes = [...]theme{
	{"depot", canvas.Red[2], canvas.Red[1], canvas.Olive[2]},
	{"loft", canvas.Steel[2], canvas.Steel[0], canvas.Clay[1]},
	{"harbour", canvas.Blue[1], canvas.Blue[0], canvas.Steel[0]},
	{"bazaar", canvas.Teal[1], canvas.Teal[0], canvas.Olive[1]},
}

// themeOf goes by the board, so that a level looks the same in any file, and like its thumbnail.
func themeOf(b *board.Board) int {
	first := board.Square(0)
	for !b.Goal(first) {
		first++
	}
	return effects.Scatter(int(first), b.Size()) % len(themes)
}

var seatColors = [sim.MaxSeats]canvas.Color{canvas.Blue[3], canvas.Red[4], canvas.Green[3], canvas.Violet[3]}

// art is every sprite, looked up once.
type art struct {
	keepers                  [sim.MaxSeats]canvas.Frames
	walls, floors            [len(themes)]canvas.Frames
	crates, smallCrates      [crateLooks]canvas.Sprite
	goal, lamp, cat, props   canvas.Frames
	smallGoal, smallKeeper   canvas.Sprite
	boards, blot, halo       canvas.Sprite
	cursor, dot              canvas.Sprite
	arrows                   [len(board.Dirs)]canvas.Sprite
	icons                    [buttons]canvas.Sprite
	card, stop, star         canvas.Sprite
	plainButton, greenButton canvas.Frames
}

func loadArt(atlas *canvas.Atlas) *art {
	sheet := atlas.Load(artFiles)
	one, all := sheet.Sprite, sheet.Frames
	a := &art{
		goal: all("goal"), lamp: all("lamp"), cat: all("cat"), props: all("prop"),
		smallGoal: one("small-goal"), smallKeeper: one("small-keeper"),
		boards: one("boards"), blot: one("blot"), halo: one("halo"), cursor: one("cursor"), dot: one("dot"),
		card: one("card"), stop: one("stop"), star: one("star"),
		plainButton: all("button"), greenButton: all("button-lit"),
	}
	for i := range sim.MaxSeats {
		a.keepers[i] = all("keeper-" + strconv.Itoa(i))
	}
	for i := range themes {
		a.walls[i], a.floors[i] = all(themes[i].name+"-wall"), all(themes[i].name+"-floor")
	}
	for i, name := range []string{"crate", "crate-home", "crate-stuck"} {
		a.crates[i], a.smallCrates[i] = one(name), one("small-"+name)
	}
	for i, name := range []string{"left", "up", "right", "down"} {
		a.arrows[i] = one("arrow-" + name)
	}
	for i, name := range []string{"undo", "redo", "restart", "bulb"} {
		a.icons[i] = one(name)
	}
	return a
}

// middle is that of a square, in pixels of the art.
func middle(b *board.Board, s board.Square) point {
	x, y := b.XY(s)
	return effects.Pt(float32(x*side+side/2), float32(y*side+side/2))
}

// stride is a step of one square.
func stride(d board.Dir) point {
	dx, dy := d.Delta()
	return effects.Pt(float32(dx*side), float32(dy*side))
}

// extent is a board's size, in pixels of the art.
func extent(b *board.Board) point { return effects.Pt(float32(b.Width*side), float32(b.Height*side)) }
