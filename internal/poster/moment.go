package poster

import (
	"context"
	"sync"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/clip"
	"gamebox/internal/locale"
	"gamebox/internal/replay"
)

// Moments returns a function that draws a tick of a replay as a PNG file. It is for one goroutine at a time.
func Moments(
	cabinets []cabinet.Cabinet, glyphs canvas.GlyphSource,
) func(context.Context, *replay.Replay, int, locale.Language) ([]byte, error) {
	shared := sync.OnceValue(func() *canvas.Canvas { return canvas.New(glyphs) })
	return func(ctx context.Context, match *replay.Replay, tick int, language locale.Language) ([]byte, error) {
		return clip.Make(ctx, shared(), cabinets, match, clip.Options{Format: clip.PNG, From: tick, Language: language})
	}
}
