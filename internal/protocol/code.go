package protocol

import (
	"strings"
	"unicode"
)

// A room's code is CodeLength of these, which leave out the characters that look alike: 31^8 codes in all.
const (
	CodeLetters = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
	CodeLength  = 8
)

// ParseCode reads a code as people type it: in either case or width, with spaces or dashes.
func ParseCode(text string) (code string, ok bool) {
	code = strings.Map(func(r rune) rune {
		if r = narrow(r); unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, text)
	if len(code) != CodeLength || strings.Trim(code, CodeLetters) != "" {
		return "", false
	}
	return code, true
}

// narrow turns a full-width character, as a Chinese keyboard types it, into its ASCII twin.
func narrow(r rune) rune {
	if r >= '！' && r <= '～' {
		return r + '!' - '！'
	}
	return r
}

// ShowCode splits a code in two, to be read aloud.
func ShowCode(code string) string { return code[:len(code)/2] + "-" + code[len(code)/2:] }

// Clean makes a player's text fit to show: one line of visible characters, cut to a length.
func Clean(text string, maxRunes int) string {
	runes := []rune(strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || unicode.IsSpace(r) {
			return r
		}
		return -1
	}, text)), " "))
	return strings.TrimSpace(string(runes[:min(len(runes), maxRunes)]))
}
