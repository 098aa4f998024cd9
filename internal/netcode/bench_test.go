package netcode

import (
	"testing"
	"time"

	"gamebox/internal/games"
	"gamebox/internal/sim"
)

func benchEachMode(b *testing.B, bench func(*testing.B, *sim.Game, sim.Mode)) {
	for _, game := range games.All {
		for _, mode := range game.Modes {
			b.Run(game.ID+"/"+mode.ID, func(b *testing.B) { bench(b, game, mode) })
		}
	}
}

func BenchmarkRollbackOfEightTicks(b *testing.B) {
	benchEachMode(b, func(b *testing.B, game *sim.Game, mode sim.Mode) {
		w := filled(b, game, mode, 1, conditions{roundTrip: 100 * ms})
		w.run(matchStart + 15*time.Second)
		c := w.clients[0]
		c.clock, c.accepted = Clock{}, upcoming{}
		c.pending = upcoming{{{tick: c.tick - 8}}}
		// The clock is held before the start, so that each frame is the rollback alone.
		frame := func() {
			c.pending[0][0].input.Buttons ^= sim.A
			c.events = c.events[:0]
			w.must(c.Advance(&c.clock, 0, nil, 1, &c.events))
		}
		frame()
		b.ReportAllocs()
		for b.Loop() {
			if frame(); c.Rollback != 8 {
				b.Fatalf("it rolled back %d ticks", c.Rollback)
			}
		}
	})
}

// traffic is the most bytes a second that any player sends and gets, when hard bots play for a minute.
func traffic(t testing.TB, game *sim.Game, mode sim.Mode, headerBytes int) (up, down float64) {
	w := filled(t, game, mode, 1, conditions{roundTrip: 100 * ms})
	w.run(matchStart)
	for _, c := range w.clients {
		c.tapping, c.up.bytes, c.up.packets, c.down.bytes, c.down.packets = false, 0, 0, 0, 0
	}
	seconds := 0.0
	for ; seconds < 60 && !w.referee.Ended(); seconds++ {
		w.run(time.Second)
	}
	for _, c := range w.clients {
		up = max(up, float64(c.up.bytes+c.up.packets*headerBytes)/seconds)
		down = max(down, float64(c.down.bytes+c.down.packets*headerBytes)/seconds)
	}
	return up, down
}

// Ethernet, IP and TCP with timestamps, and then WebSocket.
const packetHeaderBytes = 66 + 6

func TestAPlayerUsesUnderFourKilobytesASecond(t *testing.T) {
	eachMode(t, func(t *testing.T, game *sim.Game, mode sim.Mode) {
		if up, down := traffic(t, game, mode, packetHeaderBytes); max(up, down) >= 4000 {
			t.Errorf("%.0f bytes a second up and %.0f down, with headers", up, down)
		}
	})
}

func BenchmarkTraffic(b *testing.B) {
	benchEachMode(b, func(b *testing.B, game *sim.Game, mode sim.Mode) {
		for b.Loop() {
			for name, headerBytes := range map[string]int{"payload": 0, "wire": packetHeaderBytes} {
				up, down := traffic(b, game, mode, headerBytes)
				b.ReportMetric(up, name+"-up-B/s")
				b.ReportMetric(down, name+"-down-B/s")
			}
		}
	})
}
