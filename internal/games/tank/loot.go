package tank

import (
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/sim"
)

// What an item does in the hands of an enemy, or of a rival.

var lootEvents = [ItemKinds]sim.EventKind{
	Star: EnemiesArmed, Grenade: PlayersBombed, Helmet: EnemiesArmoured, Clock: PlayersFrozen,
	Shovel: RingRemoved, ExtraLife: EnemiesArmoured, Gun: EnemyTookGun, Boat: EnemyTookBoat,
}

func (s *State) enemyTakesItem(slot int) {
	taker, hits := &s.Tanks[slot], uint8(s.Rules.Item.ArmourHits)
	s.emit(lootEvents[s.Item.Kind], slot, s.Item.X, s.Item.Y, int(s.Item.Kind))
	switch s.Item.Kind {
	case Star:
		s.eachEnemy(func(t *Tank) { t.Gun = true })
	case Grenade:
		s.bombFoes(slot)
	case Helmet, ExtraLife:
		s.eachEnemy(func(t *Tank) { t.Hits, t.Carrier = max(t.Hits, hits), !t.Carrier })
	case Clock:
		s.freezeFoes(slot)
	case Shovel:
		s.ShovelTicks = 0
		s.buildRing(Red, stages.Empty)
	case Gun:
		taker.Gun, taker.Hits = true, max(taker.Hits, hits)
	case Boat:
		taker.Boat = true
	}
}

func (s *State) eachEnemy(change func(*Tank)) {
	for slot := FirstEnemy; slot < Slots; slot++ {
		if t := &s.Tanks[slot]; t.Life == Alive || t.Life == Spawning {
			change(t)
		}
	}
}

// bombFoes destroys the players that a slot is against, but for any that is shielded or stunned.
func (s *State) bombFoes(slot int) {
	for seat := range s.Seats {
		if t := &s.Tanks[seat]; s.Foes(slot, seat) && t.Life == Alive && t.ShieldTicks == 0 && t.StunTicks == 0 {
			s.destroyPlayer(seat, slot)
		}
	}
}

func (s *State) freezeFoes(slot int) {
	for seat := range s.Seats {
		if t := &s.Tanks[seat]; s.Foes(slot, seat) && t.Life == Alive {
			t.StunTicks = max(t.StunTicks, int16(s.Rules.Item.FreezeTicks))
		}
	}
}
