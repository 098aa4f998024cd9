package glicko

import (
	"math"
	"testing"
)

// The paper rounds as it goes, so its last digits differ a little.
func TestTheWorkedExampleOfGlickmansPaper(t *testing.T) {
	got := Rating{1500, 200, 0.06}.After(
		Game{Rating{1400, 30, 0.06}, 1}, Game{Rating{1550, 100, 0.06}, 0}, Game{Rating{1700, 300, 0.06}, 0})
	if math.Abs(got.Value-1464.06) > 0.02 || math.Abs(got.Deviation-151.52) > 0.01 ||
		math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("%+v", got)
	}
}

func TestNewcomersMoveEquallyAndADrawMovesNeither(t *testing.T) {
	for score, want := range map[float64]int{1: 1662, 0.5: 1500, 0: 1338} {
		if got := Newcomer.After(Game{Newcomer, score}).Points(); got != want {
			t.Errorf("a score of %v gives %d, not %d", score, got, want)
		}
	}
}

func TestAnUpsetRaisesVolatility(t *testing.T) {
	got := Rating{1000, 50, 0.06}.After(Game{Rating{2500, 50, 0.06}, 1})
	if got.Volatility <= 0.06 || got.Value < 1010 {
		t.Errorf("%+v", got)
	}
}

func TestRestMakesARatingLessSureUpToANewcomers(t *testing.T) {
	sure := Rating{1800, 60, 0.06}
	if got := sure.Rested(1); math.Abs(got.Deviation-60.9) > 0.01 || got.Value != sure.Value {
		t.Errorf("after one period: %+v", got)
	}
	if got := sure.Rested(1e6); got.Deviation != Newcomer.Deviation {
		t.Errorf("after very many: %+v", got)
	}
}
