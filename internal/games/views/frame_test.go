package views

import (
	"testing"
	"time"

	"gamebox/internal/cabinet"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// The first showing fills the view's caches, so the second is measured.
func TestPlayAllocatesNothing(t *testing.T) {
	const from, ticks = 400, 600
	eachCabinet(t, func(t *testing.T, cab *cabinet.Cabinet) {
		s := newStand(cab, cabinet.Silence{})
		player := s.startDemo(t, cab)
		player.Advance(from, nil)
		var states []sim.State
		var events []sim.Events
		for len(states) < ticks && !player.Done() {
			s.events = nil
			s.advance(player)
			states, events = append(states, player.State.Clone()), append(events, s.events)
		}
		allocations := testing.AllocsPerRun(1, func() {
			for i, state := range states {
				s.view.Input(state, 0, cabinet.Hands{})
				s.view.Update(state, events[i])
				s.draw(screens[0], state)
			}
		})
		if allocations != 0 {
			t.Errorf("%v allocations in %d frames", allocations, len(states))
		}
	})
}

// BenchmarkFrame shows each demo at 1280 by 720, an op a frame, and times only Update and Draw.
// With -benchtime 3600x it covers a minute of each.
func BenchmarkFrame(b *testing.B) {
	for _, cab := range Cabinets() {
		b.Run(cab.Game.ID, func(b *testing.B) {
			s := newStand(&cab, cabinet.Silence{})
			var player *replay.Player
			var total time.Duration
			var quads, calls int
			for b.Loop() {
				if player == nil || player.Done() {
					player = s.startDemo(b, &cab)
				}
				s.advance(player)
				began := time.Now()
				s.view.Update(player.State, s.events)
				s.draw(screens[0], player.State)
				total += time.Since(began)
				quads, calls = max(quads, len(s.canvas.Quads())), max(calls, s.drawCalls())
			}
			b.ReportMetric(float64(total.Nanoseconds())/float64(b.N), "ns/op")
			b.ReportMetric(float64(quads), "most-quads")
			b.ReportMetric(float64(calls), "most-calls")
		})
	}
}

// drawCalls counts the frame's runs of quads from one bitmap.
func (s *stand) drawCalls() (calls int) {
	quads := s.canvas.Quads()
	for i := range quads {
		if i == 0 || quads[i].Bitmap != quads[i-1].Bitmap {
			calls++
		}
	}
	return calls
}
