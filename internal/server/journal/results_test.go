package journal

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"

	"gamebox/internal/server/bus/bustest"
)

func TestAThousandThatWaitHoldUpNoResult(t *testing.T) {
	j := open(t, "")
	// These go on waiting for as long as the room owes.
	check(t, j.Begin("room").Append(t.Context(), Record{Data: []byte("x"), Whole: true, Owes: true}))
	for range 1001 {
		check(t, j.Remind(t.Context(), "room"))
	}
	check(t, j.Post(t.Context(), "match", []byte("result")))

	var recorded atomic.Bool
	var working sync.WaitGroup
	t.Cleanup(working.Wait)
	working.Go(func() {
		j.Work(t.Context(), Recorder{
			Revive: func(context.Context, string, Head) {},
			Record: func(context.Context, []byte) error {
				recorded.Store(true)
				return nil
			},
		})
	})
	bustest.Until(t, "the result", recorded.Load)
}
