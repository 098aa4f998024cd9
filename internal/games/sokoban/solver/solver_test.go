package solver

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/sim"
)

var boards = flag.Int("boards", 400, "how many random boards to check against brute force")

const plenty = 2_000_000

func parse(t testing.TB, text string) *board.Position {
	t.Helper()
	b, err := board.Parse(strings.Split(text, "|"))
	if err != nil {
		t.Fatal(err)
	}
	return b.Start()
}

// storeroom needs its goals filled in order, and is too large for the opening search.
const storeroom = "###############|#...  #       #|#...  # $ $ $ #|#...    $ #   #|#...  #   $ $ #|" +
	"####### $  #  #|      # $ $ $ #|      # $ $ # #|      #   @   #|      #########"

func wins(from *board.Position, moves board.Moves) bool {
	p := from.Clone()
	return slices.Equal(p.Play(moves), moves) && p.Won()
}

// randomBoard scatters walls and goals. Boxes are scattered too, or else pulled off the goals and one then nudged,
// which gives hard boards of both kinds.
func randomBoard(t testing.TB, r *sim.Random) *board.Position {
	width, height, boxes := 5+r.Below(4), 5+r.Below(3), 1+r.Below(5)
	cells := []byte(strings.Repeat("#", width*height))
	var floor []int
	for at := range cells {
		if x, y := at%width, at/width; x > 0 && y > 0 && x < width-1 && y < height-1 && (!r.OneIn(6) || x == y) {
			cells[at], floor = ' ', append(floor, at)
		}
	}
	boxes = min(boxes, len(floor)/3)
	for i := range floor {
		j := r.Below(i + 1)
		floor[i], floor[j] = floor[j], floor[i]
	}
	for _, at := range floor[:boxes] {
		cells[at] = '*'
	}
	cells[floor[boxes]] = '@'
	var rows []string
	for row := range slices.Chunk(cells, width) {
		rows = append(rows, string(row))
	}
	p := parse(t, strings.Join(rows, "|"))
	for range r.Below(300) {
		d := board.Dirs[r.Below(4)]
		if to, behind := p.Board.Next(p.Player, d), p.Board.Next(p.Player, d.Opposite()); p.Free(to) {
			if p.BoxAt(behind) >= 0 {
				p.MoveBox(behind, p.Player)
			}
			p.Player = to
		}
	}
	for range r.Below(3) {
		if to := board.Square(floor[r.Below(len(floor))]); p.Free(to) && to != p.Player && !p.Board.Dead(to) {
			p.MoveBox(p.Boxes()[r.Below(boxes)], to)
		}
	}
	if to := board.Square(floor[0]); r.OneIn(3) && p.Free(to) {
		p.Player = to
	}
	return p
}

// bruteForce gives the fewest pushes that win, or none, using only the game's rules.
func bruteForce(start *board.Position) int {
	var walker board.Walker
	seen := map[[2]uint64]bool{}
	for queue := []*board.Position{start}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		for _, p.Player = range slices.Clone(walker.Reach(p)) {
			for _, d := range board.Dirs {
				move, ok := p.Step(d)
				if !ok {
					continue
				}
				if p.Won() {
					return p.Pushes
				}
				if move.IsPush() {
					key := [2]uint64{uint64(slices.Min(walker.Reach(p)))}
					for _, s := range p.Boxes() {
						key[1] |= 1 << s
					}
					if !seen[key] {
						seen[key], queue = true, append(queue, p.Clone())
					}
				}
				p.Undo(move)
			}
		}
	}
	return none
}

// alone runs one lane, with no opening search before it.
func alone(from *board.Position, lane, strategy int) *Search {
	s := New(from, Options{Strategy: strategy})
	if s.Advance(1) == Searching {
		for s.puzzle.prepare(forward, 1<<20) {
		}
		for s.schedule.prepareLanes() {
		}
		lanes := s.schedule.newLanes()
		s.schedule.lanes = lanes[lane%len(lanes):][:1]
		s.schedule.lanes[0].round = strategy
	}
	return s
}

