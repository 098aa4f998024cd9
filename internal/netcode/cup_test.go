package netcode

import (
	"testing"
	"time"

	"gamebox/internal/cup/cuptest"
	"gamebox/internal/games"
	"gamebox/internal/sim"
)

// Rollbacks cross from each round to the next, and so from one game's state to another's.
func TestAWholeCupStaysInStep(t *testing.T) {
	game := cuptest.Quick(games.All, 300)
	for seed := range uint64(3) {
		w := newWorld(t, game, game.Modes[0], seed)
		w.referee.GiveToBot(0, sim.Hard)
		for seat := 1; seat < w.setup.Seats; seat++ {
			w.join(seat, randomConditions(&w.random))
		}
		w.run(matchStart + 40*time.Second)
		played := w.finish()
		if played.Result.Outcome(0) == sim.Unfinished {
			t.Fatalf("seed %d: the cup is not over after %d ticks", seed, played.Log.Ticks)
		}
		for _, c := range w.clients {
			c.checkEvents(eventsOf(w, played))
		}
	}
}
