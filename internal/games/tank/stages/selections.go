package stages

import (
	"cmp"
	"math/bits"
	"slices"
	"sync"

	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// Selection is a run of stages made from the 50: the classic ones and the wilds.
type Selection struct {
	Line   locale.Text
	Levels func() []sim.Level // callers must not change them
}

// Selections are those that the 1990 mode offers. The first has every stage as it was drawn.
var Selections = [...]Selection{
	{locale.T("All 50 stages.", "全部 50 关。"), fifty},
	{locale.T("15 of water and forest.", "15 关水域与森林。"), Wilds},
	{locale.T("12 full of steel.", "钢墙最多的 12 关。"), remade(most(Steel), nil)},
	{locale.T("12 of brick, mirrored.", "砖墙 12 关，左右翻转。"), remade(most(Brick), (*Stage).mirror)},
	{locale.T("12 of water, frozen.", "水域 12 关，全部结冰。"), remade(most(Water), (*Stage).freeze)},
	{locale.T("17 turned upside down.", "17 关，上下颠倒。"), remade(everyThird, (*Stage).upend)},
	{locale.T("50 reversed, mirrored.", "50 关倒序，左右翻转。"), remade(backwards, (*Stage).mirror)},
}

// themeStages is how many a selection by terrain has.
const themeStages = 12

// fifty spreads the wilds evenly among the classic stages.
var fifty = sync.OnceValue(func() []sim.Level {
	classic, wild := Campaign(), Wilds()
	var all []sim.Level
	for i, level := range classic {
		all = append(all, level)
		upTo := func(count int) int { return (count*len(wild) + len(classic)/2) / len(classic) }
		all = append(all, wild[upTo(i):upTo(i+1)]...)
	}
	return all
})

func remade(pick func([]Stage) []Stage, change func(*Stage)) func() []sim.Level {
	return sync.OnceValue(func() (levels []sim.Level) {
		var all []Stage
		for _, level := range fifty() {
			if stage, err := Parse(level.Text); err == nil {
				all = append(all, stage)
			}
		}
		for _, stage := range pick(all) {
			if change != nil {
				change(&stage)
			}
			levels = append(levels, newLevel(stage, nil))
		}
		return levels
	})
}

// most picks the stages with the most of a tile, and keeps their order.
func most(tile Tile) func([]Stage) []Stage {
	return func(all []Stage) (picked []Stage) {
		counts, order := make([]int, len(all)), make([]int, len(all))
		for i := range all {
			order[i], counts[i] = i, all[i].Terrain.count(tile)
		}
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(counts[b], counts[a]) })
		for _, i := range slices.Sorted(slices.Values(order[:themeStages])) {
			picked = append(picked, all[i])
		}
		return picked
	}
}

func (t *Terrain) count(tile Tile) (count int) {
	for y := range t {
		for _, here := range t[y] {
			if here == tile {
				count++
			}
		}
	}
	return count
}

func everyThird(all []Stage) (picked []Stage) {
	for i := 0; i < len(all); i += 3 {
		picked = append(picked, all[i])
	}
	return picked
}

func backwards(all []Stage) []Stage {
	slices.Reverse(all)
	return all
}

func (s *Stage) freeze() {
	s.retile(func(tile Tile) Tile {
		if tile == Water {
			return Ice
		}
		return tile
	})
}

// Opposite is the stage as it looks from its far end.
func (s *Stage) Opposite() Stage {
	far := *s
	far.Starts, far.Entries = slices.Clone(s.Starts), slices.Clone(s.Entries)
	far.Terrain.TurnRound()
	far.movePlaces(func(p *Place) { p.X, p.Y = Tiles-2-p.X, Tiles-2-p.Y })
	return far
}

// TurnRound gives the terrain half a turn.
func (t *Terrain) TurnRound() {
	const quarters = 4
	before := *t
	for y := range before {
		for x, tile := range &before[y] {
			if tile.IsBrick() {
				tile = Tile(bits.Reverse8(uint8(tile)) >> quarters)
			}
			t[Tiles-1-y][Tiles-1-x] = tile
		}
	}
}

// mirror swaps left and right.
func (s *Stage) mirror() {
	for y := range s.Terrain {
		slices.Reverse(s.Terrain[y][:])
	}
	s.swapQuarters(TopLeft|BottomLeft, 1)
	s.movePlaces(func(p *Place) { p.X = Tiles - 2 - p.X })
}

// upend swaps top and bottom.
func (s *Stage) upend() {
	slices.Reverse(s.Terrain[:])
	s.swapQuarters(TopLeft|TopRight, 2)
	s.movePlaces(func(p *Place) { p.Y = Tiles - 2 - p.Y })
}

// swapQuarters swaps one half of each brick tile with the half that is some bits higher.
func (s *Stage) swapQuarters(half Tile, shift int) {
	s.retile(func(tile Tile) Tile {
		if tile.IsBrick() {
			return tile&half<<shift | tile>>shift&half
		}
		return tile
	})
}

func (s *Stage) retile(change func(Tile) Tile) {
	for y := range s.Terrain {
		for x, tile := range s.Terrain[y] {
			s.Terrain[y][x] = change(tile)
		}
	}
}

func (s *Stage) movePlaces(move func(*Place)) {
	if move(&s.Base); s.Versus {
		move(&s.BlueBase)
	}
	for _, places := range [...][]Place{s.Starts, s.Entries} {
		for i := range places {
			move(&places[i])
		}
	}
}
