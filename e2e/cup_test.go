package e2e

import (
	"regexp"
	"strings"
	"testing"
)

var cupWon = regexp.MustCompile(`^(Bot \d wins!|Game over)`)

// pressThrough waits for a part of the cup, and presses fire until it has passed.
func pressThrough(p *page, label string) {
	p.t.Helper()
	showing := func() bool { return strings.Contains(p.title(), label) }
	until(p.t, label, func() (string, bool) { return p.title(), showing() })
	p.shoot("cup " + label)
	until(p.t, "the end of "+label, func() (string, bool) {
		if !showing() {
			return "", true
		}
		press(p, "Z")
		p.settle()
		return p.title(), false
	})
}

// The player gives up each round, and the three bots then play it out at speed.
func TestAPartyCupWithBotsReachesItsPodium(t *testing.T) {
	t.Parallel()
	p := openBrowser(t)
	p.visit(serve(t, "serve", "--listen", "127.0.0.1:0"))
	step(t, p, "Home", "ArrowDown", "Enter")
	step(t, p, "Party cup -", "ArrowRight", "ArrowLeft", "Escape") // three rounds, which it remembers
	step(t, p, "Home", "Enter")
	step(t, p, "Party cup -", "Enter")
	for range 3 {
		pressThrough(p, "Get ready")
		step(t, p, "Party cup:", "Escape")
		step(t, p, "Paused", "ArrowDown", "Enter")
		pressThrough(p, "The table")
	}
	expect(t, p, "Party cup: ")
	if title := p.title(); !strings.Contains(title, "The podium") || strings.Contains(title, ": 0 points") {
		t.Fatalf("after three rounds the page shows %q", title)
	}
	until(t, "a winner", func() (string, bool) { return p.title(), cupWon.MatchString(p.title()) })
}
