package socket

import (
	"crypto/tls"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gobwas/ws"
)

// dribbler cuts what it writes into pieces, so that records arrive in parts.
type dribbler struct {
	net.Conn
	garbles bool
}

func (d *dribbler) Write(data []byte) (int, error) {
	if d.garbles {
		data = append(slices.Clone(data[:len(data)-1]), data[len(data)-1]+1)
	}
	for at := 0; at < len(data); at += 1 + len(data)/3 {
		if _, err := d.Conn.Write(data[at:min(at+1+len(data)/3, len(data))]); err != nil {
			return at, err
		}
		time.Sleep(2 * testLimits.ReadDelay)
	}
	return len(data), nil
}

func connectSecurely(t *testing.T) (peer, *dribbler) {
	t.Helper()
	authority := httptest.NewTLSServer(nil)
	authority.Close()
	s := startEchoOn(t, func(tcp net.Listener) net.Listener { return ListenTLS(tcp, authority.TLS) })
	under := new(dribbler)
	conn, _, _, err := ws.Dialer{TLSClient: func(tcp net.Conn, host string) net.Conn {
		config := authority.Client().Transport.(*http.Transport).TLSClientConfig.Clone()
		config.ServerName, under.Conn = host, tcp
		return tls.Client(under, config)
	}}.Dial(t.Context(), strings.Replace(s.url, "ws:", "wss:", 1))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(patience))
	return peer{conn, t, <-s.accepted}, under
}

func TestFramesCrossTLSInRecordsThatArriveInParts(t *testing.T) {
	p, _ := connectSecurely(t)
	long := strings.Repeat("0123456789", 5000)
	p.send(masked(ws.OpBinary, true, "one"), masked(ws.OpBinary, true, long), masked(ws.OpBinary, true, "three"))
	for _, want := range []string{"one", long, "three"} {
		p.expect(ws.OpBinary, want)
	}
	p.echo.conn.Close()
	p.expectEnd()
}

func TestADamagedRecordEndsTheConnection(t *testing.T) {
	p, under := connectSecurely(t)
	p.expectEcho()
	under.garbles = true
	p.send(masked(ws.OpBinary, true, "garbled"))
	p.expectEnd()
}

func TestAClientThatClosesItsTLSIsForgotten(t *testing.T) {
	p, _ := connectSecurely(t)
	if err := p.Conn.(*tls.Conn).CloseWrite(); err != nil {
		t.Fatal(err)
	}
	p.expectEnd()
}
