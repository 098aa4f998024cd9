package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"time"

	"gamebox/internal/games"
	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/games/sokoban/collection"
	"gamebox/internal/games/sokoban/solver"
	"gamebox/internal/levelcode"
	"gamebox/internal/solving"
	"gamebox/internal/userfile"
)

const (
	mebibytesAThread = 220
	mostMebibytes    = 2048 // by default
	leastMebibytes   = 32   // for a thread
	mostThreads      = 1024
)

type solveCommand struct {
	File     filePath      `arg:"" help:"A collection of levels: .sok, .xsb, .txt or .slc; or a level's code or link."`
	Stage    *int          `placeholder:"N" help:"Solve only this level, counting from 1."`
	Time     time.Duration `default:"5s" help:"The time for each level."`
	Threads  *int          `placeholder:"N" help:"How many cores to use (default: all)."`
	Memory   *int          `placeholder:"MIB" help:"The memory cap in MiB (default: 220 a thread, up to 2048)."`
	Shortest bool          `help:"Find the fewest pushes, which suits only small levels."`
	encodingFlag
	jsonFlag
}

// solveReport is one line of the JSON of solve.
type solveReport struct {
	Stage   int     `json:"stage"`
	Status  string  `json:"status"`
	LURD    string  `json:"lurd"`
	Seconds float64 `json:"seconds"`
	Moves   int     `json:"moves"`
	Pushes  int     `json:"pushes"`
	Error   string  `json:"error,omitempty"`
}

var solveStatuses = map[solver.Status]string{
	solver.Searching: "timeout", solver.GaveUp: "timeout", solver.Solved: "solved", solver.Unsolvable: "unsolvable",
}

func (*solveCommand) Help() string {
	return `It prints a line a level: solved, with the moves in LURD; unsolvable, when that is proved; timeout;
or invalid, with the cause. It succeeds whenever it could read the file.

Examples:

	gamebox solve examples/levels/crates.sok
	gamebox solve examples/levels/crates.sok --stage 2 --time 1m --threads 1 --json`
}

func (c *solveCommand) limits() (limits solving.Limits, mebibytes int, err error) {
	threads := *cmp.Or(c.Threads, new(runtime.GOMAXPROCS(0)))
	mebibytes = *cmp.Or(c.Memory, new(min(threads*mebibytesAThread, mostMebibytes)))
	switch {
	case c.Time <= 0:
		return limits, 0, usagef("--time must be more than 0, as in --time 5s")
	case threads < 1 || threads > mostThreads:
		return limits, 0, usagef("--threads must be from 1 to %d", mostThreads)
	case mebibytes < leastMebibytes || mebibytes > 1<<20:
		return limits, 0, usagef("--memory must be from %d to %d MiB", leastMebibytes, 1<<20)
	case c.Stage != nil && *c.Stage < 1:
		return limits, 0, usagef("--stage counts from 1")
	}
	threads = min(threads, mebibytes/leastMebibytes)
	// The rest is room for the collector to find a dropped table while the next one grows.
	tables := mebibytes << 20 / threads * 5 / 8
	return solving.Limits{Time: c.Time, Threads: threads, Memory: tables, Shortest: c.Shortest}, mebibytes, nil
}

// readCollection looks for a code only where there is no level, since a file's notes may quote one.
func readCollection(text string) (*collection.Collection, error) {
	file, err := collection.Read(text)
	if err == nil || !levelcode.In(text) {
		return file, err
	}
	pack, err := levelcode.Decode(text)
	if err == nil {
		_, err = userfile.Unpack(games.Sokoban, pack)
	}
	if err != nil {
		return nil, err
	}
	return collection.Read(pack.Text)
}

// read gives the levels to solve, and the number of the first.
func (c *solveCommand) read() (levels []collection.Level, first int, err error) {
	text, err := c.readText(c.File)
	if err != nil {
		return nil, 0, err
	}
	file, err := readCollection(text)
	switch {
	case err != nil:
		return nil, 0, c.File.fault(err)
	case c.Stage == nil:
		return file.Levels, 1, nil
	case *c.Stage > len(file.Levels):
		return nil, 0, c.File.fault(fmt.Errorf("it has no level %d; the last is %d", *c.Stage, len(file.Levels)))
	}
	return file.Levels[*c.Stage-1:][:1], *c.Stage, nil
}

func (c *solveCommand) Run(ctx context.Context, env *Env) error {
	limits, mebibytes, err := c.limits()
	if err != nil {
		return err
	}
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(int64(mebibytes) << 20))
	levels, first, err := c.read()
	if err != nil {
		return err
	}
	var boards []*board.Board
	for _, level := range levels {
		if level.Err == nil {
			boards = append(boards, level.Board)
		}
	}
	run := solving.Start(ctx, boards, limits)
	defer run.Stop()
	progress, waiting, solved := newProgress(env.Stderr), run.Levels, 0
	for i, level := range levels {
		report := solveReport{Stage: first + i, Status: "invalid"}
		if level.Err != nil {
			report.Error = level.Err.Error()
		} else {
			next := waiting[0]
			if waiting = waiting[1:]; !progress.await(ctx, next.Done, func() string {
				return fmt.Sprintf("level %d: %d positions; %d of %d solved; cap %d MiB",
					first+i, next.Positions(), solved, len(levels), mebibytes)
			}) {
				return errors.New("interrupted")
			}
			report.fill(next.Result)
		}
		if report.LURD != "" {
			solved++
		}
		if err := c.print(env, report); err != nil {
			return err
		}
	}
	if c.JSON || len(levels) == 1 {
		return nil
	}
	return env.say("solved %d of %d", solved, len(levels))
}

func (r *solveReport) fill(result solving.Result) {
	r.Status, r.Seconds = solveStatuses[result.Status], float64(result.Took.Microseconds())/1e6
	r.LURD, r.Moves, r.Pushes = result.Solution.String(), len(result.Solution), result.Solution.Pushes()
	if result.Status == solver.GaveUp {
		r.Error = "the memory cap was reached"
	}
}

func (c *solveCommand) print(env *Env, r solveReport) error {
	switch {
	case c.JSON:
		return env.sayJSON(r)
	case r.Error != "":
		return env.say("level %d: %s: %s", r.Stage, r.Status, r.Error)
	case r.LURD == "":
		return env.say("level %d: %s after %.3f s", r.Stage, r.Status, r.Seconds)
	}
	return env.say("level %d: solved in %.3f s, moves/pushes %d/%d: %s", r.Stage, r.Seconds, r.Moves, r.Pushes, r.LURD)
}
