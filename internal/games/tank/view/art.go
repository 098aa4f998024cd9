package view

import (
	"embed"
	"strconv"

	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

//go:embed art/*.txt
var artFiles embed.FS

// Sizes, in pixels of the art.
const (
	artScale  = 1.5 // to a pixel of the rules
	cellSize  = tank.CellSize * artScale
	tileSize  = tank.TileSize * artScale
	tankSize  = tank.TankSize * artScale
	fieldSize = tank.FieldSize * artScale
)

// seatLooks gives each seat its colour: the name of its sprites, and tones for the HUD.
var seatLooks = [sim.MaxSeats]struct {
	name, mark        string
	dark, light, pale canvas.Color
}{
	{"gold", "1P", canvas.Gold[0], canvas.Gold[2], canvas.Gold[3]},
	{"green", "2P", canvas.Green[1], canvas.Green[3], canvas.Green[4]},
	{"blue", "3P", canvas.Blue[1], canvas.Blue[3], canvas.Blue[4]},
	{"pink", "4P", canvas.Pink[0], canvas.Pink[2], canvas.Pink[3]},
}

// facings is an animation for each tank.Direction.
type facings [4]canvas.Frames

// art is every sprite, looked up once.
type art struct {
	*effects.Art

	players [sim.MaxSeats][tank.MaxStars + 1]facings
	enemies [stages.Kinds]struct{ plain, carrier, hit facings }
	damaged [3]facings // an armoured tank, from dented to burning
	items   [tank.ItemKinds]canvas.Sprite

	ground, brick, steel, ice, wreck canvas.Sprite
	patches, litter, water           canvas.Frames
	crowns, bushes, base             canvas.Frames

	shell, muzzle                           facings
	enemyShell, spawn, enemySpawn, shield   canvas.Frames
	frost, tankShadow                       canvas.Sprite
	tracks                                  [2]canvas.Sprite // driving up or down, and across
	wall, card, bezel, hazard, shutter      canvas.Sprite
	reserve, reserveGone, rank, rankEmpty   canvas.Sprite
	heart, robot, watch, cup, spade, trophy canvas.Sprite
}

func loadArt(atlas *canvas.Atlas) *art {
	sheet := atlas.Load(artFiles)
	one, all := sheet.Sprite, sheet.Frames
	turned := func(name string) facings {
		return facings{all(name + "-up"), all(name + "-right"), all(name + "-down"), all(name + "-left")}
	}
	a := &art{
		Art: effects.LoadArt(atlas),

		ground: one("ground"), brick: one("brick"), steel: one("steel"), ice: one("ice"), wreck: one("base-wrecked"),
		patches: all("patch"), litter: all("litter"), water: all("water"),
		crowns: all("crown"), bushes: all("bush"), base: all("base"),

		shell: turned("shell"), muzzle: turned("muzzle"), enemyShell: all("enemy-shell"),
		spawn: all("spawn"), enemySpawn: all("enemy-spawn"), shield: all("shield"),
		frost: one("frost"), tankShadow: one("tank-shadow"),
		tracks: [2]canvas.Sprite{one("track-up"), one("track-left")},

		wall: one("wall"), card: one("card"), bezel: one("bezel"), hazard: one("hazard"), shutter: one("shutter"),
		reserve: one("reserve"), reserveGone: one("reserve-gone"), rank: one("rank"), rankEmpty: one("rank-empty"),
		heart: one("heart"), robot: one("robot"), watch: one("watch"),
		cup: one("cup"), spade: one("spade"), trophy: one("trophy"),
	}
	for seat, look := range seatLooks {
		for stars := range a.players[seat] {
			a.players[seat][stars] = turned(look.name + strconv.Itoa(stars))
		}
	}
	for kind, name := range stages.KindNames {
		enemy := &a.enemies[kind]
		enemy.plain, enemy.carrier, enemy.hit = turned(name), turned(name+"-carrier"), turned(name+"-hit")
	}
	for i := range a.damaged {
		a.damaged[i] = turned("armour" + strconv.Itoa(i+1))
	}
	for kind, name := range tank.ItemNames[:tank.Gun] {
		a.items[kind] = one(name)
	}
	return a
}

// point is a place on the field, in pixels of the art.
type point = effects.Point

func pointAt[N int | int16](x, y N) point {
	return effects.Pt(float32(x)*artScale, float32(y)*artScale)
}

// ahead is the point some way off in a direction.
func ahead(p point, d tank.Direction, distance float32) point {
	dx, dy := d.Delta()
	return effects.Pt(p.X+float32(dx)*distance, p.Y+float32(dy)*distance)
}

func baseCentre(place stages.Place) point {
	return effects.Pt(float32(place.X+1)*tileSize, float32(place.Y+1)*tileSize)
}
