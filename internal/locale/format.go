package locale

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Textf formats a phrase in both languages. An argument may itself be a phrase, or an error.
func Textf(english, chinese string, args ...any) (text Text) {
	for language, format := range T(english, chinese) {
		worded := slices.Clone(args)
		for i, arg := range args {
			switch arg := arg.(type) {
			case Text:
				worded[i] = arg.In(Language(language))
			case error:
				worded[i] = Cause(arg).In(Language(language))
			}
		}
		text[language] = fmt.Sprintf(strings.ReplaceAll(format, "%w", "%v"), worded...)
	}
	return text
}

// Error is one that a player may read. Its message is the English.
type Error struct {
	Text    Text
	wrapped error
}

func (e *Error) Error() string { return e.Text[English] }
func (e *Error) Unwrap() error { return e.wrapped }

// Errorf is Textf for an error. It wraps the last error among its arguments.
func Errorf(english, chinese string, args ...any) error {
	e := &Error{Text: Textf(english, chinese, args...)}
	for _, arg := range args {
		if err, is := arg.(error); is {
			e.wrapped = err
		}
	}
	return e
}

// Cause is an error's message, translated as far as it has a translation.
func Cause(err error) Text {
	text := T(err.Error(), err.Error())
	if inner, is := errors.AsType[*Error](err); is {
		text[Chinese] = strings.Replace(text[English], inner.Text[English], inner.Text.In(Chinese), 1)
	}
	return text
}
