//go:build js

// Command gamebox-wasm is the box as it runs in a browser. `gamebox serve` compiles and serves it.
package main

import (
	"context"
	"log"

	"gamebox/internal/client/window"
	"gamebox/internal/games/views"
)

func main() {
	config := window.Config{Cabinets: views.Cabinets(), Glyphs: window.FetchedGlyphs()}
	if err := window.Run(context.Background(), config); err != nil {
		log.Fatal(err)
	}
}
