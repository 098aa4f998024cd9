// Package locale holds text in each language that the box speaks. A text is declared
// where it is used, with its translation beside it, so none can lack one.
//
// It knows nothing of drawing or of the system's settings.
package locale

import "strings"

// Language is a language that the box speaks.
type Language uint8

// The languages.
const (
	English Language = iota
	Chinese
)

// Match picks the language for a tag such as "zh-CN" or "en_GB.UTF-8".
func Match(tag string) Language {
	if strings.HasPrefix(strings.ToLower(tag), "zh") {
		return Chinese
	}
	return English
}

// Tag is the language's code, which Match accepts.
func (l Language) Tag() string { return [...]string{"en", "zh"}[l] }

// Text is one phrase in every language.
type Text [2]string

// T declares a phrase in English and Simplified Chinese.
func T(english, chinese string) Text { return Text{english, chinese} }

// In is the phrase in one language. Text from a player's file may lack a translation; it shows as written.
func (t Text) In(l Language) string {
	if t[l] == "" {
		return t[English]
	}
	return t[l]
}
