package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"gamebox/internal/client/online"
	"gamebox/internal/netcode"
	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

const (
	partyTurn                    = 50 * time.Millisecond
	shortestMatch, matchVariance = 5 * time.Second, 15 * time.Second
	partyWorkTicks               = 600
)

var presses = []sim.Buttons{0, sim.Up, sim.Right, sim.Down, sim.Left}

// party is those in one room, its host first.
type party struct {
	sessions []*online.Session
	events   sim.Events
}

// until plays on, with aimless inputs, until something is so.
func (p *party) until(what string, so func() bool) error {
	for deadline := time.Now().Add(patience); !so(); time.Sleep(partyTurn) {
		if time.Now().After(deadline) {
			return fmt.Errorf("waited in vain for %s, in %+v", what, p.sessions[0].Room)
		}
		for _, s := range p.sessions {
			if s.Update(); s.Room.Playing && s.Match != nil {
				var own []netcode.OwnInput
				for _, seat := range s.AppendOwnSeats(nil) {
					held := sim.Held{Buttons: presses[rand.N(len(presses))]}
					own = append(own, netcode.OwnInput{Seat: seat, Input: sim.Input{Held: held}})
				}
				p.events = p.events[:0]
				if s.Advance(own, partyWorkTicks, &p.events); s.Match.Desyncs > 0 {
					return errors.New("a desync in " + s.Room.Game)
				}
			}
			s.Flush()
		}
	}
	return nil
}

func (p *party) playFor(d time.Duration) error {
	end := time.Now().Add(d)
	return p.until("time to pass", func() bool { return time.Now().After(end) })
}

func (p *party) enter(v *visitor, request protocol.Enter) error {
	s := v.connect()
	if request.Nick = "Soak"; len(p.sessions) > 0 {
		request.Code = p.sessions[0].Room.Code
	}
	p.sessions = append(p.sessions, s)
	s.Enter(request)
	return p.until("a place in the room", s.InRoom)
}

func (p *party) start(game *sim.Game) error {
	host := p.sessions[0]
	settings := host.Room.Settings
	notForTwo := func(m sim.Mode) bool { return m.MinSeats > 2 || m.MaxSeats < 2 }
	modes := slices.DeleteFunc(slices.Clone(game.Modes), notForTwo)
	settings.Mode, settings.Public = modes[rand.N(len(modes))].ID, rand.N(2) == 0
	host.Send(&protocol.Configure{Settings: settings}, &protocol.Say{Text: "Good luck"})
	var asked time.Time
	return p.until("a match", func() bool {
		if host.Room.Mode == settings.Mode && time.Since(asked) > time.Second {
			asked = time.Now()
			for _, s := range p.sessions {
				s.Send(&protocol.Ready{Ready: true, Rated: s.Room.Rated})
			}
		}
		return host.Match != nil
	})
}

// holdParty has two play a match, while one of them loses their link and a third comes to watch.
// Then they leave, or else all vanish.
func holdParty(game *sim.Game, host, guest, watcher *visitor, vanish bool) error {
	var p party
	defer func() {
		for _, s := range p.sessions {
			s.Close()
		}
	}()
	half := (shortestMatch + rand.N(matchVariance)) / 2
	err := inOrder(
		func() error { return p.enter(host, protocol.Enter{Game: game.ID}) },
		func() error { return p.enter(guest, protocol.Enter{}) },
		func() error { return p.start(game) },
		func() error { return p.playFor(half) },
		func() error { guest.drop(); return p.enter(watcher, protocol.Enter{Watch: true}) },
		func() error { return p.playFor(half) },
	)
	if err != nil || vanish {
		return err
	}
	p.sessions[0].Send(&protocol.Stop{})
	return p.until("all to leave", func() bool {
		// The list shows that the server has read the farewell.
		for _, s := range p.sessions {
			if s.Status == online.Connected && s.InRoom() {
				s.Leave()
				s.Send(&protocol.ListRooms{})
			}
		}
		return !slices.ContainsFunc(p.sessions, func(s *online.Session) bool { return !s.Listed })
	})
}

// inOrder stops at the first step that fails.
func inOrder(steps ...func() error) error {
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}
