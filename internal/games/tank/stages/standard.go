package stages

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// MaxTitle is the longest title, in characters. A longer one is cut.
const MaxTitle = 40

// What a stage has when its file does not say.
var (
	standardBase     = Place{12, 24}
	standardStarts   = []Place{{8, 24}, {16, 24}}
	standardEntries  = []Place{{12, 0}, {24, 0}, {0, 0}}
	standardCarriers = []int{4, 11, 18}
)

const (
	standardRun = 5 // enemies of each kind
	minStarts   = 2
)

// newStage returns an empty field with the standard places and no queue.
func newStage() Stage {
	return Stage{
		Pace: DefaultPace, Base: standardBase,
		Starts: slices.Clone(standardStarts), Entries: slices.Clone(standardEntries),
	}
}

func standardQueue() []Enemy {
	queue := make([]Enemy, Kinds*standardRun)
	for i := range queue {
		queue[i].Kind = Kind(i / standardRun)
	}
	return queue
}

func markStandardCarriers(queue []Enemy) {
	for i := range queue {
		queue[i].Carrier = slices.Contains(standardCarriers, i+1)
	}
}

// appendRun adds a number of one kind of enemy to a queue, both given as written in a file.
func appendRun(queue []Enemy, count, name string) ([]Enemy, error) {
	n, err := parseNumber(count, 0, MaxEnemies)
	if err != nil {
		return nil, err
	}
	kind := slices.Index(KindNames[:], strings.Replace(strings.ToLower(name), "armor", "armour", 1))
	if kind < 0 {
		return nil, fmt.Errorf("%s is not basic, fast, power or armour", quote(name))
	}
	if len(queue)+n > MaxEnemies {
		return nil, errLongQueue
	}
	for range n {
		queue = append(queue, Enemy{Kind: Kind(kind)})
	}
	return queue, nil
}

var errLongQueue = fmt.Errorf("a stage takes at most %d enemies", MaxEnemies)

func parseNumber(text string, least, most int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%s is not a whole number from %d to %d", quote(text), least, most)
	}
	return n, nil
}

func (p Place) overlaps(q Place) bool {
	return max(p.X-q.X, q.X-p.X) < 2 && max(p.Y-q.Y, q.Y-p.Y) < 2
}

// checkPlaces checks a list of starts or entries, each of which is known to be on the field.
func checkPlaces(places []Place, least, most int, base Place) error {
	if len(places) < least || len(places) > most {
		return fmt.Errorf("a stage takes %d to %d of these places, not %d", least, most, len(places))
	}
	for _, p := range places {
		if p.overlaps(base) {
			return fmt.Errorf("the place %d,%d overlaps the base at %d,%d", p.X, p.Y, base.X, base.Y)
		}
	}
	return nil
}

// addRing walls the base in, for a file that does not draw the wall. Other terrain there is kept.
func (s *Stage) addRing() {
	for x, y := range s.Base.Ring {
		if s.Terrain[y][x] == Empty {
			s.Terrain[y][x] = Brick
		}
	}
}

// cleanTitle makes a title safe to print in a terminal and to write on one line.
func cleanTitle(text string) string {
	var title []rune
	for _, r := range text {
		switch {
		case len(title) == MaxTitle:
			return strings.TrimSpace(string(title))
		case unicode.IsSpace(r):
			if len(title) > 0 && title[len(title)-1] != ' ' {
				title = append(title, ' ')
			}
		case !unicode.IsControl(r) && !unicode.Is(unicode.Cf, r):
			title = append(title, r)
		}
	}
	return strings.TrimSpace(string(title))
}
