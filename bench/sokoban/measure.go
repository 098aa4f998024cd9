package main

import (
	"context"
	"fmt"
	"time"

	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/games/sokoban/collection"
	"gamebox/internal/games/sokoban/solver"
	"gamebox/internal/solving"
)

// tables is what gamebox solve --threads 1 allows itself.
const tables = 137 << 20

func measure(path string, c *collection.Collection, limit time.Duration) error {
	var (
		boards  []*board.Board
		numbers []int
	)
	for i, level := range c.Levels {
		if level.Err == nil {
			boards, numbers = append(boards, level.Board), append(numbers, i+1)
		}
	}
	run := solving.Start(context.Background(), boards, solving.Limits{Time: limit, Threads: 1, Memory: tables})
	defer run.Stop()
	var (
		byStatus      = map[solver.Status][]int{}
		took, slowest time.Duration
		pushes        int
	)
	for i, level := range run.Levels {
		<-level.Done
		result := level.Result
		if byStatus[result.Status] = append(byStatus[result.Status], numbers[i]); result.Status != solver.Solved {
			continue
		}
		p := boards[i].Start()
		if p.Play(result.Solution); !p.Won() {
			return fmt.Errorf("the solution of level %d does not win", numbers[i])
		}
		took, slowest, pushes = took+result.Took, max(slowest, result.Took), pushes+p.Pushes
	}
	fmt.Printf("%s: solved %d of %d in %.2f s together, slowest %.2f s, %d pushes; timeout %v; unsolvable %v\n",
		path, len(byStatus[solver.Solved]), len(boards), took.Seconds(), slowest.Seconds(), pushes,
		byStatus[solver.Searching], byStatus[solver.Unsolvable])
	return nil
}
