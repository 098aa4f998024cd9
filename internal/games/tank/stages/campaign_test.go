package stages

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

func campaignStages(t *testing.T) []Stage { return builtIn(t, Campaign(), 35) }

func coopStages(t *testing.T) []Stage { return append(campaignStages(t), builtIn(t, Wilds(), 15)...) }

func everyStage(t *testing.T) []Stage { return append(coopStages(t), versusStages(t)...) }

func builtIn(t *testing.T, levels []sim.Level, count int) []Stage {
	t.Helper()
	var all []Stage
	for i, level := range levels {
		if level.Err != nil {
			t.Fatalf("stage %d: %v", i+1, level.Err)
		}
		all = append(all, mustRead(t, level.Text))
	}
	if len(all) != count {
		t.Fatalf("%d stages, want %d", len(all), count)
	}
	return all
}

func TestCampaignTitlesAreUniqueAndTranslated(t *testing.T) {
	seen := map[string]bool{}
	for i, s := range everyStage(t) {
		english, chinese := s.Title[locale.English], s.Title[locale.Chinese]
		isHan := func(r rune) bool { return unicode.Is(unicode.Han, r) }
		if english == "" || utf8.RuneCountInString(english) > 18 || !strings.ContainsFunc(chinese, isHan) {
			t.Errorf("stage %d has the titles %q", i+1, s.Title)
		}
		if seen[english] || seen[chinese] {
			t.Errorf("stage %d repeats a title: %q", i+1, s.Title)
		}
		seen[english], seen[chinese] = true, true
	}
}

func TestCampaignGrowsHarder(t *testing.T) {
	var armour [7]int // in each five stages
	for i, s := range campaignStages(t) {
		if s.Pace != i+1 || len(s.Queue) != 20 {
			t.Errorf("stage %d has pace %d and %d enemies", i+1, s.Pace, len(s.Queue))
		}
		for _, enemy := range s.Queue {
			if enemy.Kind == Armour {
				armour[i/5]++
			}
		}
	}
	if !slices.IsSorted(armour[:]) || armour[0] == armour[6] {
		t.Errorf("armoured tanks in each five stages: %v, want a rise", armour)
	}
}

// reachable finds where a tank can get to from a place, shooting through brick.
func reachable(s *Stage, from Place) map[Place]bool {
	seen := map[Place]bool{}
	var visit func(Place)
	visit = func(p Place) {
		if seen[p] || min(p.X, p.Y) < 0 || max(p.X, p.Y) > Tiles-2 {
			return
		}
		for i := range 4 {
			if tile := s.Terrain[p.Y+i/2][p.X+i%2]; tile == Steel || tile == Water {
				return
			}
		}
		seen[p] = true
		if !slices.ContainsFunc(s.Bases(), p.overlaps) {
			for _, step := range []Place{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				visit(Place{p.X + step.X, p.Y + step.Y})
			}
		}
	}
	visit(from)
	return seen
}

func TestCampaignPlacesConnect(t *testing.T) {
	for i, s := range everyStage(t) {
		seen := reachable(&s, s.Starts[0])
		for _, p := range slices.Concat(s.Starts, s.Entries) {
			if !seen[p] {
				t.Errorf("stage %d: %v is cut off", i+1, p)
			}
		}
		for _, base := range s.Bases() {
			if !slices.ContainsFunc(slices.Collect(maps.Keys(seen)), base.overlaps) {
				t.Errorf("stage %d: the base at %v is cut off", i+1, base)
			}
		}
	}
}

func TestCampaignBasesAreCovered(t *testing.T) {
	for i, s := range coopStages(t) {
		for x, y := range s.Base.Ring {
			if s.Terrain[y][x] != Brick {
				t.Errorf("stage %d: no brick at %d,%d in the base's ring", i+1, x, y)
			}
		}
		for _, entry := range s.Entries {
			if entry.X != s.Base.X {
				continue
			}
			covered := slices.ContainsFunc(s.Terrain[entry.Y:s.Base.Y], func(row [Tiles]Tile) bool {
				return row[entry.X] == Steel || row[entry.X+1] == Steel
			})
			if !covered {
				t.Errorf("stage %d: no steel between the entry at %v and the base", i+1, entry)
			}
		}
	}
}

func TestFirstStageInvites(t *testing.T) {
	s := campaignStages(t)[0]
	for _, tile := range []string{"#", "@", "%", "~"} {
		if !strings.Contains(strings.Join(Campaign()[0].Rows, ""), tile) {
			t.Errorf("stage 1 has no %s", tile)
		}
	}
	for _, start := range s.Starts {
		for y := range start.Y {
			if s.Terrain[y][start.X].BlocksTanks() || s.Terrain[y][start.X+1].BlocksTanks() {
				t.Errorf("the lane up from %v is blocked at row %d", start, y)
			}
		}
	}
}

// checkRingCutsNothingOff holds that players lose no ground where their shells cannot break the ring.
func checkRingCutsNothingOff(t *testing.T, name string, s Stage) {
	t.Helper()
	walled := s
	for x, y := range s.Base.Ring {
		if s.Terrain[y][x].IsBrick() {
			walled.Terrain[y][x] = Steel
		}
	}
	for _, start := range s.Starts {
		s.Terrain.Fill(start, Empty)
		walled.Terrain.Fill(start, Empty)
		open, left := reachable(&s, start), reachable(&walled, start)
		for _, entry := range s.Entries {
			if open[entry] && !left[entry] {
				t.Errorf("%s: the ring cuts %v off from %v", name, start, entry)
			}
		}
	}
}

func TestNoCampaignRingTrapsAPlayer(t *testing.T) {
	for _, s := range everyStage(t) {
		checkRingCutsNothingOff(t, s.Title[locale.English], s)
	}
}
