package bot

import (
	"math"
	"math/bits"

	"gamebox/internal/games/artillery"
	"gamebox/internal/sim"
)

const (
	// kits counts the sets of the items that change a shot's damage: every value of Items below it is one.
	kits = 1 << artillery.Heal

	rehearsalTicks = 600
	stepWork       = 3 // for a tick of the whole match

	// It heals only when this many hits would finish it.
	healBelowHits = 3
)

// rehearseNext plays out one shot of the shortlist with one set of items. It reports false when none is left.
func (p *planner) rehearseNext() bool {
	const variants = 2 * kits // each kit, with a heal and without
	index, variant := p.rehearsals/variants, p.rehearsals%variants
	if index >= len(p.shortlist) {
		if p.haven.worth > p.best.worth {
			p.best = p.haven
		}
		return false
	}
	p.rehearsals++
	shot, s := p.shortlist[index], p.now
	stand(s, &shot)
	shot.items = artillery.Items(variant)
	heals := shot.items.Has(artillery.Heal)
	if bits.OnesCount8(uint8(shot.items)) > p.items || shot.items&s.Items != 0 ||
		s.Rules.Cost(shot.items) > shot.from.stamina || heals && !p.wantsHealing() {
		return true
	}
	// The traced worth stays in, for the margin of error and the digging.
	shot.worth = (shot.worth+2*(p.outcome(&shot)+shot.from.worth))/3 + p.random.Below(whimWorth)
	if shot.worth > p.best.worth || p.best.worth == math.MinInt32 {
		p.best = shot
	}
	return true
}

func (p *planner) wantsHealing() bool {
	s := p.now
	return s.CanUse(artillery.Heal) && int(s.Active().Health) <= healBelowHits*s.Stats(int(s.Turn)).Attack
}

// outcome is the worth of a shot under the real rules, with its knocks and falls.
func (p *planner) outcome(shot *plan) (worth int) {
	s := p.stage
	s.CopyFrom(p.now)
	s.Items |= shot.items
	s.ChargeTicks, s.PhaseTicks = int32(chargeTicks(&s.Rules, shot.power)), 0
	var idle [sim.MaxSeats]sim.Input
	for range rehearsalTicks {
		s.Step(idle[:s.Seats], nil)
		if p.work += stepWork; s.Phase != artillery.Flying && s.Still() {
			break
		}
	}
	for seat := range s.Seats {
		if before := &p.now.Fighters[seat]; before.Fate == artillery.Alive {
			worth += p.lossWorth(seat, int(before.Health-s.Fighters[seat].Health))
		}
	}
	if shot.items.Has(artillery.Heal) {
		worth += s.Rules.Heal.Health * healthWorth
	}
	return worth
}
