package bot

import (
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

const (
	threatTicks   = 60 // between plots of the threat to the base
	maxThreatCost = 500
	baseLayerCost = 13 // an enemy's time to shoot away one layer between it and the base
	baseRangeCost = 7  // for each tile between an enemy and the base that it is in line with
	fastPercent   = 90 // the time to the base of an enemy that outruns the bot

	// An enemy is expected to drive on for leadTicks, and this share of a tick for each pixel that it is from the bot.
	leadTicks   = 10
	leadPercent = 40
)

// plotThreat works out how soon an enemy at each spot could destroy the base.
func (b *bot) plotThreat(s *tank.State) {
	ground := &b.ground
	if ground.floats && !b.foeFloats(s) {
		ground = &b.land
		ground.survey(s, b.home, b.ground.breaksSteel, false)
	}
	b.threat.clear()
	b.markAround(s, &b.threat, b.home, enemyShell, noGoal)
	b.threat.spread(ground)
}

func (b *bot) foeFloats(s *tank.State) bool {
	for slot := b.firstFoe; slot < b.endFoe; slot++ {
		if s.Tanks[slot].Boat {
			return true
		}
	}
	return false
}

// markAround marks the places to shoot a base from, each at the time that its shots would take to get through.
func (b *bot) markAround(s *tank.State, f *field, base stages.Place, shell shellKind, why goal) {
	for d := range tank.Direction(4) {
		dx, dy := d.Delta()
		// A shell along either edge of the base hits it too.
		for aside := -1; aside <= 1; aside++ {
			column, row := base.X+aside*int(dy), base.Y+aside*int(dx)
			b.lineOfFire(s, column, row, d, shell, func(at spot, tiles, walls int) bool {
				if shell == enemyShell || b.ground.canStand(at) {
					f.mark(at, tiles*baseRangeCost+walls*2*baseLayerCost, why, d.Turned(2))
				}
				return true
			})
		}
	}
}

func (b *bot) threatCost(at spot) int { return min(int(b.threat.cost[at]), maxThreatCost) }

// timeToBase is how soon an enemy could destroy the base.
func (b *bot) timeToBase(s *tank.State, t *tank.Tank) int {
	cost := min(b.threatCost(spotAt(b.expected(s, t))), b.threatCost(spotOf(s, t)))
	if topSpeed(s, t) > s.Rules.Player.Speed {
		cost = cost * fastPercent / 100
	}
	return cost + min(int(s.ClockTicks)/2, maxThreatCost)
}

// expected is the spot that an enemy will be on shortly, if it drives on.
func (b *bot) expected(s *tank.State, t *tank.Tank) (column, row int) {
	column, row = nearest(t.X), nearest(t.Y)
	dx, dy := t.Facing.Delta()
	me := &s.Tanks[b.seat]
	ticks := leadTicks + int(sim.Abs(t.X-me.X)+sim.Abs(t.Y-me.Y))*leadPercent/100
	for range speedOf(s, t) * ticks / sim.TicksPerSecond / tank.TileSize {
		x, y := column+int(dx), row+int(dy)
		if !inField(x, y) {
			break
		}
		if entry := b.ground.entry[spotAt(x, y)][t.Facing]; entry == 0 || entry > stepCost+iceCost {
			break
		}
		column, row = x, y
	}
	return column, row
}

// shellKind says which walls end a line of fire. An enemy's shell is stopped by steel, but the ring's will not last.
// The bot's own must spare the ring.
type shellKind uint8

const (
	ownShell shellKind = iota
	enemyShell
)

// lineOfFire yields the spots from which a shell would reach the one at (column, row), going out from it in
// direction d, with the tiles to each and how many of those hold a wall that must be shot away first.
func (b *bot) lineOfFire(s *tank.State, column, row int, d tank.Direction, shell shellKind,
	yield func(at spot, tiles, walls int) bool,
) {
	dx, dy := d.Delta()
	walls := 0
	for tiles := 1; ; tiles++ {
		column, row = column+int(dx), row+int(dy)
		if !inField(column, row) || tiles >= 2 && !yield(spotAt(column, row), tiles, walls) {
			return
		}
		if tiles < 2 {
			continue
		}
		// The next spot out shoots through the near half of this one.
		walled := false
		for _, front := range &frontTiles[d.Turned(2)] {
			x, y := column+front.x, row+front.y
			tile := s.Terrain[y][x]
			if tile != stages.Steel && tile != stages.Base && (!tile.IsBrick() || tile&front.inner == 0) {
				continue
			}
			ring := b.ground.base.Touches(x, y)
			if shell == enemyShell && tile == stages.Steel && !ring ||
				shell == ownShell && (ring || tile == stages.Steel && !b.ground.breaksSteel) {
				return
			}
			walled = true
		}
		if walled {
			walls++
		}
	}
}
