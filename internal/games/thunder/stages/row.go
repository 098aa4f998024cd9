package stages

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// Limits on a row.
const (
	margin     = 100 // how far outside the field an enemy may start, in pixels
	maxTime    = 30 * 60 * sim.TicksPerSecond
	maxStay    = 5 * 60 * sim.TicksPerSecond
	maxCount   = 100
	minSpeed   = 20 // so that whatever flies leaves the field
	maxSpeed   = 900
	maxSize    = 300
	maxLetters = 40 // of a title or a name
)

// What a row means where it is silent.
const (
	usualGap        = 16
	usualStay       = 5 * sim.TicksPerSecond
	usualAttackStay = 35 * sim.TicksPerSecond
	down            = 180
)

var (
	usualSizes  = [Paths]int32{Weave: 60, Circle: 70, Swoop: 130, Sway: 90}
	usualSpeeds = [Kinds]int32{
		Dart: 170, Wasp: 150, Drone: 110, Courier: 70, Gunboat: 60, Crawler: 60, Turret: 60,
		Gunship: 130, Satellite: 70, Bomber: 60,
		Barracuda: 180, Leviathan: 150, Scorpion: 180, Foundry: 150, Nighthawk: 220, Halo: 150,
	}
	bossPaths   = []Path{Hover, Sway, Circle, Weave}
	optionNames = "count, gap, step, mirror, speed, angle, size, stay, health, drop, name"
	nameOption  = regexp.MustCompile(`(?i)\sname\s*=`)
	aroundEqual = regexp.MustCompile(`\s*=\s*`)
)

// readRow reads a line of the table. It returns the name of the row's pattern, and leaves Pattern unset.
func readRow(line string) (row Row, pattern string, err error) {
	if at := nameOption.FindStringIndex(line); at != nil {
		if strings.Contains(line[at[1]:], "=") {
			return row, "", errors.New("name takes the rest of the line, so put it after the other options")
		}
		if row.Name, err = readTitle(line[at[1]:]); err != nil {
			return row, "", err
		}
		line = line[:at[0]]
	}
	words := strings.Fields(aroundEqual.ReplaceAllString(strings.ToLower(line), "="))
	if len(words) < 6 {
		return row, "", errors.New("a row needs a time, x, y, enemy, path and pattern (or -), with spaces between")
	}
	if err := cmp.Or(
		readTime(&row.Time, "time", words[0], maxTime),
		readNumber(&row.X, "x", words[1], -margin, FieldWidth+margin),
		readNumber(&row.Y, "y", words[2], -margin, FieldHeight+margin),
		readWord(&row.Kind, "enemy", words[3], kindNames),
		readWord(&row.Path, "path", words[4], pathNames),
	); err != nil {
		return Row{}, "", err
	}
	row.assume()
	var given []string
	for _, option := range words[6:] {
		key, value, _ := strings.Cut(option, "=")
		if slices.Contains(given, key) {
			return row, "", fmt.Errorf("%s is given twice", key)
		}
		if err := row.set(key, value); err != nil {
			return Row{}, "", err
		}
		given = append(given, key)
	}
	return row, words[5], row.check()
}

func (r *Row) assume() {
	r.Count, r.Gap, r.Angle, r.Size, r.Stay = 1, usualGap, down, usualSizes[r.Path], usualStay
	if r.Path != Ground {
		r.Speed = usualSpeeds[r.Kind]
	}
	if r.Kind.IsBoss() {
		r.Stay = usualAttackStay
	}
}

