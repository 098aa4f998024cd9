package stages

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestAMapWithTwoBasesIsForVersusAndSurvivesItsText(t *testing.T) {
	blank := Blank(true)
	moved := Blank(true)
	moved.Starts, moved.Entries = []Place{{0, 24}, {24, 0}}, []Place{{5, 5}}
	for _, stage := range []Stage{blank, moved} {
		levels, err := Read(stage.Text())
		if err != nil || levels[0].Mode != VersusMode || !reflect.DeepEqual(mustRead(t, levels[0].Text), stage) {
			t.Errorf("%v: got %+v", err, levels)
		}
	}
}

func TestABadVersusMapNamesTheCause(t *testing.T) {
	blank := Blank(true)
	for header, cause := range map[string]string{
		"enemies: 3 basic":      "line 1: a map with two bases is for versus, which has no enemies",
		"players: 0,0 4,4 8,8":  "line 1, column 10: a map with two bases takes 2 or 4 places",
		"players: 0,0 13,1":     "the place 13,1 overlaps the base at 12,0",
		"entries: 12,12 11,0 ,": "the place 11,0 overlaps the base at 12,0",
	} {
		if _, err := Parse(header + "\n" + blank.Text()); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v", header, err)
		}
	}
}

func TestTeamsTakeTheirOwnStarts(t *testing.T) {
	s := Blank(true)
	for seats, starts := range map[int][]Place{
		2: {{8, 24}, {16, 0}}, 3: {{8, 24}, {16, 0}, {8, 0}}, 4: {{8, 24}, {16, 24}, {16, 0}, {8, 0}},
	} {
		if got := s.StartsFor(seats); !slices.Equal(got, starts) {
			t.Errorf("%d seats: %v", seats, got)
		}
	}
}

func TestEveryStageOfEverySelectionSeatsFour(t *testing.T) {
	for _, selection := range Selections {
		for _, level := range selection.Levels() {
			s := mustRead(t, level.Text)
			starts, seen := s.StartsFor(4), reachable(&s, s.Entries[0])
			for i, p := range starts {
				if !seen[p] || p.nearest(starts[:i]) < 2 || p.nearest(s.Bases()) < 2 {
					t.Errorf("%s, %s: seat %d starts at %v, of %v", selection.Line[0], level.Title[0], i+1, p, starts)
				}
			}
		}
	}
}

func TestWithNoRoomAnExtraSeatSharesAStart(t *testing.T) {
	s := Blank(false)
	s.retile(func(Tile) Tile { return Steel })
	if got := s.StartsFor(4); !slices.Equal(got, slices.Concat(s.Starts, s.Starts)) {
		t.Errorf("got %v", got)
	}
}

func TestFlippingAStageFlipsItsChippedBrickAndItsPlaces(t *testing.T) {
	s := Blank(false)
	s.Terrain[0][0] = TopLeft
	if s.mirror(); s.Terrain[0][25] != TopRight || s.Starts[0] != (Place{16, 24}) {
		t.Errorf("mirrored:\n%s", s.Text())
	}
	if s.upend(); s.Terrain[25][25] != BottomRight || s.Base != (Place{12, 0}) || s.Terrain[2][12] != Brick {
		t.Errorf("upended:\n%s", s.Text())
	}
}
