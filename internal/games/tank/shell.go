package tank

import (
	"math"

	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// Two things touch when their centres are closer than this on both axes.
const (
	ShellTankReach  = 10
	ShellShellReach = 6
	TankItemReach   = 12
)

func within(reach, x0, y0, x1, y1 int16) bool {
	return sim.Abs(x0-x1) < reach && sim.Abs(y0-y1) < reach
}

func (sh *Shell) byPlayer() bool { return sh.Owner < FirstEnemy }

func (s *State) fire(slot, speed int, breaksSteel bool) {
	t := &s.Tanks[slot]
	x, y := t.Centre()
	dx, dy := t.Facing.Delta()
	x, y = x+dx*TankSize/2, y+dy*TankSize/2
	s.shells[s.ShellCount] = Shell{
		X: x, Y: y, Speed: int16(speed), Facing: t.Facing,
		Owner: uint8(slot), Flying: true, BreaksSteel: breaksSteel, CutsTrees: slot < FirstEnemy && s.CutsTrees(slot),
	}
	s.ShellCount++
	s.ShellsOut[slot]++
	s.emit(Fired, slot, x, y, int(t.Facing))
}

// moveShells flies each shell a cell at most at a time, so that no speed lets one pass through anything.
func (s *State) moveShells() {
	s.clearShells()
	shells := s.Shells()
	for i := range shells {
		shells[i].carry += shells[i].Speed
	}
	for further := true; further; {
		further = false
		for i := range shells {
			sh := &shells[i]
			if !sh.Flying {
				sh.carry = 0
				continue
			}
			pixels := min(sh.carry/sim.TicksPerSecond, CellSize)
			dx, dy := sh.Facing.Delta()
			sh.X, sh.Y = sh.X+dx*pixels, sh.Y+dy*pixels
			sh.carry -= pixels * sim.TicksPerSecond
			further = further || sh.carry >= sim.TicksPerSecond
		}
		if further {
			s.resolveHits()
		}
	}
}

// clearShells gives each shell that has finished bursting back to its tank.
func (s *State) clearShells() {
	kept := uint8(0)
	for i := range s.ShellCount {
		sh := &s.shells[i]
		if countDown(&sh.ImpactTicks); !sh.Flying && sh.ImpactTicks == 0 {
			s.ShellsOut[sh.Owner]--
			continue
		}
		if kept != i {
			s.shells[kept] = *sh
		}
		kept++
	}
	s.ShellCount = kept
}

func (s *State) burst(sh *Shell) {
	sh.Flying, sh.ImpactTicks = false, int16(s.Rules.Shell.ImpactTicks)
}

func (s *State) resolveHits() {
	shells := s.Shells()
	for i := range shells {
		if shells[i].Flying {
			s.hitTerrain(&shells[i])
		}
	}
	for i := range shells {
		if shells[i].Flying && shells[i].byPlayer() {
			s.hitShells(&shells[i])
		}
	}
	for i := range shells {
		if shells[i].Flying {
			s.hitTanks(&shells[i])
		}
	}
}

// hitShells cancels a player's shell against anyone else's.
func (s *State) hitShells(sh *Shell) {
	shells := s.Shells()
	for i := range shells {
		other := &shells[i]
		if other.Flying && other.Owner != sh.Owner && within(ShellShellReach, sh.X, sh.Y, other.X, other.Y) {
			sh.Flying, other.Flying = false, false
			s.emit(ShellsCancelled, int(sh.Owner), (sh.X+other.X)/2, (sh.Y+other.Y)/2, 0)
			return
		}
	}
}

func (s *State) hitTanks(sh *Shell) {
	targets := s.Tanks[:s.Seats]
	if sh.byPlayer() {
		targets = s.Tanks[:]
	}
	for n := range targets {
		slot := s.inTurn(n)
		t := &targets[slot]
		if t.Life != Alive || slot == int(sh.Owner) {
			continue
		}
		if x, y := t.Centre(); !within(ShellTankReach, sh.X, sh.Y, x, y) {
			continue
		}
		if slot < FirstEnemy {
			s.hitPlayer(sh, slot)
		} else {
			s.hitEnemy(sh, slot)
		}
		return
	}
}

func (s *State) hitPlayer(sh *Shell, seat int) {
	t := &s.Tanks[seat]
	if t.ShieldTicks > 0 {
		sh.Flying = false
		s.emit(ShieldHit, seat, sh.X, sh.Y, 0)
		return
	}
	s.burst(sh)
	switch {
	case !s.Foes(int(sh.Owner), seat):
		if t.StunTicks == 0 && s.Rules.Player.StunTicks > 0 {
			t.StunTicks = int16(s.Rules.Player.StunTicks)
			s.emitAt(Stunned, seat, 0)
		}
	case t.Boat:
		s.loseBoat(seat)
	case t.Gun:
		t.Gun, s.Players[seat].Stars = false, MaxStars-1
		s.emitAt(GunLost, seat, 0)
	default:
		s.destroyPlayer(seat, int(sh.Owner))
	}
}

func (s *State) loseBoat(slot int) {
	s.Tanks[slot].Boat = false
	s.emitAt(BoatLost, slot, 0)
}

func (s *State) destroyPlayer(seat, bySlot int) {
	s.Players[seat].Stars, s.Players[seat].Might = int16(s.Rules.Player.Stars), 0
	points := 0
	if s.Versus && s.Phase == Battle {
		points = s.Rules.Versus.KillPoints
		s.Teams[s.TeamOf(bySlot)].Kills++
		s.Players[bySlot].Downed = min(s.Players[bySlot].Downed, math.MaxUint8-1) + 1
		s.score(bySlot, points)
	}
	s.destroy(seat, s.Rules.Player.DyingTicks, points)
}

func (s *State) hitEnemy(sh *Shell, slot int) {
	t := &s.Tanks[slot]
	s.burst(sh)
	if t.Boat {
		s.loseBoat(slot)
		return
	}
	if t.Carrier {
		t.Carrier = s.Rules.Enemy.DropsEveryHit && t.Hits > 1
		s.dropItem(slot)
	}
	if t.Hits--; t.Hits > 0 {
		s.emit(ArmourHit, slot, sh.X, sh.Y, 0)
		return
	}
	points := s.Rules.Kinds[t.Kind].Points
	s.Players[sh.Owner].Kills[t.Kind]++
	s.destroy(slot, s.Rules.Enemy.DyingTicks, points)
	s.score(int(sh.Owner), points)
}

func (s *State) destroy(slot, dyingTicks, points int) {
	t := &s.Tanks[slot]
	t.Life, t.Timer, t.Moving = Dying, int16(dyingTicks), false
	t.Boat, t.Gun = false, false
	s.emitAt(TankDestroyed, slot, points)
}

func centreOf(p stages.Place) (x, y int16) {
	return int16(p.X+1) * TileSize, int16(p.Y+1) * TileSize
}
