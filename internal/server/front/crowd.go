package front

import (
	"cmp"
	"container/list"
	"crypto/tls"
	"net"
	"net/http"
	"sync"

	"gamebox/internal/server/socket"
)

const (
	defaultConnections = 2000

	// A browser opens up to six, but not for long.
	connectionsAPlayer, leastForAnAddress = 2, 32
)

// crowd caps HTTP connections. One too many takes the place of the one that has waited longest without
// making a request, so that neither idle nor slow ones keep players out. If all are busy, it is closed.
type crowd struct {
	most, mostForAnAddress int
	proxies                proxies

	mu        sync.Mutex
	conns     map[net.Conn]*visitor
	all       group
	addresses map[string]*group
	shed      int
}

type group struct {
	open    int
	waiting list.List // of net.Conn
}

type visitor struct {
	address string
	groups  [2]*group
	places  [2]*list.Element // among each group's waiting
}

func newCrowd(config Config, site Site) *crowd {
	return &crowd{
		most:             cmp.Or(config.Connections, defaultConnections),
		mostForAnAddress: max(site.Players*connectionsAPlayer, leastForAnAddress),
		proxies:          config.Proxies, conns: map[net.Conn]*visitor{}, addresses: map[string]*group{},
	}
}

func (c *crowd) count() (open, shed int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.all.open, c.shed
}

func (c *crowd) track(conn net.Conn, state http.ConnState) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch v := c.conns[conn]; {
	case state == http.StateNew:
		c.admit(conn)
	case v == nil:
	case state == http.StateActive:
		v.stopWaiting()
	case state == http.StateIdle:
		v.wait(conn)
	default:
		c.forget(conn)
	}
}

func (c *crowd) admit(conn net.Conn) {
	from := conn.RemoteAddr().String()
	v := &visitor{address: socket.AddressOf(&http.Request{RemoteAddr: from})}
	own := cmp.Or(c.addresses[v.address], new(group))
	c.conns[conn], c.addresses[v.address], v.groups = v, own, [...]*group{&c.all, own}
	c.all.open++
	own.open++
	switch v.wait(conn); {
	case own.open > c.mostForAnAddress && !c.proxies.include(from):
		c.shedFrom(own)
	case c.all.open > c.most:
		c.shedFrom(&c.all)
	}
}

func (c *crowd) shedFrom(g *group) {
	conn := g.waiting.Front().Value.(net.Conn)
	c.forget(conn)
	c.shed++
	if secure, is := conn.(*tls.Conn); is {
		conn = secure.NetConn() // or closing would wait to say goodbye
	}
	_ = conn.Close()
}

func (c *crowd) forget(conn net.Conn) {
	v := c.conns[conn]
	delete(c.conns, conn)
	v.stopWaiting()
	for _, g := range v.groups {
		g.open--
	}
	if c.addresses[v.address].open == 0 {
		delete(c.addresses, v.address)
	}
}

func (v *visitor) wait(conn net.Conn) {
	v.stopWaiting()
	for i, g := range v.groups {
		v.places[i] = g.waiting.PushBack(conn)
	}
}

func (v *visitor) stopWaiting() {
	for i, place := range v.places {
		if v.places[i] = nil; place != nil {
			v.groups[i].waiting.Remove(place)
		}
	}
}
