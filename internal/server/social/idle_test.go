//go:build unix

package social_test

import (
	"bufio"
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"gamebox/internal/server/socket"
)

const idleServer = "GAMEBOX_IDLE_SERVER"

// TestMain lets this program be BenchmarkIdle's clients, with a token on each line of its input.
func TestMain(m *testing.M) {
	url := os.Getenv(idleServer)
	if url == "" {
		os.Exit(m.Run())
	}
	clients, err := socket.Start(clientLimits)
	heard := make(chan struct{}, 1)
	for tokens := bufio.NewScanner(os.Stdin); err == nil && tokens.Scan(); {
		if err = enterLobby(context.Background(), clients, url, tokens.Text(), heard); err == nil {
			<-heard
		}
	}
	if err != nil {
		log.Fatal(err)
	}
}

// BenchmarkIdle measures a whole server whose lobby only exchanges pings. The clients are another process.
func BenchmarkIdle(b *testing.B) {
	const pingCycle = 12 * time.Second
	s, players := lobbyCrowd(b)
	clients := exec.CommandContext(b.Context(), os.Args[0])
	clients.Env, clients.Stderr = append(os.Environ(), idleServer+"="+s.URL), os.Stderr
	tokens, err := clients.StdinPipe()
	if err != nil || clients.Start() != nil {
		b.Fatal("the clients did not start")
	}
	b.Cleanup(func() { _ = clients.Wait() }) // the context has ended them
	before := heapBytes()
	for _, p := range players {
		_, _ = fmt.Fprintln(tokens, p.Token) // a failure shows in the count
	}
	time.Sleep(5*time.Second + time.Duration(len(players))*5*time.Millisecond) // for the last list of who is present
	heap := heapBytes() - before
	var usage syscall.Rusage
	used := func() time.Duration {
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			b.Fatal(err)
		}
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	began := used()
	for b.Loop() {
		time.Sleep(pingCycle)
	}
	b.ReportMetric(100*(used()-began).Seconds()/b.Elapsed().Seconds(), "%-of-a-core")
	b.ReportMetric(float64(usage.Maxrss)/1024, "peak-MiB") // as Linux counts
	b.ReportMetric(heap/float64(len(players)), "heap-B/socket")
	if connections, _ := s.Social.Counts(); connections != len(players) {
		b.Errorf("only %d are connected", connections)
	}
}
