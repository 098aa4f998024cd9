package maps

import (
	"slices"
	"strconv"
	"strings"

	"gamebox/internal/locale"
)

// The keys of a map's head.
const (
	titleKey   = "title"
	chineseKey = "title-zh"
	themeKey   = "theme"
	scaleKey   = "scale"
	seedKey    = "seed"

	matchSeed = "match" // as a seed: whichever the match has
)

// The largest scale, and the most characters of a title.
const (
	MaxScale = 16
	MaxTitle = 60
)

// draft is a map as its file gives it.
type draft struct {
	title  locale.Text
	theme  Theme
	themed bool
	scale  int    // tiles to a cell, each way; 0 until it is known
	seed   string // empty unless the map is random

	notes  []string
	rows   []string // in the letters . # @ A B C D S
	starts []mark
}

func (d *draft) read(s section, seed uint64) (m *Map, err error) {
	for _, l := range s.head {
		if err := d.readHeader(l); err != nil {
			return nil, err
		}
	}
	switch {
	case d.seed != "" && len(s.rows) > 0:
		return nil, s.rows[0].errorf("a map with a seed is generated, so it takes no rows",
			"带种子的地图是自动生成的，不能再写地形")
	case d.seed != "":
		if own, err := strconv.ParseUint(d.seed, 10, 64); err == nil {
			seed = own
		}
		m = Generate(seed)
	case len(s.rows) == 0:
		return nil, s.first().errorf("no rows of tiles follow %.24q", "%.24q 之后没有地形", s.first().raw)
	default:
		if m, err = d.readGrid(s.rows); err != nil {
			return nil, err
		}
	}
	if d.themed {
		m.Theme = d.theme
	}
	m.Title, m.Line = d.title, s.first().number
	return m, nil
}

func (d *draft) readHeader(l line) (err error) {
	key, value, ok := l.header()
	switch {
	case !ok || strings.Contains(key, " "):
		// The first line of prose is the title, and the rest are notes.
		if d.title[locale.English] == "" {
			d.title[locale.English] = TidyTitle(strings.TrimLeft(l.raw, "#; \t"))
		} else {
			d.notes = append(d.notes, strings.TrimSpace(l.raw))
		}
	case key == titleKey:
		d.title[locale.English] = TidyTitle(value)
	case key == chineseKey:
		d.title[locale.Chinese] = TidyTitle(value)
	case key == themeKey:
		theme := slices.Index(ThemeNames[:], strings.ToLower(value))
		if theme < 0 {
			return l.errorf("%.24q is not a theme; the themes are %s",
				"没有 %.24q 这个场景；可用 %s", value, strings.Join(ThemeNames[:], ", "))
		}
		d.theme, d.themed = Theme(theme), true
	case key == scaleKey:
		if d.scale, err = strconv.Atoi(value); err != nil || d.scale < 1 || d.scale > MaxScale {
			return l.errorf("the scale is %.24q; it must be a whole number from 1 to %d",
				"放大倍数 %.24q 无效，应为 1 到 %d 的整数", value, MaxScale)
		}
	case key == seedKey:
		d.seed = strings.ToLower(value)
		if _, err = strconv.ParseUint(value, 10, 64); err != nil && d.seed != matchSeed {
			return l.errorf("the seed is %.24q; it must be a whole number, or %q",
				"种子 %.24q 无效，应为整数或 %q", value, matchSeed)
		}
	default:
		return l.errorf("%.24q is not a header; the headers are title, title-zh, theme, scale and seed",
			"没有 %.24q 这一项；可用 title、title-zh、theme、scale 和 seed", key)
	}
	return nil
}

// TidyTitle is a title as a file can hold it.
func TidyTitle(text string) string {
	runes := []rune(strings.Join(strings.Fields(strings.TrimRight(text, ",; \t")), " "))
	return strings.TrimRight(string(runes[:min(len(runes), MaxTitle)]), ",; ")
}
