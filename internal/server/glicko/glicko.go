// Package glicko is Mark Glickman's Glicko-2 rating system. It knows no player, game or database.
package glicko

import "math"

// StartingRating is a newcomer's.
const StartingRating = 1500

const (
	startingDeviation  = 350
	startingVolatility = 0.06

	scale     = 173.7178 // rating points in one of the system's own units
	tau       = 0.5      // how fast volatility may change
	tolerance = 1e-6
)

// Rating is a guess at a player's strength, how unsure that guess is, and how erratic the player is.
type Rating struct{ Value, Deviation, Volatility float64 }

// Newcomer is the rating of someone who has not played.
var Newcomer = Rating{StartingRating, startingDeviation, startingVolatility}

// Game is a result against an opponent: a Score of 1 for a win, 0.5 for a draw and 0 for a loss.
type Game struct {
	Opponent Rating
	Score    float64
}

// Points is the rating as players see it.
func (r Rating) Points() int { return max(int(math.Round(r.Value)), 1) }

// Rested is the rating after some periods without a game, which make it less sure.
func (r Rating) Rested(periods float64) Rating {
	r.Deviation = min(math.Hypot(r.Deviation, scale*r.Volatility*math.Sqrt(max(periods, 0))), startingDeviation)
	return r
}

// After is the rating after one period with at least one game.
func (r Rating) After(games ...Game) Rating {
	var information, surprise float64
	for _, game := range games {
		doubt := game.Opponent.Deviation / scale
		weight := 1 / math.Sqrt(1+3*doubt*doubt/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.Value-game.Opponent.Value)/scale))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (game.Score - expected)
	}
	phi := r.Deviation / scale
	volatility := nextVolatility(r.Volatility, phi*phi+1/information, surprise/information)
	variance := 1 / (1/(phi*phi+volatility*volatility) + information)
	return Rating{r.Value + scale*variance*surprise, min(scale*math.Sqrt(variance), startingDeviation), volatility}
}

// nextVolatility finds the root of the paper's step 5 by the Illinois method.
func nextVolatility(volatility, variance, improvement float64) float64 {
	before, excess := math.Log(volatility*volatility), improvement*improvement-variance
	f := func(x float64) float64 {
		e := math.Exp(x)
		return e*(excess-e)/(2*(variance+e)*(variance+e)) - (x-before)/(tau*tau)
	}
	a, b := before, before-tau
	if excess > 0 {
		b = math.Log(excess)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
