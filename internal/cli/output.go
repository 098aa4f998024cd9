package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode"
)

// say prints one line of a command's answer.
func (e *Env) say(format string, args ...any) error {
	if _, err := fmt.Fprintln(e.Stdout, plain(fmt.Sprintf(format, args...))); err != nil {
		return fileError("standard output", err)
	}
	return nil
}

func (e *Env) sayJSON(value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return e.say("%s", text)
}

// warn prints one line on standard error.
func (e *Env) warn(format string, args ...any) {
	_, _ = fmt.Fprintln(e.Stderr, "gamebox:", plain(fmt.Sprintf(format, args...)))
}

// plain spells out the characters with which a file's name or contents could break a line or
// drive the terminal. It spells them as JSON does, so JSON passes through with its meaning intact.
func plain(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			fmt.Fprintf(&out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }
