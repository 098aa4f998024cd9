package tank

import "gamebox/internal/games/tank/stages"

// ItemKind is a kind of power-up.
type ItemKind uint8

// The items.
const (
	Star ItemKind = iota
	Grenade
	Helmet
	Clock
	Shovel
	ExtraLife
	Gun       // the top weapon, and armour that takes one hit
	Boat      // crosses water, and takes one hit
	ItemKinds = 8
)

// ItemNames are the items as the rules file names them.
var ItemNames = [ItemKinds]string{"star", "grenade", "helmet", "clock", "shovel", "life", "gun", "boat"}

// Item is the one power-up that can lie on the field.
type Item struct {
	X, Y    int16 // the centre
	Kind    ItemKind
	Present bool
}

// Items land on a grid of 4 by 4 spots, whatever the terrain.
const (
	itemSpots       = 4
	itemFirstSpot   = 32
	itemSpotSpacing = 48
	itemTries       = 64 // to find one that no tank would take it from at once

	shovelFlickerTicks = 16
)

// drawItem puts a new item on the field, for its caller to place. It reports false if the rules have none.
func (s *State) drawItem() bool {
	kind, found := s.roll(s.Rules.Odds[:])
	if !found {
		return false
	}
	s.Item = Item{Present: true, Kind: ItemKind(kind)}
	if s.Item.Kind == Boat && !s.Rules.Item.Extras {
		s.Item.Kind = Star
	}
	return true
}

func (s *State) dropItem(carrier int) {
	if !s.drawItem() {
		return
	}
	for range itemTries {
		s.Item.X = int16(itemFirstSpot + itemSpotSpacing*s.random.Below(itemSpots))
		s.Item.Y = int16(itemFirstSpot + itemSpotSpacing*s.random.Below(itemSpots))
		if _, taken := s.takerOfItem(); !taken {
			break
		}
	}
	s.emit(ItemDropped, carrier, s.Item.X, s.Item.Y, int(s.Item.Kind))
}

// takerOfItem is the tank that touches the item. Players come before enemies; between rivals a coin decides.
func (s *State) takerOfItem() (taker int, found bool) {
	slots := s.Seats
	if s.Rules.Enemy.TakesItems {
		slots = Slots
	}
	for n := range slots {
		slot := s.inTurn(n)
		t := &s.Tanks[slot]
		if x, y := t.Centre(); t.Life != Alive || !within(TankItemReach, x, y, s.Item.X, s.Item.Y) {
			continue
		}
		if !found || s.Versus && s.Foes(taker, slot) && s.random.OneIn(2) {
			taker, found = slot, true
		}
	}
	return taker, found
}

func (s *State) collectItem() {
	if !s.Item.Present {
		return
	}
	slot, found := s.takerOfItem()
	if !found {
		return
	}
	s.Item.Present = false
	if slot < FirstEnemy {
		s.playerTakesItem(slot)
	} else {
		s.enemyTakesItem(slot)
	}
}

func (s *State) playerTakesItem(seat int) {
	player, t, rules := &s.Players[seat], &s.Tanks[seat], &s.Rules.Item
	s.emit(ItemTaken, seat, s.Item.X, s.Item.Y, int(s.Item.Kind))
	player.Items++
	s.score(seat, rules.Points)
	switch s.Item.Kind {
	case Star:
		player.Stars = min(player.Stars+1, MaxStars)
		s.gainMight(seat, rules.StarMight)
	case Grenade:
		s.bombFoes(seat)
		for slot := FirstEnemy; slot < Slots; slot++ {
			if s.Tanks[slot].Life == Alive {
				s.destroy(slot, s.Rules.Enemy.DyingTicks, 0)
			}
		}
	case Helmet:
		t.ShieldTicks = int16(rules.HelmetTicks)
	case Clock:
		if s.freezeFoes(seat); !s.Versus {
			s.ClockTicks = int16(rules.ClockTicks)
		}
	case Shovel:
		s.fortify(s.TeamOf(seat))
	case ExtraLife:
		if s.Versus {
			s.mendBase(s.TeamOf(seat))
		} else {
			s.gainLife(seat)
		}
	case Gun:
		player.Stars, t.Gun = MaxStars, true
		s.gainMight(seat, rules.GunMight)
	case Boat:
		t.Boat = true
	}
}

// fortify turns a team's ring to steel. There is one shovel, so the other team's goes back to brick.
func (s *State) fortify(team int) {
	if s.ShovelTicks > 0 {
		s.buildRing(int(s.ShovelTeam), stages.Brick)
	}
	s.ShovelTicks, s.ShovelTeam = int16(max(s.Rules.Item.ShovelTicks, 1)), uint8(team)
	s.buildRing(team, stages.Steel)
}

// runShovel flickers the ring between steel and brick as its time runs out, and leaves it as whole brick.
func (s *State) runShovel() {
	if s.ShovelTicks == 0 {
		return
	}
	s.ShovelTicks--
	if int(s.ShovelTicks) <= s.Rules.Item.ShovelWarningTicks && s.ShovelTicks%shovelFlickerTicks == 0 {
		s.buildRing(int(s.ShovelTeam), [2]stages.Tile{stages.Brick, stages.Steel}[s.ShovelTicks/shovelFlickerTicks%2])
	}
}

func (s *State) buildRing(team int, tile stages.Tile) {
	for x, y := range s.BaseOf(team).Ring {
		s.Terrain[y][x] = tile
	}
}
