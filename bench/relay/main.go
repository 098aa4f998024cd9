// Relay measures what relaying inputs costs Gamebox's server and a peer, in one run: processor time for each input
// at 150 rooms, and the most rooms whose relay p99 stays within a frame. Each server has core 0, and its load core 1.
//
//	go run ./bench/relay
//
// With -games it instead finds how many rooms of each game Gamebox holds, at the rate at which its bots give inputs.
//
// It needs Linux, taskset and two otherwise idle cores.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"syscall"

	"gamebox/bench/served"
)

const (
	baseRooms = 150
	fullRate  = 60 // inputs a second from each player
	frameMS   = 16.7
)

// result is one run. A peer prints it as JSON.
type result struct {
	Rooms     int     `json:"rooms"`
	Inputs    int     `json:"inputs"`
	Dropped   int     `json:"dropped"`
	P50Millis float64 `json:"relay_p50_ms"`
	P99Millis float64 `json:"relay_p99_ms"`
	CPUMicros float64 `json:"server_cpu_us_per_input"`
	RSSMiB    int     `json:"server_rss_mib"`
	Offered   float64 `json:"load_offered"`
}

type contender struct {
	name string
	run  func(ctx context.Context, rooms, seconds int) (result, error)

	firstRooms int
	rate       int // the inputs a second that each player must get through, or 0 if matches may end
}

var (
	peer      = flag.String("peer", "../shared/peers/colyseus/run", "the `script` that measures Colyseus, or none")
	gamebox   = flag.String("gamebox", "", "the `program` to measure (default: build this module)")
	seconds   = flag.Int("seconds", 10, "length of each measured window")
	byGame    = flag.Bool("games", false, "measure each game at its bots' rate of inputs, and no peer")
	precision = flag.Float64("precision", 0.1, "the search ends when it knows the capacity to within this `share`")
	maxRooms  = flag.Int("max-rooms", 4800, "the most rooms to try; 150 measures only the cost of an input")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := compare(); err != nil {
		log.Fatal("relay: ", err)
	}
}

func compare() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	folder, err := os.MkdirTemp("", "relay")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	if *gamebox, err = served.Prepare(ctx, *gamebox, folder); err != nil {
		return err
	}

	if *byGame {
		return measureGames(ctx)
	}
	contenders := []contender{
		{"Colyseus", runPeer, baseRooms, fullRate}, {"Gamebox", load{"tank", fullRate}.run, baseRooms, fullRate},
	}
	if *peer == "" {
		contenders = contenders[1:]
	}
	var costs, capacities []float64
	for _, c := range contenders {
		cost, holds, err := c.measure(ctx)
		if err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
		fmt.Printf("%-9s %.1f µs an input at %d rooms; holds %d rooms\n", c.name, cost, baseRooms, holds)
		costs, capacities = append(costs, cost), append(capacities, float64(holds))
	}
	if len(costs) == 2 {
		fmt.Printf("Gamebox takes %.2f of the time for an input", costs[1]/costs[0])
		if capacities[0] > 0 {
			fmt.Printf(", and holds %.1f times the rooms", capacities[1]/capacities[0])
		}
		fmt.Println()
	}
	return nil
}

// measure doubles the rooms until they do not hold, and then halves the gap. holds is 0 if not even 150 do.
func (c contender) measure(ctx context.Context) (costMicros float64, holds int, err error) {
	fails := 0
	for rooms := c.firstRooms; rooms > holds; {
		r, err := c.run(ctx, rooms, *seconds)
		if err != nil && (rooms == c.firstRooms || ctx.Err() != nil) {
			return 0, 0, err
		}
		// A match's end, or a generator that falls behind, delivers less than the rooms stand for.
		delivered := r.Offered
		if c.rate > 0 {
			delivered = float64(r.Inputs) / float64(2*c.rate*rooms**seconds)
		}
		if err != nil {
			log.Printf("%-9s %4d rooms: %v", c.name, rooms, err)
		} else {
			log.Printf("%-9s %4d rooms: p50 %.1f ms, p99 %.1f ms, %.1f µs an input, %d MiB, %.1f%% delivered",
				c.name, rooms, r.P50Millis, r.P99Millis, r.CPUMicros, r.RSSMiB, delivered*100)
		}
		if rooms == c.firstRooms {
			costMicros = r.CPUMicros
		}
		if err == nil && r.P99Millis <= frameMS && r.Dropped == 0 && delivered >= 0.98 {
			holds = rooms
		} else {
			fails = rooms
		}
		switch {
		case fails == 0:
			rooms = min(2*rooms, *maxRooms)
		case float64(fails-holds) > *precision*float64(holds) && fails > baseRooms:
			rooms = (holds + fails) / 2
		default:
			rooms = holds
		}
	}
	return costMicros, holds, nil
}
