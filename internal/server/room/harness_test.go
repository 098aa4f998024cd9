package room

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"gamebox/internal/client/online"
	"gamebox/internal/netcode"
	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

// moment is long enough for any answer to arrive.
const moment = 200 * time.Millisecond

// scene is a hub and its players on a fake clock.
type scene struct {
	*testing.T
	hub     *Hub
	log     strings.Builder
	club    toyClub
	faults  int // that the test means to cause
	players []*player
	lines   []*line
}

type player struct {
	*online.Session
	scene           *scene
	address         string
	line            *line
	hidden, offline bool
	holds           [protocol.MaxOwnSeats]sim.Buttons
}

// play runs a test, and then checks that the hub forgets everything. The bubble fails on any goroutine left behind.
func play(t *testing.T, limits Limits, test func(*scene)) {
	synctest.Test(t, func(t *testing.T) {
		s := &scene{T: t}
		log := slog.New(slog.NewTextHandler(&s.log, nil))
		s.hub = NewHub(Config{Games: []*sim.Game{race, relay}, Limits: limits, Log: log, Club: &s.club})
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go s.hub.Run(ctx)
		test(s)
		for _, l := range s.lines {
			if l.client != nil {
				l.client.Close()
			}
		}
		time.Sleep(SeatKept + RoomKept + 2*time.Minute)
		stop()
		synctest.Wait()
		h := s.hub
		left := [...]int{
			len(h.byID), len(h.byCode), len(h.listed), len(h.addresses), h.clients, h.levelBytes,
			len(h.signedIn), len(h.seekers),
		}
		if left != [len(left)]int{} {
			t.Errorf("rooms, codes, listings, addresses, clients, level bytes, accounts and seekers left: %v", left)
		}
		if strings.Count(s.log.String(), "level=ERROR") != s.faults {
			t.Errorf("expected %d faults in the log:\n%s", s.faults, &s.log)
		}
	})
}

func (s *scene) expect(holds bool, format string, args ...any) {
	if !holds {
		s.Helper()
		s.Fatalf("expected "+format, args...)
	}
}

func (s *scene) run(span time.Duration) {
	for end := time.Now().Add(span); time.Now().Before(end); {
		s.turn()
		time.Sleep(time.Second / sim.TicksPerSecond)
		synctest.Wait()
	}
}

func (s *scene) turn() {
	for _, p := range s.players {
		if !p.hidden {
			p.frame()
		}
	}
	for _, l := range s.lines {
		l.pump()
	}
}

func (p *player) frame() {
	p.Update()
	var own []netcode.OwnInput
	for i, seat := range p.AppendOwnSeats(nil) {
		own = append(own, netcode.OwnInput{Seat: seat, Input: sim.Input{Held: sim.Held{Buttons: p.holds[i]}}})
	}
	p.Advance(own, 1000, nil)
	p.Flush()
}

func (p *player) dial(_ string, listener online.Listener) online.Socket {
	p.line = &line{listener: listener}
	if p.offline {
		p.line.Close()
	} else {
		p.line.client = p.scene.hub.Connect(serverEnd{p.line}, p.address, nil)
		p.scene.lines = append(p.scene.lines, p.line)
	}
	return playerEnd{p.line}
}

// connect opens a new tab, with a key unless that is empty.
func (s *scene) connect(address, key string) *player {
	return s.connectAs(address, online.Config{Games: s.hub.games, Key: key, Tab: rand.Text()})
}

func (s *scene) connectAs(address string, config online.Config) *player {
	p := &player{scene: s, address: address}
	config.Dial = p.dial
	p.Session = online.Connect(config)
	s.players = append(s.players, p)
	return p
}

func (p *player) enter(request protocol.Enter) *player {
	p.Enter(request)
	p.scene.run(moment)
	return p
}

func (p *player) do(messages ...protocol.Message) {
	p.Send(messages...)
	p.scene.run(moment)
}

// Unless a test says otherwise, a player's address is their nickname.
func (s *scene) open(nick string) *player {
	return s.connect(nick, "").enter(protocol.Enter{Game: race.ID, Nick: nick})
}

func (s *scene) join(nick string, host *player) *player {
	return s.connect(nick, "").enter(protocol.Enter{Code: host.Room.Code, Nick: nick})
}

func (s *scene) start(players ...*player) {
	s.Helper()
	for _, p := range players {
		p.do(&protocol.Ready{Ready: true, Rated: p.Room.Rated})
	}
	s.run(2 * time.Second)
	s.expect(players[0].Room.Playing && !players[0].Match.Ended(), "a match to begin")
}

// duel is two players, a little way into a match.
func (s *scene) duel() (ann, bob *player) {
	ann = s.open("ann")
	bob = s.join("bob", ann)
	s.start(ann, bob)
	return ann, bob
}

func (p *player) configure(change func(*protocol.Settings)) {
	settings := p.Room.Settings
	change(&settings)
	p.do(&protocol.Configure{Settings: settings})
}

func (p *player) tap(buttons sim.Buttons) {
	p.holds[0] = buttons
	p.scene.run(time.Millisecond)
	p.holds[0] = 0
	p.scene.run(time.Second)
}

func (p *player) dropOut() {
	p.offline = true
	p.line.Close()
}

func (p *player) score(seat int) int { return p.Match.Replay().Result[seat].Score }

func (p *player) told(news protocol.News, nick string) bool {
	return slices.ContainsFunc(p.Chat, func(c protocol.Chat) bool { return c.News == news && c.Nick == nick })
}

// refused checks the player's next refusal, and that the session has ended only if it should have.
func (p *player) refused(reason protocol.Reason) protocol.Refusal {
	p.scene.Helper()
	got, _ := p.TakeRefusal()
	if failure, ok := errors.AsType[*online.Refused](p.Failure); ok {
		got = failure.Refusal
	}
	p.scene.expect(got.Reason == reason && (p.Status == online.Ended) == reason.HangsUp(),
		"refusal %d, not %+v with status %d", reason, got, p.Status)
	return got
}

func (p *player) listings() []protocol.Listing {
	p.do(&protocol.ListRooms{})
	return p.Listings
}

func public(s *protocol.Settings) { s.Public = true }
