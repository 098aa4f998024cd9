package levels

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gamebox/internal/games/match3/grid"
	"gamebox/internal/locale"
)

const (
	keysHint = "title, title-zh, kinds, moves, score, collect and stars"

	// MaxTitle is in characters.
	MaxTitle = 80

	// With no stars line, the second and third star ask for so many points a move, beyond any score goal.
	secondStarPoints, thirdStarPoints = 100, 200
)

// headers reads the value of each key.
var headers = map[string]func(l *Level, value string) error{
	"title":    func(l *Level, value string) error { return title(&l.Title[locale.English], value) },
	"title-zh": func(l *Level, value string) error { return title(&l.Title[locale.Chinese], value) },
	"kinds":    func(l *Level, value string) error { return number(&l.Kinds, value, grid.FewestKinds, grid.Kinds) },
	"moves":    func(l *Level, value string) error { return number(&l.Moves, value, 1, MaxMoves) },
	"score":    func(l *Level, value string) error { return number(&l.Score, value, 1, MaxScore) },
	"collect":  (*Level).readCollect,
	"stars":    (*Level).readStars,
}

func (s section) parse() (Level, error) {
	l, given := Level{Kinds: grid.Kinds}, map[string]line{}
	caption, keyed := "", false
	for i, h := range s.head {
		read, known := headers[h.key]
		_, twice := given[h.key]
		switch {
		case h.looksLikeRow() && len(s.head) > i+1 && s.head[i+1].looksLikeRow():
			return l, h.errorf("this board has no lines of its own above it, such as its moves and its goal",
				"棋盘上方缺少步数、目标等设置")
		case !known && !keyed && !isKeyLike(h):
			caption = cmp.Or(caption, strings.Trim(strings.TrimSpace(h.raw), "#; "))
			continue
		case !known:
			return l, h.errorf("unknown key %.24q; a level has %s", "没有 %.24q 这一项；可用 %s", h.key, keysHint)
		case twice:
			return l, h.errorf("%s is given twice", "%s 重复了", h.key)
		}
		if err := read(&l, h.value); err != nil {
			return l, h.errorf("%s: %w", "%s：%w", h.key, err)
		}
		given[h.key], keyed = h, true
	}
	if l.Title == (locale.Text{}) && utf8.RuneCountInString(caption) <= MaxTitle {
		l.Title[locale.English] = strings.TrimSpace(caption)
	}
	if len(s.rows) == 0 {
		return l, s.first().errorf("this level has no board: expected rows of %s after its other lines",
			"此关没有棋盘：设置之后应有由 %s 组成的行", cellsHint)
	}
	if err := l.readBoard(s.rows); err != nil {
		return l, err
	}
	if l.Stars[0] == 0 {
		l.Stars = l.UsualStars()
	}
	return l, l.checkGoals(s.first(), given["collect"])
}

// UsualStars are those of a level that names none.
func (l *Level) UsualStars() [2]int {
	return [2]int{min(l.Score+l.Moves*secondStarPoints, MaxScore), min(l.Score+l.Moves*thirdStarPoints, MaxScore)}
}

// isKeyLike tells a misspelt header, which has one word before its colon, from a title such as "Level 3: Frost".
func isKeyLike(l line) bool { return l.key != "" && !strings.Contains(l.key, " ") }

func (l *Level) checkGoals(first, collect line) error {
	for kind := l.Kinds; kind < grid.Kinds; kind++ {
		if l.Collect[kind] > 0 {
			return collect.errorf("collect: no %s tile ever falls here; with %d kinds there are %s",
				"collect：%s 不会出现；%d 种颜色为 %s",
				grid.KindNames[kind], l.Kinds, strings.Join(grid.KindNames[:l.Kinds], ", "))
		}
	}
	if l.Moves == 0 {
		return first.errorf(`the level has no move limit: add a line such as "moves: 20" above its board`,
			"此关没有步数限制：请在棋盘上方加一行，如 moves: 20")
	}
	if l.Score == 0 && l.Collect == [grid.Kinds]int{} && l.Ice == [grid.Cells]uint8{} {
		return first.errorf("the level has no goal: give it a score line, a collect line or some ice",
			"此关没有目标：请加上 score、collect 或一些冰")
	}
	return nil
}

func title(to *string, value string) error {
	if utf8.RuneCountInString(value) > MaxTitle {
		return locale.Errorf("it is over the limit of %d characters", "最多 %d 个字符", MaxTitle)
	}
	*to = value
	return nil
}

func number(to *int, value string, low, high int) (err error) {
	if *to, err = strconv.Atoi(value); err != nil || *to < low || *to > high {
		return locale.Errorf("%.24q is not a whole number from %d to %d, in plain digits",
			"%.24q 不是 %d 到 %d 的整数", value, low, high)
	}
	return nil
}

// readCollect reads pairs of a count and a kind, such as "20 red, 15 blue", either way round.
func (l *Level) readCollect(value string) error {
	words := strings.FieldsFunc(strings.ToLower(value), isSeparator)
	if len(words) == 0 || len(words)%2 != 0 {
		return locale.Errorf(`expected counts and kinds, such as "20 red, 15 blue"`,
			"应为数量和颜色，如 20 red, 15 blue")
	}
	for pair := range slices.Chunk(words, 2) {
		count, name := pair[0], pair[1]
		if name[0] <= '9' {
			count, name = name, count
		}
		kind := slices.Index(grid.KindNames[:], name)
		if kind < 0 {
			return locale.Errorf("there is no kind %.24q; there are %s",
				"没有 %.24q 这种颜色；可用 %s", name, strings.Join(grid.KindNames[:], ", "))
		}
		if l.Collect[kind] > 0 {
			return locale.Errorf("%s is given twice", "%s 重复了", name)
		}
		if err := number(&l.Collect[kind], count, 1, MaxCollect); err != nil {
			return err
		}
	}
	return nil
}

func (l *Level) readStars(value string) error {
	words := strings.FieldsFunc(value, isSeparator)
	if len(words) != len(l.Stars) {
		return locale.Errorf(`expected the scores for the second and the third star, such as "3000 4500"`,
			"应为两星和三星的分数，如 3000 4500")
	}
	if err := number(&l.Stars[0], words[0], 1, MaxScore); err != nil {
		return err
	}
	return number(&l.Stars[1], words[1], l.Stars[0], MaxScore)
}

// Text writes a level in the form that Parse reads.
func (l *Level) Text() string {
	var lines, collect []string
	add := func(key, value string) {
		if value != "" {
			lines = append(lines, key+": "+value)
		}
	}
	for kind, count := range l.Collect {
		if count > 0 {
			collect = append(collect, fmt.Sprint(count, " ", grid.KindNames[kind]))
		}
	}
	add("title", l.Title[locale.English])
	add("title-zh", l.Title[locale.Chinese])
	add("kinds", strconv.Itoa(l.Kinds))
	add("moves", strconv.Itoa(l.Moves))
	if l.Score > 0 {
		add("score", strconv.Itoa(l.Score))
	}
	add("collect", strings.Join(collect, ", "))
	add("stars", fmt.Sprint(l.Stars[0], l.Stars[1]))
	return strings.Join(append(lines, l.rows()...), "\n") + "\n"
}
