package stages

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// The rectangles format measures in quarters of a pixel. A cell is a quarter of a tile.
const (
	cellUnits  = 16
	tileUnits  = 2 * cellUnits
	fieldUnits = Tiles * tileUnits
	maxRegions = 10_000
)

type region struct {
	Type                string
	X, Y, Width, Height scalar
}

type location struct{ X, Y scalar }

type spawns struct {
	Enemy struct {
		List []struct {
			Tier string
			Drop bool
		}
		Locations []location
	}
	Player struct{ Locations []location }
}

var regionTiles = map[string]Tile{
	"brick": Brick, "brick-super": Brick, "menu-brick": Brick, "inverse-brick": Brick, "blue-brick": Brick,
	"steel": Steel, "jungle": Trees, "water": Water, "ice": Ice,
}

// readRegions reads the community format of rectangles.
func (s *Stage) readRegions(d *document) error {
	if d.Version != "" && d.Version.whole() != "1" {
		return fmt.Errorf("version: %s is not known; only 1 is", quote(string(d.Version)))
	}
	if d.Terrain != nil {
		if count := len(d.Terrain.Regions); count > maxRegions {
			return fmt.Errorf("terrain.regions: a stage takes at most %d rectangles, not %d", maxRegions, count)
		}
		for i, r := range d.Terrain.Regions {
			if err := s.Terrain.paint(r); err != nil {
				return fmt.Errorf("terrain.regions[%d].%w", i, err)
			}
		}
	}
	s.addRing()
	if d.Spawn == nil {
		return nil
	}
	return s.readSpawns(d.Spawn)
}

// paint lays a rectangle over what is there. Brick goes by cells; other terrain takes every tile that it touches.
func (t *Terrain) paint(r region) error {
	tile, known := regionTiles[strings.ToLower(strings.TrimSpace(r.Type))]
	if !known {
		return fmt.Errorf("type: %s is not brick, steel, jungle, water or ice", quote(r.Type))
	}
	left, errX := r.X.steps("x", cellUnits, fieldUnits)
	top, errY := r.Y.steps("y", cellUnits, fieldUnits)
	width, errWidth := r.Width.steps("width", cellUnits, fieldUnits-left*cellUnits)
	height, errHeight := r.Height.steps("height", cellUnits, fieldUnits-top*cellUnits)
	if err := cmp.Or(errX, errY, errWidth, errHeight); err != nil {
		return err
	}
	for y := top; y < top+height; y++ {
		for x := left; x < left+width; x++ {
			at, quarter := &t[y/2][x/2], TopLeft<<(y%2*2+x%2)
			switch {
			case tile != Brick:
				*at = tile
			case at.IsBrick():
				*at |= quarter
			default:
				*at = quarter
			}
		}
	}
	return nil
}

// whole drops the ".0" that some tools write after a whole number.
func (s scalar) whole() string {
	if whole, fraction, _ := strings.Cut(string(s), "."); strings.Trim(fraction, "0") == "" {
		return whole
	}
	return string(s)
}

// steps reads a length in units as a count of steps. Its errors begin with the key's name.
func (s scalar) steps(key string, stepUnits, mostUnits int) (int, error) {
	if s == "" {
		return 0, fmt.Errorf("%s: it is missing", key)
	}
	units, err := parseNumber(s.whole(), 0, mostUnits)
	if err != nil {
		return 0, fmt.Errorf("%s: %w, which keeps it on the field", key, err)
	}
	if units%stepUnits != 0 {
		return 0, fmt.Errorf("%s: %d is not a multiple of %d", key, units, stepUnits)
	}
	return units / stepUnits, nil
}

func (s *Stage) readSpawns(spawn *spawns) error {
	if len(spawn.Enemy.List) > MaxEnemies {
		return fmt.Errorf("spawn.enemy.list: %w", errLongQueue)
	}
	for i, enemy := range spawn.Enemy.List {
		kind := slices.Index([]string{"a", "b", "c", "d"}, strings.ToLower(strings.TrimSpace(enemy.Tier)))
		if kind < 0 {
			return fmt.Errorf("spawn.enemy.list[%d].tier: %s is not a, b, c or d", i, quote(enemy.Tier))
		}
		s.Queue = append(s.Queue, Enemy{Kind(kind), enemy.Drop})
	}
	entries, errEntries := s.readLocations("spawn.enemy.locations", spawn.Enemy.Locations, MaxEntries)
	starts, errStarts := s.readLocations("spawn.player.locations", spawn.Player.Locations, MaxStarts)
	if len(entries) > 0 {
		s.Entries = entries
	}
	if len(starts) == 1 {
		// A stage made for one player seats the second at a standard place.
		second := standardStarts[1]
		if second.overlaps(starts[0]) {
			second = standardStarts[0]
		}
		starts = append(starts, second)
	}
	if len(starts) > 0 {
		s.Starts = starts
	}
	return cmp.Or(errEntries, errStarts)
}

func (s *Stage) readLocations(path string, locations []location, most int) ([]Place, error) {
	if len(locations) == 0 {
		return nil, nil
	}
	places := make([]Place, len(locations))
	for i, at := range locations {
		x, errX := at.X.steps("x", tileUnits, fieldUnits-2*tileUnits)
		y, errY := at.Y.steps("y", tileUnits, fieldUnits-2*tileUnits)
		if err := cmp.Or(errX, errY); err != nil {
			return nil, fmt.Errorf("%s[%d].%w", path, i, err)
		}
		places[i] = Place{x, y}
	}
	if err := checkPlaces(places, 1, most, s.Base); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return places, nil
}
