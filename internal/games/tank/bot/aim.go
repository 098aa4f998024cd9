package bot

import (
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

const (
	// Ranges, in pixels.
	cancelRange = 80  // it shoots down a shell that is this near
	turnRange   = 104 // it turns aside for an enemy this near, even if that is not its goal
	shotRange   = 192 // the longest shot worth having the gun empty for
	ringRange   = 48  // the longest shot that would hit the base's ring if it missed

	crossTicks = 40 // the longest flight at an enemy that is driving across
)

// muzzle is how far ahead of a tank's centre its shell appears.
const muzzle = tank.TankSize / 2

// speedOf is how fast an enemy is driving, in pixels a second.
func speedOf(s *tank.State, t *tank.Tank) int {
	if !t.Moving {
		return 0
	}
	return topSpeed(s, t)
}

func topSpeed(s *tank.State, foe *tank.Tank) int {
	if s.Versus {
		return s.Rules.Player.Speed
	}
	return s.Rules.Kinds[foe.Kind].Speed
}

func shellSpeedOf(s *tank.State, slot int) int {
	if slot >= tank.FirstEnemy {
		return s.EnemyShellSpeed(&s.Tanks[slot])
	}
	speed, _ := s.Weapon(slot)
	return speed
}

// centreFacing is where a tank's centre would be once it had turned, since a quarter turn snaps it to the grid.
func centreFacing(s *tank.State, t *tank.Tank, d tank.Direction) (x, y int16) {
	if (d^t.Facing)&1 == 0 {
		return t.Centre()
	}
	x, y = s.NearestTile(t)
	return x + tank.TankSize/2, y + tank.TankSize/2
}

// open reports whether a shell at (x, y) would fly a distance without meeting a wall.
func open(s *tank.State, x, y int16, d tank.Direction, distance int16) bool {
	return s.Sight(x, y, d, distance, false) == stages.Empty
}

// openFrom is open for a shell fired by a tank centred at (x, y), at a tank that far ahead.
func openFrom(s *tank.State, x, y int16, d tank.Direction, ahead int16) bool {
	dx, dy := d.Delta()
	return open(s, x+dx*muzzle, y+dy*muzzle, d, max(ahead-muzzle-tank.ShellTankReach+2, 0))
}

func (b *bot) loaded(s *tank.State) bool {
	_, shells := s.Weapon(b.seat)
	return int(s.ShellsOut[b.seat]) < shells
}

// shellToCancel finds the way to fire to shoot down a shell that is coming at the bot.
func (b *bot) shellToCancel(s *tank.State) (tank.Direction, bool) {
	me, shells := &s.Tanks[b.seat], s.Shells()
	for i := range shells {
		sh := &shells[i]
		if !sh.Flying || !b.isFoe(int(sh.Owner)) {
			continue
		}
		d := sh.Facing.Turned(2)
		x, y := centreFacing(s, me, d)
		ahead, aside := d.Measure(sh.X-x, sh.Y-y)
		if ahead > 0 && ahead < cancelRange && sim.Abs(aside) < tank.ShellShellReach && !b.answered(s, sh) &&
			open(s, sh.X, sh.Y, sh.Facing, ahead-muzzle) {
			return d, true
		}
	}
	return 0, false
}

// answered reports whether one of the bot's shells is already on its way to meet another.
func (b *bot) answered(s *tank.State, coming *tank.Shell) bool {
	for _, sh := range s.Shells() {
		if sh.Flying && int(sh.Owner) == b.seat && sh.Facing == coming.Facing.Turned(2) {
			if ahead, aside := sh.Facing.Measure(coming.X-sh.X, coming.Y-sh.Y); ahead > 0 &&
				sim.Abs(aside) < tank.ShellShellReach {
				return true
			}
		}
	}
	return false
}

// enemyToShoot finds the way to fire to hit the nearest enemy, allowing for its driving on.
func (b *bot) enemyToShoot(s *tank.State, mayTurn bool) (best tank.Direction, found bool) {
	me := &s.Tanks[b.seat]
	shellSpeed, _ := s.Weapon(b.seat)
	bestRange := int16(shotRange)
	for slot := b.firstFoe; slot < b.endFoe; slot++ {
		t := &s.Tanks[slot]
		if t.Life != tank.Alive {
			continue
		}
		d := toward(t.X-me.X, t.Y-me.Y)
		x, y := centreFacing(s, me, d)
		enemyX, enemyY := t.Centre()
		ahead, aside := d.Measure(enemyX-x, enemyY-y)
		if ahead >= bestRange || d != me.Facing && (!mayTurn || ahead > turnRange && foeGoal(slot) != b.target) {
			continue
		}
		if _, across := d.Measure(t.Facing.Delta()); across != 0 && t.Moving {
			flight := int(max(ahead-muzzle-tank.ShellTankReach, 0)) * sim.TicksPerSecond / shellSpeed
			if flight > crossTicks {
				continue
			}
			aside += across * int16(speedOf(s, t)*flight/sim.TicksPerSecond)
		}
		if sim.Abs(aside) >= tank.ShellTankReach || !openFrom(s, x, y, d, ahead) ||
			ahead > ringRange && b.hitsRing(s, x, y, d) || !b.harmless(s, x, y, d, ahead) {
			continue
		}
		best, bestRange, found = d, ahead, true
	}
	return best, found
}

// toward is the direction of an offset's longer axis.
func toward(dx, dy int16) tank.Direction {
	switch {
	case dx > sim.Abs(dy):
		return tank.Right
	case -dx > sim.Abs(dy):
		return tank.Left
	case dy < 0:
		return tank.Up
	}
	return tank.Down
}

// firstWall follows a shell fired by a tank centred at (x, y) for up to reach pixels, and returns how far from
// that centre it would burst, on what, and whether that is part of the base's ring.
func (b *bot) firstWall(s *tank.State, x, y int16, d tank.Direction, reach int16,
) (distance int16, wall stages.Tile, ring bool) {
	dx, dy := d.Delta()
	for distance = muzzle; distance <= reach; distance += tank.CellSize {
		first, second := tank.Tip(x+dx*distance, y+dy*distance, d)
		for _, c := range [...]tank.Cell{first, second} {
			switch tile := s.Wall(c); {
			case tile == stages.Empty:
			case min(c.X, c.Y) < 0 || max(c.X, c.Y) >= tank.FieldSize/tank.CellSize:
				return distance, stages.Empty, false
			default:
				ring = ring || b.home.Touches(int(c.X/2), int(c.Y/2))
				if wall != stages.Brick {
					wall = tile
				}
			}
		}
		if wall != stages.Empty {
			break
		}
	}
	return distance, wall, ring
}

func (b *bot) hitsRing(s *tank.State, x, y int16, d tank.Direction) bool {
	baseX, baseY := b.baseCentre()
	if ahead, aside := d.Measure(baseX-x, baseY-y); ahead < 0 || sim.Abs(aside) > tank.TankSize+tank.CellSize {
		return false
	}
	_, _, ring := b.firstWall(s, x, y, d, tank.FieldSize)
	return ring
}
