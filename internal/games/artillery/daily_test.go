package artillery_test

import (
	"testing"

	"gamebox/internal/daily"
	"gamebox/internal/games"
	"gamebox/internal/games/artillery"
	"gamebox/internal/sim"
)

func TestInTargetPracticeOnlyTheFirstSeatHasTurns(t *testing.T) {
	setup, err := daily.Day(21000).Setup(games.Artillery)
	if err != nil {
		t.Fatal(err)
	}
	state, _ := games.Artillery.Start(setup)
	var events sim.Events
	for !state.Over() {
		state.Step(make([]sim.Input, setup.Seats), &events)
	}
	var turns [sim.MaxSeats]int
	for _, event := range events {
		if event.Kind == artillery.TurnBegan {
			turns[event.Source]++
		}
	}
	if turns != [...]int{6, 0, 0, 0} || state.Result().Outcome(0) != sim.Won {
		t.Errorf("the turns went %v, and the result is %v", turns, state.Result())
	}
}
