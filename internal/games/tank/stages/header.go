package stages

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gamebox/internal/locale"
)

type headerKey int

const (
	titleKey headerKey = iota
	chineseKey
	enemiesKey
	carriersKey
	paceKey
	baseKey
	playersKey
	entriesKey
)

var headerKeys = [...]string{"title", "title-zh", "enemies", "carriers", "pace", "base", "players", "entries"}

const (
	noCarriers = "none"

	// maxWords is enough for the longest header: a count and a kind for every enemy.
	maxWords = 2 * MaxEnemies
)

// cutColon splits a line at its first colon, which a Chinese keyboard types full-width.
func (l line) cutColon() (name, value string, found bool) {
	if name, value, found = strings.Cut(l.text, ":"); !found || strings.Contains(name, "：") {
		name, value, found = strings.Cut(l.text, "：")
	}
	return strings.TrimSpace(name), strings.TrimSpace(value), found
}

func (l line) header() (headerKey, bool) {
	name, _, found := l.cutColon()
	if !found {
		return 0, false
	}
	key := slices.IndexFunc(headerKeys[:], func(key string) bool { return strings.EqualFold(key, name) })
	return headerKey(key), key >= 0
}

// looksLikeHeader tells a mistyped header, "enemys: 20 fast", from a bare title, "Stage 1: Moat".
func (l line) looksLikeHeader() bool {
	name, _, found := l.cutColon()
	return found && strings.Trim(strings.ToLower(name), "abcdefghijklmnopqrstuvwxyz-_") == ""
}

// header is one header line. Its zero value is a header that was left out.
type header struct {
	line
	value string
}

func (h header) given() bool { return h.number != 0 }

// fail places a cause, if there is one, at the header's value.
func (h header) fail(cause error) error {
	if cause == nil {
		return nil
	}
	return h.errorAt(len(h.text)-len(h.value), cause)
}

// words splits the value at spaces and commas. It stops one word past maxWords, which no header accepts.
func (h header) words() []string {
	var words []string
	for word := range strings.FieldsFuncSeq(h.value, isSeparator) {
		if words = append(words, word); len(words) > maxWords {
			break
		}
	}
	return words
}

func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || r == ',' || r == ';' || r >= utf8.RuneSelf && strings.ContainsRune("，、；", r)
}

// readHead reads the lines above the rows, which may come in any order.
func (s *Stage) readHead(lines []line) error {
	var headers [len(headerKeys)]header
	for i, l := range lines {
		key, known := l.header()
		name, value, _ := l.cutColon()
		switch {
		case known && headers[key].given():
			return l.errorf("%s: was already given on line %d",
				"%s：第 %d 行已经写过了", headerKeys[key], headers[key].number)
		case known:
			headers[key] = header{l, value}
		case l.looksLikeHeader():
			return l.errorf("%s is not a header; the headers are %s",
				"没有 %s 这一项；可用 %s", quote(name), strings.Join(headerKeys[:], ", "))
		case i == 0:
			s.Title[locale.English] = CleanTitle(l.text)
		default:
			return l.errorf("%s is neither a header nor a row of tiles; only a stage's first line may be a bare title",
				"%s 既不是设置也不是地形；只有一关的第一行可以直接写标题",
				quote(l.text))
		}
	}
	s.Title = locale.T(
		cmp.Or(CleanTitle(headers[titleKey].value), s.Title[locale.English]), CleanTitle(headers[chineseKey].value))

	readers := [len(headerKeys)]func(words []string) error{
		enemiesKey: s.readEnemies, carriersKey: s.readCarriers, paceKey: s.readPace,
		baseKey: s.readBase, playersKey: readPlacesInto(&s.Starts), entriesKey: readPlacesInto(&s.Entries),
	}
	s.Queue = standardQueue()
	markStandardCarriers(s.Queue)
	for key, read := range readers {
		if h := headers[key]; read != nil && h.given() {
			if err := read(h.words()); err != nil {
				return h.fail(err)
			}
		}
	}
	// Standard places can only be at fault because the base was moved onto one.
	base := headers[baseKey]
	if s.Versus {
		if h := cmp.Or(headers[enemiesKey], headers[carriersKey], headers[paceKey]); h.given() {
			return h.errorf("a map with two bases is for versus, which has no enemies; remove this line",
				"有两个基地的是对战地图，没有敌人；请删去此行")
		}
		if len(s.Starts)%2 != 0 {
			return headers[playersKey].fail(locale.Errorf(
				"a map with two bases takes 2 or 4 places: red's, then blue's",
				"有两个基地的地图需要 2 个或 4 个起点：先红方，后蓝方"))
		}
	}
	return cmp.Or(
		cmp.Or(headers[playersKey], base).fail(checkPlaces(s.Starts, minStarts, MaxStarts, s.Bases()...)),
		cmp.Or(headers[entriesKey], base).fail(checkPlaces(s.Entries, 1, MaxEntries, s.Bases()...)),
	)
}

