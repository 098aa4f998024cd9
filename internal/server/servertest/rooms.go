package servertest

import (
	"crypto/rand"
	"time"

	"gamebox/internal/client/online" //nolint:depguard // Tests visit as the real client does.
	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

const roomPatience = 30 * time.Second

// Visit is a player's connection to the rooms. It reads and sends only while it waits.
type Visit struct {
	*online.Session
	server *Server
}

// Enter connects the player to the rooms, and waits for the answer to a request.
func (p Player) Enter(games []*sim.Game, request protocol.Enter) Visit {
	s := p.Server
	s.t.Helper()
	config := online.Config{Server: s.URL, Games: games, Dial: online.Dial, Tab: rand.Text(), Token: p.Token}
	v := Visit{online.Connect(config), s}
	s.t.Cleanup(v.Close)
	v.Enter(request)
	v.Until("a room", func() bool { return !v.Entering() || v.Status == online.Ended })
	return v
}

// Until waits for something to be so.
func (v Visit) Until(what string, so func() bool) {
	v.server.t.Helper()
	for deadline := time.Now().Add(roomPatience); !so(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			v.server.t.Fatalf("waited for %s, in the room %+v (%v)", what, v.Room, v.Failure)
		}
		v.Update()
		v.Flush()
	}
}

// Do sends messages, and waits until the server has read them or hung up.
func (v Visit) Do(messages ...protocol.Message) {
	v.server.t.Helper()
	v.Listed = false
	v.Send(append(messages, &protocol.ListRooms{})...)
	v.Until("an answer", func() bool { return v.Listed || v.Status == online.Ended })
}
