package server

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"

	"gamebox/internal/protocol"
	"gamebox/internal/server/call"
	"gamebox/internal/server/room"
	"gamebox/internal/server/socket"
)

var socketLimits = socket.Limits{
	FrameBytes:     protocol.MaxClientFrame,
	BytesPerSecond: 64 << 10,
	ByteBurst:      3 * protocol.MaxClientFrame,
	UnsentBytes:    protocol.MaxServerFrame,
	ReadDelay:      4 * time.Millisecond,
}

// doorway leads from HTTP to the rooms.
type doorway struct {
	hub       *room.Hub
	sockets   *socket.Server
	publicURL *url.URL // or nil
	listening netip.AddrPort
	secure    bool // it speaks HTTPS there
}

func (d *doorway) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !d.fromOurPage(r) {
		http.Error(w,
			"Pages of other sites may not connect. Behind a proxy, pass on the Host header or set --public-url.",
			http.StatusForbidden)
		return
	}
	// A failed handshake has been answered, and concerns nobody else.
	_ = d.sockets.Upgrade(w, r, func(conn *socket.Conn) socket.Handler {
		if client := d.hub.Connect(conn, socket.AddressOf(r), d.waysIn(r)); client != nil {
			return client
		}
		return nil
	})
}

// fromOurPage is true of the desktop program too, which names no origin. A page cannot
// set a socket's headers, so believing a proxy's X-Forwarded-Host gives other sites nothing.
func (d *doorway) fromOurPage(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	if origin == "" {
		return true
	}
	page, err := url.Parse(origin)
	if err != nil || page.Host == "" {
		return false
	}
	hosts := []string{r.Host, call.Forwarded(r, "X-Forwarded-Host")}
	if d.publicURL != nil {
		hosts = append(hosts, d.publicURL.Host)
	}
	return slices.ContainsFunc(hosts, func(host string) bool {
		return strings.EqualFold(strings.TrimSuffix(host, usualPorts[page.Scheme]), page.Host)
	})
}

// An origin leaves these out, and a proxy may not.
var usualPorts = map[string]string{"http": ":80", "https": ":443"}

// waysIn are the addresses to put in links, where the client's own would not do.
func (d *doorway) waysIn(r *http.Request) []protocol.Address {
	switch {
	case d.publicURL != nil:
		return []protocol.Address{{URL: d.publicURL.String()}}
	case protocol.IsLocal((&url.URL{Host: r.Host}).Hostname()) && d.listening.Addr().IsUnspecified():
		return d.lanAddresses()
	}
	return nil
}

func (d *doorway) lanAddresses() []protocol.Address {
	addresses := lanAddresses(d.listening.Port())
	for i := 0; d.secure && i < len(addresses); i++ {
		addresses[i].URL = strings.Replace(addresses[i].URL, "http:", "https:", 1)
	}
	return addresses
}

// Adapters with these in their names lead to containers or virtual machines, not to guests.
var virtualAdapters = []string{
	"docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtualbox", "vmware", "wsl", "bridge",
}

// lanAddresses lists this machine's IPv4 addresses, the likeliest to be the home network first.
func lanAddresses(port uint16) []protocol.Address {
	var ranked [3][]protocol.Address
	// An adapter that cannot be read offers no address.
	adapters, _ := net.Interfaces()
	for _, adapter := range adapters {
		addresses, _ := adapter.Addrs()
		for _, address := range addresses {
			prefix, err := netip.ParsePrefix(address.String())
			ip := prefix.Addr()
			if err != nil || !ip.Is4() || !ip.IsGlobalUnicast() || adapter.Flags&net.FlagRunning == 0 {
				continue
			}
			rank := adapterRank(adapter, ip)
			ranked[rank] = append(ranked[rank], protocol.Address{
				URL: "http://" + netip.AddrPortFrom(ip, port).String() + "/", Adapter: protocol.Clean(adapter.Name, 40),
			})
		}
	}
	all := slices.Concat(ranked[:]...)
	return all[:min(len(all), protocol.MaxAddresses)]
}

func adapterRank(adapter net.Interface, ip netip.Addr) int {
	name := strings.ToLower(adapter.Name)
	switch {
	case slices.ContainsFunc(virtualAdapters, func(part string) bool { return strings.Contains(name, part) }):
		return 2
	case !ip.IsPrivate() || adapter.Flags&net.FlagPointToPoint != 0:
		return 1
	}
	return 0
}
