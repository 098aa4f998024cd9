package bot

import (
	"gamebox/internal/games/tank"
	"gamebox/internal/sim"
)

// A goal is something worth driving to: one of these, or else a foe.
type goal uint8

const (
	noGoal goal = iota
	guardPost
	item
	rivalBase
	foeGoals
)

func foeGoal(slot int) goal { return foeGoals + goal(slot) }

// What makes one goal better than another. Costs are in the units of stepCost.
const (
	// An enemy costs its time to the base beyond the most urgent one's, times
	// urgencyCost / (alarm + urgencyBase): the nearer the danger, the less anything else matters.
	urgencyCost = 480
	urgencyBase = 45

	loyaltyCost = 70 // for changing goals
	partnerCost = 80 // for one that the partner is nearer to

	// A firing place.
	firingTiles     = 7  // the furthest from its enemy
	towardBaseTiles = 4  // the same, when it shoots toward the base
	rangeCost       = 10 // for each of those tiles
	wallCost        = 38 // for each that holds a wall
	edgeCost        = 34 // for being in line with only the enemy's edge
	headOnCost      = 10 // for being in front of its gun
	towardBaseCost  = 30
	awayPercent     = 95 // how much the distance from the base counts against it

	// An item.
	itemCost        = 60
	itemAwayPercent = 55
	itemAlarm       = 160 // an alarm below this counts against it, twice over

	leashCost        = 140 // for each seat, how far from the base it can go before it overreaches
	overreachPercent = 200

	postCost = unreached / 4 // worse than any other goal
)

// itemWorth is taken off itemCost.
var itemWorth = [tank.ItemKinds]int{
	tank.Star: 100, tank.Grenade: 100, tank.Helmet: 0, tank.Clock: 80, tank.Shovel: 80, tank.ExtraLife: 60,
	tank.Gun: 140, tank.Boat: 80,
}

// denialWorth is taken off too, where an enemy could take the item and turn it against the bot.
var denialWorth = [tank.ItemKinds]int{
	tank.Star: 60, tank.Grenade: 60, tank.Helmet: 120, tank.Clock: 60, tank.Shovel: 60, tank.ExtraLife: 100,
	tank.Gun: 40, tank.Boat: 0,
}

// plot finds the way to the goal that is cheapest, counting both the drive and how much it matters.
func (b *bot) plot(s *tank.State) {
	b.ground.survey(s, b.home, s.Players[b.seat].Stars == tank.MaxStars, s.Floats(&s.Tanks[b.seat]))
	if s.Tick() >= b.threatDue {
		b.plotThreat(s)
		b.plotSiege(s)
		b.threatDue = s.Tick() + threatTicks
	}
	b.way.clear()
	b.chargeTolls(s)
	b.alarm = maxThreatCost
	for slot := b.firstFoe; slot < b.endFoe; slot++ {
		if t := &s.Tanks[slot]; onField(t) {
			b.alarm = min(b.alarm, b.timeToBase(s, t))
		}
	}
	if b.attacks = s.Versus && b.shouldAttack(s); b.attacks {
		b.markAround(s, &b.way, s.BaseOf(1-b.team), ownShell, rivalBase)
	}
	for slot := b.firstFoe; slot < b.endFoe && !b.attacks; slot++ {
		if onField(&s.Tanks[slot]) {
			b.markEnemy(s, slot)
		}
	}
	b.markItem(s)
	b.markPost()
	b.way.spread(&b.ground)
	b.target = noGoal
	if at := spotOf(s, &s.Tanks[b.seat]); b.way.cost[at] < unreached {
		b.target = b.way.goal[at]
	}
}

// targetGone reports whether the way leads to something that is no longer there.
func (b *bot) targetGone(s *tank.State) bool {
	if b.target >= foeGoals {
		return !onField(&s.Tanks[b.target-foeGoals])
	}
	return b.target == item && !s.Item.Present
}

func onField(t *tank.Tank) bool { return t.Life == tank.Alive || t.Life == tank.Spawning }

// markEnemy marks the places to shoot an enemy from.
func (b *bot) markEnemy(s *tank.State, slot int) {
	t := &s.Tanks[slot]
	column, row := b.expected(s, t)
	cost := (b.timeToBase(s, t)-b.alarm)*urgencyCost/(b.alarm+urgencyBase) + b.reluctance(s, foeGoal(slot), t.X, t.Y)
	for d := range tank.Direction(4) {
		lineCost := cost
		if d == t.Facing {
			lineCost += headOnCost
		}
		x, y := int16(column+1)*tank.TileSize, int16(row+1)*tank.TileSize
		maxTiles := firingTiles
		if b.linedOnBase(x, y, d.Turned(2)) {
			lineCost, maxTiles = lineCost+towardBaseCost, towardBaseTiles
		}
		dx, dy := d.Delta()
		// A shell along either edge of a tank hits it too, if it stays put.
		for aside := -1; aside <= 1; aside++ {
			laneCost := lineCost + sim.Abs(aside)*edgeCost
			b.lineOfFire(s, column+aside*int(dy), row+aside*int(dx), d, ownShell, func(at spot, tiles, walls int) bool {
				if b.ground.canStand(at) {
					placeCost := tiles*rangeCost + walls*wallCost + b.threatCost(at)*awayPercent/100
					b.way.mark(at, laneCost+placeCost+b.overreach(s, at), foeGoal(slot), d.Turned(2))
				}
				return tiles < maxTiles
			})
		}
	}
}

// overreach is the cost of straying far from the base where enemies rush it, since they may come round another way.
func (b *bot) overreach(s *tank.State, at spot) int {
	if !s.Rules.Draw.Interval {
		return 0
	}
	return max(b.threatCost(at)-leashCost*s.Seats, 0) * overreachPercent / 100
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
		if !b.isFoe(seat) && t.Life == tank.Alive && t.Moving &&
			sim.Abs(t.X-x)+sim.Abs(t.Y-y) < sim.Abs(me.X-x)+sim.Abs(me.Y-y) {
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
	cost := itemCost - itemWorth[s.Item.Kind] + max(itemAlarm-b.alarm, 0)*2 + b.reluctance(s, item, x, y)
	if s.Rules.Enemy.TakesItems {
		cost -= denialWorth[s.Item.Kind]
	}
	if s.Item.Kind == tank.Boat && s.Tanks[b.seat].Boat {
		cost += itemWorth[tank.Boat]
	}
	for row := nearest(y) - 1; row <= nearest(y)+1; row++ {
		for column := nearest(x) - 1; column <= nearest(x)+1; column++ {
			if at := spotAt(column, row); inField(column, row) && b.ground.canStand(at) {
				away := b.threatCost(at)*itemAwayPercent/100 + b.overreach(s, at)
				if b.attacks {
					away = min(int(b.siege.cost[at]), postCost) - detourWorth
				}
				b.way.mark(at, cost+away, item, 0)
			}
		}
	}
}

// markPost marks the places beside the base to wait at, facing away from it, when there is nothing else to do.
func (b *bot) markPost() {
	base := b.home
	for d := range tank.Direction(4) {
		dx, dy := d.Delta()
		for tiles := 3; tiles <= 6; tiles++ {
			column, row := base.X+int(dx)*tiles, base.Y+int(dy)*tiles
			if inField(column, row) && b.ground.canStand(spotAt(column, row)) {
				b.way.mark(spotAt(column, row), postCost+tiles*stepCost/2, guardPost, d)
			}
		}
	}
}
