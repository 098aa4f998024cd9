package bot

import (
	"gamebox/internal/games/artillery"
	"gamebox/internal/sim"
)

// Being this far from where it meant to stand spoils a plan.
const strayPixels = 3

func (b *bot) walk(s *artillery.State) sim.Input {
	f := s.Active()
	x, _ := f.Feet()
	if b.stuck++; x != b.lastX {
		b.lastX, b.stuck = x, 0
	}
	way := b.plan.from.x - x
	if way*b.plan.from.way > 0 && b.stuck < stuckTicks && s.TicksLeft() > hurryTicks {
		if way < 0 {
			return sim.Input{Held: sim.Held{Buttons: sim.Left}}
		}
		return sim.Input{Held: sim.Held{Buttons: sim.Right}}
	}
	if b.task = equipping; sim.Abs(way) > strayPixels && b.walks == 0 {
		b.walks++
		b.think(s)
	}
	return sim.Input{}
}

// equip asks once for each item that is not as planned: asking twice would put it back.
func (b *bot) equip(s *artillery.State) sim.Input {
	if b.wait > 0 {
		return sim.Input{}
	}
	for item := range artillery.ItemKinds {
		if b.plan.items.Has(item) && s.CanUse(item) && !b.asked.Has(item) && s.TicksLeft() > hurryTicks/2 {
			b.asked, b.wait = b.asked.With(item), itemTicks
			return sim.Input{Command: sim.Command{Kind: artillery.UseItem, A: int16(item)}}
		}
	}
	b.task = aiming
	return sim.Input{}
}

func (b *bot) aim(s *artillery.State) sim.Input {
	switch gap := b.plan.angle - b.angle; {
	case s.TicksLeft() < hurryTicks/2:
		b.angle = b.plan.angle
		b.beginCharge(s)
	case b.wait > 0:
	case gap == 0:
		b.beginCharge(s)
		b.wait = steadyTicks
	default:
		// It slows as it gets near.
		b.angle += min(max(gap/4+gap/sim.Abs(gap), -sweepMost), sweepMost)
		b.wait = sweepTicks
	}
	return b.hold(0)
}

// beginCharge adds the error of its hand, which shrinks as it finds the range of a foe.
func (b *bot) beginCharge(s *artillery.State) {
	off := b.spread(b.tremor)
	if b.plan.items.Has(artillery.Carry) {
		off = b.spread(wobble) // it takes care over this one
	} else {
		slip := &b.slips[b.plan.foe]
		if b.random.OneIn(2) {
			*slip = -*slip
		}
		off += *slip
		*slip = *slip * b.kept / 100
	}
	// The error is a share of the power, since near things are easier to judge.
	off = off * (b.plan.power + artillery.FullPower/2) / artillery.FullPower
	b.plan.power = min(max(b.plan.power+off, 0), artillery.FullPower)
	b.task, b.held = charging, 0
	if s.TicksLeft() < hurryTicks {
		b.wait = 0
	}
}

// charge counts its own ticks, since online the state may show a press late.
func (b *bot) charge(s *artillery.State) sim.Input {
	if b.wait > 0 {
		return b.hold(0)
	}
	if b.held++; b.held <= chargeTicks(&s.Rules, b.plan.power) && (s.TicksLeft() > 2 || b.held == 1) {
		return b.hold(sim.A)
	}
	if b.held > s.Rules.Aim.ChargeTicks+resendTicks {
		b.held = 0 // the press was lost
	}
	return b.hold(0)
}

// chargeTicks is how long to hold the button for a power.
func chargeTicks(rules *artillery.Rules, power int) int {
	return max((power*rules.Aim.ChargeTicks+artillery.FullPower/2)/artillery.FullPower, 1)
}

func (b *bot) hold(buttons sim.Buttons) sim.Input {
	return sim.Input{Held: sim.Held{Buttons: buttons, X: artillery.AimAxis(b.angle), Y: int16(b.plan.facing)}}
}
