package simtest

import (
	"testing"

	"gamebox/internal/sim"
)

// Start begins a match for a test, as the game's own type of state.
func Start[S sim.State](t testing.TB, game *sim.Game, options sim.Options) S {
	t.Helper()
	setup, err := game.Setup(options)
	if err != nil {
		t.Fatal(err)
	}
	state, err := game.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	return state.(S)
}
