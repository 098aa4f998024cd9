package sim

import "strings"

// JoinLevels writes levels as one file. Of those that cannot be played it keeps the ones that are Verbatim.
func JoinLevels(levels []Level) string {
	var texts []string
	for _, level := range levels {
		if level.Err == nil || level.Verbatim {
			texts = append(texts, strings.TrimRight(level.Text, "\n")+"\n")
		}
	}
	return strings.Join(texts, "\n")
}
