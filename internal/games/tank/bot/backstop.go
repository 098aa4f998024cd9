package bot

import (
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// A shot toward the base is taken only if something is sure to stop it.

// wallStops reports whether the walls before the base would stop a shell, whatever other shells do to them first.
func (b *bot) wallStops(s *tank.State, x, y int16, d tank.Direction) bool {
	dx, dy := d.Delta()
	ringMayGo := s.Rules.Enemy.TakesItems && s.Item.Present && s.Item.Kind == tank.Shovel
	var layers [2]int // on each side of the shell's path
	for distance := int16(muzzle); distance < tank.FieldSize; distance += tank.CellSize {
		tipX, tipY := x+dx*distance, y+dy*distance
		first, second := tank.Tip(tipX, tipY, d)
		if s.Wall(first) == stages.Base || s.Wall(second) == stages.Base {
			return false
		}
		before := layers
		for side, c := range [...]tank.Cell{first, second} {
			wall, ring := s.Wall(c), b.home.Touches(int(c.X/2), int(c.Y/2))
			if wall == stages.Empty || underSpawn(s, c) || ring && ringMayGo {
				continue
			}
			if wall == stages.Steel && !ring && !steelBreakable(s) {
				return true
			}
			layers[side]++
		}
		// A shot along the path takes a layer from both sides, and one across it takes four from one side.
		shots := min(max(layers[0], layers[1]), (layers[0]+3)/4+(layers[1]+3)/4)
		if layers != before && shots > b.shotsAtPath(s, x, y, d, distance) {
			return true
		}
	}
	return false
}

// underSpawn reports whether a tank's spawning would clear a cell.
func underSpawn(s *tank.State, c tank.Cell) bool {
	for _, places := range [...][]stages.Place{s.Stage().Starts, s.Stage().Entries} {
		for _, p := range places {
			if uint(int(c.X/2)-p.X) < 2 && uint(int(c.Y/2)-p.Y) < 2 {
				return true
			}
		}
	}
	return false
}

// steelBreakable reports whether any tank has, or is one item from having, shells that break steel.
func steelBreakable(s *tank.State) bool {
	if s.Item.Present && (s.Item.Kind == tank.Gun || s.Item.Kind == tank.Star && s.Rules.Enemy.TakesItems) {
		return true
	}
	for slot := tank.FirstEnemy; slot < tank.Slots; slot++ {
		if s.Tanks[slot].Gun {
			return true
		}
	}
	for seat := range s.Seats {
		if s.Players[seat].Stars >= tank.MaxStars-1 {
			return true
		}
	}
	return false
}

// shotsAtPath is the most shots that could land on the first stretch of a shell's path while it flies there.
// One that breaks steel counts twice.
func (b *bot) shotsAtPath(s *tank.State, x, y int16, d tank.Direction, length int16) int {
	ticks := b.flightTicks(s, length)
	reaches := func(fromX, fromY int16, speed, slack int) bool {
		ahead, aside := d.Measure(fromX-x, fromY-y)
		return int(max(-ahead, ahead-length, sim.Abs(aside))) <= speed*ticks/sim.TicksPerSecond+slack
	}
	shots := 0
	for _, sh := range s.Shells() {
		if sh.Flying && reaches(sh.X, sh.Y, int(sh.Speed), tank.TankSize) {
			shots++
			if sh.BreaksSteel {
				shots++
			}
		}
	}
	volleys := 1 + ticks/(s.Rules.Shell.ImpactTicks+1)
	for slot := range s.Tanks {
		t := &s.Tanks[slot]
		if slot == b.seat || t.Life == tank.Absent || t.Life != tank.Alive && int(t.Timer) > ticks {
			continue
		}
		speed, each := shellSpeedOf(s, slot)+topSpeed(s, t), 1
		if t.Gun {
			each = 2
		}
		if slot < tank.FirstEnemy {
			speed, each = s.Weapon(slot)
			speed, each = speed+s.Rules.Player.Speed, 2*each
		}
		if centreX, centreY := t.Centre(); reaches(centreX, centreY, speed, tank.TankSize+muzzle) {
			shots += each * volleys
		}
	}
	return shots
}

// enemyStops reports whether an enemy is so close in front that it can neither get out of a shell's way
// nor be destroyed by something else first.
func (b *bot) enemyStops(s *tank.State, x, y int16, d tank.Direction) bool {
	baseX, baseY := b.baseCentre()
	toBase, _ := d.Measure(baseX-x, baseY-y)
	shellSpeed, _ := s.Weapon(b.seat)
	for slot := b.firstFoe; slot < b.endFoe; slot++ {
		t := &s.Tanks[slot]
		enemyX, enemyY := t.Centre()
		ahead, aside := d.Measure(enemyX-x, enemyY-y)
		speed := topSpeed(s, t)
		if t.Life != tank.Alive || ahead < muzzle || ahead > toBase-tank.TankSize || 2*speed > shellSpeed {
			continue
		}
		ticks := b.flightTicks(s, ahead-tank.ShellTankReach+1)
		ticks += ticks * speed / (shellSpeed - speed) // it may be driving away
		drift := (speed*ticks + sim.TicksPerSecond - 1) / sim.TicksPerSecond
		// On a lane of the grid, a turn's snap cannot take it further out than the next lane.
		_, lane := d.Measure(x, y)
		if lane%tank.TileSize != 0 {
			drift += tank.TileSize / 2
		}
		if int(sim.Abs(aside))+drift < tank.ShellTankReach && drift < tank.TileSize-1 && !b.mayDieFirst(s, t, ticks) {
			return true
		}
	}
	return false
}

// mayDieFirst reports whether another shell or a grenade could destroy an enemy within some ticks.
func (b *bot) mayDieFirst(s *tank.State, enemy *tank.Tank, ticks int) bool {
	reaches := func(x, y, toX, toY int16, speed int) bool {
		return int(apart(x, y, toX, toY)) <= speed*ticks/sim.TicksPerSecond+2*tank.TankSize
	}
	enemyX, enemyY := enemy.Centre()
	hits := 0
	for _, sh := range s.Shells() {
		if sh.Flying && sh.Owner < tank.FirstEnemy && reaches(sh.X, sh.Y, enemyX, enemyY, int(sh.Speed)) {
			hits++
		}
	}
	for seat := range s.Seats {
		if s.Tanks[seat].Life == tank.Absent {
			continue
		}
		x, y := s.Tanks[seat].Centre()
		if s.Item.Present && s.Item.Kind == tank.Grenade && reaches(x, y, s.Item.X, s.Item.Y, s.Rules.Player.Speed) {
			return true
		}
		if speed, shells := s.Weapon(seat); seat != b.seat && reaches(x, y, enemyX, enemyY, speed) {
			hits += shells
		}
	}
	return hits >= int(enemy.Hits)
}
