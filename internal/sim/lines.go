package sim

import (
	"iter"
	"strings"
)

var plainEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "")

// Lines yields a level file's lines, numbered from 1, however they end. It drops byte-order marks,
// which files that were joined together have in the middle.
func Lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.SplitSeq(plainEnds.Replace(text), "\n") {
			if number++; !yield(number, line) {
				return
			}
		}
	}
}
