package stages

import (
	"slices"
	"strings"
	"testing"
)

func TestWildsAreOfWaterAndForestAndGrowHarder(t *testing.T) {
	const leastEach, leastBoth = 30, 100 // tiles
	pace, armour := 0, 0
	for _, s := range builtIn(t, Wilds(), 15) {
		rows := strings.Join(s.Terrain.rows(playedLetters), "")
		water, trees := strings.Count(rows, "~"), strings.Count(rows, "%")
		if min(water, trees) < leastEach || water+trees < leastBoth {
			t.Errorf("%s has %d tiles of water and %d of trees", s.Title[0], water, trees)
		}
		heavy := len(slices.DeleteFunc(slices.Clone(s.Queue), func(e Enemy) bool { return e.Kind != Armour }))
		if s.Pace <= pace || heavy < armour || len(s.Queue) != 20 {
			t.Errorf("%s has pace %d, and %d of its %d enemies in armour", s.Title[0], s.Pace, heavy, len(s.Queue))
		}
		pace, armour = s.Pace, heavy
	}
}

func versusStages(t *testing.T) []Stage { return builtIn(t, VersusMaps(), 9) }

func opposite(p Place) Place { return Place{Tiles - 2 - p.X, Tiles - 2 - p.Y} }

func TestVersusMapsAreTheSameFromEitherEnd(t *testing.T) {
	for _, s := range versusStages(t) {
		for y := range Tiles {
			for x := range Tiles {
				if s.Terrain[y][x] != s.Terrain[Tiles-1-y][Tiles-1-x] {
					t.Fatalf("%s: the tile at %d,%d differs from its opposite", s.Title[0], x, y)
				}
			}
		}
		if !s.Versus || s.BlueBase != opposite(s.Base) {
			t.Errorf("%s has the bases %v", s.Title[0], s.Bases())
		}
		for _, seats := range []int{2, 4} {
			starts := s.StartsFor(seats)
			for seat, start := range starts[:seats/2] {
				if starts[seat+seats/2] != opposite(start) {
					t.Errorf("%s starts %d seats at %v", s.Title[0], seats, starts)
				}
			}
		}
		for _, entry := range s.Entries {
			if !slices.Contains(s.Entries, opposite(entry)) {
				t.Errorf("%s has items at %v and not opposite", s.Title[0], entry)
			}
		}
	}
}

// inSights reports whether shells from one place reach another, however much brick they must chip first.
func inSights(s *Stage, from, to Place) bool {
	for _, step := range []Place{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		for p := from; uint(p.X) < Tiles-1 && uint(p.Y) < Tiles-1; p = (Place{p.X + step.X, p.Y + step.Y}) {
			if p.overlaps(to) {
				return true
			}
			if slices.Contains(slices.Concat(s.Terrain[p.Y][p.X:p.X+2], s.Terrain[p.Y+1][p.X:p.X+2]), Steel) {
				break
			}
		}
	}
	return false
}

func TestNoVersusStartHasAShotAtTheOtherSide(t *testing.T) {
	for _, s := range versusStages(t) {
		for _, start := range s.Starts[:2] {
			for _, target := range []Place{s.BlueBase, s.Starts[2], s.Starts[3]} {
				if inSights(&s, start, target) {
					t.Errorf("%s: %v has a shot at %v", s.Title[0], start, target)
				}
			}
		}
		if inSights(&s, s.Base, s.BlueBase) {
			t.Errorf("%s: no steel stands between the bases", s.Title[0])
		}
	}
}
