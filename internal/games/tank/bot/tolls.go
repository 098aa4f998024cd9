package bot

import (
	"gamebox/internal/games/tank"
	"gamebox/internal/sim"
)

// The added cost of a spot.
const (
	tankToll = 50 // a tank is on it, or a partner about to be
	gunToll  = 12 // it is in front of a gun
	nearToll = 7  // it touches a tank

	blockingCost = 150 // for stopping in a partner's way
)

// chargeTolls makes the way keep clear of other tanks, and of the ground in front of them.
func (b *bot) chargeTolls(s *tank.State) {
	for slot := range s.Tanks {
		t := &s.Tanks[slot]
		if slot == b.seat || !onField(t) {
			continue
		}
		const reach = 5
		column, row := nearest(t.X), nearest(t.Y)
		for y := max(row-reach, 0); y <= min(row+reach, tank.Spots-1); y++ {
			for x := max(column-reach, 0); x <= min(column+reach, tank.Spots-1); x++ {
				ahead, aside := t.Facing.Measure(int16(x*tank.TileSize)-t.X, int16(y*tank.TileSize)-t.Y)
				toll := &b.way.toll[spotAt(x, y)]
				switch distance := apart(ahead, aside, 0, 0); {
				case !b.isFoe(slot) && ahead > 0 && ahead < 2*tank.TankSize && sim.Abs(aside) < tank.TankSize:
					*toll += tankToll
					b.way.stay[spotAt(x, y)] = blockingCost
				case distance < tank.TankSize:
					*toll += tankToll
				case ahead > 0 && sim.Abs(aside) < tank.ShellTankReach:
					*toll += gunToll
				case distance < tank.TankSize+tank.TileSize/2:
					*toll += nearToll
				}
			}
		}
	}
}
