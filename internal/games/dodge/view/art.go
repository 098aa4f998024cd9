package view

import (
	"embed"
	"slices"
	"strconv"

	"gamebox/internal/canvas"
	shooterview "gamebox/internal/games/shooter/view"
	"gamebox/internal/sim"
)

//go:embed art/*.txt
var artFiles embed.FS

const islandKinds = 3

// seatColours match the planes' paint: one for text, and a dark one to write on.
var seatColours = [sim.MaxSeats]struct{ bright, dark canvas.Color }{
	{canvas.Gold[2], canvas.Gold[0]}, {canvas.Green[3], canvas.Green[1]},
	{canvas.Teal[3], canvas.Teal[1]}, {canvas.Violet[3], canvas.Violet[1]},
}

type art struct {
	*shooterview.Art

	planes, wrecks        [sim.MaxSeats]canvas.Frames
	planeShape, propeller canvas.Frames

	swell                   canvas.Sprite
	whitecap, glint, clouds canvas.Frames
	islands                 [islandKinds]canvas.Sprite
	surf                    [islandKinds]canvas.Frames

	fireball, smoke, vapour, shard, splash canvas.Frames
	warnings                               [4]canvas.Frames // for the top, bottom, left and right edges

	card, frame, stopwatch, hub             canvas.Sprite
	missile, missileSpent, cup, near, wings canvas.Sprite
}

func loadArt(atlas *canvas.Atlas) *art {
	sheet := atlas.Load(artFiles)
	one, all := sheet.Sprite, sheet.Frames
	a := &art{
		Art:        shooterview.LoadArt(atlas),
		planeShape: all("plane-shape"), propeller: all("propeller"),
		swell: one("swell"), whitecap: all("whitecap"), glint: all("glint"), clouds: all("cloud"),
		fireball: all("fireball"), smoke: all("smoke"), vapour: all("vapour"),
		shard: all("shard"), splash: all("splash"),
		card: one("card"), frame: one("frame"), stopwatch: one("stopwatch"), hub: one("hub"),
		missile: one("missile"), missileSpent: one("missile-spent"), cup: one("cup"), near: one("near"),
		wings: one("wings"),
	}
	for seat := range a.planes {
		a.planes[seat], a.wrecks[seat] = all("plane-"+strconv.Itoa(seat)), all("wreck-"+strconv.Itoa(seat))
	}
	for i := range a.islands {
		a.islands[i], a.surf[i] = one("island-"+strconv.Itoa(i)), all("surf-"+strconv.Itoa(i))
	}
	for i, name := range [...]string{"warning", "warning-bottom", "warning-left", "warning-right"} {
		blink := all(name)
		a.warnings[i] = slices.Concat(blink, blink, blink)
	}
	return a
}
