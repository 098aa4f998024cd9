package view

import (
	"gamebox/internal/effects"
	"gamebox/internal/games/tank"
	"gamebox/internal/sim"
)

const (
	longestGlide = 24 // in pixels of the rules; a tank that moved further just appears there
	glideTicks   = 6
)

// glide eases a tank over the jump that a rollback makes. Ordinary movement is drawn as it is.
type glide struct {
	last     tank.Tank
	lastTick int

	behind    point // from where the tank is to where it is drawn
	ticksLeft int
}

func (g *glide) follow(s *tank.State, slot int) {
	t := &s.Tanks[slot]
	dx, dy := g.last.X-t.X, g.last.Y-t.Y
	speed := s.Rules.Player.Speed
	if slot >= tank.FirstEnemy {
		speed = s.Rules.Kinds[t.Kind].Speed
	}
	reach := (speed*max(s.Tick()-g.lastTick, 1) + sim.TicksPerSecond - 1) / sim.TicksPerSecond
	sameLife := t.Life == tank.Alive && g.last.Life == tank.Alive && t.Kind == g.last.Kind
	switch {
	case !sameLife || max(sim.Abs(dx), sim.Abs(dy)) >= longestGlide:
		g.behind, g.ticksLeft = point{}, 0
	case jumped(&g.last, t, reach):
		jump := pointAt(dx, dy)
		g.behind, g.ticksLeft = effects.Pt(g.behind.X+jump.X, g.behind.Y+jump.Y), glideTicks
	}
	if g.ticksLeft > 0 {
		g.behind = g.behind.Toward(point{}, 1/float32(g.ticksLeft))
		g.ticksLeft--
	}
	g.last, g.lastTick = *t, s.Tick()
}

// jumped reports whether a tank went further than it could drive, and than a turn could snap it to the grid.
func jumped(from, to *tank.Tank, reach int) bool {
	ahead, aside := from.Facing.Measure(to.X-from.X, to.Y-from.Y)
	snap := 0
	if (from.Facing^to.Facing)&1 != 0 {
		snap = tank.TileSize - 1
	}
	return int(sim.Abs(ahead)) > reach+snap || int(sim.Abs(aside)) > reach
}

// tankAt is where a tank's centre is drawn.
func (v *view) tankAt(s *tank.State, slot int) point {
	at, behind := pointAt(s.Tanks[slot].Centre()), v.effects.tanks[slot].glide.behind
	return effects.Pt(at.X+behind.X, at.Y+behind.Y)
}
