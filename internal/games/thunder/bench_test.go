package thunder

import (
	"testing"

	"gamebox/internal/sim"
)

// BenchmarkRollback restores the tick with the most bullets of any boss, on hard with two ships at full power,
// and plays and saves 8 ticks.
func BenchmarkRollback(b *testing.B) {
	setup, err := game.Setup(sim.Options{Difficulty: sim.Hard, Seats: MaxSeats, Overrides: []sim.RuleLine{
		harmless, {Key: "ship.power", Value: MaxPower}, {Key: "enemy.health_percent", Value: 1000},
	}})
	if err != nil {
		b.Fatal(err)
	}
	state, err := game.Start(setup)
	if err != nil {
		b.Fatal(err)
	}
	s, busiest, saved := state.(*State), state.Clone().(*State), state.Clone()
	firing := sim.Input{Held: sim.Held{Buttons: SpreadButton}}
	inputs := []sim.Input{firing, firing}
	for !s.Over() {
		if s.Step(inputs, nil); s.Boss() != nil && len(s.Bullets.Bullets()) > len(busiest.Bullets.Bullets()) {
			busiest.CopyFrom(s)
		}
	}
	var events sim.Events
	b.ReportAllocs()
	for b.Loop() {
		s.CopyFrom(busiest)
		for range 8 {
			events = events[:0]
			s.Step(inputs, &events)
			saved.CopyFrom(s)
		}
	}
	b.ReportMetric(float64(len(busiest.Bullets.Bullets())), "bullets")
}
