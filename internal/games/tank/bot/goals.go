package bot

import (
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// A goal is something worth driving to: one of these, or else the slot of an enemy.
type goal uint8

const (
	noGoal goal = iota
	guardPost
	item
)

// What makes one goal better than another, in the units of stepCost.
var (
	threatTicks     = 60 // between plots of the threat to the base
	baseLayerCost   = 25 // an enemy's time to shoot away one layer between it and the base
	baseRangeCost   = 6  // for each tile between an enemy and the base that it is in line with
	maxThreatCost   = 500
	urgencyPercent  = 150 // how much an enemy's distance from the base counts against chasing it
	loyaltyCost     = 30  // for changing goals
	partnerCost     = 80  // for an enemy that the partner is nearer to
	rangeCost       = 4   // for each tile between a firing place and its enemy
	crossRangeCost  = 7   // the same, where the enemy is driving across the line
	wallCost        = 30  // for each brick tile between them
	headOnCost      = 15  // for being in front of its gun
	towardBaseCost  = 40  // for shooting toward the base
	leadTicks       = 20  // how far ahead of an enemy to aim to be
	postCost        = 600
	patienceTicks   = 600 // with nothing scored for this long, it leaves its post
	itemCost        = 100
	itemAwayPercent = 50 // how much an item's distance from the base counts against it
	nearToll        = 15 // for a spot that touches an enemy
	gunToll         = 15 // for one close in front of it
	tankToll        = 60 // for one that a tank is on
	firingTiles     = 12
)

// itemWorth is taken off itemCost.
var itemWorth = [tank.ItemKinds]int{
	tank.Star: 100, tank.Grenade: 100, tank.Helmet: 0, tank.Clock: 80, tank.Shovel: 80, tank.ExtraLife: 60,
}

// plot finds the way to the goal that is cheapest, counting both the drive and how much it matters.
func (b *bot) plot(s *tank.State) {
	b.ground.survey(s, s.Players[b.seat].Stars == tank.MaxStars)
	if s.Tick() >= b.threatDue {
		b.plotThreat(s)
		b.threatDue = s.Tick() + threatTicks
	}
	b.way.clear()
	b.chargeTolls(s)
	for slot := tank.FirstEnemy; slot < tank.Slots; slot++ {
		if life := s.Tanks[slot].Life; life == tank.Alive || life == tank.Spawning {
			b.markEnemy(s, slot)
		}
	}
	b.markItem(s)
	b.markPost(s)
	b.way.spread(&b.ground)
	b.target = noGoal
	if at := spotOf(&s.Tanks[b.seat]); b.way.cost[at] < unreached {
		b.target = b.way.goal[at]
	}
}

// lineOfFire yields the spots from which a shell would reach the one at (column, row), going out from it in
// direction d, with the tiles to each and how many of those hold a wall that must be shot away first.
func (b *bot) lineOfFire(s *tank.State, column, row int, d tank.Direction, enemy bool,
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
			ring := inRing(b.ground.base, x, y)
			if enemy && tile == stages.Steel && !ring ||
				!enemy && (ring || tile == stages.Steel && !b.ground.breaksSteel) {
				return
			}
			walled = true
		}
		if walled {
			walls++
		}
	}
}

// plotThreat works out how soon an enemy at each spot could destroy the base.
func (b *bot) plotThreat(s *tank.State) {
	b.threat.clear()
	base := s.Stage().Base
	for d := range tank.Direction(4) {
		dx, dy := d.Delta()
		// A shell along either edge of the base hits it too.
		for aside := -1; aside <= 1; aside++ {
			b.lineOfFire(s, base.X+aside*int(dy), base.Y+aside*int(dx), d, true, func(at spot, tiles, walls int) bool {
				b.threat.mark(at, tiles*baseRangeCost+walls*2*baseLayerCost, noGoal, d)
				return true
			})
		}
	}
	b.threat.spread(&b.ground)
}

func (b *bot) threatCost(at spot) int { return min(int(b.threat.cost[at]), maxThreatCost) }

