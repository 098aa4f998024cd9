package cup

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"gamebox/internal/sim"
)

// Terms are all that decides a round besides its inputs. Each of a cup's Setup.Levels holds one, as JSON.
type Terms struct {
	Ticks int // at most
	Setup sim.Setup
}

// Round is one round of a match. Copies of a state share it.
type Round struct {
	Terms
	Game *sim.Game

	opening sim.State
}

// Apart reports whether each seat plays a copy of its own.
func (r *Round) Apart() bool { return r.Setup.Seats == 1 }

// Where is the copy in which one of the cup's seats plays, and its seat there.
func (r *Round) Where(seat int) (index, inner int) {
	if r.Apart() {
		return seat, 0
	}
	return 0, seat
}

// drawRounds deals the games from a shuffled bag, which is refilled only when it is empty.
func drawRounds(games []*sim.Game, setup sim.Setup) ([]string, error) {
	var rules Rules
	if setup.Rules.Fill(rules.fields()); len(games) == 0 {
		return nil, errors.New("no game has a round")
	}
	random := sim.Random(setup.Seed)
	var texts []string
	var bag []*sim.Game
	for i := range min(rules.Rounds, MaxRounds) {
		if i%len(games) == 0 {
			bag = refill(games, bag, &random)
		}
		terms, err := drawTerms(bag[i%len(games)], setup, &random)
		if err != nil {
			return nil, fmt.Errorf("round %d: %w", i+1, err)
		}
		text, err := json.Marshal(terms)
		if err != nil {
			return nil, fmt.Errorf("round %d: %w", i+1, err)
		}
		texts = append(texts, string(text))
	}
	return texts, nil
}

// refill shuffles the games, so that the first is not the last of the old bag.
func refill(games, old []*sim.Game, random *sim.Random) []*sim.Game {
	bag, last := slices.Clone(games), len(games)-1
	for i := range bag {
		j := random.Below(i + 1)
		bag[i], bag[j] = bag[j], bag[i]
	}
	if old != nil && bag[0] == old[last] {
		bag[0], bag[last] = bag[last], bag[0]
	}
	return bag
}

func drawTerms(game *sim.Game, cup sim.Setup, random *sim.Random) (Terms, error) {
	round := game.Round
	options := sim.Options{
		Mode: round.Mode(cup.Seats), Difficulty: cup.Difficulty, Seed: random.Next(), Seats: cup.Seats, OneStage: true,
	}
	mode, err := game.Mode(options.Mode)
	if err != nil {
		return Terms{}, err
	}
	if round.Apart || mode.MaxSeats < cup.Seats {
		options.Seats = 1
	}
	if len(round.Stages) > 0 {
		options.Stage = round.Stages[random.Below(len(round.Stages))]
	}
	if options.Overrides, err = game.ReadRules(round.RulesFile); err != nil {
		return Terms{}, err
	}
	setup, err := game.Setup(options)
	return Terms{round.Ticks, setup}, err
}

// readRound checks a round's terms, wherever they came from, and lays out its opening.
func readRound(games []*sim.Game, text string, seats int) (Round, error) {
	var r Round
	err := json.Unmarshal([]byte(text), &r.Terms)
	switch r.Game = sim.Find(games, r.Setup.Game); {
	case err != nil:
		return r, fmt.Errorf("its terms cannot be read: %w", err)
	case r.Game == nil:
		return r, fmt.Errorf("this Gamebox has no round of a game %.40q", r.Setup.Game)
	case r.Ticks < 1 || r.Ticks > sim.MaxRoundTicks:
		return r, fmt.Errorf("it lasts %d ticks; it must be from 1 to %d", r.Ticks, sim.MaxRoundTicks)
	case r.Setup.Seats != seats && !r.Apart():
		return r, fmt.Errorf("it has %d seats, and the cup has %d", r.Setup.Seats, seats)
	case r.Setup.Mode != r.Game.Round.Mode(seats):
		return r, fmt.Errorf("%s plays no round in mode %.40q", r.Game.ID, r.Setup.Mode)
	}
	r.opening, err = r.Game.Start(r.Setup)
	return r, err
}
