package view

import (
	"embed"
	"slices"

	"gamebox/internal/canvas"
	shooterview "gamebox/internal/games/shooter/view"
	"gamebox/internal/games/thunder"
	"gamebox/internal/games/thunder/stages"
)

//go:embed art/*.txt
var artFiles embed.FS

// seatLooks gives each seat its ship, and tones for the HUD.
var seatLooks = [thunder.MaxSeats]struct {
	ship, mark  string
	dark, light canvas.Color
}{
	{"ship0", "1P", canvas.Red[1], canvas.Red[4]},
	{"ship1", "2P", canvas.Blue[1], canvas.Blue[3]},
}

var itemSprites = [stages.Items]string{
	stages.Power: "power", stages.Bomb: "bomb", stages.Repair: "repair", stages.Medal: "medal",
}

// art is every sprite, looked up once, but for those that a table names.
type art struct {
	canvas.Sheet
	shooter *shooterview.Art

	ships   [thunder.MaxSeats]canvas.Frames
	enemies [stages.Kinds]struct{ plain, hit canvas.Frames }
	guns    map[string]canvas.Frames
	items   [stages.Items]canvas.Frames

	exhaust, spread, strongSpread, beam, flare canvas.Frames
	glow, halo, wreck, fire, track, core       canvas.Frames
	shock, shockTop, hatch                     canvas.Sprite
	bomb, bolt, plate, wall, hazard            canvas.Sprite
}

func loadArt(atlas *canvas.Atlas) *art {
	sheet := atlas.Load(artFiles)
	one, all := sheet.Sprite, sheet.Frames
	a := &art{
		Sheet: sheet, shooter: shooterview.LoadArt(atlas),
		exhaust: all("exhaust"), spread: all("spread"), strongSpread: all("spread-strong"),
		beam: all("beam"), flare: all("flare"), glow: all("glow"), halo: all("shield"),
		wreck: all("wreck"), fire: all("fire"), track: all("track"), core: all("core"),
		shock: one("shock"), shockTop: one("shock-top"), hatch: one("hatch"),
		bomb: one("bomb-icon"), bolt: one("bolt"), plate: one("plate"), wall: one("wall"), hazard: one("hazard"),
	}
	for seat, look := range seatLooks {
		a.ships[seat] = all(look.ship)
	}
	for kind, build := range stages.Builds {
		if a.enemies[kind].plain = all(build.Name); !stages.Kind(kind).IsBoss() {
			a.enemies[kind].hit = all(build.Name + "-hit")
		}
	}
	for item := stages.Power; item < stages.Items; item++ {
		a.items[item] = all(itemSprites[item])
	}
	a.guns = map[string]canvas.Frames{}
	for _, name := range []string{"gun", "gun-steel", "gun-green", "cannon"} {
		a.guns[name] = fullTurn(all(name))
	}
	dart := &a.enemies[stages.Dart]
	dart.plain, dart.hit = fullTurn(dart.plain), fullTurn(dart.hit)
	return a
}

// fullTurn mirrors the frames of half a turn, to make every heading.
func fullTurn(half canvas.Frames) canvas.Frames {
	frames := slices.Clone(half)
	for i := len(half) - 2; i > 0; i-- {
		frames = append(frames, half[i].Flipped())
	}
	return frames
}

// level is a seat's ship flying straight.
func (a *art) level(seat int) canvas.Sprite { return a.ships[seat][len(a.ships[seat])/2] }