func (r *Row) set(key, value string) error {
	switch key {
	case "count":
		return readNumber(&r.Count, key, value, 1, maxCount)
	case "gap":
		return readTime(&r.Gap, key, value, maxStay)
	case "step":
		return readNumber(&r.StepX, key, value, -FieldWidth, FieldWidth)
	case "mirror":
		if r.Mirror = true; value != "" {
			return errors.New("mirror takes no value")
		}
		return nil
	case "speed":
		return readNumber(&r.Speed, key, value, 0, maxSpeed)
	case "angle":
		return readNumber(&r.Angle, key, value, -360, 360)
	case "size":
		return readNumber(&r.Size, key, value, 1, maxSize)
	case "stay":
		return readTime(&r.Stay, key, value, maxStay)
	case "health":
		return readNumber(&r.Health, key, value, 1, MaxHealth)
	case "drop":
		return readWord(&r.Drop, "item", value, itemNames)
	}
	return fmt.Errorf("there is no option %.40q; choose from %s", key, optionNames)
}

func (r *Row) check() error {
	lastX := r.X + (r.Count-1)*r.StepX
	stays := r.Kind.IsBoss() || r.Path == Hover || r.Path == Sway
	switch {
	case r.Path != Ground && r.Speed < minSpeed:
		return fmt.Errorf("speed is %d; off the ground it must be at least %d pixels a second", r.Speed, minSpeed)
	case lastX < -margin || lastX > FieldWidth+margin:
		return fmt.Errorf("count and step put the last enemy at x %d, more than %d outside the field", lastX, margin)
	case stays && (min(r.X, lastX, r.Y) < 0 || max(r.X, lastX) > FieldWidth || r.Y > FieldHeight):
		return fmt.Errorf("x and y are where this enemy stays, so they must be inside the field of %d by %d",
			FieldWidth, FieldHeight)
	case r.Kind.IsBoss() && (r.Count > 1 || r.Mirror):
		return errors.New("a boss comes alone, with no count or mirror")
	case r.Kind.IsBoss() && !slices.Contains(bossPaths, r.Path):
		return errors.New("a boss's path is hover, sway, circle or weave")
	}
	return nil
}

func readNumber(to *int32, what, word string, low, high int32) error {
	number, err := strconv.ParseInt(word, 10, 32)
	if *to = int32(number); err != nil || *to < low || *to > high {
		return fmt.Errorf("%s is %.40q; it must be a whole number from %d to %d", what, word, low, high)
	}
	return nil
}

var timeForm = regexp.MustCompile(`^(?:(\d{1,3}):([0-5]\d)|(\d{1,5}))(?:\.(\d{1,3})\d*)?$`)

// readTime reads seconds, with or without minutes, to the nearest tick.
func readTime(to *int32, what, word string, most int32) error {
	if parts := timeForm.FindStringSubmatch(word); parts != nil {
		// The form admits only digits, and a part that is absent is 0.
		minutes, _ := strconv.Atoi(parts[1])
		seconds, _ := strconv.Atoi(parts[2] + parts[3])
		thousandths, _ := strconv.Atoi((parts[4] + "000")[:3])
		*to = int32((minutes*60+seconds)*sim.TicksPerSecond + (thousandths*sim.TicksPerSecond+500)/1000)
		if *to <= most {
			return nil
		}
	}
	return fmt.Errorf("%s is %.40q; it must be seconds, as in 2.5 or 1:05, up to %d:00",
		what, word, most/60/sim.TicksPerSecond)
}

func readWord[T ~uint8](to *T, what, word string, names []string) error {
	i := slices.Index(names, word)
	if i < 0 {
		return fmt.Errorf("there is no %s %.40q; choose from %s", what, word, strings.Join(names, ", "))
	}
	*to = T(i)
	return nil
}

// readTitle reads "English | Chinese", or a title in one language.
func readTitle(text string) (locale.Text, error) {
	english, chinese, _ := strings.Cut(text, "|")
	title := locale.T(cmp.Or(strings.TrimSpace(english), strings.TrimSpace(chinese)), strings.TrimSpace(chinese))
	for _, words := range title {
		if len([]rune(words)) > maxLetters {
			return locale.Text{}, fmt.Errorf("a title or name has at most %d characters", maxLetters)
		}
	}
	return title, nil
}
