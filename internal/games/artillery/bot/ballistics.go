package bot

import (
	"gamebox/internal/games/artillery"
	"gamebox/internal/sim"
)

// powerFor is the power that would take a shell through a point in open air, if any would.
// The point is ahead and below the muzzle by some pixels, and the wind blows the way that it faces.
//
// Across the line of fire only wind and gravity move the shell, which gives the time of flight; along it, the speed.
func powerFor(rules *artillery.Rules, ahead, below, angle, wind int) (power int, ok bool) {
	const coarser, tickParts = 16, 16 // so that the products fit
	sin, cos := sim.SinCos(sim.Degrees(angle))
	sin, cos = sin>>coarser, cos>>coarser
	x, y := int64(ahead)*artillery.Fine, int64(below)*artillery.Fine
	drift, fall := int64(rules.Drift(wind)), int64(rules.Fall())
	across, pull := x*sin+y*cos, drift*sin+fall*cos
	if pull == 0 {
		return 0, false
	}
	time := sim.Sqrt(2 * across * tickParts * tickParts / pull)
	if time == 0 {
		return 0, false
	}
	along, push := x*cos-y*sin, drift*cos-fall*sin
	speed := (along*tickParts/time - push*time/(2*tickParts)) >> (sim.TrigBits - coarser)
	least, full := int64(rules.Speed(0)), int64(rules.Speed(artillery.FullPower))
	if least == full {
		return 0, true
	}
	power = int((speed - least) * artillery.FullPower / (full - least))
	return power, power >= 0 && power <= artillery.FullPower
}

// flight is how one shell ends.
type flight struct {
	x, y   int
	struck bool
}

// trace flies a shell from the planner's fighter, wherever it has been stood.
func (p *planner) trace(angle, power int) flight {
	shell := p.now.Rules.Launch(p.now.Active(), angle, power)
	landing := artillery.InFlight
	for landing == artillery.InFlight {
		landing = p.now.Fly(&shell)
	}
	p.work += int(shell.Ticks)
	x, y := shell.Pixel()
	return flight{x, y, landing == artillery.Struck}
}
