package screens

import (
	"maps"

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

	// Past this many pictures, those of matches that have changed or gone are let go.
	keptThumbnails = 2 * archive.Recent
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
	seen   int // the last frame in which its row was in sight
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
	if t.wanted != nil && t.wanted.thumbnailKey == key {
		t.wanted.seen = a.tick
	}
}

// advance does a frame's work on the picture that is wanted. It uses the canvas, so it must not run within a frame.
func (t *thumbnails) advance(a *App) {
	w := t.wanted
	switch {
	case w == nil:
	case w.seen < a.tick-1:
		t.wanted = nil // it was scrolled away, and those in sight should not wait for it
	case w.player == nil:
		if w.open(a) != nil {
			t.finish(a, nil)
		}
	case w.reached():
		t.finish(a, w.paint(a.Canvas))
	default:
		inSlices(indexingBudget, func(ticks int) bool {
			w.player.Advance(min(ticks, w.tick-w.player.State.Tick()), nil)
			return w.reached()
		})
	}
}

func (t *thumbnails) finish(a *App, picture *canvas.Bitmap) {
	if t.done == nil {
		t.done = map[thumbnailKey]*canvas.Bitmap{}
	}
	if len(t.done) >= keptThumbnails {
		maps.DeleteFunc(t.done, func(key thumbnailKey, _ *canvas.Bitmap) bool {
			e, kept := a.archive.Get(key.id)
			return !kept || e.Ticks != key.ticks || key.pixels != t.wanted.pixels
		})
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
