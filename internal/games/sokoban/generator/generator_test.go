package generator

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/sim"
)

func finish(order Order, seed uint64, slice int) *Maker {
	m := New(order, seed)
	for !m.Advance(slice) {
	}
	return m
}

func TestSlicingNeverChangesALevel(t *testing.T) {
	order := Endless(8, sim.Normal)
	if a, b := finish(order, 1, 7).Level(), finish(order, 1, 1<<20).Level(); !reflect.DeepEqual(a, b) {
		t.Errorf("%v is not %v", a, b)
	}
}

func TestEndlessLevelsAreSolvableOnBudgetAndRise(t *testing.T) {
	const budget = 300_000
	last := 0
	for _, stage := range []int{1, 12, 1000} {
		sum := 0
		for seed := range uint64(4) {
			m := finish(Endless(stage, sim.Easy), seed, 1000)
			level := m.Level()
			b, err := board.Parse(level.Rows)
			if err != nil {
				t.Fatal(err)
			}
			p := b.Start()
			if p.Play(level.Solution); !p.Won() || m.Spent() > budget {
				t.Errorf("stage %d, seed %d: won: %v, after work of %d", stage, seed, p.Won(), m.Spent())
			}
			sum += level.Rating
		}
		if sum <= last {
			t.Errorf("stage %d is rated %d, after %d", stage, sum, last)
		}
		last = sum
	}
}

func TestAHarderDifficultyStartsFurtherOn(t *testing.T) {
	easy, normal, hard := Endless(1, sim.Easy), Endless(1, sim.Normal), Endless(1, sim.Hard)
	if easy.Lines >= normal.Lines || normal.Lines >= hard.Lines {
		t.Error(easy, normal, hard)
	}
}

func TestUselessFloorIsWalledUp(t *testing.T) {
	r := room{frame: newFrame(5, 3)}
	r.floor = r.block(0, 0, 3, 1) | r.block(0, 1, 2, 2) | r.block(3, 0, 2, 1)
	r.player, r.boxes, r.goals = r.at(0, 0), r.at(1, 0), r.at(2, 0)
	r.trim(board.Moves{board.Push(board.Right)})
	if got := r.rows(); !slices.Equal(got, []string{"#####", "#@$.#", "#####"}) {
		t.Errorf("got %q", got)
	}
}

func BenchmarkEndless(b *testing.B) {
	for _, stage := range []int{1, 20, 50} {
		b.Run(fmt.Sprint("stage ", stage), func(b *testing.B) {
			most := 0
			for seed := uint64(0); b.Loop(); seed++ {
				most = max(most, finish(Endless(stage, sim.Normal), seed, 1000).Spent())
			}
			b.ReportMetric(float64(most), "most-work")
		})
	}
}
