package e2e

import (
	"cmp"
	"crypto/rand"
	"fmt"
	mathrand "math/rand/v2"
	"slices"
	"sync"
	"time"

	"gamebox/internal/client/online"
	"gamebox/internal/games"
	"gamebox/internal/netcode"
	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

// league is pairs of accounts who play rated matches of Tanks through nginx, predicting as real clients do.
type league struct {
	*cluster
	stop func()

	mu      sync.Mutex
	players []*rival // each host, and then their guest
	ending  bool     // matches are resigned, and no more begin
	random  *mathrand.Rand
}

type rival struct {
	*online.Session
	name  string
	host  *rival // or nil
	holds sim.Buttons
	askAt time.Duration
	won   map[uint64]bool // each match that has ended, by its seed
}

func startLeague(c *cluster, calm *life) *league {
	l := &league{cluster: c, random: mathrand.New(mathrand.NewPCG(1, 2))}
	for i := range 2 * clusterNodes * pairsANode {
		p := &rival{name: fmt.Sprint("rival", i), won: map[uint64]bool{}}
		account, _ := calm.register(p.name)
		// Only the first connection goes to a chosen node: each has rooms, and half of the guests are elsewhere.
		node := i / 2 % clusterNodes
		if i%2 == 1 {
			p.host, node = l.players[i-1], (node+i/2/clusterNodes)%clusterNodes
		}
		first := protocol.Link{Server: "http://" + c.addresses[node] + "/"}.Socket()
		p.Session = online.Connect(online.Config{
			Server: c.url, Games: games.All, Tab: rand.Text(), Token: account.Token,
			Dial: func(url string, listener online.Listener) online.Socket {
				url, first = cmp.Or(first, url), ""
				return online.Dial(url, listener)
			},
		})
		l.players = append(l.players, p)
	}
	stopped, done := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(done)
		for ticks := time.Tick(time.Second / sim.TicksPerSecond); ; l.turn() {
			select {
			case <-ticks:
			case <-stopped:
				return
			}
		}
	}()
	l.stop = once(c.t, func() {
		close(stopped)
		<-done
		for _, p := range l.players {
			p.Close()
		}
	})
	return l
}

func (l *league) turn() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, p := range l.players {
		if p.Update(); p.Status == online.Connected && p.Now() >= p.askAt {
			p.arrange(l.ending)
			p.askAt = p.Now() + 200*time.Millisecond
		}
		if seats := p.AppendOwnSeats(nil); p.Match != nil && len(seats) == 1 {
			if l.random.IntN(4) == 0 {
				p.holds = [...]sim.Buttons{sim.Up, sim.Down, sim.Left, sim.Right}[l.random.IntN(4)]
			}
			own := netcode.OwnInput{Seat: seats[0], Input: sim.Input{Held: sim.Held{Buttons: p.holds}}}
			p.Advance([]netcode.OwnInput{own}, 600, nil)
			// An ending that was never journalled is taken back, and the match goes on.
			if seed := p.Match.Setup().Seed; p.Match.Finished() {
				p.won[seed] = p.Match.Replay().Result.Outcome(seats[0]) == sim.Won
			} else {
				delete(p.won, seed)
			}
		}
		p.Flush()
	}
}

// arrange takes the next step towards a match, or towards its end.
func (p *rival) arrange(ending bool) {
	mode, _ := games.Tank.ModeForMatch()
	switch {
	case p.Entering():
	case p.Me == 0 && p.host == nil:
		p.Enter(protocol.Enter{Game: games.Tank.ID})
	case p.Me == 0 && p.host.InRoom():
		p.Enter(protocol.Enter{Code: p.host.Room.Code})
	case p.IsHost() && p.Room.Mode != mode.ID:
		settings := p.Room.Settings
		settings.Mode = mode.ID
		p.Send(&protocol.Configure{Settings: settings})
	case ending && p.Room.Playing && (p.host == nil) == (p.Match.Match%2 == 0):
		p.Send(&protocol.Stop{})
	case !ending && !p.Room.Playing && p.Room.Rated && (p.Match == nil || p.Match.Finished()):
		p.Send(&protocol.Ready{Ready: true, Rated: true})
	}
}

