package sokoban

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/games/sokoban/levels"
	"gamebox/internal/sim"
)

// fewestPushes tries every walk before every push of one box.
func fewestPushes(from *board.Position, box board.Square) map[board.Square]int {
	var walker board.Walker
	fewest, seen, index := map[board.Square]int{}, map[[2]board.Square]bool{}, from.BoxAt(box)
	for queue := []*board.Position{from}; len(queue) > 0; queue = queue[1:] {
		for _, d := range board.Dirs {
			p := queue[0].Clone()
			at := p.Boxes()[index]
			to := p.Board.Next(at, d)
			walk, ok := walker.Walk(nil, p, p.Board.Next(at, d.Opposite()))
			if !ok || !p.Free(to) || seen[[2]board.Square{at, to}] {
				continue
			}
			for _, move := range append(walk, board.Push(d)) {
				p.Step(move.Dir())
			}
			if seen[[2]board.Square{at, to}], queue = true, append(queue, p); fewest[to] == 0 && to != box {
				fewest[to] = p.Pushes - from.Pushes
			}
		}
	}
	return fewest
}

func TestADragReachesWhatPushingByHandDoesInAsFewPushes(t *testing.T) {
	var planner Planner
	for _, level := range levels.BuiltIn() {
		tb := sit(t, level.Text, sim.Options{})
		p := tb.Board.Start()
		p.Play(tb.Solution[:len(tb.Solution)/2])
		for index, box := range p.Boxes() {
			want := fewestPushes(p, box)
			if got := planner.Targets(p, box, false); !slices.Equal(got, slices.Sorted(maps.Keys(want))) {
				t.Fatalf("%q: box %d reaches %v, want %v", p.Rows(), box, got, want)
			}
			for to, pushes := range want {
				after := p.Clone()
				for _, move := range planner.Push(p, box, to, false) {
					after.Step(move.Dir())
				}
				if after.Boxes()[index] != to || after.Pushes-p.Pushes != pushes {
					t.Fatalf("%q: dragging %d to %d gave %q", p.Rows(), box, to, after.Rows())
				}
			}
		}
	}
}

func hall() string {
	inner := board.MaxSide - 2
	wall, row := strings.Repeat("#", board.MaxSide)+"\n", func(s string) string {
		return "#" + s + strings.Repeat(" ", inner-len(s)) + "#\n"
	}
	return wall + row("@.") + row(" $") + strings.Repeat(row(""), inner-2) + wall
}

func TestADragCrossesTheLargestBoard(t *testing.T) {
	tb := sit(t, hall(), sim.Options{})
	tb.send(0, PushTo(tb.at(2, 2), tb.at(97, 97)))
	if p := tb.Players[0].Position; p.BoxAt(tb.at(97, 97)) < 0 || p.Moves != 1+2*95+2 {
		t.Errorf("it made %s", tb.Players[0].Moves())
	}
}

// stairs is a board on which a box goes right and down by turns, with a walk of some 80 steps before each turn.
func stairs() string {
	const side = board.MaxSide
	grid := []byte(strings.Repeat(strings.Repeat("#", side)+"\n", side))
	put := func(x, y int, letter byte) { grid[y*(side+1)+x] = letter }
	for step := 2; step < side-4; step += 2 {
		for i := 1; i <= step+2; i++ {
			put(i, step, ' ')
			put(step+2, i, ' ')
		}
		put(step+2, step+1, ' ')
	}
	for i := 1; i < side-3; i++ {
		put(i, 1, ' ')
		put(1, i, ' ')
	}
	put(1, 1, '@')
	put(2, 2, '$')
	put(side-4, side-5, '.')
	return string(grid)
}

func TestADragThroughAHugeMazeStopsOnItsWayAndCanGoOn(t *testing.T) {
	tb := sit(t, stairs(), sim.Options{})
	p, drags := tb.Players[0].Position, 0
	for ; !p.Won() && drags < 20; drags++ {
		tb.send(0, PushTo(p.Boxes()[0], tb.Board.Goals()[0]))
	}
	if drags < 2 || !p.Won() {
		t.Errorf("after %d drags and %d moves, won: %v", drags, p.Moves, p.Won())
	}
}

func BenchmarkDragAcrossTheLargestBoard(b *testing.B) {
	tb := sit(b, hall(), sim.Options{})
	for b.Loop() {
		tb.Route(0, tb.at(2, 2), tb.at(97, 97))
	}
}
