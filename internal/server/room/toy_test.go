package room

import (
	"errors"
	"slices"
	"strings"

	"gamebox/internal/sim"
)

// toy is a race in which a seat scores on each tick that it holds A. B wins at once, and C is a bug.
type toy struct {
	seats int
	toyData
}

type toyData struct {
	tick, winner int32 // winner counts from 1
	scores, gone [sim.MaxSeats]int32
}

var race, relay = newToy("race"), newToy("relay")

func newToy(id string) *sim.Game {
	return &sim.Game{
		ID: id, Version: 1,
		Modes: []sim.Mode{
			{ID: "duel", MinSeats: 2, MaxSeats: 2}, {ID: "party", MinSeats: 1, MaxSeats: 4},
			{ID: "crowd", MinSeats: 3, MaxSeats: 4},
		},
		BuiltIn:    func(string) []sim.Level { return []sim.Level{{Text: id + " 1"}, {Text: id + " 2"}} },
		ReadLevels: readToyLevels,
		New:        func(setup sim.Setup) (sim.State, error) { return &toy{seats: setup.Seats}, nil },
		NewBot:     func(sim.Difficulty, int, uint64) sim.Bot { return toyBot{} },
	}
}

func readToyLevels(text string) (levels []sim.Level, err error) {
	for word := range strings.FieldsSeq(text) {
		level := sim.Level{Text: word}
		switch word {
		case "bug":
			panic("a bug in the reader")
		case "pair":
			level.Seats = 2
		case "trio":
			level.Seats = 3
		case "bad":
			level.Err = errors.New("line 2: a bad level")
		}
		levels = append(levels, level)
	}
	return levels, nil
}

func (s *toy) Step(inputs []sim.Input, _ *sim.Events) {
	if s.Over() {
		return
	}
	s.tick++
	for seat, input := range inputs {
		switch {
		case input.Command.Kind == sim.Forfeit:
			s.gone[seat] = 1
			s.winner = int32(max(slices.Index(s.gone[:s.seats], 0), 0)) + 1
		case input.Buttons.Has(sim.A):
			s.scores[seat]++
		case input.Buttons.Has(sim.B):
			s.winner = int32(seat) + 1
		case input.Buttons.Has(sim.C):
			panic("a bug in the rules")
		}
	}
}

func (s *toy) Result() sim.Result {
	result := make(sim.Result, s.seats)
	for seat := range result {
		if result[seat] = (sim.Standing{Team: seat, Score: int(s.scores[seat])}); s.Over() {
			result[seat].Place = 1 + min(sim.Abs(int(s.winner)-1-seat), 1)
		}
	}
	return result
}

func (s *toy) Tick() int                { return int(s.tick) }
func (s *toy) Over() bool               { return s.winner != 0 }
func (s *toy) Clone() sim.State         { return new(*s) }
func (s *toy) CopyFrom(other sim.State) { *s = *other.(*toy) }
func (s *toy) Hash() uint64             { return sim.Hash(&s.toyData) }

type toyBot struct{}

func (toyBot) Input(sim.State) sim.Input { return sim.Input{Held: sim.Held{Buttons: sim.A}} }
