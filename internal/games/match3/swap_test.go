package match3

import (
	"testing"

	"gamebox/internal/games/match3/grid"
	"gamebox/internal/sim"
	"gamebox/internal/sim/simtest"
)

func TestHashedValuesAreFlat(t *testing.T) {
	want(t, "a board", simtest.Flat[Board](), nil)
	want(t, "the rest", simtest.Flat[Progress](), nil)
}

func TestThreeInALineClear(t *testing.T) {
	g := drawn(t, "rr.r").swap(3, 0, 2, 0).judge()
	want(t, "cleared", g.doomed(), box(0, 0, 2, 0))
	want(t, "match", g.first(Matched), Happening{Cell: 2, Kind: grid.Red, Cascade: 1, Amount: 30})
	want(t, "collected", g.board().Collected[grid.Red], 3)
}

func TestASwapThatMatchesNothingSlidesBack(t *testing.T) {
	g := drawn(t, "rr.r")
	before := *g.tile(5, 5)
	g.swap(5, 5, 5, 6).judge()
	want(t, "phase", g.tile(5, 5).Phase, Returning)
	want(t, "from", int(g.tile(5, 5).From), grid.At(5, 6))
	g.rest()
	want(t, "tile", g.tile(5, 5).ID, before.ID)
	want(t, "swaps", g.board().Swaps, 0)
}

func TestOnlyNeighboursSwap(t *testing.T) {
	g := drawn(t, "rr.r")
	for _, a := range []int16{7*64 + 8, 9, 2, 0, -1, -64, 64*64 + 63, 56*64 + 64} {
		g.send(0, sim.Command{Kind: Swap, A: a})
	}
	want(t, "swaps begun", len(g.all(SwapBegan)), 0)
}

// tall is a board with a move at the foot of its left side, and another at the top right.
var tall = []string{"....yy.y", "", "", "", "", "", "", "rr.r"}

func TestTilesFallFasterAndFasterAndThenBounce(t *testing.T) {
	g := drawn(t, tall...)
	id := g.tile(0, 6).ID
	g.swap(3, 7, 2, 7).until("it falls", func() bool { return g.tile(0, 7).Phase == Falling })
	want(t, "tile", g.tile(0, 7).ID, id)
	want(t, "lift", g.tile(0, 7).Lift, CellUnits)
	want(t, "lift after three ticks", int(g.wait(3).tile(0, 7).Lift), CellUnits-(1+2+3)*g.Rules.Tile.Gravity)
	g.first(TileLanded)
	want(t, "phase", g.tile(0, 7).Phase, Landed)
}

func TestASwapElsewhereGoesAheadWhileTilesFall(t *testing.T) {
	g := drawn(t, tall...)
	g.swap(3, 7, 2, 7).until("they fall", func() bool { return g.tile(0, 7).Phase == Falling })
	g.swap(7, 0, 6, 0).judge()
	want(t, "cleared", g.doomed(), box(4, 0, 6, 0))
	want(t, "still falling", g.tile(0, 7).Phase, Falling)
}

func TestAnEarlySwapWaitsForItsTilesToLand(t *testing.T) {
	g := drawn(t, "", "", "", "", "", "..y", "....yy", "rr.r")
	g.tile(3, 6).Kind = grid.White
	g.swap(3, 7, 2, 7).until("they fall", func() bool { return g.tile(2, 6).Phase == Falling })
	want(t, "swaps begun at once", len(g.swap(2, 6, 3, 6).all(SwapBegan)), 1)
	want(t, "swaps", g.rest().board().Swaps, 2)
}

func TestAnEarlySwapDoesNotWaitForEver(t *testing.T) {
	g := begin(t, sim.Options{Mode: Zen, Overrides: rule("tile.gravity", 1)}).draw(0, tall...)
	g.swap(3, 7, 2, 7).until("they fall", func() bool { return g.tile(0, 7).Phase == Falling })
	want(t, "swaps begun", len(g.swap(0, 7, 1, 7).rest().all(SwapBegan)), 1)
}

func TestALateSwapFollowsItsTileDownOnlyToAMatch(t *testing.T) {
	for row, swaps := range map[string]int{"y.yy": 2, "y..y": 1} {
		g := drawn(t, "", "", "", "", "", row, "r.r", "yr.y")
		late := g.board().Command(move(0, 5, 1, 5))
		g.tile(3, 6).Kind, g.tile(3, 5).Kind = grid.Yellow, grid.Red
		g.swap(1, 7, 1, 6).until("they fall", func() bool { return g.tile(0, 6).Phase == Falling })
		want(t, row, len(g.send(0, late).rest().all(SwapBegan)), swaps)
	}
}

func TestALateSwapOfATileThatHasGoneIsDropped(t *testing.T) {
	g := drawn(t, tall...)
	late := g.board().Command(move(0, 7, 0, 6))
	want(t, "swaps begun", len(g.swap(3, 7, 2, 7).rest().send(0, late).all(SwapBegan)), 1)
}

func TestACascadeMultipliesTheScore(t *testing.T) {
	g := drawn(t, "", "", "", "", "", "", "..y", "rr.ryy")
	g.tile(3, 7).Kind, g.tile(2, 7).Kind, g.tile(5, 7).Kind = grid.Red, grid.Yellow, grid.White
	second := g.swap(3, 7, 2, 7).rest().all(Matched)[1]
	want(t, "match", second, Happening{Cell: grid.At(2, 7), Kind: grid.Yellow, Cascade: 2, Amount: 60})
	want(t, "depth once settled", g.board().Cascade, 0)
}

func TestAMatchWaitsForATileThatIsAboutToJoinIt(t *testing.T) {
	g := drawn(t, "rr.r", "..r")
	g.tile(3, 0).Phase, g.tile(3, 0).Lift, g.board().Settled = Falling, 3*CellUnits, false
	want(t, "made", g.swap(2, 1, 2, 0).first(Matched).Special, grid.RowClearer)
}

func TestADeadBoardReshufflesInView(t *testing.T) {
	g := drawn(t)
	before := g.board().Tiles
	g.board().Settled = false
	g.first(Shuffled)
	for cell, tile := range g.board().Tiles {
		if was := before[tile.From]; tile.Phase != Shuffling || tile.ID != was.ID || tile.Kind != was.Kind {
			t.Errorf("cell %d holds %+v, which was %+v", cell, tile, was)
		}
	}
	_, ok := g.rest().board().Hint()
	want(t, "a move", ok, true)
	want(t, "score", g.board().Score, 0)
}

func TestTheBestLookingMoveIsHintedAfterAWhile(t *testing.T) {
	g := drawn(t, "rr.r", "", "", "yy.y", "..y")
	want(t, "early", g.wait(g.Rules.Match.HintTicks-1).HintDue(0), false)
	want(t, "due", g.wait(1).HintDue(0), true)
	hint, _ := g.board().Hint()
	want(t, "hint", hint, move(2, 4, 2, 3))
	want(t, "after a swap", g.swap(3, 0, 2, 0).rest().HintDue(0), false)
}

func TestForesightKnowsNothingOfWhatDropsIn(t *testing.T) {
	g := drawn(t, tall...)
	var one, other Board
	hash := g.Hash()
	g.Foresee(0, move(3, 7, 2, 7), WholeCascade, &one)
	want(t, "the state", g.Hash(), hash)
	g.board().refills[0]++
	g.Foresee(0, move(3, 7, 2, 7), WholeCascade, &other)
	want(t, "the same sight", one == other, true)
	want(t, "a new tile", one.Tiles[0].Kind, grid.NoKind)
	want(t, "score", one.Score, 30)
}
