package bot

import (
	"gamebox/internal/games/tank"
	"gamebox/internal/sim"
)

// shellLooms reports whether a shell from one of some slots will pass near the bot.
func (b *bot) shellLooms(s *tank.State, slots uint32) bool {
	x, y := s.Tanks[b.seat].Centre()
	for _, sh := range s.Shells() {
		if !sh.Flying || slots>>sh.Owner&1 == 0 {
			continue
		}
		ahead, aside := sh.Facing.Measure(x-sh.X, y-sh.Y)
		if ahead > -tank.ShellTankReach && int(ahead) < int(sh.Speed)*horizonTicks/sim.TicksPerSecond+tank.TankSize &&
			sim.Abs(aside) < tank.TankSize+tank.TileSize && open(s, sh.X, sh.Y, sh.Facing, ahead-tank.TankSize) {
			return true
		}
	}
	return false
}

// enemyLooms reports whether an enemy is near, and could soon do harm.
func (b *bot) enemyLooms(s *tank.State) bool {
	me := &s.Tanks[b.seat]
	if int(max(me.ShieldTicks, s.ClockTicks)) > horizonTicks {
		return false
	}
	for slot := b.firstFoe; slot < b.endFoe; slot++ {
		t := &s.Tanks[slot]
		if (t.Life == tank.Alive || t.Life == tank.Spawning) && apart(t.X, t.Y, me.X, me.Y) < dangerRange {
			return true
		}
	}
	return false
}

// risk weighs the chance that an enemy fires a shell this tick which the bot could neither dodge nor shoot down.
func (b *bot) risk(s *tank.State, enemiesAim bool) int {
	me := &s.Tanks[b.seat]
	if me.ShieldTicks > 0 || s.ClockTicks > 0 {
		return 0
	}
	risk := 0
	for slot := b.firstFoe; slot < b.endFoe; slot++ {
		t := &s.Tanks[slot]
		if t.Life != tank.Alive || min(sim.Abs(me.X-t.X), sim.Abs(me.Y-t.Y)) >= tank.ShellTankReach {
			continue
		}
		d := toward(me.X-t.X, me.Y-t.Y)
		ahead, aside := d.Measure(me.X-t.X, me.Y-t.Y)
		warning := dodgeTicks * int(tank.ShellTankReach+2-sim.Abs(aside)) / (tank.ShellTankReach + 2)
		if sim.Abs(aside) < tank.ShellShellReach && b.loaded(s) {
			warning = cancelTicks
		}
		reach := muzzle + tank.ShellTankReach + shellSpeedOf(s, slot)*warning/sim.TicksPerSecond
		if x, y := t.Centre(); int(ahead) > reach || !openFrom(s, x, y, d, ahead) {
			continue
		}
		switch {
		case s.ShellsOut[slot] > 0:
			risk += flankLoss
		case d == t.Facing || enemiesAim:
			risk += gunLoss
		default:
			risk += flankLoss
		}
	}
	return risk
}
