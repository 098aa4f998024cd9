package match3

import (
	"testing"

	"gamebox/internal/games/match3/grid"
	"gamebox/internal/sim"
)

func (g *table) cursed(seat int, curse Curse) grid.Set {
	return g.cells(seat, func(t *Tile) bool { return t.Curse == curse })
}

func (g *table) places() (places [sim.MaxSeats]int) {
	for seat, standing := range g.finish().Result() {
		places[seat] = standing.Place
	}
	return places
}

func TestRivalsStartFromTheSameBoard(t *testing.T) {
	g := begin(t, sim.Options{Mode: Versus, Seats: 4, Seed: 5})
	for seat := range g.Boards {
		want(t, "the same", g.Boards[seat] == g.Boards[0], true)
	}
}

func TestARivalsMovesNeverChangeYourRefills(t *testing.T) {
	var tiles [2][grid.Cells]grid.Kind
	for busy := range tiles {
		g := begin(t, sim.Options{Mode: Versus, Seed: 3})
		for range 8 {
			if busy == 1 {
				g.draw(1, four...).send(1, g.Boards[1].Command(move(2, 1, 2, 0)))
			}
			hint, _ := g.wait(600).board().Hint()
			g.send(0, g.board().Command(hint)).rest().wait(600)
		}
		for cell, tile := range g.board().Tiles {
			tiles[busy][cell] = tile.Kind
		}
		want(t, "attacked", g.Boards[1].Made >= 8, busy == 1)
	}
	want(t, "tiles", tiles[0], tiles[1])
}

func TestAnAttackIsAnnouncedLandsOnTheLeadingRivalAndWearsOff(t *testing.T) {
	g := begin(t, sim.Options{Mode: Versus, Seats: 3}).draw(0, four...)
	g.Boards[2].Score = 100
	want(t, "sent", g.swap(2, 1, 2, 0).first(AttackSent), Happening{Cell: 2, Curse: Locked, Amount: 2})
	announced := g.Boards[2].Incoming[0].Cells
	want(t, "tiles", announced.Count(), 4)
	want(t, "during the warning", g.wait(g.Rules.Attack.WarningTicks-1).cursed(2, Locked), 0)
	want(t, "after it", g.wait(1).cursed(2, Locked), announced)
	want(t, "later", g.wait(g.Rules.Attack.LockTicks).cursed(2, Locked), 0)
}

func TestACornerHidesARivalsTilesAndNeverAPartners(t *testing.T) {
	g := begin(t, sim.Options{Mode: Teams}).draw(0, "", "..r", "rr", "..r", "..r")
	g.Boards[1].Score = 100
	hit := g.swap(2, 1, 2, 2).first(AttackHit)
	want(t, "victim", hit.Seat, 2)
	want(t, "hidden", g.cursed(2, Hidden).Count(), 9)
}

func TestALockedTileCannotBeSwappedButCanBeMatched(t *testing.T) {
	g := drawn(t, "rr.r")
	g.tile(0, 0).Curse, g.tile(0, 0).CurseTicks = Locked, 500
	want(t, "refused", g.swap(0, 1, 0, 0).first(SwapRefused).Cell, 0)
	want(t, "matched", g.swap(3, 0, 2, 0).judge().doomed(), box(0, 0, 2, 0))
}

func TestLocksBreakWhenTheyLeaveNoMove(t *testing.T) {
	g := begin(t, sim.Options{Mode: Versus}).draw(0, "rr.r")
	g.board().Incoming[0] = Attack{Cells: box(3, 0, 3, 0), Curse: Locked}
	g.first(AttackHit)
	want(t, "locked", g.cursed(0, Locked), 0)
	want(t, "shuffles", len(g.all(Shuffled)), 0)
}

func TestAHiddenTileMatchesButGivesNoHint(t *testing.T) {
	g := drawn(t, "rr.r")
	g.tile(0, 0).Curse, g.tile(0, 0).CurseTicks = Hidden, 500
	_, ok := g.board().Hint()
	want(t, "hint", ok, false)
	want(t, "matched", g.swap(3, 0, 2, 0).judge().doomed(), box(0, 0, 2, 0))
}

func TestTheFirstToTheTargetWinsAndScoresThenStand(t *testing.T) {
	g := begin(t, sim.Options{Mode: Versus, Seats: 3}).draw(0, "rr.r").draw(1, "rr.r", "..r")
	g.Boards[0].Score, g.Boards[1].Score = int32(g.Target()-30), int32(g.Target()-10)
	g.swap(3, 0, 2, 0).send(1, g.Boards[1].Command(move(2, 1, 2, 0)))
	want(t, "places", g.places(), [...]int{1, 2, 3, 0})
	want(t, "reason", g.Reason, Reached)
}

func TestPartnersAddTheirScores(t *testing.T) {
	g := begin(t, sim.Options{Mode: Teams})
	g.Boards[0].Score = int32(g.Target() - 1)
	want(t, "phase", g.wait(1).Phase, Playing)
	g.Boards[2].Score, g.Boards[3].Score = int32(g.Target()/2), int32(g.Target()/2)
	want(t, "places", g.places(), [...]int{2, 2, 1, 1})
}

func TestTheLeaderWinsARaceThatRunsOutOfTime(t *testing.T) {
	g := begin(t, sim.Options{Mode: Versus, Overrides: rule("clock.ticks", 100)})
	g.Boards[1].Score = 10
	want(t, "places", g.places(), [...]int{2, 1, 0, 0})
}

func TestASeatThatForfeitsIsOutAndLast(t *testing.T) {
	g := begin(t, sim.Options{Mode: Versus, Seats: 3}).draw(0, "rr.r")
	g.board().Score = 1000
	g.send(0, sim.Command{Kind: sim.Forfeit}).swap(3, 0, 2, 0).wait(60)
	want(t, "swaps", g.board().Swaps, 0)
	want(t, "the others play on", g.Phase, Playing)
	want(t, "places", g.send(2, sim.Command{Kind: sim.Forfeit}).places(), [...]int{2, 1, 2, 0})
}
