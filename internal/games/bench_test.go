package games

import (
	"maps"
	"slices"
	"testing"

	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// eachGolden measures real play: the whole of each golden replay, from its first tick.
func eachGolden(b *testing.B, measure func(*testing.B, *replay.Player)) {
	for _, name := range slices.Sorted(maps.Keys(goldens)) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			measure(b, startGolden(b, name))
		})
	}
}

func BenchmarkTick(b *testing.B) {
	eachGolden(b, func(b *testing.B, p *replay.Player) {
		start, events := p.State.Clone(), make(sim.Events, 0, 64)
		var cursor replay.Cursor
		for b.Loop() {
			if cursor.Tick == p.Replay.Log.Ticks {
				p.State.CopyFrom(start)
				cursor = replay.Cursor{}
			}
			events = events[:0]
			p.State.Step(cursor.Next(&p.Replay.Log, p.Replay.Setup.Seats), &events)
		}
	})
}

func BenchmarkCopyAndHash(b *testing.B) {
	eachGolden(b, func(b *testing.B, p *replay.Player) {
		p.Advance(1000, nil)
		saved := p.State.Clone()
		for b.Loop() {
			saved.CopyFrom(p.State)
			saved.Hash()
		}
	})
}

// A rollback restores a state, then plays 8 ticks again, saving and hashing each.
func BenchmarkRollback(b *testing.B) {
	const ticks = 8
	eachGolden(b, func(b *testing.B, p *replay.Player) {
		start, saved := p.State.Clone(), p.State.Clone()
		var cursor replay.Cursor
		for b.Loop() {
			if cursor.Tick+ticks > p.Replay.Log.Ticks {
				saved.CopyFrom(start)
				cursor = replay.Cursor{}
			}
			p.State.CopyFrom(saved)
			for range ticks {
				p.State.Step(cursor.Next(&p.Replay.Log, p.Replay.Setup.Seats), nil)
				saved.CopyFrom(p.State)
				saved.Hash()
			}
		}
	})
}

func BenchmarkDecodeAndVerify(b *testing.B) {
	eachGolden(b, func(b *testing.B, p *replay.Player) {
		data := p.Replay.Encode()
		game, err := Find(p.Replay.Setup.Game)
		if err != nil {
			b.Fatal(err)
		}
		for b.Loop() {
			recorded, err := replay.Decode(data)
			if err == nil {
				err = replay.Verify(game, recorded)
			}
			if err != nil {
				b.Fatal(err)
			}
		}
		playedSeconds := float64(b.N) * float64(p.Replay.Log.Ticks) / sim.TicksPerSecond
		b.ReportMetric(playedSeconds/b.Elapsed().Seconds(), "x-real-time")
	})
}