func (p *rival) wins() (wins int) {
	for _, won := range p.won {
		if won {
			wins++
		}
	}
	return wins
}

func (p *rival) playing() bool {
	return p.Status == online.Connected && p.Room.Playing && !p.Room.Paused && p.Match != nil && p.Countdown() == 0
}

// pairsOf lists the players whose rooms were opened on a node.
func (l *league) pairsOf(node int) (players []*rival) {
	for i, p := range l.players {
		if i/2%clusterNodes == node {
			players = append(players, p)
		}
	}
	return players
}

func (l *league) some(so func(*rival) bool) func() bool {
	return func() bool { return slices.ContainsFunc(l.players, so) }
}

func (l *league) all(so func(*rival) bool) func() bool {
	return func() bool { return !l.some(func(p *rival) bool { return !so(p) })() }
}

// until also fails as soon as anyone has given up, or has had a state that differs from the referee's.
func (l *league) until(what string, so func() bool) {
	l.t.Helper()
	defer func(began time.Time) { l.t.Logf("waited %.1f s for %s", time.Since(began).Seconds(), what) }(time.Now())
	until(l.t, what, func() (seen string, done bool) {
		l.mu.Lock()
		defer l.mu.Unlock()
		for _, p := range l.players {
			if p.Status == online.Ended || p.Match != nil && p.Match.Desyncs > 0 {
				l.t.Fatalf("while waiting for %s, %s has a desync or has failed: %v", what, p.name, p.Failure)
			}
			seen += fmt.Sprintf("\n%s: status %d, outage %d, %+v", p.name, p.Status, p.Outage, p.Room)
		}
		return seen, so()
	})
}

// playsOn waits until every player has had a second more confirmed, and with it a hash checked.
func (l *league) playsOn(when string) {
	l.t.Helper()
	type place struct{ match, epoch, tick int }
	from := map[*rival]place{}
	l.until("play "+when, func() (done bool) {
		done = true
		for _, p := range l.players {
			if !p.playing() {
				delete(from, p)
				done = false
				continue
			}
			now := place{p.Match.Match, p.Match.Epoch, p.Match.Confirmed()}
			if was, known := from[p]; !known || was.match != now.match || was.epoch != now.epoch {
				from[p] = now
			}
			done = done && now.tick > from[p].tick+sim.TicksPerSecond
		}
		return done
	})
}

// resumes logs how long some players' matches stand still after a fault, and checks that they are the same matches.
func (l *league) resumes(fault string, players []*rival, cause func() time.Time) {
	l.t.Helper()
	type before struct {
		seed        uint64
		epoch, tick int
	}
	was := map[*rival]before{}
	l.mu.Lock()
	for _, p := range players {
		was[p] = before{p.Match.Setup().Seed, p.Match.Epoch, p.Match.Confirmed()}
	}
	l.mu.Unlock()
	began := cause()
	l.until("the same matches after "+fault, l.all(func(p *rival) bool {
		old, hit := was[p]
		return !hit || p.playing() && p.Match.Setup().Seed == old.seed && p.Match.Epoch > old.epoch
	}))
	l.t.Logf("%s: play resumed after %.1f s", fault, time.Since(began).Seconds())
	l.playsOn("after " + fault)
}

func (l *league) setEnding(ending bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.ending = ending
}

func (l *league) endMatches() {
	l.t.Helper()
	l.setEnding(true)
	l.until("the matches to end", l.all(func(p *rival) bool {
		return p.Status == online.Connected && !p.Room.Playing && (p.Match == nil || p.Match.Finished())
	}))
}

func (l *league) nextMatches() {
	l.t.Helper()
	l.endMatches()
	l.setEnding(false)
	l.playsOn("in new matches")
}
