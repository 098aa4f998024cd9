package tank

import (
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// What cunning enemies do. Each tactic reports whether it used the step.

const (
	dodgeRange = 96 // how far off an enemy notices a shell

	// An enemy that is following a route shoots at what blocks it once in this many steps,
	// and gives way to a tank once in this many.
	digOneIn, giveWayOneIn = 6, 8
)

// dodge steps out of the path of a player's shell.
func (s *State) dodge(t *Tank) bool {
	if s.Rules.Enemy.DodgeOneIn == 0 || t.straySteps > 0 {
		return false
	}
	x, y := t.Centre()
	shells := s.Shells()
	for i := range shells {
		sh := &shells[i]
		ahead, aside := sh.Facing.Measure(x-sh.X, y-sh.Y)
		threat := sh.Flying && sh.byPlayer() && ahead > 0 && ahead < dodgeRange && sim.Abs(aside) < ShellTankReach
		if !threat || !s.random.OneIn(s.Rules.Enemy.DodgeOneIn) ||
			s.Sight(sh.X, sh.Y, sh.Facing, ahead-ShellTankReach, false) != stages.Empty {
			continue
		}
		away := 1 // the shell's right
		if aside < 0 || aside == 0 && s.random.OneIn(2) {
			away = 3
		}
		return s.sidestep(t, sh.Facing.Turned(away)) || s.sidestep(t, sh.Facing.Turned(away+2))
	}
	return false
}

func (s *State) sidestep(t *Tank, to Direction) bool {
	before := *t
	if s.turn(t, to); !s.advance(t) {
		*t = before
		return false
	}
	t.straySteps = TankSize - 1
	return true
}

// takeAim turns on a player or the base that is in the open along a row or column, and fires.
func (s *State) takeAim(t *Tank) bool {
	if !s.random.OneIn(s.Rules.Enemy.AimOneIn) {
		return false
	}
	for seat := range s.Seats {
		if player := &s.Tanks[seat]; player.Life == Alive {
			if x, y := player.Centre(); s.aimAt(t, x, y, stages.Empty) {
				return true
			}
		}
	}
	x, y := centreOf(s.Stage().Base)
	return !s.BaseDown && s.aimAt(t, x, y, stages.Base)
}

// aimAt shoots at a point if the first wall on the way there is the one expected.
func (s *State) aimAt(t *Tank, targetX, targetY int16, expected stages.Tile) bool {
	x, y := t.Centre()
	facing := toward(targetX-x, targetY-y)
	ahead, aside := facing.Measure(targetX-x, targetY-y)
	if sim.Abs(aside) >= ShellTankReach || s.Sight(x, y, facing, ahead, false) != expected {
		return false
	}
	s.turn(t, facing)
	t.wantsToFire = true
	return true
}

// routeTarget is where an enemy is finding its way to, if anywhere.
func (s *State) routeTarget(t *Tank) (target, bool) {
	rules := &s.Rules.Enemy
	if rules.FindsPaths {
		if goal := s.goal(); goal != wander {
			return [...]target{huntPlayers: toPlayers, stormBase: toBase}[goal], true
		}
	}
	return toBase, t.guidedTicks > 0 || int(t.ageTicks) >= rules.LostTicks
}

// followRoute drives along the cheapest way to the target, shooting through any brick on it.
func (s *State) followRoute(t *Tank) bool {
	target, guided := s.routeTarget(t)
	if !guided {
		return false
	}
	if t.OnGrid() {
		route := s.route(target)
		x, y := int(t.X/TileSize), int(t.Y/TileSize)
		if route[y][x] == NoRoute {
			return false
		}
		to, closer := route.Downhill(x, y, t.Facing)
		if !closer {
			return target == toBase && s.shellBase(t)
		}
		s.turn(t, to)
	}
	if s.advance(t) {
		return true
	}
	if s.terrainAhead(t) {
		t.wantsToFire = s.random.OneIn(digOneIn)
		// A crumb at the very edge of the way blocks a tank, yet its shell passes by.
		if x, y := t.Centre(); s.Sight(x, y, t.Facing, TankSize-1, false) == stages.Brick {
			return true
		}
	}
	if s.random.OneIn(giveWayOneIn) {
		s.turn(t, t.Facing.Turned(1+s.random.Below(3)))
		t.straySteps = int16(TileSize * (1 + s.random.Below(3)))
	}
	return true
}

// shellBase fires at the base from as near as the enemy can get.
func (s *State) shellBase(t *Tank) bool {
	x, y := t.Centre()
	baseX, baseY := centreOf(s.Stage().Base)
	s.turn(t, toward(baseX-x, baseY-y))
	t.Moving, t.wantsToFire = false, s.random.OneIn(digOneIn)
	return !s.BaseDown
}
