package dodge

import (
	_ "embed"

	"gamebox/internal/games/shooter"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

//go:embed rules.toml
var rulesFile string

// NewGame describes Sixty Seconds. The bot is passed in because it imports these rules.
func NewGame(newBot func(skill sim.Difficulty, seat int, seed uint64) sim.Bot) *sim.Game {
	return &sim.Game{
		ID:      ID,
		Version: 2,
		Modes: []sim.Mode{
			{ID: Classic, MinSeats: 1, MaxSeats: 1, Levels: sim.NoLevels, Ranking: sim.OneBoard},
			{ID: LastStanding, MinSeats: 2, MaxSeats: sim.MaxSeats, Levels: sim.NoLevels, Ranking: sim.OneBoard},
		},
		RulesFile: rulesFile,
		Rules:     sim.Specs(new(Rules).fields()),
		ReadScore: func(ticks, _ int) locale.Text { return TimeText(ticks) },
		New:       newState,
		NewBot:    newBot,
		Round:     &partyRound,
		Daily:     &dailyChallenge,
	}
}

// startRadius is how far from the middle rival planes start: on a circle, so that no seat is safer.
const startRadius = 44 * shooter.Pixel

func newState(setup sim.Setup) (sim.State, error) {
	s := &State{Match: &Match{Seats: setup.Seats}, Bullets: newBullets()}
	setup.Rules.Fill(s.Rules.fields())
	s.random = sim.Random(setup.Seed)
	for seat := range s.Seats {
		plane := &s.Planes[seat]
		plane.X, plane.Y = s.Home(seat)
		plane.Missiles = int32(s.Rules.Missile.Count)
	}
	return s, nil
}

// Home is where a seat's plane starts.
func (m *Match) Home(seat int) (x, y int32) {
	if m.Seats > 1 {
		x, y = polar(sim.HalfTurn+sim.Turns(seat, m.Seats), startRadius)
	}
	return x + FieldSize*shooter.Pixel/2, y + FieldSize*shooter.Pixel/2
}

// Field is the box whose edges the bullets bounce off.
func Field() shooter.Box { return shooter.Field(FieldSize, FieldSize) }

// Airspace is where the middle of a plane can be.
func Airspace() shooter.Box { return Field().Inset(PlaneSize / 2 * shooter.Pixel) }

// polar is the offset of a length at an angle, clockwise from the right.
func polar(angle sim.Angle, length int32) (x, y int32) {
	sin, cos := sim.SinCos(angle)
	return int32(int64(length) * cos >> sim.TrigBits), int32(int64(length) * sin >> sim.TrigBits)
}

// Tick implements sim.State.
func (s *State) Tick() int { return int(s.tick) }

// Over implements sim.State.
func (s *State) Over() bool { return s.Phase == Done }

// Result implements sim.State. Alone, reaching the goal wins; among rivals, outlasting them does.
func (s *State) Result() sim.Result {
	result := make(sim.Result, s.Seats)
	for seat := range result {
		plane := &s.Planes[seat]
		result[seat] = sim.Standing{Team: seat, Score: int(plane.Ticks), TieBreak: int(plane.NearMisses)}
		if s.Over() {
			result[seat].Place = s.Place(seat)
		}
	}
	return result
}

// Place is a seat's place, from 1, if the match were to end now.
func (s *State) Place(seat int) int {
	plane, place := &s.Planes[seat], 1
	if s.Seats == 1 && int(plane.Ticks) < s.Rules.Run.GoalTicks {
		place++
	}
	for _, rival := range s.Planes[:s.Seats] {
		if rival.Ticks > plane.Ticks || plane.Down && !rival.Down {
			place++
		}
	}
	return place
}
