package cli

import (
	"gamebox/internal/games/views"
	"gamebox/internal/poster"
	"gamebox/internal/server/pages"
)

// look lends the server's pages the cabinets' names and art, since the server imports no view.
func look() pages.Look {
	cabinets, names := views.Cabinets(), map[string]pages.Names{}
	for _, cab := range cabinets {
		names[cab.Game.ID] = pages.Names{Title: cab.Title, Modes: cab.Modes}
	}
	return pages.Look{Games: names, Art: func() (map[string][]byte, error) { return poster.Files(cabinets) }}
}
