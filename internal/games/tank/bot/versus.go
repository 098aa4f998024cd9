package bot

import (
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

const (
	// It attacks only if it is this much ahead in the race for the bases, and gives up once it is as far behind.
	raceMargin = 25

	detourWorth = 60 // what an attacker will add to its way for an item, beyond the item's own worth
)

func (b *bot) plotSiege(s *tank.State) {
	if s.Versus {
		b.siege.clear()
		b.markAround(s, &b.siege, s.BaseOf(1-b.team), ownShell, rivalBase)
		b.siege.spread(&b.ground)
	}
}

// shouldAttack chooses between going for the other team's base and going for its tanks.
func (b *bot) shouldAttack(s *tank.State) bool {
	mine := int(b.siege.cost[spotOf(s, &s.Tanks[b.seat])])
	if mine >= unreached {
		return false
	}
	if b.hasBackstop(s) {
		return true
	}
	// Each further hit that a base can take is a wait for whoever attacks it.
	lead := (int(s.Teams[b.team].BaseHits) - int(s.Teams[1-b.team].BaseHits)) * s.Rules.Versus.GuardTicks
	if b.attacks {
		lead += 2 * raceMargin
	}
	return mine+raceMargin < b.alarm+lead+b.foesDelay(s)
}

// hasBackstop reports whether a partner stands between the bot and its own base, to do the defending.
func (b *bot) hasBackstop(s *tank.State) bool {
	mine := b.threat.cost[spotOf(s, &s.Tanks[b.seat])]
	for seat := range s.Seats {
		if t := &s.Tanks[seat]; seat != b.seat && !b.isFoe(seat) && t.Life != tank.Absent {
			theirs := b.threat.cost[spotOf(s, t)]
			if b.attacks {
				theirs -= raceMargin
			}
			return t.Life != tank.Alive || theirs < mine || theirs == mine && seat < b.seat
		}
	}
	return false
}

// foesDelay is how long it will be before any rival can move.
func (b *bot) foesDelay(s *tank.State) int {
	delay := maxThreatCost
	for slot := b.firstFoe; slot < b.endFoe; slot++ {
		switch t := &s.Tanks[slot]; t.Life {
		case tank.Alive:
			delay = min(delay, int(t.StunTicks))
		case tank.Spawning:
			delay = min(delay, int(t.Timer))
		case tank.Dying, tank.Absent:
		}
	}
	return delay
}

// shell fires at the other team's base, or at the walls before it.
func (b *bot) shell(s *tank.State, d tank.Direction) sim.Buttons {
	x, y := centreFacing(s, &s.Tanks[b.seat], d)
	distance, wall, _ := b.firstWall(s, x, y, d, tank.FieldSize)
	if wall != stages.Base {
		return b.dig(s, d, tank.FieldSize, false)
	}
	if int(s.Teams[1-b.team].GuardTicks) < b.flightTicks(s, distance) {
		return b.trigger(s)
	}
	return 0
}
