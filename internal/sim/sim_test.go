package sim

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestSetupPicksTheLevels(t *testing.T) {
	broken := Level{Err: errors.New("line 4: no way out")}
	for _, c := range []struct {
		options Options
		want    []string
	}{
		{Options{}, []string{"one", "two", "three"}},
		{Options{Stage: 2}, []string{"two", "three"}},
		{Options{Stage: 2, OneStage: true}, []string{"two"}},
		{Options{Levels: []Level{{Text: "mine"}, broken}, OneStage: true}, []string{"mine"}},
	} {
		setup, err := testGame().Setup(c.options)
		if err != nil || !slices.Equal(setup.Levels, c.want) || setup.FirstStage != max(c.options.Stage, 1) {
			t.Errorf("%+v gave %+v, %v", c.options, setup, err)
		}
	}
}

func TestSetupRefusesBadOptions(t *testing.T) {
	for message, options := range map[string]Options{
		`no mode "race"; it has solo, duel`: {Mode: "race"},
		"takes 1 to 2 players, not 3":       {Seats: 3},
		"no stage 4: the last is 3":         {Stage: 4},
		"no stage -1":                       {Stage: -1},
		"no difficulty 7":                   {Difficulty: 7},
		"line 4: no way out":                {Levels: []Level{{}, {Err: errors.New("line 4: no way out")}}},
		"1 to 999 levels, not 1000":         {Levels: make([]Level, MaxLevels+1)},
	} {
		_, err := testGame().Setup(options)
		wantError(t, err, message)
	}
}

func TestStartChecksASetupFromElsewhere(t *testing.T) {
	for message, spoil := range map[string]func(*Setup){
		`for game "other"`:    func(s *Setup) { s.Game = "other" },
		`mode ""`:             func(s *Setup) { s.Mode = "" },
		"players, not 0":      func(s *Setup) { s.Seats = 0 },
		"levels, not 0":       func(s *Setup) { s.Levels = nil },
		"over the limit":      func(s *Setup) { s.Levels[0] = strings.Repeat(".", MaxFileBytes) },
		"no stage 0":          func(s *Setup) { s.FirstStage = 0 },
		`no rule "cheat"`:     func(s *Setup) { s.Rules["cheat"] = 1 },
		"ship.lives is 100":   func(s *Setup) { s.Rules["ship.lives"] = 100 },
		"ship.lives is 0; it": func(s *Setup) { delete(s.Rules, "ship.lives") },
	} {
		setup, err := testGame().Setup(Options{})
		if err != nil {
			t.Fatal(err)
		}
		spoil(&setup)
		_, err = testGame().Start(setup)
		wantError(t, err, message)
	}
}

func TestOutcomeIsTheFirstSeatsView(t *testing.T) {
	for _, c := range []struct {
		result Result
		want   Outcome
	}{
		{Result{{}}, Unfinished},
		{Result{{Place: 2}}, Lost},
		{Result{{Place: 1}, {Place: 1}}, Won},
		{Result{{Place: 1}, {Team: 1, Place: 2}}, Won},
		{Result{{Place: 1}, {Team: 1, Place: 1}}, Draw},
	} {
		if got := c.result.Outcome(0); got != c.want {
			t.Errorf("%v is %s, want %s", c.result, got, c.want)
		}
	}
}

// Every stored replay depends on this sequence.
func TestRandomIsSplitMix64(t *testing.T) {
	var random Random
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := random.Next(); got != want {
			t.Errorf("got %#x, want %#x", got, want)
		}
	}
}

func TestBelowIsEven(t *testing.T) {
	var random Random
	var counts [6]int
	for range 6000 {
		counts[random.Below(len(counts))]++
		if random.OneIn(0) || !random.OneIn(1) {
			t.Fatal("one in 0 must be never, and one in 1 always")
		}
	}
	if slices.Min(counts[:]) < 900 || slices.Max(counts[:]) > 1100 {
		t.Errorf("6000 throws gave %v", counts)
	}
}
