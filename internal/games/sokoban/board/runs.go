package board

import (
	"errors"
	"fmt"
	"strings"

	"gamebox/internal/locale"
)

// Expand's errors.
var (
	ErrBadRun  = locale.Errorf("a run length or a bracket is not finished", "重复次数或括号没有写完")
	ErrLongRun = errors.New("it expands past the size limit")
)

// Expand undoes the run lengths of a row or of moves: 3# is ###, and 2(dr) is drdr. Groups nest.
func Expand(text string, limit int) (string, error) {
	if len(text) <= limit && !strings.ContainsAny(text, "0123456789()") {
		return text, nil
	}
	type group struct{ start, count int }
	var (
		out   []byte
		open  []group
		count int
	)
	for _, c := range []byte(text) {
		run := group{len(out), max(count, 1)}
		switch {
		case c >= '0' && c <= '9':
			if count = min(count*10+int(c-'0'), limit+1); count == 0 {
				return "", ErrBadRun
			}
			continue
		case c == '(':
			open, count = append(open, run), 0
			continue
		case c != ')':
			out, count = append(out, c), 0
		case len(open) == 0 || count > 0:
			return "", ErrBadRun
		default:
			run, open = open[len(open)-1], open[:len(open)-1]
		}
		unit := out[run.start:]
		if len(unit) > (limit-run.start)/run.count {
			return "", fmt.Errorf("%w of %d characters", ErrLongRun, limit)
		}
		for end := run.start + len(unit)*run.count; len(out) < end; {
			out = append(out, unit...)
		}
	}
	if count > 0 || len(open) > 0 {
		return "", ErrBadRun
	}
	return string(out), nil
}