func (s *Stage) readEnemies(words []string) (err error) {
	if len(words) > maxWords {
		return errLongQueue
	}
	s.Queue = s.Queue[:0]
	for run := range slices.Chunk(words, 2) {
		if len(run) < 2 {
			return locale.Errorf("%s is not a count and a kind, as in \"18 basic, 2 fast\"",
				"%s 应为数量和种类，如 18 basic, 2 fast", quote(run[0]))
		}
		if s.Queue, err = appendRun(s.Queue, run[0], run[1]); err != nil {
			return err
		}
	}
	if len(s.Queue) == 0 {
		return locale.Errorf("a stage needs at least one enemy", "至少需要一个敌人")
	}
	markStandardCarriers(s.Queue)
	return nil
}

func (s *Stage) readCarriers(words []string) error {
	for i := range s.Queue {
		s.Queue[i].Carrier = false
	}
	if len(words) == 1 && strings.EqualFold(words[0], noCarriers) {
		return nil
	}
	if len(words) == 0 || len(words) > MaxEnemies {
		return locale.Errorf("expected 1 to %d places in the queue, as in \"4, 11, 18\", or %q",
			"应为队列中的 1 到 %d 个位置，如 4, 11, 18，或 %q", MaxEnemies, noCarriers)
	}
	for _, word := range words {
		n, err := parseNumber(word, 1, len(s.Queue))
		if err != nil {
			return err
		}
		s.Queue[n-1].Carrier = true
	}
	return nil
}

func (s *Stage) readPace(words []string) (err error) {
	s.Pace, err = parseNumber(strings.Join(words, " "), 1, MaxPace)
	return err
}

func (s *Stage) readBase(words []string) error {
	var places []Place
	if err := readPlacesInto(&places)(words); err != nil {
		return err
	}
	if len(places) != 1 && len(places) != 2 {
		return locale.Errorf("a stage has one base, or two for versus, not %d",
			"基地应有一个，对战为两个，而不是 %d 个", len(places))
	}
	s.Base = places[0]
	if len(places) == 2 {
		if apart := s.Base.distance(places[1]); apart < MinBaseDistance {
			return locale.Errorf("the bases are %d tiles apart; their walls need %d",
				"两个基地相距 %d 格，至少需要 %d 格", apart, MinBaseDistance)
		}
		s.makeVersus(places[1])
	}
	return nil
}

func readPlacesInto(places *[]Place) func(words []string) error {
	return func(words []string) error {
		if len(words)%2 != 0 {
			return locale.Errorf("each place is a column and a row, as in \"12,24\"", "位置应为列和行，如 12,24")
		}
		*places = nil
		for pair := range slices.Chunk(words, 2) {
			x, errX := parseNumber(pair[0], 0, Tiles-2)
			y, errY := parseNumber(pair[1], 0, Tiles-2)
			if err := cmp.Or(errX, errY); err != nil {
				return err
			}
			*places = append(*places, Place{x, y})
		}
		return nil
	}
}
