package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
)

const (
	maxPips    = 6 // as many as fit across a tank
	swellTicks = 70
	turretBack = 2 // from a tank's centre to its turret's
)

// ground is the tile under a tank's centre.
func ground(s *tank.State, t *tank.Tank) stages.Tile {
	x, y := t.Centre()
	return s.Terrain[y/tank.TileSize][x/tank.TileSize]
}

// hull draws a tank's boat, and returns where the tank sits in it: on water the two ride the swell.
func (p *painter) hull(t *tank.Tank, at point) point {
	if ground(p.state, t) == stages.Water {
		swell, _ := effects.Turn(float32(p.state.Tick()%swellTicks) / swellTicks)
		at.Y += canvas.Round(swell)
	}
	p.Stamp(p.art.hull[t.Facing][0], ahead(at, t.Facing, 3))
	return at
}

// number marks a player's tank, where there is another to tell it from.
func (p *painter) number(seat int, at point, zoom float32) {
	if p.state.Seats > 1 {
		p.Enlarged(p.art.numbers[p.state.TeamOf(seat)][seat], at, zoom, white)
	}
}

// gear draws what a tank wears and carries.
func (p *painter) gear(slot int, at point) {
	t := &p.state.Tanks[slot]
	if slot < tank.FirstEnemy {
		if t.Gun {
			p.Stamp(p.art.plates, at)
		}
		p.number(slot, ahead(at, t.Facing, -turretBack), 1)
		return
	}
	if t.Gun {
		p.Stamp(p.art.enemyPlates, at)
	}
	if t.Carrier {
		p.Stamp(p.art.parcel, ahead(at, t.Facing, -turretBack))
	}
	if t.Hits > 1 {
		p.pips(at, int(t.Hits))
	}
}

// pips counts the hits that a tank or a base can take, along its lower edge.
func (p *painter) pips(at point, hits int) {
	hits = min(hits, maxPips)
	pitch := p.art.pip.W - 1
	x, y := at.X-effects.Floor(float32(hits)*pitch/2), min(at.Y+tileSize-2, fieldSize-p.art.pip.H)
	for i := range hits {
		p.Sprite(p.art.pip, x+float32(i)*pitch, y)
	}
}

// wake leaves foam at each side of the stern, which spreads into a V.
func (e *passing) wake(at point, facing tank.Direction) {
	const ticks, spread = 34, 0.16
	for _, side := range [...]tank.Direction{(facing + 1) & 3, (facing + 3) & 3} {
		foam := ahead(ahead(at, facing, -tileSize), side, 7)
		speed := ahead(point{}, side, spread)
		e.Emit(effects.Particle{Frames: e.art.foam, At: foam, Speed: speed, Ticks: ticks, Fades: true})
	}
}
