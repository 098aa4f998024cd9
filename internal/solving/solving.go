// Package solving gives the Sokoban solver what it does not have itself: a clock and threads.
// It knows no command line and no file.
package solving

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/games/sokoban/solver"
)

// slice is the work between two looks at the clock.
const slice = 500

// Limits bound a run.
type Limits struct {
	Time     time.Duration // for each level
	Threads  int
	Memory   int // bytes of tables, for each thread
	Shortest bool
}

// Result is what came of one level. Its status is Searching if time ran out.
type Result struct {
	Status   solver.Status
	Solution board.Moves
	Effort   solver.Effort
	Took     time.Duration
}

// Level is one board's part in a run.
type Level struct {
	// Done is closed when Result is set.
	Done   chan struct{}
	Result Result

	board     *board.Board
	began     time.Time
	threads   int // that have joined it
	ended     atomic.Bool
	positions atomic.Int64
}

// Positions counts those that all threads have searched so far.
func (l *Level) Positions() int64 { return l.positions.Load() }

// Run is the solving of some levels, in order. Each thread takes a level of its own while there are any,
// and then joins another's with a different strategy.
type Run struct {
	Levels []*Level

	limits  Limits
	cancel  context.CancelFunc
	threads sync.WaitGroup

	mutex  sync.Mutex
	taken  int
	oldest int // every level before this has ended
}

// Start begins a run, which the caller must Stop.
func Start(ctx context.Context, boards []*board.Board, limits Limits) *Run {
	r := &Run{limits: limits}
	for _, b := range boards {
		r.Levels = append(r.Levels, &Level{Done: make(chan struct{}), board: b})
	}
	ctx, r.cancel = context.WithCancel(ctx)
	for range limits.Threads {
		r.threads.Go(func() {
			for ctx.Err() == nil {
				level, strategy := r.take()
				if level == nil {
					return
				}
				r.search(ctx, level, strategy)
			}
		})
	}
	return r
}

// Stop ends the threads and waits for them. Levels that were not done never will be.
func (r *Run) Stop() {
	r.cancel()
	r.threads.Wait()
}

func (r *Run) take() (level *Level, strategy int) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for r.oldest < r.taken && r.Levels[r.oldest].ended.Load() {
		r.oldest++
	}
	if r.taken < len(r.Levels) {
		level = r.Levels[r.taken]
		level.began = time.Now()
		r.taken++
	} else if !r.limits.Shortest {
		for _, other := range r.Levels[r.oldest:] {
			if !other.ended.Load() && (level == nil || other.threads < level.threads) {
				level = other
			}
		}
	}
	if level == nil {
		return nil, 0
	}
	level.threads++
	return level, level.threads - 1
}

func (r *Run) search(ctx context.Context, level *Level, strategy int) {
	options := solver.Options{Memory: r.limits.Memory, Shortest: r.limits.Shortest, Strategy: strategy}
	search := solver.New(level.board.Start(), options)
	for ctx.Err() == nil && !level.ended.Load() {
		before := search.Effort().Positions
		status := search.Advance(slice)
		level.positions.Add(int64(search.Effort().Positions - before))
		took := time.Since(level.began)
		if (status != solver.Searching || took >= r.limits.Time) && !level.ended.Swap(true) {
			level.Result = Result{status, search.Solution(), search.Effort(), took}
			close(level.Done)
		}
	}
}
