package solver

import (
	"runtime"
	"strings"
	"testing"
	"time"

	"gamebox/internal/games/sokoban/board"
)

// hall is the largest board, with so many boxes spread over its top and their goals packed at its foot.
func hall(t testing.TB, boxes int) *board.Position {
	const side, inner = board.MaxSide, board.MaxSide - 2
	floor := []byte(strings.Repeat(" ", inner*inner))
	for i := range boxes {
		const aRow = inner/2 - 1
		floor[(1+i/aRow*2)*inner+1+i%aRow*2], floor[len(floor)-1-i] = '$', '.'
	}
	floor[0] = '@'
	rows := []string{strings.Repeat("#", side)}
	for y := range inner {
		rows = append(rows, "#"+string(floor[y*inner:][:inner])+"#")
	}
	return parse(t, strings.Join(append(rows, rows[0]), "|"))
}

var hallSizes = []int{20, mostMatched, 1500}

func TestNoStepIsLongOnTheLargestBoard(t *testing.T) {
	const mostOverrun = 1500
	for _, boxes := range hallSizes {
		s := New(hall(t, boxes), Options{})
		for granted := 100; granted <= 200_000 && s.Advance(100) == Searching; granted += 100 {
			if over := s.Effort().Work - granted; over > mostOverrun {
				t.Fatalf("with %d boxes, a step after %d units ran %d over", boxes, granted, over)
			}
		}
		if s.Status() == Unsolvable {
			t.Errorf("%d boxes in an open hall are unsolvable", boxes)
		}
	}
}

// knot keeps a search busy: its goals cannot all be filled, but few deadlocks show that.
const knot = "###################|#..... #          #|#..... # $ $ $ $  #|#.....   $ $ $ $  #|" +
	"#..... # $ $ $ $  #|######## $ $ $ $  #|       # $ $ $ $  #|       #    @     #|       ############"

func liveBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestTheSearchKeepsToItsMemory(t *testing.T) {
	const memory, slack = 1 << 20, 1 << 19
	before := liveBytes()
	s := New(parse(t, knot), Options{Memory: memory})
	for range 20 {
		if s.Advance(25_000) != Searching {
			t.Fatalf("the search ended too soon to tell, with status %d", s.Status())
		}
		if used := liveBytes() - before; used > memory+slack {
			t.Fatalf("it holds %d bytes", used)
		}
	}
}

func BenchmarkStoreroom(b *testing.B) {
	p := parse(b, storeroom)
	for b.Loop() {
		New(p, Options{}).Advance(plenty)
	}
}

// BenchmarkSlice advances by about a millisecond, and reports the slowest call too.
func BenchmarkSlice(b *testing.B) {
	for name, p := range map[string]*board.Position{
		"knot": parse(b, knot), "few": hall(b, hallSizes[0]),
		"matched": hall(b, hallSizes[1]), "many": hall(b, hallSizes[2]),
	} {
		b.Run(name, func(b *testing.B) {
			s, slowest := New(p, Options{}), time.Duration(0)
			for b.Loop() {
				start := time.Now()
				if s.Advance(1000) != Searching {
					s = New(p, Options{})
				}
				slowest = max(slowest, time.Since(start))
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}
