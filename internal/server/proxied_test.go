package server_test

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"io"
	"net"
	"net/http"
	"net/netip"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/protocol"
	"gamebox/internal/server"
	"gamebox/internal/server/daemontest"
	"gamebox/internal/server/front"
	"gamebox/internal/server/ranking/rankingtest"
	"gamebox/internal/server/room"
	"gamebox/internal/server/servertest"
)

// browser visits a site from an address of its own on loopback, and each time claims to be somewhere new.
type browser struct {
	t         *testing.T
	site      string
	transport *http.Transport
	visits    byte
}

func browse(t *testing.T, site string, roots *x509.CertPool, from byte) *browser {
	dialer := &net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IP{127, 0, 0, from}}}
	transport := &http.Transport{DialContext: dialer.DialContext, TLSClientConfig: &tls.Config{RootCAs: roots}}
	t.Cleanup(transport.CloseIdleConnections)
	return &browser{t: t, site: site, transport: transport}
}

func (b *browser) RoundTrip(r *http.Request) (*http.Response, error) {
	b.visits++
	r.Header.Set("Origin", strings.Replace(r.URL.Scheme, "ws", "http", 1)+"://"+r.URL.Host)
	r.Header.Set("X-Forwarded-For", net.IP{192, 0, 2, b.visits}.String())
	return b.transport.RoundTrip(r)
}

// fetch posts a body if it has one.
func (b *browser) fetch(url, body string) (status int, answer string) {
	b.t.Helper()
	method := map[bool]string{true: api.Get, false: api.Post}[body == ""]
	request, _ := http.NewRequest(method, url, strings.NewReader(body))
	response, err := b.RoundTrip(request)
	if err != nil {
		b.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	data, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(data)
}

// greet opens a WebSocket, which stays open, and returns the answer to a frame.
func (b *browser) greet(path string, hello []byte) []byte {
	b.t.Helper()
	options := &websocket.DialOptions{HTTPClient: &http.Client{Transport: b}}
	conn, _, err := websocket.Dial(b.t.Context(), b.site+path, options) //nolint:bodyclose // The library does.
	if err != nil {
		b.t.Fatal(err)
	}
	b.t.Cleanup(func() { _ = conn.CloseNow() })
	_ = conn.Write(b.t.Context(), websocket.MessageBinary, hello)
	_, frame, _ := conn.Read(b.t.Context())
	return frame
}

// admitted tries all that is limited by address: registering, the rooms and the live socket.
func (b *browser) admitted(name string) (to [3]bool) {
	b.t.Helper()
	status, _ := b.fetch(b.site+"api/register", `{"name":"`+name+`","password":"`+servertest.Password+`"}`)
	hello := protocol.Append(nil, &protocol.Hello{Version: protocol.Version, Rules: protocol.RulesOf(games.All)})
	_ = protocol.ReadFromServer(b.greet(protocol.Path, hello), func(m protocol.Message) error {
		_, welcome := m.(*protocol.Welcome)
		to[1] = to[1] || welcome
		return nil
	})
	to[0] = status == http.StatusOK
	to[2] = string(b.greet(api.LivePath, []byte("{}"))) == string(api.Welcome.Of(api.None{}))
	return to
}

var links = regexp.MustCompile(`(?:href|src)="([^"]+)"|"replay":"([^"]+)"`)

// followLinks wants every link of a page to lead to something on the site.
func (b *browser) followLinks(path string) {
	b.t.Helper()
	page, _ := http.NewRequest(api.Get, b.site+path, nil)
	_, text := b.fetch(b.site+path, "")
	found := links.FindAllStringSubmatch(text, -1)
	for _, link := range found {
		to, _ := page.URL.Parse(strings.ReplaceAll(cmp.Or(link[1], link[2]), "&amp;", "&"))
		if !strings.HasPrefix(to.String(), b.site) {
			b.t.Errorf("%s leads off the site, to %s", path, to)
		} else if strings.Contains(to.Path, "/art/") {
			continue // a test's server has none
		} else if status, _ := b.fetch(to.String(), ""); status != http.StatusOK {
			b.t.Errorf("%s leads to %s: %d", path, to, status)
		}
	}
	if len(found) == 0 {
		b.t.Errorf("%s has no link: %s", path, text)
	}
}

var everywhere = [3]bool{true, true, true}

func TestBehindNginxUnderASubPathEachPlayerHasTheirOwnAddress(t *testing.T) {
	s := servertest.Start(t, server.Config{
		Games: games.All, Limits: room.Limits{ConnectionsPerAddress: 1},
		Front: front.Config{Proxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}},
	})
	cert, key, roots := daemontest.Certificate(t, t.TempDir())
	node := strings.Trim(strings.TrimPrefix(s.URL, "http:"), "/")
	site := daemontest.StartNginx(t, daemontest.Site{Nodes: []string{node}, Path: "/games/", Cert: cert, Key: key}).URL
	for i, url := range []string{site, site, s.URL} {
		b, name := browse(t, url, roots, byte(2+i)), "Player "+string(rune('A'+i))
		if first, again := b.admitted(name), b.admitted(name+"2"); first != everywhere || again != [3]bool{} {
			t.Errorf("visitor %d, at %s, was admitted to %v, and then to %v", i, url, first, again)
		}
	}
	rankingtest.Send(t, s.Register("Ada Love"), games.Dodge, rankingtest.Idle)
	for _, path := range []string{"", "leaderboards/dodge", "players/Ada%20Love", "api/leaderboards/dodge"} {
		browse(t, site, roots, 2).followLinks(path)
	}
}

func TestCallsAndBothSocketsWorkOverItsOwnHTTPS(t *testing.T) {
	cert, key, roots := daemontest.Certificate(t, t.TempDir())
	s := servertest.Start(t, server.Config{Games: games.All, Front: front.Config{Cert: cert, Key: key}})
	if to := browse(t, s.URL, roots, 1).admitted("Ada"); to != everywhere || !strings.HasPrefix(s.URL, "https:") {
		t.Error(s.URL, to)
	}
}
