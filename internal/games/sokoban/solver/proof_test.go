package solver

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/sim"
)

var boards = flag.Int("boards", 200, "how many random boards to check against brute force")

func picture(p *board.Position) string { return strings.Join(p.Rows(), "\n") }

// randomBoard scatters walls and goals. Boxes are scattered too, or else pulled off the goals and one then nudged,
// which gives hard boards of both kinds.
func randomBoard(t testing.TB, r *sim.Random) *board.Position {
	width, height, boxes := 5+r.Below(4), 5+r.Below(4), 1+r.Below(5)
	cells := []byte(strings.Repeat("#", width*height))
	var floor []int
	for at := range cells {
		if x, y := at%width, at/width; x > 0 && y > 0 && x < width-1 && y < height-1 && (!r.OneIn(5) || x == y) {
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

// state is a position that brute force has reached.
type state struct {
	*board.Position
	moved  board.Square // where the last push left its box
	pushes []push
	toWin  int // the fewest pushes, or none
}

type push struct {
	box board.Square
	to  *state
}

// bruteForce lists every position that can be reached, the start first, using only the game's rules.
func bruteForce(start *board.Position) []*state {
	var walker board.Walker
	states, seen, parents := []*state{{Position: start}}, map[[2]uint64]*state{}, map[*state][]*state{}
	var winning []*state
	for i := 0; i < len(states); i++ {
		from, p := states[i], states[i].Clone()
		if from.toWin = none; p.Won() {
			from.toWin, winning = 0, append(winning, from)
			continue
		}
		for _, p.Player = range slices.Clone(walker.Reach(p)) {
			for _, d := range board.Dirs {
				move, ok := p.Step(d)
				if ok && move.IsPush() {
					key := [2]uint64{uint64(slices.Min(walker.Reach(p)))}
					for _, s := range p.Boxes() {
						key[1] |= 1 << s
					}
					if seen[key] == nil {
						seen[key] = &state{Position: p.Clone(), moved: p.Board.Next(p.Player, d)}
						states = append(states, seen[key])
					}
					from.pushes = append(from.pushes, push{p.Player, seen[key]})
					parents[seen[key]] = append(parents[seen[key]], from)
				}
				if ok {
					p.Undo(move)
				}
			}
		}
	}
	for i := 0; i < len(winning); i++ {
		for _, parent := range parents[winning[i]] {
			if parent.toWin == none {
				parent.toWin, winning = winning[i].toWin+1, append(winning, parent)
			}
		}
	}
	return states
}

func TestNoPruningLosesAWin(t *testing.T) {
	random := sim.Random(2)
	var trapped, fenced int
	for range *boards {
		states := bruteForce(randomBoard(t, &random))
		p, ok := newPuzzle(states[0].Position)
		for ok && p.prepare(forward, 1<<20) {
		}
		for i := 1; ok && i < len(states); i++ {
			s, j, l := states[i], p.judges[forward], newLayout(p.floor)
			for _, box := range s.Boxes() {
				if s.Board.Inside(box) {
					l.flip(p.spotOf[box])
				}
			}
			moved, player := p.spotOf[s.moved], l.walk(p.spotOf[s.Player])
			l.markCorrals()
			_, lost := j.examine(l, player)
			lost = lost || j.refuses(l, moved, player) || len(s.Stuck(nil)) > 0
			if !lost && j.trapped(l, moved, player) {
				lost, trapped = true, trapped+1
			}
			urgent := newFencer(j.way).urgent(l)
			fenced += count(s.toWin > 0 && !slices.Equal(urgent, l.boxes))
			onCourse := func(next push) bool { return urgent.has(p.spotOf[next.box]) && next.to.toWin == s.toWin-1 }
			if s.toWin > 0 && (lost || !slices.ContainsFunc(s.pushes, onCourse)) {
				t.Fatalf("judged lost (%v) or fenced off from its shortest win:\n%s", lost, picture(s.Position))
			}
		}
	}
	if trapped < *boards || fenced < *boards {
		t.Errorf("only %d positions were trapped and %d fenced", trapped, fenced)
	}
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
		s.schedule.lanes = lanes[lane:][:1]
		s.schedule.lanes[0].round = strategy
	}
	return s
}

func TestEveryEngineAgreesWithBruteForce(t *testing.T) {
	random, verdicts := sim.Random(1), map[Status]int{}
	for i := range *boards {
		p := randomBoard(t, &random)
		fewest, want := bruteForce(p)[0].toWin, Solved
		if fewest == none {
			want = Unsolvable
		}
		verdicts[want]++
		searches := []*Search{New(p, Options{Shortest: true}), New(p, Options{})}
		for lane := range 4 {
			searches = append(searches, alone(p, lane, i%7))
		}
		for engine, s := range searches {
			if got := s.Advance(plenty); got != want || got == Solved && !wins(p, s.Solution()) {
				t.Fatalf("search %d gave status %d, want %d, on\n%s", engine, got, want, picture(p))
			}
			if e := s.Effort(); want == Solved && (engine == 0 || e.Shortest) && e.Pushes != fewest {
				t.Fatalf("search %d took %d pushes, not %d, on\n%s", engine, e.Pushes, fewest, picture(p))
			}
		}
	}
	if verdicts[Solved] < *boards/5 || verdicts[Unsolvable] < *boards/5 {
		t.Errorf("the boards are one-sided: %v", verdicts)
	}
}
