package account

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/secure/precis"
	"golang.org/x/text/unicode/norm"

	"gamebox/internal/api"
)

const (
	namePunctuation = " ._-·・"

	// No script stacks more marks on a letter, and a tower of them would cover other lines.
	maxMarks = 4
)

// ParseName gives a name as it is shown, and the key that it shares with its other cases, widths and forms.
func ParseName(text string) (name, key string, err error) {
	// PRECIS keeps the middle dot for Catalan, but many names in Chinese have one, so it passes as a bullet.
	name, err = precis.Nickname.String(strings.ReplaceAll(text, "·", "•"))
	name = strings.ReplaceAll(name, "•", "·")
	if err != nil || utf8.RuneCountInString(name) > api.MaxNameRunes || !isPlain(name) {
		return "", "", api.ErrBadName
	}
	// PRECIS only lowers the case, which would leave STRASSE and Straße apart.
	return name, norm.NFKC.String(cases.Fold().String(cases.Upper(language.Und).String(name))), nil
}

// nameKey is empty for what is not a name.
func nameKey(text string) string {
	_, key, _ := ParseName(text)
	return key
}

// isPlain keeps out what could pass for markup, a path or nothing at all.
func isPlain(name string) bool {
	letters, marks := 0, 0
	for _, r := range name {
		switch {
		case unicode.IsLetter(r) || unicode.IsNumber(r):
			letters, marks = letters+1, 0
		case unicode.IsMark(r) && letters > 0 && marks < maxMarks:
			marks++
		case !strings.ContainsRune(namePunctuation, r):
			return false
		}
	}
	return letters > 0
}
