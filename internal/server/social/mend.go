package social

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server/bus"
)

const (
	// Windows that may have missed a notice fetch afresh at this pace, which the database can bear from every node.
	catchUpsAtOnce, catchUpRest = 40, 200 * time.Millisecond

	// Players are not told of a shorter absence of the bus.
	outagePatience = 2 * time.Second
)

// join has the service share its news, if there can be other nodes.
func (s *Service) join() error {
	if s.Bus.Embedded() {
		return nil
	}
	s.outbox.waiting = make(chan news, outboxLength)
	err := errors.Join(newsTopic.Subscribe(s.Bus, s.hear), wanted.Subscribe(s.Bus, s.postAll))
	s.Bus.Watch(func(bus.Event) { s.nodesDue.ring() })
	for _, node := range s.Bus.Others() {
		wanted.Publish(s.Bus, node)
	}
	return err
}

// watchNodes keeps up this node's pulse, forgets the nodes that have gone, and tells windows of an outage.
func (s *Service) watchNodes(ctx context.Context) {
	for ticks, lastUp := time.Tick(pulseInterval), time.Now(); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		case <-s.nodesDue:
		}
		if s.Bus.Up() {
			lastUp = time.Now()
		}
		s.mu.Lock()
		s.post(news{Pulse: true})
		s.noteOutage(time.Since(lastUp) > outagePatience)
		gone := s.forgetPeers()
		s.mu.Unlock()
		s.tellFriendsOf(gone)
	}
}

func (s *Service) forgetPeers() (gone []sighting) {
	alive := s.Bus.Others()
	for node, p := range s.peers {
		if !slices.Contains(alive, node) {
			gone = append(gone, absences(p.sightings)...)
			delete(s.peers, node)
			s.lobbyDue.ring()
			s.fallBehind() // it may have committed what it never told
		}
	}
	return gone
}

func (s *Service) noteOutage(outage bool) {
	if outage && !s.outage {
		frame := api.Outage.Of(*api.ErrNodesAway)
		for w := range s.welcomed {
			w.conn.Send(frame)
		}
	}
	s.outage = outage
}

// fallBehind notes that every window may have missed a notice. The lock is held.
func (s *Service) fallBehind() {
	maps.Copy(s.behind, s.welcomed)
	s.catchUpDue.ring()
}

// catchUp welcomes some windows again, upon which they fetch whatever they show.
func (s *Service) catchUp(ctx context.Context) time.Duration {
	err := s.recallSpeakers(ctx)
	s.report(ctx, "read the lobby", err)
	s.mu.Lock()
	defer s.mu.Unlock()
	told := 0
	for w := range s.behind {
		if told++; told > catchUpsAtOnce || err != nil { // without the database they could fetch nothing
			s.catchUpDue.ring()
			break
		}
		delete(s.behind, w)
		if w.conn.Send(api.Welcome.Of(api.None{})); w.attention.Lobby {
			w.conn.Send(api.LobbyChanged.Of(api.None{}))
		}
	}
	return catchUpRest
}
