package ui

import (
	"slices"
	"strings"
	"unicode"
)

// Line is one line of text being edited. Places in it are counted in runes.
type Line struct {
	MaxRunes int

	runes         []rune
	anchor, caret int // the selection lies between them
}

// Text is the whole line.
func (l *Line) Text() string { return string(l.runes) }

// Parts is the text before the selection, in it and after it.
func (l *Line) Parts() (before, selected, after string) {
	from, to := min(l.anchor, l.caret), max(l.anchor, l.caret)
	return string(l.runes[:from]), string(l.runes[from:to]), string(l.runes[to:])
}

// Insert puts as much of some text as fits in place of the selection.
func (l *Line) Insert(text string) {
	if text = printable(text); text != "" {
		before, _, after := l.Parts()
		l.Set(before, text, after)
	}
}

// Set makes the line of three parts, with the caret after the middle one, which is the first to be cut short.
func (l *Line) Set(before, middle, after string) {
	room := l.MaxRunes
	take := func(text string) []rune {
		runes := []rune(printable(text))
		runes = runes[:min(len(runes), room)]
		room -= len(runes)
		return runes
	}
	head, tail := take(before), take(after)
	l.runes = slices.Concat(head, take(middle), tail)
	l.moveTo(len(l.runes)-len(tail), false)
}

// SelectAll selects the whole line.
func (l *Line) SelectAll() { l.anchor, l.caret = 0, len(l.runes) }

// SelectBack selects some runes before the caret.
func (l *Line) SelectBack(runes int) { l.anchor = max(l.caret-runes, 0) }

// Erase deletes the selection, or else the rune before the caret (-1) or after it (1).
func (l *Line) Erase(side int) {
	if l.anchor == l.caret {
		l.moveTo(l.caret+side, true)
	}
	before, _, after := l.Parts()
	l.Set(before, "", after)
}

func (l *Line) moveTo(place int, selecting bool) {
	if l.caret = min(max(place, 0), len(l.runes)); !selecting {
		l.anchor = l.caret
	}
}

// step moves the caret by one rune, or to that end of the selection.
func (l *Line) step(side int, selecting bool) {
	switch {
	case selecting || l.anchor == l.caret:
		l.moveTo(l.caret+side, selecting)
	case side < 0:
		l.moveTo(min(l.anchor, l.caret), false)
	default:
		l.moveTo(max(l.anchor, l.caret), false)
	}
}

// printable drops line breaks, control and formatting characters, and bytes that are not UTF-8.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r == unicode.ReplacementChar || unicode.IsControl(r) || unicode.In(r, unicode.Cf, unicode.Zl, unicode.Zp) {
			return -1
		}
		return r
	}, text)
}
