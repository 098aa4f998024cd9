package server

import (
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/coder/websocket"

	"gamebox/internal/protocol"
)

var publicURL = &url.URL{Scheme: "https", Host: "play.example.org", Path: "/box/"}

// startRooms starts a server that has no browser version to build.
func startRooms(t *testing.T, public *url.URL) running {
	t.Helper()
	emptyCache(t)
	config := standIn("")
	config.Sources, config.PublicURL = fstest.MapFS{}, public
	return start(t, config)
}

// greet opens a socket on loopback, with the Host and headers that a proxy might pass on.
func (s running) greet(host string, header http.Header) (status int, ways []protocol.Address) {
	s.t.Helper()
	ctx, options := s.t.Context(), &websocket.DialOptions{Host: host, HTTPHeader: header}
	conn, response, err := websocket.Dial(ctx, s.url+protocol.Path, options) //nolint:bodyclose // The library does.
	if err != nil && response != nil {
		return response.StatusCode, nil
	}
	defer must(s.t, conn, err).CloseNow() //nolint:errcheck // The test is over.
	_ = conn.Write(ctx, websocket.MessageBinary, protocol.Append(nil, &protocol.Hello{Version: protocol.Version}))
	_, frame, err := conn.Read(ctx)
	err = protocol.ReadFromServer(must(s.t, frame, err), func(m protocol.Message) error {
		ways = m.(*protocol.Welcome).Addresses
		return nil
	})
	return response.StatusCode, must(s.t, ways, err)
}

func TestOnlyOurOwnPagesMayOpenASocket(t *testing.T) {
	plain, public := startRooms(t, nil), startRooms(t, publicURL)
	for _, c := range []struct {
		server                  running
		origin, host, forwarded string
		admitted                bool
	}{
		{plain, "", "", "", true},
		{plain, strings.TrimSuffix(plain.url, "/"), "", "", true},
		{plain, "http://party.test:8000", "Party.test:8000", "", true},
		{plain, "https://party.test", "", "party.test", true},
		{plain, "https://party.test", "party.test:443", "", true},
		{plain, "https://party.test", "", "party.test, inner.test", true},
		{public, "https://play.example.org", "", "", true},

		{plain, "https://play.example.org", "", "", false},
		{plain, "http://127.0.0.1:1", "", "", false},
		{plain, "http://party.test:8001", "party.test:8000", "", false},
		{plain, "https://party.test.other.test", "party.test", "party.test", false},
		{plain, "null", "", "", false},
		{plain, "file://", "", "", false},
		{public, "https://other.test", "", "", false},
	} {
		header := http.Header{}
		for name, value := range map[string]string{"Origin": c.origin, "X-Forwarded-Host": c.forwarded} {
			if value != "" {
				header.Set(name, value)
			}
		}
		want := map[bool]int{true: http.StatusSwitchingProtocols, false: http.StatusForbidden}[c.admitted]
		if status, _ := c.server.greet(c.host, header); status != want {
			t.Errorf("origin %q, host %q, forwarded %q: %d, want %d", c.origin, c.host, c.forwarded, status, want)
		}
	}
}

func TestTheWelcomeNamesThePublicAddress(t *testing.T) {
	_, ways := startRooms(t, publicURL).greet("", nil)
	if want := []protocol.Address{{URL: "https://play.example.org/box/"}}; !slices.Equal(ways, want) {
		t.Errorf("got %v, want %v", ways, want)
	}
}

func TestAServerOnLoopbackOffersGuestsNoAddress(t *testing.T) {
	if _, ways := startRooms(t, nil).greet("", nil); len(ways) > 0 {
		t.Errorf("it offers %v", ways)
	}
}

func TestAServerOnEveryNetworkOffersItsOwnUserThoseAddresses(t *testing.T) {
	door := doorway{listening: netip.MustParseAddrPort("[::]:8080")}
	for host, want := range map[string][]protocol.Address{
		"localhost:8080": lanAddresses(8080), "[::1]:8080": lanAddresses(8080), "party.test": nil,
	} {
		ways := door.waysIn(httptest.NewRequest(http.MethodGet, "http://"+host+"/ws", nil))
		isLocal := func(way protocol.Address) bool { return protocol.Link{Server: way.URL}.IsLocal() }
		if !slices.Equal(ways, want) || slices.ContainsFunc(ways, isLocal) {
			t.Errorf("%s is offered %v", host, ways)
		}
	}
}

func TestTheHomeNetworkComesFirst(t *testing.T) {
	home := adapterRank(net.Interface{Name: "wlan0"}, netip.MustParseAddr("192.168.1.20"))
	tunnel := adapterRank(net.Interface{Name: "tun0", Flags: net.FlagPointToPoint}, netip.MustParseAddr("10.8.0.2"))
	virtual := adapterRank(net.Interface{Name: "vEthernet (WSL)"}, netip.MustParseAddr("172.17.0.1"))
	if home >= tunnel || tunnel >= virtual {
		t.Errorf("the ranks are %d, %d and %d", home, tunnel, virtual)
	}
}
