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

	shovelFlickerTicks = 16
)

func (s *State) dropItem(carrier int) {
	total := 0
	for _, odds := range s.Rules.Odds {
		total += odds
	}
	if total == 0 {
		return
	}
	s.Item = Item{Present: true}
	for roll := s.random.Below(total); roll >= s.Rules.Odds[s.Item.Kind]; s.Item.Kind++ {
		roll -= s.Rules.Odds[s.Item.Kind]
	}
	// A player covers one spot at most, so this ends.
	for onPlayer := true; onPlayer; _, onPlayer = s.playerAtItem() {
		s.Item.X = int16(itemFirstSpot + itemSpotSpacing*s.random.Below(itemSpots))
		s.Item.Y = int16(itemFirstSpot + itemSpotSpacing*s.random.Below(itemSpots))
	}
	s.emit(ItemDropped, carrier, s.Item.X, s.Item.Y, int(s.Item.Kind))
}

func (s *State) playerAtItem() (seat int, found bool) {
	for seat := range s.Seats {
		t := &s.Tanks[seat]
		if x, y := t.Centre(); t.Life == Alive && within(TankItemReach, x, y, s.Item.X, s.Item.Y) {
			return seat, true
		}
	}
	return 0, false
}

func (s *State) collectItem() {
	if !s.Item.Present {
		return
	}
	seat, found := s.playerAtItem()
	if !found {
		return
	}
	s.Item.Present = false
	s.emit(ItemTaken, seat, s.Item.X, s.Item.Y, int(s.Item.Kind))
	s.Players[seat].Items++
	s.score(seat, s.Rules.Item.Points)
	switch s.Item.Kind {
	case Star:
		s.Players[seat].Stars = min(s.Players[seat].Stars+1, MaxStars)
	case Grenade:
		for slot := FirstEnemy; slot < Slots; slot++ {
			if s.Tanks[slot].Life == Alive {
				s.destroy(slot, s.Rules.Enemy.DyingTicks, 0)
			}
		}
	case Helmet:
		s.Tanks[seat].ShieldTicks = int16(s.Rules.Item.HelmetTicks)
	case Clock:
		s.ClockTicks = int16(s.Rules.Item.ClockTicks)
	case Shovel:
		s.ShovelTicks = int16(max(s.Rules.Item.ShovelTicks, 1))
		s.buildRing(stages.Steel)
	case ExtraLife:
		s.gainLife(seat)
	}
}

// runShovel flickers the ring between steel and brick as its time runs out, and leaves it as whole brick.
func (s *State) runShovel() {
	if s.ShovelTicks == 0 {
		return
	}
	s.ShovelTicks--
	if int(s.ShovelTicks) <= s.Rules.Item.ShovelWarningTicks && s.ShovelTicks%shovelFlickerTicks == 0 {
		s.buildRing([2]stages.Tile{stages.Brick, stages.Steel}[s.ShovelTicks/shovelFlickerTicks%2])
	}
}

func (s *State) buildRing(tile stages.Tile) {
	for x, y := range s.Stage().Base.Ring {
		s.Terrain[y][x] = tile
	}
}
