//go:build unix

package social_test

import (
	"syscall"
	"testing"
	"time"
)

// BenchmarkIdle measures this whole process, with both ends of 1,000 sockets that only exchange pings.
func BenchmarkIdle(b *testing.B) {
	const pingCycle = 12 * time.Second
	_, _, _, heapEach := fullLobby(b)
	time.Sleep(5 * time.Second) // for the last list of who is present
	used := func() time.Duration {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			b.Fatal(err)
		}
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	before := used()
	for b.Loop() {
		time.Sleep(pingCycle)
	}
	b.ReportMetric(100*(used()-before).Seconds()/b.Elapsed().Seconds(), "%-of-a-core")
	b.ReportMetric(heapEach, "heap-B/socket")
}
