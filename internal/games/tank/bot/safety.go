package bot

import (
	"gamebox/internal/games/tank"
	"gamebox/internal/sim"
)

// mayFire plays one tick on a copy to see where the shell would really start, whatever ice, a stun or
// a blocked turn does to the steering, and judges that shot.
func (b *bot) mayFire(s *tank.State, buttons sim.Buttons) bool {
	future := b.foresight.begin(s, b.random.Next())
	b.foresight.step(b.seat, buttons&^sim.A)
	me := &future.Tanks[b.seat]
	x, y := me.Centre()
	// Which way a turn snaps beside a partner depends on the partner's next move.
	if before := &s.Tanks[b.seat]; !s.Versus && before.Facing != me.Facing && !before.OnGrid() {
		for seat := range s.Seats {
			if t := &s.Tanks[seat]; seat != b.seat && onField(t) && apart(t.X, t.Y, me.X, me.Y) < 2*tank.TankSize {
				return false
			}
		}
	}
	return b.harmless(s, x, y, me.Facing, 0)
}

// harmless reports whether a shot by a tank centred at (x, y), at something that far ahead,
// spares both its partners and the base.
func (b *bot) harmless(s *tank.State, x, y int16, d tank.Direction, distance int16) bool {
	if b.partnerInLine(s, x, y, d, distance) {
		return false
	}
	if s.Versus {
		return !s.Rules.Player.HarmsBase || !b.linedOnBase(x, y, d)
	}
	return !b.linedOnBase(x, y, d) || b.wallStops(s, x, y, d) || b.enemyStops(s, x, y, d)
}

// partnerInLine reports whether a partner is in a shell's path, or driving into it.
func (b *bot) partnerInLine(s *tank.State, x, y int16, d tank.Direction, distance int16) bool {
	// Any but a point-blank shot may miss and fly on.
	reach := int16(tank.FieldSize)
	if distance < 2*tank.TankSize {
		reach = 2 * tank.TankSize
	}
	for seat := range s.Seats {
		t := &s.Tanks[seat]
		if seat == b.seat || b.isFoe(seat) || !onField(t) {
			continue
		}
		partnerX, partnerY := t.Centre()
		ahead, aside := d.Measure(partnerX-x, partnerY-y)
		if ahead < -tank.CellSize || ahead > reach {
			continue
		}
		margin := tank.ShellTankReach + tank.CellSize
		if _, across := d.Measure(t.Facing.Delta()); t.Moving && across*aside < 0 {
			margin += s.Rules.Player.Speed * b.flightTicks(s, ahead) / sim.TicksPerSecond
		}
		if int(sim.Abs(aside)) < margin && openFrom(s, x, y, d, ahead) {
			return true
		}
	}
	return false
}

func (b *bot) baseCentre() (x, y int16) {
	return int16(b.home.X+1) * tank.TileSize, int16(b.home.Y+1) * tank.TileSize
}

// linedOnBase reports whether a shell from (x, y) would hit the base if nothing were in its way.
func (b *bot) linedOnBase(x, y int16, d tank.Direction) bool {
	baseX, baseY := b.baseCentre()
	ahead, aside := d.Measure(baseX-x, baseY-y)
	return ahead > -tank.TileSize && sim.Abs(aside) <= tank.TileSize+tank.CellSize/2
}

// flightTicks is the longest that the bot's shell takes to get that far from the centre of its tank.
func (b *bot) flightTicks(s *tank.State, distance int16) int {
	speed, _ := s.Weapon(b.seat)
	return int(max(distance-muzzle, 0))*sim.TicksPerSecond/speed + 2
}
