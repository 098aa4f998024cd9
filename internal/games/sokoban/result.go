package sokoban

import (
	"fmt"
	"slices"
	"strings"

	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// Result implements sim.State. Between equal scores, fewer pushes are better.
func (s *State) Result() sim.Result {
	result := make(sim.Result, len(s.Players))
	for seat := range result {
		result[seat] = sim.Standing{Team: seat, Score: s.Score(seat), TieBreak: -s.Players[seat].Position.Pushes}
		if s.Over() {
			result[seat].Place = s.Place(seat)
		}
	}
	return result
}

// Score is 0 until a seat solves the level, and then at least 1.
func (s *State) Score(seat int) int {
	p := &s.Players[seat]
	if !p.Solved() {
		return 0
	}
	return max(s.Rules.SolvedPoints-p.Position.Moves, 1)
}

// standardSolvedPoints is solved_points in rules.toml. Stored scores were made with it, so it must not follow a change.
const standardSolvedPoints = 10000

func readScore(score, tieBreak int) locale.Text {
	moves, pushes, more := standardSolvedPoints-score, -tieBreak, ""
	if score == 1 {
		more = "+"
	}
	english := fmt.Sprintf("%d%s moves, %d pushes", moves, more, pushes)
	english = strings.NewReplacer(" 1 moves", " 1 move", " 1 pushes", " 1 push").Replace(" " + english)[1:]
	return locale.T(english, fmt.Sprintf("%d%s 步，推 %d 次", moves, more, pushes))
}

// Assisted implements sim.Assisted.
func (s *State) Assisted() bool {
	return slices.ContainsFunc(s.Players, func(p Player) bool { return p.Helped })
}

// Place is a seat's place if the match ended now, from 1.
func (s *State) Place(seat int) int {
	if len(s.Players) == 1 && !s.Players[seat].Solved() {
		return 2
	}
	place, own := 1, s.Players[seat].rank()
	for other := range s.Players {
		if rank := s.Players[other].rank(); slices.Compare(rank[:], own[:]) < 0 {
			place++
		}
	}
	return place
}

// rank sorts solvers by time and then moves, then the rest by boxes off the goals, then those who left.
func (p *Player) rank() [3]int {
	switch {
	case p.Solved():
		return [3]int{0, int(p.SolvedAt), p.Position.Moves}
	case p.Out:
		return [3]int{2}
	}
	return [3]int{1, p.Position.Astray()}
}
