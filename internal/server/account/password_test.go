package account

import (
	"io"
	"net"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"
)

func TestHashingBorrowsAProcessorAndGivesItBack(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	h := newHasher(false)
	if !h.turns.TryAcquire(1) {
		t.Fatal("no turn is free")
	}
	var burst sync.WaitGroup
	for range burstLength {
		burst.Go(func() {
			if _, err := h.hash(t.Context(), "correct horse"); err != nil {
				t.Error(err)
			}
		})
	}
	for deadline := time.Now().Add(maxHashing / 2); runtime.GOMAXPROCS(0) == 1 && time.Now().Before(deadline); {
		runtime.Gosched()
	}
	during := runtime.GOMAXPROCS(0)
	h.turns.Release(1)
	if burst.Wait(); during != 2 || runtime.GOMAXPROCS(0) != 1 {
		t.Errorf("%d processors during the burst, and %d after it", during, runtime.GOMAXPROCS(0))
	}
	if spare.ballast != nil {
		t.Error("the ballast outlasts the burst")
	}
}

// BenchmarkEchoDuringLogins times how late a sleeper's byte comes back over loopback while passwords are hashed.
func BenchmarkEchoDuringLogins(b *testing.B) {
	const pause = 2 * time.Millisecond
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		b.Fatal(err)
	}
	var workers sync.WaitGroup
	defer workers.Wait()
	workers.Go(func() {
		if conn, err := listener.Accept(); err == nil {
			_, _ = io.Copy(conn, struct{ io.Reader }{conn})
			_, _ = conn.Close(), listener.Close()
		}
	})
	conn, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		b.Fatal(err)
	}
	defer func() { _ = conn.Close() }()
	h, done := newHasher(false), make(chan struct{})
	defer close(done)
	for range 4 {
		workers.Go(func() {
			for {
				select {
				case <-done:
					return
				default:
					_, _ = h.hash(b.Context(), "correct horse")
				}
			}
		})
	}
	var delays []time.Duration
	for one := []byte{0}; b.Loop(); {
		due := time.Now().Add(pause)
		time.Sleep(pause)
		_, _ = conn.Write(one) // the read fails too
		if _, err := conn.Read(one); err != nil {
			b.Fatal(err)
		}
		delays = append(delays, time.Since(due))
	}
	slices.Sort(delays)
	b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(delays[len(delays)*99/100].Seconds()*1000, "p99-ms")
}
