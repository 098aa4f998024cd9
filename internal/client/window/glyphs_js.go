package window

import (
	"time"

	"gamebox/internal/canvas"
)

const fontRetryDelay = 3 * time.Second

// FetchedGlyphs is the all-scripts font, which is downloaded when its first character is needed.
func FetchedGlyphs() canvas.GlyphSource {
	var table []byte // wasm has one thread
	asked := false
	return func(r rune) (canvas.Glyph, bool) {
		if !asked {
			asked = true
			go func() {
				if table = fetchFont(); table == nil {
					time.Sleep(fontRetryDelay)
					asked = false
				}
			}()
		}
		return canvas.UnpackGlyph(table, r)
	}
}

func fetchFont() []byte {
	response, err := await(page.Call("fetch", page.Get("gamebox").Get("fontURL")))
	if err != nil || !response.Get("ok").Bool() {
		return nil
	}
	table, _ := readBody(response)
	return table
}
