package view

import (
	"embed"

	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/artillery"
	"gamebox/internal/games/artillery/maps"
)

//go:embed art/*.txt
var artFiles embed.FS

type point = effects.Point

func pointAt[N int | int16](x, y N) point { return effects.Pt(float32(x), float32(y)) }

func finePoint(x, y int32) point { return pointAt(int(x), int(y)).Times(1.0 / artillery.Fine) }

// mood is a frame of a portrait.
type mood int

const (
	calm mood = iota
	hurt
	glad
	beaten
)

// cast is one character's animations.
type cast struct {
	idle, blink, walk, charge, hit, win, fidget, out canvas.Frames
	portrait, shell                                  canvas.Frames
}

// scenery is one theme's sprites.
type scenery struct {
	far, near, sun canvas.Sprite
	props, drift   canvas.Frames
}

// art is every sprite, looked up once.
type art struct {
	*effects.Art
	casts   [artillery.Characters]cast
	scenery [maps.Themes]scenery

	cannon, plane, wave, puff, shock, drop canvas.Frames
	clouds                                 [2]canvas.Sprite
	sight, dot, bead                       canvas.Sprite

	items, button, litButton, fireButton canvas.Frames // a button's second frame is pressed
	plate, ring, dial, clock, gust, bolt canvas.Sprite
	look, right, up, down                canvas.Sprite
}

func loadArt(atlas *canvas.Atlas) *art {
	sheet := atlas.Load(artFiles)
	one, all := sheet.Sprite, sheet.Frames
	a := &art{
		Art:    effects.LoadArt(atlas),
		cannon: all("cannon"), plane: all("carry-shell"), wave: all("wave"),
		puff: all("puff"), shock: all("shock"), drop: all("drop"),
		clouds: [2]canvas.Sprite{one("cloud"), one("wisp")}, sight: one("sight"), dot: one("dot"), bead: one("bead"),

		items: all("item"), button: all("button"), litButton: all("button-lit"), fireButton: all("button-fire"),
		plate: one("plate"), ring: one("ring"), dial: one("dial"), clock: one("clock"),
		gust: one("gust"), bolt: one("bolt"),
		look: one("look"), right: one("arrow-right"), up: one("arrow-up"), down: one("arrow-down"),
	}
	for character, name := range artillery.CharacterKeys {
		of := func(animation string) canvas.Frames { return all(name + "-" + animation) }
		a.casts[character] = cast{
			idle: of("idle"), blink: of("blink"), walk: of("walk"), charge: of("charge"), hit: of("hit"),
			win: of("win"), fidget: of("fidget"), out: of("out"), portrait: of("portrait"), shell: of("shell"),
		}
	}
	for theme, name := range maps.ThemeNames {
		a.scenery[theme] = scenery{
			far: one(name + "-far"), near: one(name + "-near"), sun: one(themes[theme].sun),
			props: all(name + "-prop"), drift: all(name + "-drift"),
		}
	}
	return a
}

// faced is a sprite that faces right, turned to face either way.
func faced(s canvas.Sprite, facing int8) canvas.Sprite {
	if facing < 0 {
		return s.Flipped()
	}
	return s
}