// chargeTolls makes the way keep clear of other tanks, and of the ground in front of them.
func (b *bot) chargeTolls(s *tank.State) {
	for slot := range s.Tanks {
		t := &s.Tanks[slot]
		if slot == b.seat || t.Life != tank.Alive && t.Life != tank.Spawning {
			continue
		}
		const reach = 5
		column, row := nearest(t.X), nearest(t.Y)
		for y := max(row-reach, 0); y <= min(row+reach, tank.Spots-1); y++ {
			for x := max(column-reach, 0); x <= min(column+reach, tank.Spots-1); x++ {
				ahead, aside := t.Facing.Measure(int16(x*tank.TileSize)-t.X, int16(y*tank.TileSize)-t.Y)
				toll := &b.way.toll[spotAt(x, y)]
				switch distance := apart(ahead, aside, 0, 0); {
				case distance < tank.TankSize:
					*toll += int16(tankToll)
				case ahead > 0 && sim.Abs(aside) < tank.ShellTankReach:
					*toll += int16(gunToll)
				case distance < tank.TankSize+tank.TileSize/2:
					*toll += int16(nearToll)
				}
			}
		}
	}
}

// markEnemy marks the places to shoot an enemy from.
func (b *bot) markEnemy(s *tank.State, slot int) {
	t := &s.Tanks[slot]
	column, row := b.expected(s, t)
	cost := min(b.threatCost(spotAt(column, row)), b.threatCost(spotOf(t)))*urgencyPercent/100 +
		b.reluctance(s, goal(slot), t.X, t.Y)
	for d := range tank.Direction(4) {
		lineCost, perTile := cost, rangeCost
		if d == t.Facing {
			lineCost += headOnCost
		} else if t.Moving && (d^t.Facing)&1 != 0 {
			perTile = crossRangeCost
		}
		x, y := int16(column+1)*tank.TileSize, int16(row+1)*tank.TileSize
		maxTiles := tank.Spots
		if s.Rules.Player.HarmsBase && linedOnBase(s, x, y, d.Turned(2)) {
			lineCost, maxTiles = lineCost+towardBaseCost, 4
		}
		dx, dy := d.Delta()
		// A shell along either edge of a tank hits it too, if it stays put.
		for aside := -1; aside <= 1; aside++ {
			laneCost := lineCost + sim.Abs(aside)*edgeCost
			b.lineOfFire(s, column+aside*int(dy), row+aside*int(dx), d, false, func(at spot, tiles, walls int) bool {
				if b.ground.canStand(at) {
					b.way.mark(at, laneCost+tiles*perTile+walls*wallCost, goal(slot), d.Turned(2))
				}
				return tiles < maxTiles
			})
		}
	}
}

var edgeCost = 25

// expected is the spot that an enemy will be on shortly, if it drives on.
func (b *bot) expected(s *tank.State, t *tank.Tank) (column, row int) {
	column, row = nearest(t.X), nearest(t.Y)
	dx, dy := t.Facing.Delta()
	for range speedOf(s, t) * leadTicks / sim.TicksPerSecond / tank.TileSize {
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

// reluctance is the cost of turning from the present goal to this one, and of taking it from a nearer partner.
func (b *bot) reluctance(s *tank.State, to goal, x, y int16) int {
	cost := 0
	if to != b.target {
		cost = loyaltyCost
	}
	me := &s.Tanks[b.seat]
	for seat := range s.Seats {
		t := &s.Tanks[seat]
		if t.Life == tank.Alive && t.Moving && sim.Abs(t.X-x)+sim.Abs(t.Y-y) < sim.Abs(me.X-x)+sim.Abs(me.Y-y) {
			return cost + partnerCost
		}
	}
	return cost
}

func (b *bot) markItem(s *tank.State) {
	if !s.Item.Present {
		return
	}
	x, y := s.Item.X-tank.TankSize/2, s.Item.Y-tank.TankSize/2
	cost := itemCost - itemWorth[s.Item.Kind] + b.reluctance(s, item, x, y)
	for row := nearest(y) - 1; row <= nearest(y)+1; row++ {
		for column := nearest(x) - 1; column <= nearest(x)+1; column++ {
			if at := spotAt(column, row); inField(column, row) && b.ground.canStand(at) {
				b.way.mark(at, cost+b.threatCost(at)*itemAwayPercent/100, item, 0)
			}
		}
	}
}

// markPost marks the places beside the base to wait at, facing away from it, while no enemy is near.
func (b *bot) markPost(s *tank.State) {
	cost := postCost
	if s.Tick()-b.scoredAt > patienceTicks {
		cost = unreached / 4
	}
	base := s.Stage().Base
	for d := range tank.Direction(4) {
		dx, dy := d.Delta()
		for tiles := 3; tiles <= 6; tiles++ {
			column, row := base.X+int(dx)*tiles, base.Y+int(dy)*tiles
			if inField(column, row) && b.ground.canStand(spotAt(column, row)) {
				b.way.mark(spotAt(column, row), cost+tiles*stepCost/2, guardPost, d)
			}
		}
	}
}
