package social

import (
	"context"
	"maps"
	"slices"
	"time"

	"gamebox/internal/server/bus"
	"gamebox/internal/server/store"
)

const (
	newsTopic bus.Topic[news] = "social.news"

	// wanted names a node that should tell all its sightings.
	wanted bus.Topic[string] = "social.wanted"

	pulseInterval   = time.Second
	outboxLength    = 4096
	sightingsAtOnce = 1000 // well within a NATS message
)

// news is what a node tells the others. NATS may lose it, so it is numbered: see docs/cluster.md.
type news struct {
	Node   string
	Number int64
	Pulse  bool `json:",omitempty"` // it only repeats the last number, to show a loss at the end

	Push      *push      `json:",omitempty"`
	Line      *lobbyLine `json:",omitempty"`
	Sightings []sighting `json:",omitempty"`

	// From a First to a Last, the sightings are all that the node has.
	First bool `json:",omitempty"`
	Last  bool `json:",omitempty"`
}

// outbox is this node's news. It is under the service's lock.
type outbox struct {
	waiting chan news // nil where there can be no other node
	number  int64
	toldAll time.Time
}

// post never waits: what does not fit is lost like any other news. The lock is held.
func (s *Service) post(n news) {
	if !n.Pulse {
		s.outbox.number++
	}
	n.Node, n.Number = s.Bus.Node(), s.outbox.number
	select {
	case s.outbox.waiting <- n:
	default:
	}
}

// postAll answers any number of nodes at once. One that it passes by asks again at the next pulse.
func (s *Service) postAll(node string) {
	if node != s.Bus.Node() {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if time.Since(s.outbox.toldAll) < pulseInterval/2 {
		return
	}
	s.outbox.toldAll = time.Now()
	var all []sighting
	for _, id := range slices.AppendSeq(slices.Collect(maps.Keys(s.online)), maps.Keys(s.lobby.guests)) {
		all = append(all, s.sight(id))
	}
	s.post(news{First: true})
	for part := range slices.Chunk(all, sightingsAtOnce) {
		s.post(news{Sightings: part})
	}
	s.post(news{Last: true})
}

func (s *Service) publish(ctx context.Context) {
	for {
		select {
		case n := <-s.outbox.waiting:
			newsTopic.Publish(s.Bus, n)
		case <-ctx.Done():
			return
		}
	}
}

// peer is another node, as far as its news has told. It is under the service's lock.
type peer struct {
	number    int64
	complete  bool // nothing has been lost since it started, or since its last First
	sightings map[store.PlayerID]sighting
	inLobby   map[store.PlayerID]bool
	doubted   map[store.PlayerID]sighting // not seen since a First
}

func (s *Service) hear(n news) {
	if n.Node == s.Bus.Node() {
		return
	}
	s.mu.Lock()
	p := s.peers[n.Node]
	if p == nil {
		p = &peer{complete: true, sightings: map[store.PlayerID]sighting{}, inLobby: map[store.PlayerID]bool{}}
		s.peers[n.Node] = p
	}
	if !n.Pulse {
		p.number++
	}
	lost := n.Number != p.number
	if p.number = n.Number; lost {
		p.complete, p.doubted = false, nil
		s.fallBehind()
	}
	if n.First {
		p.complete, p.doubted = true, maps.Clone(p.sightings)
	}
	if n.Last {
		n.Sightings, p.doubted = absences(p.doubted), nil
	}
	s.learn(p, n.Sightings)
	if n.Push != nil {
		s.send(n.Push.Frame, n.Push.To...)
	}
	ask := !p.complete && (lost || n.Pulse)
	s.mu.Unlock()
	if s.tellFriendsOf(n.Sightings); n.Line != nil {
		s.deliverToLobby(*n.Line)
	}
	if ask {
		wanted.Publish(s.Bus, n.Node)
	}
}

func absences(of map[store.PlayerID]sighting) (gone []sighting) {
	for id := range of {
		gone = append(gone, sighting{ID: id})
	}
	return gone
}

func (s *Service) learn(p *peer, sightings []sighting) {
	for _, seen := range sightings {
		was := p.sightings[seen.ID]
		if was.InLobby != seen.InLobby || was.Name != seen.Name || was.Avatar != seen.Avatar {
			s.lobbyDue.ring()
		}
		delete(p.doubted, seen.ID)
		if p.sightings[seen.ID] = seen; seen.absent() {
			delete(p.sightings, seen.ID)
		}
		if delete(p.inLobby, seen.ID); seen.InLobby {
			p.inLobby[seen.ID] = true
		}
	}
}
