package call

import (
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"gamebox/internal/server/bus"
	"gamebox/internal/server/bus/bustest"
)

func TestNodesThatRaceShareOneBurstEvenAfterNATSLosesItsDisk(t *testing.T) {
	const burst = 20
	nats, log := bustest.Start(t), slog.New(slog.DiscardHandler)
	var nodes [3]*Limiter[int]
	for i := range nodes {
		b, err := bus.Start(bus.Config{URL: nats.URL, Log: log})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(b.Stop)
		nodes[i] = NewLimiter[int](burst, time.Minute).Share(NewLedger(b, log), "test")
	}
	key := 0
	race := func() int64 {
		var (
			racers  sync.WaitGroup
			allowed atomic.Int64
		)
		key++
		for i := range len(nodes) * burst {
			racers.Go(func() {
				if nodes[i%len(nodes)].Allow(key) {
					allowed.Add(1)
				}
			})
		}
		racers.Wait()
		return allowed.Load()
	}
	bustest.Until(t, "one burst among all", func() bool { return race() == burst })
	for range 5 {
		if allowed := race(); allowed != burst {
			t.Errorf("%d were allowed", allowed)
		}
	}
	if nodes[0].Refund(key); !nodes[0].Allow(key) || nodes[1].Allow(key) {
		t.Error("a refund is not one turn")
	}
	nats.Wipe()
	bustest.Until(t, "the ledger to be made again", func() bool {
		time.Sleep(100 * time.Millisecond)
		return race() == burst
	})
}
