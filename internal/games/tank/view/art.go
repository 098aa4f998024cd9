package view

import (
	"embed"
	"strconv"

	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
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

// baseArt is a base, with its flag flying and as a ruin.
type baseArt struct {
	whole   canvas.Frames
	wrecked canvas.Sprite
}

// facings is an animation for each tank.Direction.
type facings [4]canvas.Frames

// art is every sprite, looked up once.
type art struct {
	*effects.Art

	players [liveries][tank.MaxStars + 1]facings
	enemies [stages.Kinds]struct{ plain, carrier, hit facings }
	damaged [3]facings // an armoured tank, from dented to burning
	items   [tank.ItemKinds]canvas.Sprite

	ground, brick, steel, ice canvas.Sprite
	patches, litter, water    canvas.Frames
	crowns, bushes            canvas.Frames

	base       baseArt
	teamBases  [2]baseArt
	teamShells [2]facings
	numbers    [2]canvas.Frames // by team, then by seat

	hull                                      facings
	foam, leaf, flyingHeart                   canvas.Frames
	plates, enemyPlates, parcel, pip          canvas.Sprite
	stump, axe, medal, medalEmpty, heartEmpty canvas.Sprite

	shell, muzzle                               facings
	enemyShell, spawn, enemySpawn, shield       canvas.Frames
	frost, tankShadow                           canvas.Sprite
	tracks                                      [2]canvas.Sprite // driving up or down, and across
	wall, card, bezel, hazard, stripes, shutter canvas.Sprite
	reserve, reserveGone, rank, rankEmpty       canvas.Sprite
	heart, robot, watch, cup, spade, trophy     canvas.Sprite
}

func loadArt(atlas *canvas.Atlas) *art {
	sheet := atlas.Load(artFiles)
	one, all := sheet.Sprite, sheet.Frames
	turned := func(name string) facings {
		return facings{all(name + "-up"), all(name + "-right"), all(name + "-down"), all(name + "-left")}
	}
	base := func(name string) baseArt { return baseArt{all(name), one(name + "-wrecked")} }
	a := &art{
		Art: effects.LoadArt(atlas),

		ground: one("ground"), brick: one("brick"), steel: one("steel"), ice: one("ice"),
		patches: all("patch"), litter: all("litter"), water: all("water"),
		crowns: all("crown"), bushes: all("bush"),

		base: base("base"), teamBases: [2]baseArt{base("red-base"), base("blue-base")},
		teamShells: [2]facings{turned("red-shell"), turned("blue-shell")},
		numbers:    [2]canvas.Frames{all("number"), all("pale-number")},

		hull: turned("hull"), foam: all("foam"), leaf: all("leaf"), flyingHeart: all("heart"),
		plates: one("plates"), enemyPlates: one("enemy-plates"), parcel: one("parcel"), pip: one("pip"),
		stump: one("stump"), stripes: one("stripes"), axe: one("axe"),
		medal: one("medal"), medalEmpty: one("medal-empty"), heartEmpty: one("heart-empty"),

		shell: turned("shell"), muzzle: turned("muzzle"), enemyShell: all("enemy-shell"),
		spawn: all("spawn"), enemySpawn: all("enemy-spawn"), shield: all("shield"),
		frost: one("frost"), tankShadow: one("tank-shadow"),
		tracks: [2]canvas.Sprite{one("track-up"), one("track-left")},

		wall: one("wall"), card: one("card"), bezel: one("bezel"), hazard: one("hazard"), shutter: one("shutter"),
		reserve: one("reserve"), reserveGone: one("reserve-gone"), rank: one("rank"), rankEmpty: one("rank-empty"),
		heart: one("heart"), robot: one("robot"), watch: one("watch"),
		cup: one("cup"), spade: one("spade"), trophy: one("trophy"),
	}
	for livery, look := range looks {
		for stars := range a.players[livery] {
			a.players[livery][stars] = turned(look.name + strconv.Itoa(stars))
		}
	}
	for kind, name := range stages.KindNames {
		enemy := &a.enemies[kind]
		enemy.plain, enemy.carrier, enemy.hit = turned(name), turned(name+"-carrier"), turned(name+"-hit")
	}
	for i := range a.damaged {
		a.damaged[i] = turned("armour" + strconv.Itoa(i+1))
	}
	for kind, name := range tank.ItemNames {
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