func TestEveryEngineAgreesWithBruteForce(t *testing.T) {
	random, verdicts := sim.Random(1), map[Status]int{}
	for i := range *boards {
		p := randomBoard(t, &random)
		fewest, want := bruteForce(p.Clone()), Solved
		if fewest == none {
			want = Unsolvable
		}
		verdicts[want]++
		searches := []*Search{New(p, Options{Shortest: true}), New(p, Options{})}
		for lane := range 6 {
			searches = append(searches, alone(p, lane, i%7))
		}
		for engine, s := range searches {
			if got := s.Advance(plenty); got != want || got == Solved && !wins(p, s.Solution()) {
				t.Fatalf("search %d gave status %d, want %d, on\n%s", engine, got, want, strings.Join(p.Rows(), "\n"))
			}
			if e := s.Effort(); want == Solved && (engine == 0 || e.Shortest) && e.Pushes != fewest {
				t.Fatalf("search %d took %d pushes, not %d, on\n%s", engine, e.Pushes, fewest, strings.Join(p.Rows(), "\n"))
			}
		}
	}
	if verdicts[Solved] < *boards/5 || verdicts[Unsolvable] < *boards/5 {
		t.Errorf("the boards are one-sided: %v", verdicts)
	}
}

func TestSlicingNeverChangesTheAnswer(t *testing.T) {
	p := parse(t, storeroom)
	whole, sliced := New(p, Options{}), New(p, Options{})
	if whole.Advance(plenty) != Solved || !wins(p, whole.Solution()) {
		t.Fatalf("status %d", whole.Status())
	}
	for sliced.Advance(7) == Searching {
	}
	if !slices.Equal(whole.Solution(), sliced.Solution()) || whole.Effort() != sliced.Effort() {
		t.Errorf("at once: %+v; in slices: %+v", whole.Effort(), sliced.Effort())
	}
}

func TestEffortDescribesTheSolution(t *testing.T) {
	s := New(parse(t, "#######|#     #|#@$   #|# $. .#|#######"), Options{})
	s.Advance(plenty)
	e := s.Effort()
	if got := fmt.Sprint(e.Shortest, e.Pushes, e.LeastPushes); got != "true 5 5" || e.BoxLines < 3 || e.BoxChanges < 2 {
		t.Errorf("%v has %+v", s.Solution(), e)
	}
}

func TestWalledOffThingsAreDecorationOrSpoilTheLevel(t *testing.T) {
	for text, want := range map[string]Status{
		"#######|#@$.#*#|#######":     Solved,
		"########|#@$.#$.#|########":  Unsolvable,
		"#######|#@$ #.#|#######":     Unsolvable,
		"#####|#@#*#|#####":           Unsolvable,
		"######|#    #|#@*  #|######": Solved,
	} {
		if got := New(parse(t, text), Options{}).Advance(plenty); got != want {
			t.Errorf("%q gave status %d, want %d", text, got, want)
		}
	}
}

func TestAWonPositionIsSolvedByNoMoves(t *testing.T) {
	p := parse(t, "#####|#@$.#|#####")
	p.Step(board.Right)
	if s := New(p, Options{}); s.Advance(1) != Solved || len(s.Solution()) != 0 {
		t.Errorf("status %d, moves %v", s.Status(), s.Solution())
	}
}

func TestRunningOutOfMemoryProvesNothing(t *testing.T) {
	p := parse(t, storeroom)
	if got := New(p, Options{Memory: 1, Shortest: true}).Advance(plenty); got != GaveUp {
		t.Errorf("the shortest gave status %d", got)
	}
	if got := New(p, Options{Memory: 1}).Advance(100_000); got != Searching && got != Solved {
		t.Errorf("any solution gave status %d", got)
	}
}

func TestTableKeepsPositionsWhoseHashesCollide(t *testing.T) {
	const positions = 300_000 // about ten pairs of these share a 32-bit hash
	table := newTable(1)
	for round := range 2 {
		for i := range int32(positions) {
			if got, fresh := table.add(set{mix(uint64(i), 1)}, 0); got != i || fresh != (round == 0) {
				t.Fatalf("position %d got number %d", i, got)
			}
		}
	}
}
