package view

import (
	"gamebox/internal/effects"
	"gamebox/internal/games/shooter"
)

const (
	longestGlide = 64  // in pixels; a ship that moved further just appears there
	glideLeft    = 0.7 // the share of a jump that is still to go after a tick
)

// Glide eases another player's ship over the jump that a rollback makes. Ordinary flight is drawn as it is.
type Glide struct{ last, behind effects.Point }

// Follow runs once a tick. Speed is the ship's greatest, in units a tick.
func (g *Glide) Follow(ship *shooter.Ship, speed int32) {
	at := At(ship.X, ship.Y)
	switch jump := g.last.Minus(at); {
	case jump.Length() > longestGlide:
		g.behind = effects.Point{}
	case jump.Length() > 2*float32(speed)/shooter.Pixel+1: // a client that is behind plays two ticks in one
		g.behind = g.behind.Plus(jump)
	}
	g.last, g.behind = at, g.behind.Times(glideLeft)
}

// At is where to draw the ship.
func (g *Glide) At(ship *shooter.Ship) effects.Point { return At(ship.X, ship.Y).Plus(g.behind) }
