package bus

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"time"
)

// A lease is renewed by a beat, which is plain NATS so that a full disk cannot end it. Each node judges the others'
// leases by its own clock, and only on hearing its own beat: one that is frozen or cut off finds nobody gone.
// A lease only says when to take over. What makes that safe is the journal's fence.
const (
	beats Topic[beat] = "nodes.beat"

	beatsPerLease = 6

	// When the bus returns, the others have this many leases to find it again.
	graceLeases = 2
)

type beat struct {
	Node    string
	Leaving bool `json:",omitempty"`
}

// Event is a change in who can be reached.
type Event struct {
	Kind EventKind
	Node string // that came or went
}

// EventKind is what happened.
type EventKind uint8

// The events.
const (
	Came     EventKind = iota // another node is new, or back: it knows nothing of this one
	Went                      // another node stopped, or its lease ran out
	Down                      // the bus is away, or this node was frozen
	Returned                  // news was missed, and the others may have thought this node gone
)

type nodes struct {
	self   string
	lease  time.Duration
	heard  chan beat
	lost   chan struct{}
	joined chan struct{} // closed once the bus has been up

	mu       sync.Mutex
	up       bool
	echoed   time.Time            // when this node last heard itself
	settles  time.Time            // no lease runs out before then
	expires  map[string]time.Time // of the others
	watchers []func(Event)
}

func (n *nodes) init(self string, lease time.Duration) {
	n.self, n.lease, n.expires = self, lease, map[string]time.Time{}
	n.heard, n.lost, n.joined = make(chan beat), make(chan struct{}, 1), make(chan struct{})
}

func (n *nodes) disconnected() {
	select {
	case n.lost <- struct{}{}:
	default:
	}
}

// Node names this node. A restarted one has a new name.
func (b *Bus) Node() string { return b.nodes.self }

// Up reports whether messages get through just now.
func (b *Bus) Up() bool {
	b.nodes.mu.Lock()
	defer b.nodes.mu.Unlock()
	return b.nodes.up
}

// Others lists the other nodes that are alive. While the bus is down they all stay so.
func (b *Bus) Others() []string {
	b.nodes.mu.Lock()
	defer b.nodes.mu.Unlock()
	return slices.Sorted(maps.Keys(b.nodes.expires))
}

// Gone reports whether a node's lease has run out. One that was never heard has a lease from when this node joined.
func (b *Bus) Gone(node string) bool {
	n := &b.nodes
	n.mu.Lock()
	defer n.mu.Unlock()
	_, alive := n.expires[node]
	return node != n.self && !alive && (b.Embedded() || n.up && n.echoed.After(n.settles))
}

// Watch calls hear with each later event, in order. It must not block. For the nodes that came earlier, see Others.
func (b *Bus) Watch(hear func(Event)) {
	b.nodes.mu.Lock()
	defer b.nodes.mu.Unlock()
	b.nodes.watchers = append(b.nodes.watchers, hear)
}

func (b *Bus) join() error {
	err := beats.Subscribe(b, func(heard beat) {
		select {
		case b.nodes.heard <- heard:
		case <-b.stopped:
		}
	})
	if err != nil {
		return err
	}
	greet := make(chan struct{}, 1)
	b.workers.Go(func() { b.renew(greet) })
	b.workers.Go(func() { b.judge(greet) })
	return nil
}

// renew beats on time, and at once to greet a newcomer.
func (b *Bus) renew(greet <-chan struct{}) {
	for ticks := time.Tick(b.nodes.lease / beatsPerLease); ; {
		beats.Publish(b, beat{Node: b.Node()})
		select {
		case <-ticks:
		case <-greet:
		case <-b.stopped:
			return
		}
	}
}

var eventLines = [...]string{
	Came: "a node has come", Went: "a node has gone", Down: "the bus is down", Returned: "the bus is up",
}

func (b *Bus) judge(greet chan<- struct{}) {
	n := &b.nodes
	for ticks := time.Tick(n.lease / beatsPerLease); ; {
		var heard beat
		lost := false
		select {
		case heard = <-n.heard:
		case <-n.lost:
			lost = true
		case <-ticks:
		case <-b.stopped:
			return
		}
		n.mu.Lock()
		now := time.Now()
		var events []Event
		if n.up && (lost || !b.Embedded() && now.Sub(n.echoed) > n.lease/2) {
			n.up, events = false, append(events, Event{Kind: Down})
		}
		events = append(events, n.hear(heard, now)...)
		watchers := n.watchers
		n.mu.Unlock()
		for _, event := range events {
			if !b.Embedded() {
				b.log.Info(eventLines[event.Kind], "node", n.self, "about", cmp.Or(event.Node, n.self))
			}
			if event.Kind == Came && len(greet) == 0 {
				greet <- struct{}{}
			}
			for _, watcher := range watchers {
				watcher(event)
			}
		}
	}
}

func (n *nodes) hear(heard beat, now time.Time) (events []Event) {
	_, known := n.expires[heard.Node]
	switch {
	case heard.Node == n.self:
		return n.echo(now)
	case heard.Leaving && known:
		delete(n.expires, heard.Node)
		return []Event{{Went, heard.Node}}
	case heard.Leaving || heard.Node == "":
		return nil
	case !known:
		events = []Event{{Came, heard.Node}}
	}
	n.expires[heard.Node] = now.Add(n.lease)
	return events
}

func (n *nodes) echo(now time.Time) (events []Event) {
	if !n.up {
		n.up, n.settles, events = true, now.Add(graceLeases*n.lease), []Event{{Kind: Returned}}
	}
	if n.echoed.IsZero() {
		n.settles = now.Add(n.lease)
		close(n.joined)
	}
	n.echoed = now
	for node, expires := range n.expires {
		if now.After(expires) && now.After(n.settles) {
			delete(n.expires, node)
			events = append(events, Event{Went, node})
		}
	}
	return events
}
