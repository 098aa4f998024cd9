package protocol

import (
	"strconv"
	"strings"

	"gamebox/internal/api"
	"gamebox/internal/sim"
)

// ReplayLink is a replay that a server keeps, and a moment of it.
type ReplayLink struct {
	Server string // empty if there was only a fragment
	ID     string
	Tick   int
}

// ParseReplayLink finds, among other words, the link that plays a stored replay, or that of its page or its file.
func ParseReplayLink(text string) (link ReplayLink, found bool) {
	const digits, letters = "0123456789", "abcdefghijklmnopqrstuvwxyz"
	text = strings.Map(narrow, text)
	for _, mark := range [...]string{api.ReplayFragment, "/api/" + api.ReplayPages, "/" + api.ReplayPages} {
		before, after, _ := strings.Cut(text, mark)
		id, after := cutRun(strings.ToLower(after), digits+letters)
		server, err := ParseLink(before)
		if id == "" || (before != "" || mark != api.ReplayFragment) && (err != nil || server.Server == "") {
			continue
		}
		// A chat program may have added a query of its own.
		after, _, _ = strings.Cut(after, " ")
		_, after, _ = strings.Cut(strings.ReplaceAll(after, "?", "&"), "&tick=")
		number, _ := cutRun(after, digits)
		tick, _ := strconv.Atoi(number) // 0 if there is none, and the most if it is too large
		return ReplayLink{server.Server, id, min(tick, sim.MaxTicks)}, true
	}
	return link, false
}

// cutRun parts the characters of a set that begin a text from the rest.
func cutRun(text, set string) (run, rest string) {
	rest = strings.TrimLeft(text, set)
	return text[:len(text)-len(rest)], rest
}
