package cup_test

import (
	"testing"

	"gamebox/internal/cup"
	"gamebox/internal/games"
	"gamebox/internal/sim"
)

// BenchmarkBegin draws six rounds for four, and lays out their openings.
func BenchmarkBegin(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		begin(b, games.Cup, sim.Options{Mode: cup.Full, Seats: sim.MaxSeats, Seed: seed})
	}
}
