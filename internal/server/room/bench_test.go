//go:build unix

package room

import (
	"log/slog"
	"sync"
	"syscall"
	"testing"
	"time"

	"gamebox/internal/netcode"
	"gamebox/internal/protocol"
	"gamebox/internal/server/bus"
	"gamebox/internal/sim"
)

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it cannot fail for this process
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkJournal saves a second of 150 matches at 120 inputs each, in as many slots as the rooms' loop would.
// Its processor time includes the embedded NATS server's.
func BenchmarkJournal(b *testing.B) {
	const matches, inputs, slots = 150, 2 * sim.TicksPerSecond, int(saveInterval / saveSlot)
	log := slog.New(slog.DiscardHandler)
	nats, err := bus.Start(bus.Config{Folder: b.TempDir(), Log: log})
	if err != nil {
		b.Fatal(err)
	}
	defer nats.Stop()
	h := NewHub(Config{Games: []*sim.Game{race}, Log: log})
	if err := h.Join(b.Context(), nats); err != nil {
		b.Fatal(err)
	}
	var rooms [slots][]*room
	for i := range matches {
		r := newRoom(h, new(address), race)
		h.open(r)
		r.newMember(&protocol.Enter{}, Player{})
		setup, _ := race.Setup(sim.Options{Seats: 2})
		if r.referee, err = netcode.NewReferee(race, setup, 1, 0); err != nil {
			b.Fatal(err)
		}
		rooms[i%slots] = append(rooms[i%slots], r)
	}
	var spent time.Duration
	for second := 0; b.Loop(); second++ {
		for _, due := range rooms {
			for _, r := range due {
				playSecond(r.referee, second)
			}
			began := processorTime()
			var saves sync.WaitGroup
			for _, r := range due {
				saves.Go(func() {
					if err := r.save(b.Context()); err != nil {
						b.Error(err)
					}
				})
			}
			saves.Wait()
			spent += processorTime() - began
		}
	}
	b.ReportMetric(spent.Seconds()*1e6/float64(b.N*matches*inputs), "cpu-µs/input")
}

func playSecond(referee *netcode.Referee, second int) {
	var out netcode.Outbox
	for tick := second * sim.TicksPerSecond; tick < (second+1)*sim.TicksPerSecond; tick++ {
		now, held := time.Duration(tick)*time.Second/sim.TicksPerSecond, sim.Held{Buttons: sim.Up << (tick % 2)}
		for seat := range 2 {
			referee.Press(&out, &protocol.Press{Match: 1, Seat: seat, Tick: tick, Input: sim.Input{Held: held}}, now)
		}
		referee.Advance(now)
	}
}
