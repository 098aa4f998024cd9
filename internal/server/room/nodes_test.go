package room

import (
	"context"
	"crypto/rand"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"gamebox/internal/client/online"
	"gamebox/internal/protocol"
	"gamebox/internal/server/bus"
	"gamebox/internal/server/bus/bustest"
	"gamebox/internal/sim"
)

// farm is some nodes around a real NATS server, and their players. Its clock is real, so its tests mostly wait.
type farm struct {
	*scene
	nats    *bustest.NATS // or nil, where a node embeds one in folder
	folder  string
	written lockedText
	reaches map[*player]*node
}

type node struct {
	*Hub
	bus  *bus.Bus
	stop func()
	dead bool
}

type lockedText struct {
	sync.Mutex
	strings.Builder
}

func (l *lockedText) Write(p []byte) (int, error) {
	l.Lock()
	defer l.Unlock()
	return l.Builder.Write(p)
}

func newFarm(t *testing.T, external bool) *farm {
	f := &farm{scene: &scene{T: t}, folder: t.TempDir(), reaches: map[*player]*node{}}
	if external {
		f.nats = bustest.Start(t)
	}
	t.Cleanup(func() {
		log := f.written.String()
		for _, p := range f.players {
			if p.Room.Code != "" && strings.Contains(log, p.Room.Code) {
				t.Error("a room's code is in the log")
			}
		}
		if t.Failed() || strings.Contains(log, "level=ERROR") || strings.Contains(log, "differed") {
			t.Errorf("the log:\n%s", log)
		}
	})
	return f
}

func (f *farm) node() *node {
	log := slog.New(slog.NewTextHandler(&f.written, nil))
	config := bus.Config{Folder: f.folder, Log: log}
	if f.nats != nil {
		config.URL = f.nats.URL
	}
	b, err := bus.Start(config)
	f.expect(err == nil, "a bus: %v", err)
	n := &node{bus: b, Hub: NewHub(Config{
		Games: []*sim.Game{race, relay}, Log: log, Club: &f.club,
	})}
	f.expect(n.Join(f.Context(), b) == nil, "to join")
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { n.Run(ctx) })
	n.stop = sync.OnceFunc(func() {
		n.dead = true
		cancel()
		running.Wait()
		b.Stop()
	})
	f.Cleanup(n.stop)
	f.hub = n.Hub
	return n
}

// kill has a node say nothing more to NATS, and drops its clients.
func (n *node) kill() {
	n.bus.Conn.Close()
	n.stop()
}

// at connects a player to a node. Their next connection goes wherever f.reaches says by then.
func (f *farm) at(n *node, name string, signedIn bool) *player {
	p := &player{scene: f.scene, address: name}
	config := online.Config{Games: n.games, Tab: rand.Text(), Dial: func(url string, l online.Listener) online.Socket {
		f.hub, p.offline = f.reaches[p].Hub, f.reaches[p].dead
		return p.dial(url, l)
	}}
	if signedIn {
		config.Token = f.account(name).Name
	}
	f.reaches[p] = n
	p.Session = online.Connect(config)
	f.players = append(f.players, p)
	return p
}

func (f *farm) until(what string, so func() bool) {
	f.Helper()
	for deadline := time.Now().Add(40 * time.Second); !so(); time.Sleep(time.Second / sim.TicksPerSecond) {
		f.expect(time.Now().Before(deadline), "%s", what)
		f.turn()
	}
}

func (f *farm) enter(p *player, request protocol.Enter) *player {
	f.Helper()
	request.Nick = p.address
	p.Enter(request)
	f.until("an answer for "+p.address, func() bool { return !p.Entering() || p.Status == online.Ended })
	return p
}

// duel begins a rated match in a room on the first node.
func (f *farm) duel(first, second *node) (ann, bob *player) {
	f.Helper()
	ann = f.enter(f.at(first, "ann", true), protocol.Enter{Game: race.ID})
	bob = f.enter(f.at(second, "bob", true), protocol.Enter{Code: ann.Room.Code})
	f.begin(ann, bob)
	return ann, bob
}

func (f *farm) begin(players ...*player) {
	f.Helper()
	for _, p := range players {
		p.Send(&protocol.Ready{Ready: true, Rated: true})
	}
	f.playsOn(players...)
}

// playsOn waits for each player to score in the others' sight.
func (f *farm) playsOn(players ...*player) {
	f.Helper()
	for _, p := range players {
		p.holds[0] = sim.A
	}
	f.until("play", func() bool {
		for _, p := range players {
			if p.Status != online.Connected || p.Match == nil || p.Match.Ended() || p.Room.Paused {
				return false
			}
		}
		return true
	})
	for i, p := range players {
		other, seat := players[(i+1)%len(players)], p.AppendOwnSeats(nil)[0]
		before := other.score(seat)
		f.until(p.address+" to score", func() bool { return other.score(seat) > before+30 })
		f.expect(p.Match.Desyncs == 0, "no desync")
	}
}

// journalled waits until all that has happened so far in a player's room is in the journal.
func (f *farm) journalled(n *node, p *player) {
	f.Helper()
	r := n.find(wanted{Code: p.Room.Code})
	f.until("a save", func() bool { return r.save(f.Context()) == nil })
}

func (f *farm) recorded() []Match {
	f.club.mu.Lock()
	defer f.club.mu.Unlock()
	return append([]Match(nil), f.club.matches...)
}

func (f *farm) databaseAway(away bool, names ...string) {
	c := &f.club
	c.mu.Lock()
	defer c.mu.Unlock()
	clear(c.faults)
	if c.failures = 0; away {
		c.failures = 1 << 20
		for _, name := range names {
			c.faults[name] = context.DeadlineExceeded
		}
	}
}
