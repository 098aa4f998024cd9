package front

import (
	"bufio"
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"gamebox/internal/server/daemontest"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var echo = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
	_, _ = io.Copy(io.Discard, r.Body)
	_, _ = io.WriteString(w, r.URL.Path)
})

func start(t *testing.T, config Config, site Site) *Front {
	t.Helper()
	f := new(Front)
	site.Log = cmp.Or(site.Log, slog.New(slog.NewTextHandler(t.Output(), nil)))
	t.Cleanup(f.Close)
	check(t, f.Open(t.Context(), "127.0.0.1:0", config, site))
	f.Serve(t.Context(), echo)
	return f
}

// get is the body, or where it redirects to, or else the error.
func get(address string, config *tls.Config) string {
	request, _ := http.NewRequest(http.MethodGet, address, nil)
	response, err := (&http.Transport{TLSClientConfig: config, DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		return err.Error()
	}
	defer func() { _ = response.Body.Close() }()
	body, _ := io.ReadAll(response.Body)
	return cmp.Or(response.Header.Get("Location"), string(body))
}

var named = proxies{netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("::1/128")}

func TestOnlyANamedProxysWordIsTaken(t *testing.T) {
	f := &Front{config: Config{Proxies: named}}
	for _, c := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:5", "198.51.100.7", "192.0.2.1:5"},
		{"10.0.0.1:5", "", "10.0.0.1:5 site"},
		{"10.0.0.1:5", "198.51.100.7", "198.51.100.7:0 site"},
		{"10.0.0.1:5", "203.0.113.9, 198.51.100.7", "198.51.100.7:0 site"},
		{"10.0.0.1:5", "203.0.113.9\n198.51.100.7:44,10.2.2.2", "198.51.100.7:0 site"},
		{"10.0.0.1:5", "203.0.113.9, unknown", "10.0.0.1:5 site"},
		{"[::1]:5", "[2001:db8::1]:80", "[2001:db8::1]:0 site"},
		{"[::ffff:10.0.0.1]:5", "::ffff:198.51.100.7", "198.51.100.7:0 site"},
	} {
		r := httptest.NewRequest(http.MethodGet, "/", nil)
		r.RemoteAddr, r.Header = c.peer, http.Header{forwardedFor: strings.Split(c.forwarded, "\n")}
		r.Header.Set("X-Forwarded-Host", "site")
		f.behindProxies(echo).ServeHTTP(httptest.NewRecorder(), r)
		if got := strings.TrimSpace(r.RemoteAddr + " " + r.Header.Get("X-Forwarded-Host")); got != c.want {
			t.Errorf("%+v gave %q", c, got)
		}
	}
}

func FuzzACallerCannotSpeakPastAProxy(f *testing.F) {
	f.Add("10.0.0.2, [::1]:4,")
	f.Fuzz(func(t *testing.T, claimed string) {
		_, _ = ParseProxy(claimed)
		if got := named.caller("10.0.0.1:5", []string{claimed + ", 192.0.2.1"}); got != "192.0.2.1:0" {
			t.Error(got)
		}
	})
}

func TestItAnswersWithOrWithoutThePublicPath(t *testing.T) {
	f := start(t, Config{}, Site{PublicURL: &url.URL{Scheme: "https", Host: "example.org", Path: "/box/"}})
	for path, want := range map[string]string{"/box/ws": "/ws", "/ws": "/ws", "/box": "/box/", "/boxes": "/boxes"} {
		if got := get("http://"+f.Address().String()+path, nil); got != want {
			t.Errorf("%s gave %q", path, got)
		}
	}
}

func TestARenewedCertificateIsPickedUpAndABrokenOneIsNot(t *testing.T) {
	t.Parallel()
	folder, complaints := t.TempDir(), make(lines, 10)
	cert, key, roots := daemontest.Certificate(t, folder)
	f := start(t, Config{Cert: cert, Key: key, Redirect: "127.0.0.1:0"},
		Site{Log: slog.New(slog.NewTextHandler(complaints, nil))})
	address := "https://" + f.Address().String() + "/a?b"
	trusted := func(roots *x509.CertPool) bool { return get(address, &tls.Config{RootCAs: roots}) == "/a" }
	if got := get("http://"+f.ports[0].Addr().String()+"/a?b", nil); got != address {
		t.Errorf("plain HTTP gave %q", got)
	}
	check(t, os.WriteFile(cert, []byte("half written"), 0o600))
	daemontest.Await(t, "a complaint", func() bool { return !trusted(roots) || len(complaints) > 0 })
	if !trusted(roots) || !strings.Contains(<-complaints, "are not a certificate") {
		t.Error("a broken file took the certificate's place")
	}
	_, _, roots = daemontest.Certificate(t, folder)
	daemontest.Await(t, "the new certificate", func() bool { return trusted(roots) })
	if said := <-complaints; !strings.Contains(said, "a new certificate") {
		t.Errorf("a refused handshake was logged: %s", said)
	}
}

type lines chan string

func (l lines) Write(line []byte) (int, error) {
	select {
	case l <- string(line):
	default:
	}
	return len(line), nil
}

// open connects from an address on loopback, says the start of a request, and waits until that is noticed.
func open(t *testing.T, f *Front, from byte, begun string) net.Conn {
	t.Helper()
	seen := func() int { open, shed := f.Connections(); return open + shed }
	before, dialer := seen(), net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IP{127, 0, 0, from}}}
	conn, err := dialer.Dial("tcp", f.Address().String())
	check(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	_, _ = io.WriteString(conn, begun)
	daemontest.Await(t, "a connection", func() bool { return seen() > before })
	return conn
}

// answered finishes a request.
func answered(conn net.Conn, rest string) bool {
	_, _ = io.WriteString(conn, rest)
	_ = conn.SetReadDeadline(time.Now().Add(time.Minute))
	status, _ := bufio.NewReader(conn).ReadString('\n')
	return strings.HasPrefix(status, "HTTP/1.1 200")
}

const slowHeader, itsEnd = "GET / HTTP/1.1\r\nHost: a", "\r\n\r\n"

func TestSlowConnectionsMakeWayAndBusyOnesDoNot(t *testing.T) {
	const upload = "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\n1"
	f := start(t, Config{Connections: 2}, Site{})
	busy := func() net.Conn {
		conn := open(t, f, 1, upload)
		daemontest.Await(t, "a request", func() bool {
			f.crowd.mu.Lock()
			defer f.crowd.mu.Unlock()
			return f.crowd.all.waiting.Len() == 0
		})
		return conn
	}
	first, slow := busy(), open(t, f, 1, slowHeader)
	second, refused := busy(), open(t, f, 1, slowHeader)
	if answered(slow, itsEnd) || answered(refused, itsEnd) || !answered(first, "2") || !answered(second, "2") {
		t.Error("the wrong connections were closed")
	}
}

func TestOneAddressCrowdsOutOnlyItselfUnlessItIsAProxy(t *testing.T) {
	f := start(t, Config{Proxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.3/32")}}, Site{Players: 1})
	other, first, proxied := open(t, f, 1, slowHeader), open(t, f, 2, slowHeader), open(t, f, 3, slowHeader)
	for range leastForAnAddress {
		open(t, f, 2, slowHeader)
		open(t, f, 3, slowHeader)
	}
	if answered(first, itsEnd) || !answered(other, itsEnd) || !answered(proxied, itsEnd) {
		t.Error("the wrong connections were closed")
	}
}
