package stages

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gamebox/internal/locale"
)

// MaxTitle is the longest title, in characters. A longer one is cut.
const MaxTitle = 40

// What a stage has when its file does not say.
var (
	standardBase     = Place{12, 24}
	standardStarts   = []Place{{8, 24}, {16, 24}}
	standardEntries  = []Place{{12, 0}, {24, 0}, {0, 0}}
	standardCarriers = []int{4, 11, 18}

	versusBlueBase = Place{12, 0}
	versusStarts   = []Place{{8, 24}, {16, 24}, {16, 0}, {8, 0}}
	versusEntries  = []Place{{12, 12}, {0, 12}, {24, 12}}
)

const (
	standardRun = 5 // enemies of each kind
	minStarts   = 2

	// MinBaseDistance keeps the rings of two bases from sharing a tile.
	MinBaseDistance = 4
)

// newStage returns an empty field with the standard places and no queue.
func newStage() Stage {
	return Stage{
		Pace: DefaultPace, Base: standardBase,
		Starts: slices.Clone(standardStarts), Entries: slices.Clone(standardEntries),
	}
}

// Blank returns a stage with nothing on it but the standard places and queue, and the ring of each base.
func Blank(versus bool) Stage {
	s := newStage()
	s.Queue = standardQueue()
	markStandardCarriers(s.Queue)
	if versus {
		s.makeVersus(versusBlueBase)
	}
	s.addRing()
	return s
}

func (s *Stage) makeVersus(blueBase Place) {
	s.Versus, s.BlueBase, s.Queue, s.Pace = true, blueBase, nil, DefaultPace
	s.Starts, s.Entries = slices.Clone(versusStarts), slices.Clone(versusEntries)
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
		return nil, locale.Errorf("%s is not basic, fast, power or armour",
			"%s 不是 basic、fast、power 或 armour", quote(name))
	}
	if len(queue)+n > MaxEnemies {
		return nil, errLongQueue
	}
	for range n {
		queue = append(queue, Enemy{Kind: Kind(kind)})
	}
	return queue, nil
}

var errLongQueue = locale.Errorf("a stage takes at most %d enemies", "一关最多 %d 个敌人", MaxEnemies)

func parseNumber(text string, least, most int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		return 0, locale.Errorf("%s is not a whole number from %d to %d",
			"%s 不是 %d 到 %d 的整数", quote(text), least, most)
	}
	return n, nil
}

// distance is in tiles, along the axis on which it is greater.
func (p Place) distance(q Place) int { return max(p.X-q.X, q.X-p.X, p.Y-q.Y, q.Y-p.Y) }

func (p Place) overlaps(q Place) bool { return p.distance(q) < 2 }

// checkPlaces checks a list of starts or entries, each of which is known to be on the field.
func checkPlaces(places []Place, least, most int, bases ...Place) error {
	if len(places) < least || len(places) > most {
		return locale.Errorf("a stage takes %d to %d of these places, not %d",
			"这种位置应有 %d 到 %d 个，而不是 %d 个", least, most, len(places))
	}
	for _, p := range places {
		if i := slices.IndexFunc(bases, p.overlaps); i >= 0 {
			return locale.Errorf("the place %d,%d overlaps the base at %d,%d",
				"位置 %d,%d 与位于 %d,%d 的基地重叠", p.X, p.Y, bases[i].X, bases[i].Y)
		}
	}
	return nil
}

// addRing walls the base in, for a file that does not draw the wall. Other terrain there is kept.
func (s *Stage) addRing() {
	for _, base := range s.Bases() {
		for x, y := range base.Ring {
			if s.Terrain[y][x] == Empty {
				s.Terrain[y][x] = Brick
			}
		}
	}
}

// CleanTitle makes a title safe to print in a terminal and to write on one line.
func CleanTitle(text string) string {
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
