package socket

import (
	"bytes"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gobwas/ws"
	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// patience only ends a test that would hang.
const patience = 30 * time.Second

var testLimits = Limits{
	FrameBytes: 100_000, BytesPerSecond: 1, ByteBurst: 1 << 20, UnsentBytes: 1 << 20, ReadDelay: time.Millisecond,
}

// echo sends back what it gets.
type echo struct {
	conn   *Conn
	closed chan struct{}
}

func (e *echo) Receive(frame []byte, _ time.Time) { e.conn.Send(frame) }
func (e *echo) Close()                            { close(e.closed) }

type echoServer struct {
	*Server
	url      string
	stop     func()
	accepted chan *echo
}

func startEcho(t *testing.T) *echoServer {
	t.Helper()
	return startEchoOn(t, func(tcp net.Listener) net.Listener { return tcp })
}

func startEchoOn(t *testing.T, wrap func(net.Listener) net.Listener) *echoServer {
	t.Helper()
	sockets, err := Start(testLimits)
	if err != nil {
		t.Fatal(err)
	}
	s := &echoServer{Server: sockets, stop: sync.OnceFunc(sockets.Stop), accepted: make(chan *echo, 1)}
	web := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_ = sockets.Upgrade(w, r, func(conn *Conn) Handler {
			e := &echo{conn, make(chan struct{})}
			s.accepted <- e
			return e
		})
	}))
	web.Listener = wrap(web.Listener)
	web.Start()
	t.Cleanup(s.stop)
	t.Cleanup(web.Close)
	s.url = "ws" + strings.TrimPrefix(web.URL, "http")
	return s
}

// peer is a client that sends whatever bytes it is given.
type peer struct {
	net.Conn
	t    *testing.T
	echo *echo
}

func (s *echoServer) connect(t *testing.T) peer {
	t.Helper()
	conn, _, _, err := ws.Dial(t.Context(), s.url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(patience))
	return peer{conn, t, <-s.accepted}
}

func masked(op ws.OpCode, fin bool, payload string) []byte {
	return ws.MustCompileFrame(ws.MaskFrameWith(ws.NewFrame(op, fin, []byte(payload)), [4]byte{1, 2, 3, 4}))
}

func (p peer) send(parts ...[]byte) {
	p.t.Helper()
	if _, err := p.Write(bytes.Join(parts, nil)); err != nil {
		p.t.Fatal(err)
	}
}

func (p peer) read() (frame ws.Frame, err error) {
	if frame.Header, err = ws.ReadHeader(p); err == nil {
		frame.Payload, err = io.ReadAll(io.LimitReader(p, frame.Header.Length))
	}
	return frame, err
}

func (p peer) expect(op ws.OpCode, payload string) {
	p.t.Helper()
	frame, err := p.read()
	if err != nil || frame.Header.OpCode != op || frame.Header.Masked || string(frame.Payload) != payload {
		p.t.Fatalf("got %+v with %.40q (%v), want op %d with %.40q", frame.Header, frame.Payload, err, op, payload)
	}
}

func (p peer) expectEcho() {
	p.t.Helper()
	p.send(masked(ws.OpBinary, true, "still here"))
	p.expect(ws.OpBinary, "still here")
}

// expectEnd waits for both ends to learn that the connection is over.
func (p peer) expectEnd() {
	p.t.Helper()
	if _, err := io.Copy(io.Discard, p); os.IsTimeout(err) {
		p.t.Fatal("the connection is still open")
	}
	await(p.t, p.echo.closed)
}

func await[T any](t *testing.T, c <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-c:
	case <-time.After(patience):
		t.Fatal("it never happened")
	}
	return value
}
