package screens

import (
	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/archive"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

const (
	// A finished match is shown two thirds through, or this far in if that is sooner.
	latestThumbnailTicks = 2 * 60 * sim.TicksPerSecond

	maxThumbnailPixels = 192
)

// thumbnails are pictures of kept matches. None is stored: each is drawn from its replay, once it is in sight.
type thumbnails struct {
	done   map[thumbnailKey]*canvas.Bitmap // nil for a match that cannot be played
	wanted *thumbnail
}

type thumbnailKey struct {
	id            string
	ticks, pixels int
}

type thumbnail struct {
	thumbnailKey
	tick   int
	cab    *cabinet.Cabinet
	player *replay.Player
}

func (t *thumbnails) draw(a *App, r canvas.Rect, e archive.Entry) {
	key := thumbnailKey{e.ID, e.Ticks, min(int(canvas.Round(r.W*a.UI.Scale)), maxThumbnailPixels)}
	a.Canvas.Fill(r, canvas.Night[0])
	switch picture, done := t.done[key]; {
	case picture != nil:
		a.Canvas.Stretch(picture.Sprite(), r, canvas.White)
	case done:
		a.UI.Icon("icon-warning", r)
	case t.wanted == nil && e.Suspended != nil:
		t.wanted = &thumbnail{thumbnailKey: key, tick: e.Ticks}
	case t.wanted == nil:
		t.wanted = &thumbnail{thumbnailKey: key, tick: min(e.Ticks*2/3, latestThumbnailTicks)}
	}
}

// advance does a frame's work on the picture that is wanted. It uses the canvas, so it must not run within a frame.
func (t *thumbnails) advance(a *App) {
	w := t.wanted
	switch {
	case w == nil:
	case w.player == nil:
		if w.open(a) != nil {
			t.finish(nil)
		}
	case w.reached():
		t.finish(w.paint(a.Canvas))
	default:
		inSlices(indexingBudget, func(ticks int) bool {
			w.player.Advance(min(ticks, w.tick-w.player.State.Tick()), nil)
			return w.reached()
		})
	}
}

func (t *thumbnails) finish(picture *canvas.Bitmap) {
	if t.done == nil {
		t.done = map[thumbnailKey]*canvas.Bitmap{}
	}
	t.done[t.wanted.thumbnailKey], t.wanted = picture, nil
}

func (w *thumbnail) open(a *App) error {
	match, err := a.archive.Load(w.id)
	if err == nil {
		w.cab, err = a.cabinetOf(match.Setup.Game)
	}
	if err == nil {
		w.player, err = replay.Play(w.cab.Game, match)
	}
	return err
}

func (w *thumbnail) reached() bool { return w.player.Done() || w.player.State.Tick() >= w.tick }

func (w *thumbnail) paint(c *canvas.Canvas) *canvas.Bitmap {
	// The size of a cabinet's monitor, which is what a view's demo is drawn for.
	const units = 96
	view := w.cab.NewView(c, cabinet.Silence{})
	cabinet.Settle(view, w.player.State)
	c.Begin(w.pixels, w.pixels)
	c.Zoom(float32(w.pixels) / units)
	view.DrawDemo(c, w.player.State, canvas.Rect{W: units, H: units})
	return &canvas.Bitmap{Pixels: c.Render()}
}
