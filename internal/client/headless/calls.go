package headless

import (
	"time"

	"gamebox/internal/client/profile"
)

const patience = 30 * time.Second

// Until plays ticks, giving the network time, until something is so.
func (b *Box) Until(what string, so func() bool) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); !so(); b.Wait(1) {
		if time.Now().After(deadline) {
			b.t.Fatalf("waited for %s, and the box shows %q", what, b.Title)
		}
		time.Sleep(2 * time.Millisecond)
	}
}

// Settle plays ticks until every call has been answered.
func (b *Box) Settle() {
	b.t.Helper()
	b.Until("the server's answers", func() bool { return !b.Calling() })
}

// LoggedIn is the profile of someone who last played on a server, with a token or as a guest.
func LoggedIn(server, token string) *profile.Profile {
	p := profile.InMemory()
	p.SetText("servers", server)
	p.SetText("login/"+server, `{"token":"`+token+`"}`)
	return p
}
