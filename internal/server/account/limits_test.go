package account

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"gamebox/internal/api"
)

// flood guesses from many goroutines for a minute, and counts the guesses that would be checked.
func flood(t *testing.T, l *limits, who func(n int64) guesser, meanwhile func()) int64 {
	var (
		tried, checked atomic.Int64
		guessers       sync.WaitGroup
	)
	end := time.Now().Add(time.Minute)
	for range 20 {
		guessers.Go(func() {
			for ; time.Now().Before(end); time.Sleep(100 * time.Millisecond) {
				if allowed, _ := l.guess(t.Context(), who(tried.Add(1))); allowed {
					checked.Add(1)
				}
			}
		})
	}
	time.Sleep(time.Minute / 2)
	meanwhile()
	guessers.Wait()
	return checked.Load()
}

func TestAFloodGetsAGuessASecondAndLeavesTheOwnerAWayIn(t *testing.T) {
	for name, c := range map[string]struct {
		who  func(n int64) guesser
		most int64
	}{
		"one name":   {func(int64) guesser { return guesser{name: "ada", from: "proxy"} }, 80},
		"many names": {func(n int64) guesser { return guesser{name: fmt.Sprint(n), from: "proxy"} }, 290},
	} {
		synctest.Test(t, func(t *testing.T) {
			l := newLimits(200, nil)
			checked := flood(t, &l, c.who, func() {
				for _, owner := range []guesser{{"ada", "device", true}, {"ada", "elsewhere", false}} {
					if allowed, queued := l.guess(t.Context(), owner); !allowed || queued {
						t.Errorf("%s: %+v is held up", name, owner)
					}
				}
			})
			if checked > c.most {
				t.Errorf("%s: %d guesses were checked", name, checked)
			}
		})
	}
}

func TestAHashWaitsForItsTurnAndNotForEver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHasher(true)
		var turns int64
		for h.turns.TryAcquire(1) {
			turns++
		}
		if _, err := h.hash(t.Context(), "a password"); turns > maxHashers || !errors.Is(err, api.ErrTooFast) {
			t.Errorf("with all %d turns taken: %v", turns, err)
		}
		time.AfterFunc(time.Second, func() { h.turns.Release(1) })
		if _, err := h.hash(t.Context(), "a password"); err != nil {
			t.Error(err)
		}
	})
}

func BenchmarkHash(b *testing.B) {
	for h := newHasher(false); b.Loop(); {
		if _, err := h.hash(b.Context(), "a password"); err != nil {
			b.Fatal(err)
		}
	}
}
