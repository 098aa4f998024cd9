package sim

import (
	"fmt"

	"gamebox/internal/locale"
)

// Standing is how one seat did.
type Standing struct {
	Team     int
	Place    int // from 1, shared by equals; 0 until the match is over. Losing to the game itself is place 2
	Score    int
	TieBreak int // between equal scores, the higher is better
}

// Result holds a standing for each seat.
type Result []Standing

// Outcome is a result as one seat sees it.
type Outcome string

// The outcomes.
const (
	Unfinished Outcome = "unfinished"
	Won        Outcome = "won"
	Lost       Outcome = "lost"
	Draw       Outcome = "draw"
)

// OutcomeLabels are a word for each.
var OutcomeLabels = map[Outcome]locale.Text{
	Won: locale.T("Won", "胜"), Lost: locale.T("Lost", "负"), Draw: locale.T("Drawn", "平"),
	Unfinished: locale.T("Unfinished", "未完"),
}

// Clock is some ticks as minutes and seconds.
func Clock(ticks int) string {
	seconds := ticks / TicksPerSecond
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Outcome is how the match went for a seat.
func (r Result) Outcome(seat int) Outcome {
	switch r[seat].Place {
	case 0:
		return Unfinished
	case 1:
		for _, other := range r {
			if other.Place == 1 && other.Team != r[seat].Team {
				return Draw
			}
		}
		return Won
	}
	return Lost
}

// Scores lists each seat's score.
func (r Result) Scores() []int {
	scores := make([]int, len(r))
	for seat, standing := range r {
		scores[seat] = standing.Score
	}
	return scores
}
