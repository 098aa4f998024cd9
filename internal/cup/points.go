package cup

import (
	"math"
	"slices"

	"gamebox/internal/sim"
)

// Merit is how a seat stands in the round.
func (s *State) Merit(seat int) sim.Merit {
	round := s.Round()
	index, inner := round.Where(seat)
	match := s.Copies()[index]
	merit := round.Game.Round.Merit(match, inner)
	if s.Players[seat].GaveUp {
		merit.Rank, merit.Out = [...]int{math.MinInt, 0, 0}, true
	}
	merit.Out = merit.Out || round.Stopped(match)
	return merit
}

// placeBy is a seat's place, from 1 and shared by equals.
func (s *State) placeBy(rank func(seat int) [3]int, seat int) int {
	place, own := 1, rank(seat)
	for other := range s.Seats {
		if theirs := rank(other); slices.Compare(theirs[:], own[:]) > 0 {
			place++
		}
	}
	return place
}

// RoundPlace is a seat's place in the round, were it to end now.
func (s *State) RoundPlace(seat int) int {
	return s.placeBy(func(seat int) [3]int { return s.Merit(seat).Rank }, seat)
}

// LastRound reports whether no round follows this one.
func (s *State) LastRound() bool { return int(s.Index) == len(s.Rounds)-1 }

// Times is what this round's points are multiplied by.
func (s *State) Times() int {
	if s.LastRound() && s.Index > 0 {
		return s.Rules.LastRoundTimes
	}
	return 1
}

func (s *State) award() {
	for seat := range s.Seats {
		player := &s.Players[seat]
		if player.Gained = 0; !player.GaveUp {
			place := s.RoundPlace(seat)
			player.Places[s.Index], player.Gained = uint8(place), int16(s.Rules.Points[place-1]*s.Times())
			player.Points += player.Gained
		}
	}
}

// wins counts the first places in some rounds.
func wins(places []uint8) (count int) {
	for _, place := range places {
		if place == 1 {
			count++
		}
	}
	return count
}

// stay ranks those who are still here over those who left, and those by how long they stayed.
func (p *Player) stay() int {
	if p.LeftAt == 0 {
		return math.MaxInt32
	}
	return int(p.LeftAt)
}

// Place is a seat's place in the cup, were it to end now: by points, and then by rounds won.
func (s *State) Place(seat int) int {
	return s.placeBy(func(seat int) [3]int {
		p := &s.Players[seat]
		return [...]int{p.stay(), int(p.Points), wins(p.Places[:])}
	}, seat)
}

// PlaceBefore is what Place was before the round that has just ended.
func (s *State) PlaceBefore(seat int) int {
	return s.placeBy(func(seat int) [3]int {
		p := &s.Players[seat]
		return [...]int{p.stay(), int(p.Points - p.Gained), wins(p.Places[:s.Index])}
	}, seat)
}

// Result implements sim.State.
func (s *State) Result() sim.Result {
	result := make(sim.Result, s.Seats)
	for seat := range result {
		p := &s.Players[seat]
		if result[seat] = (sim.Standing{Team: seat, Score: int(p.Points), TieBreak: wins(p.Places[:])}); s.Over() {
			result[seat].Place = s.Place(seat)
		}
	}
	return result
}
