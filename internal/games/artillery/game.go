// Package artillery is the rules of Artillery: characters take turns to lob shells over breakable ground.
//
// It knows no screen, sound or device. Bots and views read a State's fields and never write them.
package artillery

import (
	_ "embed"
	"fmt"

	"gamebox/internal/games/artillery/maps"
	"gamebox/internal/sim"
)

// ID is the game's name on the command line and in replays.
const ID = "artillery"

// The modes.
const (
	Duel     = "duel"
	TeamPlay = "teams"
	Free     = "free"
)

const firstAngle = 45

//go:embed rules.toml
var rulesFile string

// NewGame describes Artillery. The bot is passed in because it imports these rules.
func NewGame(newBot func(skill sim.Difficulty, seat int, seed uint64) sim.Bot) *sim.Game {
	return &sim.Game{
		ID:      ID,
		Version: 3,
		Modes: []sim.Mode{
			{ID: Duel, MinSeats: 2, MaxSeats: 2, Levels: sim.AnyOne, Ranking: sim.OneBoard},
			{ID: TeamPlay, MinSeats: 4, MaxSeats: 4, Levels: sim.AnyOne, Ranking: sim.OneBoard, Teams: true},
			{ID: Free, MinSeats: 3, MaxSeats: 4, Levels: sim.AnyOne, Ranking: sim.OneBoard},
		},
		RulesFile:  rulesFile,
		Rules:      sim.Specs(new(Rules).fields()),
		BuiltIn:    func(string) []sim.Level { return maps.BuiltIn() },
		ReadLevels: maps.Read,
		New:        newState,
		NewBot:     newBot,
		Round:      &partyRound,
		Daily:      &dailyChallenge,
	}
}

func newState(setup sim.Setup) (sim.State, error) {
	field, err := maps.Parse(setup.Levels[0], setup.Seed)
	if err != nil {
		return nil, fmt.Errorf("map %d: %w", setup.FirstStage, err)
	}
	if len(field.Starts) < setup.Seats {
		return nil, fmt.Errorf("map %d: line %d: too few start places: it has %d, and %d seats are playing",
			setup.FirstStage, field.Line, len(field.Starts), setup.Seats)
	}
	match := &Match{Map: field, Seats: setup.Seats, Teams: setup.Mode == TeamPlay}
	match.order = []uint8{0, 1, 2, 3}[:setup.Seats]
	if match.Teams {
		match.order = []uint8{0, 2, 1, 3}
	}
	setup.Rules.Fill(match.Rules.fields())
	return match.begin(setup.Seed), nil
}

func (m *Match) begin(seed uint64) *State {
	s := &State{Match: m, Ground: m.Map.Solid}
	s.random, s.GroundStamp = sim.Random(seed), sim.Hash(&s.Ground)
	s.Water, s.waterGoal = int32(m.Map.Water()), int32(m.Map.Water())
	s.Winner = NoWinner
	starts := append([]maps.Place(nil), m.Map.Starts[:m.Seats]...)
	if m.Seats > 2 && !m.Teams {
		// Whoever stands between two foes has the harder match, so lots are drawn.
		for i := range starts {
			j := s.random.Below(i + 1)
			starts[i], starts[j] = starts[j], starts[i]
		}
	}
	for place, seat := range m.order {
		start := starts[place]
		s.Fighters[seat] = Fighter{
			X: int32(start.X) * Fine, Y: int32(start.Y) * Fine,
			Fate: Alive, Facing: 1, Angle: firstAngle, Heals: uint8(m.Rules.Heal.Uses),
		}
		if 2*start.X > m.Map.Width() {
			s.Fighters[seat].Facing = -1
		}
		s.become(int(seat), Character(seat)%Characters)
	}
	return s
}
