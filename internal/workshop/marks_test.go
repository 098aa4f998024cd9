package workshop_test

import (
	"fmt"
	"testing"

	artilleryedit "gamebox/internal/games/artillery/edit"
	"gamebox/internal/workshop"
)

func TestTheMirrorPlacesTwins(t *testing.T) {
	stage, versus, island := tanks.Blanks[0], tanks.Blanks[1], artilleryedit.Kit().Blanks[0]
	for _, c := range []struct {
		blank  workshop.Blank
		mirror workshop.Mirror
		brush  string
		path   []workshop.Point
		want   map[int]string // places, by kind
	}{
		{versus, workshop.HalfTurn, "Red base", []workshop.Point{at(2, 22)}, map[int]string{2: "[(22,2)]"}},
		{versus, workshop.LeftRight, "Red base", []workshop.Point{at(12, 20)}, map[int]string{2: "[(12,0)]"}},
		{versus, workshop.TopBottom, "Blue start 2", []workshop.Point{at(2, 4)}, map[int]string{4: "[(2,20)]"}},
		{versus, workshop.LeftRight, "Red start 1", []workshop.Point{at(2, 20)}, map[int]string{4: "[(22,20)]"}},
		{
			versus, workshop.FourWays, "Red start 1", []workshop.Point{at(2, 20)},
			map[int]string{4: "[(22,20)]", 5: "[(22,4)]", 6: "[(2,4)]"},
		},
		{
			versus, workshop.HalfTurn, "Item", []workshop.Point{at(0, 12), at(4, 6)},
			map[int]string{7: "[(12,12) (4,6) (20,18)]"},
		},
		{
			versus, workshop.HalfTurn, "Item", []workshop.Point{at(2, 2), at(4, 6)},
			map[int]string{7: "[(12,12) (0,12) (24,12) (4,6) (20,18)]"},
		},
		{
			versus, workshop.LeftRight, "Item", []workshop.Point{at(0, 12), at(12, 6)},
			map[int]string{7: "[(12,12) (12,6)]"},
		},
		{versus, workshop.HalfTurn, "Eraser", []workshop.Point{at(16, 24)}, map[int]string{4: "[]", 6: "[]"}},
		{stage, workshop.LeftRight, "Eraser", []workshop.Point{at(0, 0)}, map[int]string{7: "[(12,0)]"}},
		{stage, workshop.LeftRight, "3P", []workshop.Point{at(0, 24)}, map[int]string{6: "[(24,24)]"}},
		{stage, workshop.TopBottom, "1P", []workshop.Point{at(0, 24)}, map[int]string{4: "[(16,24)]"}},
		{island, workshop.LeftRight, "Start D", []workshop.Point{at(50, 31)}, map[int]string{3: "[(29,31)]"}},
	} {
		kit := tanks.Kit
		if c.blank.Name == island.Name {
			kit = artilleryedit.Kit()
		}
		s := workshop.NewSession(kit, c.blank.New())
		s.Mirror = c.mirror
		use(s, workshop.Paint, c.brush, c.path...)
		for kind, want := range c.want {
			if got := fmt.Sprint(s.Draft().Places(kind)); got != want {
				t.Errorf("%s to %v, mirror %d: kind %d is at %s, want %s", c.brush, c.path, c.mirror, kind, got, want)
			}
		}
	}
}

func TestABaseTakesItsWallAlong(t *testing.T) {
	s := workshop.NewSession(tanks.Kit, tanks.Blanks[0].New())
	use(s, workshop.Paint, "Base", at(12, 24), at(8, 8), at(2, 0))
	bricks := 0
	for _, cell := range s.Draft().Cells {
		bricks += int(min(cell, 1))
	}
	if got := corner(s.Draft()); got != ".#..#. .#..#. .####. ......" || bricks != 8 {
		t.Errorf("%d bricks, and the corner is %s", bricks, got)
	}
}
