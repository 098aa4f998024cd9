package cli

import (
	"gamebox/internal/canvas/worldfont"
	"gamebox/internal/games/views"
	"gamebox/internal/locale"
	"gamebox/internal/poster"
	"gamebox/internal/server/pages"
)

// look lends the server's pages the cabinets' names and art, since the server imports no view.
func look() pages.Look {
	cabinets, names := views.Cabinets(), map[string]pages.Names{}
	for _, cab := range views.Playable() {
		modes := map[string]locale.Text{}
		for _, mode := range cab.Game.EveryMode() {
			modes[mode.ID] = cab.ModeName(mode.ID)
		}
		names[cab.Game.ID] = pages.Names{Title: cab.Title, Modes: modes, ScoreText: cab.ScoreText}
	}
	return pages.Look{
		Games: names, Thumbnail: poster.Thumbnails(cabinets),
		Picture: poster.Moments(views.Playable(), worldfont.Glyph),
		Art:     func() (map[string][]byte, error) { return poster.Files(views.Playable()) },
	}
}
