// Host measures what a small host's server takes, on default settings and with no Go. It fails if a limit is passed.
//
//	go run ./bench/host [small] [idle] [soak]
//
// The server has core 0, and its load core 1. It needs Linux, taskset, and 11,000 open files.
// For the memory cap it needs the right to make a cgroup, of version 1, inside its own.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"

	"gamebox/bench/served"
)

var (
	gamebox  = flag.String("gamebox", "", "the `program` to measure (default: build this module)")
	soakTime = flag.Duration("soak", 20*time.Minute, "how long clients come and go")
)

var trials = map[string]func(context.Context) error{"small": small, "idle": idle, "soak": soak}

func main() {
	log.SetFlags(0)
	flag.Parse()
	names := flag.Args()
	if len(names) == 0 {
		names = []string{"small", "idle", "soak"}
	}
	if err := run(names); err != nil {
		log.Fatal("host: ", err)
	}
}

func run(names []string) error {
	for _, name := range names {
		if trials[name] == nil {
			return fmt.Errorf("%q is not small, idle or soak", name)
		}
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	folder, err := os.MkdirTemp("", "host")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	if *gamebox, err = served.Prepare(ctx, *gamebox, folder); err != nil {
		return err
	}
	if out, err := served.Command(ctx, "taskset", "-apc", "1", strconv.Itoa(os.Getpid())).CombinedOutput(); err != nil {
		return fmt.Errorf("moving to core 1: %w: %s", err, out)
	}
	for _, name := range names {
		if failure := trials[name](ctx); failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", name, failure))
		}
	}
	return err
}

// atMost is the verdict on one figure.
func atMost[N int | float64](what string, got, limit N) error {
	if got > limit {
		return fmt.Errorf("%s is %v, over %v", what, got, limit)
	}
	return nil
}

// rest reports whether it lasted.
func rest(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}
