package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/server/room"
)

const (
	eveningsAtOnce = 6

	// Of those that begin so early that the room will have expired by the end, one in this many is abandoned.
	vanishEvery = 4

	scrapeInterval = time.Second
	logEvery       = 60 // scrapes

	// Memory is flat if it grows by no more than this from the second quarter to the last.
	flatHeapMiB, flatResidentMiB = 4, 16

	// The databases' pools open their connections when first needed, and keep them.
	pooledGoroutines, pooledFiles = 4, 10
)

const (
	// The collector's goal is twice what was alive at the last collection.
	heapGoal, resident = "go_memstats_next_gc_bytes", "process_resident_memory_bytes"
	goroutines, files  = "go_goroutines", "process_open_fds"
)

// leftovers are all zero once everyone has gone.
var leftovers = []string{
	"gamebox_rooms", "gamebox_room_connections", "gamebox_live_connections", "gamebox_players_online",
	"gamebox_results_held", "gamebox_results_waiting",
}

// soak has clients come and go, and compares the server's own figures before and after.
func soak(ctx context.Context) error {
	return withNode(ctx, func(n node) error {
		first, err := n.settle(ctx)
		if err != nil {
			return err
		}
		var evenings, failures atomic.Int64
		var crowd sync.WaitGroup
		end := time.Now().Add(*soakTime)
		for i := range eveningsAtOnce {
			crowd.Go(func() { n.comeAndGo(ctx, fmt.Sprint("regular", i), end, &evenings, &failures) })
		}
		scrapes, watchErr := n.watch(ctx, end)
		crowd.Wait()
		last, err := n.settle(ctx)
		if err = errors.Join(watchErr, err); err != nil {
			return err
		}
		quarter := len(scrapes) / 4
		early, late := scrapes[quarter:2*quarter], scrapes[3*quarter:]
		heap := [2]int{median(early, heapGoal) / 2, median(late, heapGoal) / 2}
		held := [2]int{median(early, resident), median(late, resident)}
		const cpu = "process_cpu_seconds_total"
		fmt.Printf("%d parties in %v, on %.0f%% of a core. From the second quarter to the last: "+
			"live heap %d to %d MiB, resident %d to %d MiB. "+
			"Before and after: %d and %d goroutines, %d and %d open files\n",
			evenings.Load(), *soakTime, 100*(last[cpu]-first[cpu])/soakTime.Seconds(),
			heap[0], heap[1], held[0], held[1],
			first.count(goroutines), last.count(goroutines), first.count(files), last.count(files))
		return errors.Join(
			atMost("the count of parties that failed", int(failures.Load()), 0),
			atMost("the heap's growth in MiB", heap[1]-heap[0], flatHeapMiB),
			atMost("the resident growth in MiB", held[1]-held[0], flatResidentMiB),
			atMost("the count of new goroutines", last.count(goroutines)-first.count(goroutines), pooledGoroutines),
			atMost("the count of new open files", last.count(files)-first.count(files), pooledFiles))
	})
}

func (n node) comeAndGo(ctx context.Context, regular string, end time.Time, evenings, failures *atomic.Int64) {
	note := func(err error) {
		if err != nil && ctx.Err() == nil {
			failures.Add(1)
			log.Print(err)
		}
	}
	v := n.visitor()
	note(v.arrive(api.Register, regular))
	v.client.CloseIdleConnections()
	for rest(ctx, time.Second) && time.Now().Before(end) {
		number := int(evenings.Add(1))
		vanish := number%vanishEvery == 0 && time.Until(end) > room.RoomKept+time.Minute
		note(n.evening(number, regular, games.Playable[number%len(games.Playable)], vanish))
	}
}

func (n node) watch(ctx context.Context, end time.Time) (scrapes []figures, err error) {
	for time.Now().Before(end) && rest(ctx, scrapeInterval) {
		f, err := n.scrape()
		if err != nil {
			return nil, err
		}
		if scrapes = append(scrapes, f); len(scrapes)%logEvery == 0 {
			log.Printf("%v to go: %d rooms, live heap %d MiB, resident %d MiB, %d goroutines, %d open files",
				time.Until(end).Round(time.Second), f.count("gamebox_rooms"), f.mebibytes(heapGoal)/2,
				f.mebibytes(resident), f.count(goroutines), f.count(files))
		}
	}
	if len(scrapes) < 4 {
		return nil, errors.New("it was too short")
	}
	return scrapes, ctx.Err()
}

// settle waits until the server is empty, and then a little for what is ending.
func (n node) settle(ctx context.Context) (figures, error) {
	for deadline := time.Now().Add(room.SeatKept + patience); rest(ctx, scrapeInterval); {
		f, err := n.scrape()
		left := slices.IndexFunc(leftovers, func(name string) bool { return f[name] > 0 })
		switch {
		case err != nil:
			return nil, err
		case left < 0:
			rest(ctx, 5*time.Second)
			return n.scrape()
		case time.Now().After(deadline):
			return nil, fmt.Errorf("everyone has gone, and %s is still %v", leftovers[left], f[leftovers[left]])
		}
	}
	return nil, ctx.Err()
}

func median(scrapes []figures, name string) (mebibytes int) {
	var all []int
	for _, f := range scrapes {
		all = append(all, f.mebibytes(name))
	}
	slices.Sort(all)
	return all[len(all)/2]
}
