package canvas

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Align says which part of a line of text its x refers to.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Middle
	Right
)

// Style is how text looks.
type Style struct {
	Color   Color
	Shadow  Color // drawn one pixel down and right, unless clear
	Outline Color // drawn all round, unless clear
	Align   Align
	Zoom    float32 // 0 means 1
}

// Text draws one line with its top at y. The line is LineHeight times the zoom high.
func (c *Canvas) Text(text string, x, y float32, style Style) {
	zoom := style.Zoom
	if zoom == 0 {
		zoom = 1
	}
	if style.Align != Left {
		x -= Round(c.Font.Width(text) * zoom * float32(style.Align) / 2)
	}
	pen := c.Save()
	c.Move(x, y)
	c.Zoom(zoom)
	if style.Shadow.A != 0 {
		c.letters(text, 1, 1, style.Shadow)
	}
	if style.Outline.A != 0 {
		for _, step := range [...][2]float32{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			c.letters(text, step[0], step[1], style.Outline)
		}
	}
	c.letters(text, 0, 0, style.Color)
	c.Restore(pen)
}

func (c *Canvas) letters(text string, x, y float32, color Color) {
	for _, r := range text {
		l := c.Font.letter(r)
		if r != ' ' {
			c.Tinted(l.sprite, x, y-l.rise, color)
		}
		x += l.advance
	}
}

// Fit returns text, cut short with an ellipsis if it is wider than width.
func (f *Font) Fit(text string, width float32) string {
	if f.Width(text) <= width {
		return text
	}
	const ellipsis = "..."
	used := f.Width(ellipsis)
	if used > width {
		return ""
	}
	for i, r := range text {
		if used += f.letter(r).advance; used > width {
			return text[:i] + ellipsis
		}
	}
	return text
}

// Wrap breaks text into lines no wider than width: at newlines, at spaces, between
// Chinese characters (but not so as to strand punctuation), and inside a word that fits no line.
func (f *Font) Wrap(text string, width float32) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		for {
			end := f.lineEnd(paragraph, width)
			lines = append(lines, strings.TrimRight(paragraph[:end], " "))
			if paragraph = strings.TrimLeft(paragraph[end:], " "); paragraph == "" {
				break
			}
		}
	}
	return lines
}

func (f *Font) lineEnd(text string, width float32) int {
	used, lastBreak, previous := float32(-1), 0, utf8.RuneError
	for i, r := range text {
		if r == ' ' || (isWide(r) || isWide(previous)) && !clings(previous, r) {
			lastBreak = i
		}
		if used += f.letter(r).advance; used > width && i > 0 {
			if lastBreak > 0 {
				return lastBreak
			}
			return i
		}
		previous = r
	}
	return len(text)
}

// clings reports whether punctuation holds two characters on one line.
func clings(before, after rune) bool {
	return unicode.In(before, unicode.Ps, unicode.Pi) || unicode.In(after, unicode.Po, unicode.Pe, unicode.Pf)
}

// isWide reports whether r belongs to a script that is written without spaces.
func isWide(r rune) bool { return r >= 0x2e80 && r <= 0x9fff || r >= 0xff00 && r <= 0xff60 }
