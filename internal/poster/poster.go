// Package poster makes files of the box's own art, so that the web pages look like the game.
//
// It names no game, and knows neither the server nor a window.
package poster

import (
	"bytes"
	"fmt"
	"image"
	"image/png"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/hall"
	"gamebox/internal/client/ui"
	"gamebox/internal/replay"
)

const (
	monitorSide = 104
	demoTicks   = 900 // far enough in for a busy picture

	backdropWidth, backdropHeight = 960, 450
)

var sprites = [...]string{
	"panel", "button", "button-focus", "button-off", "well", "icon-play", "icon-file", "icon-heart", "icon-link",
	"app-icon",
}

// Files returns the art by file name: the sprites above, backdrop.png, game-ID.png for each game, and letters.ttf.
func Files(cabinets []cabinet.Cabinet) (map[string][]byte, error) {
	c := newCanvas()
	files := map[string][]byte{"letters.ttf": trueType(c)}
	sheet := ui.New(c, nil, nil).Art
	for _, name := range sprites {
		files[name+".png"] = encode(cutOut(c, sheet.Sprite(name)))
	}
	room := hall.New(c.Atlas)
	c.Begin(backdropWidth, backdropHeight)
	room.Backdrop(c, canvas.Rect{W: backdropWidth, H: backdropHeight})
	files["backdrop.png"] = encode(c.Render())
	for _, cab := range cabinets {
		if cab.Demo == nil {
			files["game-"+cab.Game.ID+".png"] = files["app-icon.png"]
			continue
		}
		if err := drawDemo(c, &cab); err != nil {
			return nil, fmt.Errorf("the demo of %s: %w", cab.Game.ID, err)
		}
		files["game-"+cab.Game.ID+".png"] = encode(c.Render())
	}
	return files, nil
}

func drawDemo(c *canvas.Canvas, cab *cabinet.Cabinet) error {
	demo, err := replay.Decode(cab.Demo)
	if err != nil {
		return err
	}
	player, err := replay.Play(cab.Game, demo)
	if err != nil {
		return err
	}
	player.Advance(min(demoTicks, demo.Log.Ticks/2), nil)
	view := cab.NewView(c, cabinet.Silence{})
	view.Update(player.State, nil)
	c.Begin(2*monitorSide, 2*monitorSide)
	c.Zoom(2)
	view.DrawDemo(c, player.State, canvas.Rect{W: monitorSide, H: monitorSide})
	return nil
}

// cutOut is a sprite with its clear pixels, which Canvas.Render would paint black.
func cutOut(c *canvas.Canvas, sprite canvas.Sprite) image.Image {
	c.Begin(int(sprite.W), int(sprite.H))
	c.Sprite(sprite, 0, 0)
	q := c.Quads()[0]
	return q.Bitmap.Pixels.SubImage(image.Rect(int(q.U0), int(q.V0), int(q.U1), int(q.V1)))
}

func encode(picture image.Image) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // a picture with pixels, into memory
	return file.Bytes()
}
