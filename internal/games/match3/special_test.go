package match3

import (
	"testing"

	"gamebox/internal/games/match3/grid"
)

func TestBigMatchesMakeSpecialsWhereTheTileWasMoved(t *testing.T) {
	for name, c := range map[string]struct {
		rows []string
		made grid.Special
	}{
		"three":        {[]string{"", "..r", "rr"}, grid.Plain},
		"four across":  {[]string{"", "..r", "rr.r"}, grid.RowClearer},
		"an L":         {[]string{"", "..r", "rr", "..r", "..r"}, grid.Bomb},
		"a T":          {[]string{"", "..r", ".r.r", "..r", "..r"}, grid.Bomb},
		"five":         {[]string{"", "..r", "rr.rr"}, grid.Rainbow},
		"five and a T": {[]string{"", "..r", "rr.rr", "..r", "..r"}, grid.Rainbow},
	} {
		g := drawn(t, c.rows...).swap(2, 1, 2, 2).judge()
		want(t, name, g.tile(2, 2).Special, c.made)
		want(t, name+" stays", g.tile(2, 2).Phase == Forming, c.made != grid.Plain)
		want(t, name+" merges", int(g.tile(1, 2).From) == grid.At(2, 2), c.made != grid.Plain)
	}
	g := drawn(t, "r", "r", ".r", "r").swap(1, 2, 0, 2).judge()
	want(t, "four upright", g.tile(0, 2).Special, grid.ColumnClearer)
}

func TestEachSpecialClearsItsShapeWhenMatched(t *testing.T) {
	for letter, shape := range map[string]grid.Set{"-": box(0, 3, 7, 3), "|": box(2, 0, 2, 7), "*": box(1, 2, 3, 4)} {
		g := drawn(t, "", "", "", ".."+letter+"r.r").swap(5, 3, 4, 3).judge()
		want(t, letter, g.doomed(), shape|box(2, 3, 4, 3))
		want(t, letter+" scores each tile once", int(g.board().Score), 10*g.doomed().Count())
	}
}

func TestARainbowClearsTheKindThatItIsSwappedWith(t *testing.T) {
	for _, m := range []Move{{0, 1}, {1, 0}} {
		g := drawn(t, "@y.r", "", "...y", "", "r......y")
		g.send(0, g.board().Command(m)).judge()
		want(t, "cleared", g.doomed(), box(0, 0, 1, 0)|box(3, 2, 3, 2)|box(7, 4, 7, 4))
	}
}

func TestEachPairingClearsItsShape(t *testing.T) {
	cross, wide := box(0, 3, 7, 3)|box(4, 0, 4, 7), box(0, 2, 7, 4)|box(3, 0, 5, 7)
	for pair, shape := range map[string]grid.Set{
		"--": cross, "-|": cross, "|-": cross, "||": cross,
		"-*": wide, "*-": wide, "|*": wide, "*|": wide,
		"**": box(2, 1, 6, 5), "@@": grid.All,
	} {
		g := drawn(t, "", "", "", "..."+pair).swap(3, 3, 4, 3).judge()
		want(t, pair, g.doomed(), shape)
		want(t, pair+" sweeps", len(g.wait(g.Rules.Tile.PopTicks).all(Swept)), 1)
	}
}

func TestARainbowTurnsAKindIntoTheSpecialThatItIsSwappedWith(t *testing.T) {
	for pair, shapes := range map[string][2]Shape{
		"@-": {RowSweep, ColumnSweep}, "|@": {RowSweep, ColumnSweep}, "@*": {Blast, Blast}, "*@": {Blast, Blast},
	} {
		g := drawn(t, pair, "", "", "....r", "", "", "", ".......r").swap(0, 0, 1, 0)
		g.until("all go off", func() bool { return len(g.all(Swept)) == 4 })
		want(t, pair, g.all(Swept)[0].Shape, KindSweep)
		for _, sweep := range g.all(Swept)[1:] {
			want(t, pair+" kind", sweep.Kind, grid.Red)
			want(t, pair+" shape", sweep.Shape == shapes[0] || sweep.Shape == shapes[1], true)
		}
	}
}

func TestASweepTravelsOutwardAndSetsOffWhatItReaches(t *testing.T) {
	g := drawn(t, "-r.r...|").swap(3, 0, 2, 0).judge()
	want(t, "shown", g.board().Sweeps[0], Sweep{Cells: box(0, 0, 7, 0), Shape: RowSweep, Depth: 1})
	want(t, "not yet", g.wait(7*g.Rules.Tile.SweepTicks-1).tile(7, 0).Phase, Idle)
	want(t, "the column", g.wait(1).doomed()&box(7, 0, 7, 7), box(7, 0, 7, 7))
	want(t, "shown at the end", g.rest().board().Sweeps, [MaxSweeps]Sweep{})
}

func TestARainbowThatIsHitClearsTheCommonestKind(t *testing.T) {
	g := drawn(t, "-r.r@", "", "y.y.y.y.", ".y.y.y.y", "", "y.y.y.y.", ".y.y.y.y").swap(3, 0, 2, 0)
	g.until("it goes off", func() bool { return len(g.all(Swept)) == 2 })
	want(t, "sweep", g.all(Swept)[1], Happening{Cell: 4, Shape: KindSweep, Kind: grid.Yellow, Cascade: 1, Amount: 160})
}

func TestASpecialInABigMatchGoesOffAndSparesTheNewOne(t *testing.T) {
	g := drawn(t, "rr.r", "..-").swap(2, 1, 2, 0).judge()
	want(t, "cleared", g.doomed().Count(), 7)
	want(t, "kept", g.cells(0, func(t *Tile) bool { return t.Phase == Forming && t.Fuse == 0 }).Count(), 1)
}
