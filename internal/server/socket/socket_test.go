package socket

import (
	"bytes"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gobwas/ws"
)

func TestMessagesOfEveryLengthArriveWhole(t *testing.T) {
	p := startEcho(t).connect(t)
	for _, length := range []int{0, 1, 125, 126, 65535, 65536, testLimits.FrameBytes} {
		message := strings.Repeat("abcdefg", length)[:length]
		p.send(masked(ws.OpBinary, true, message), masked(ws.OpBinary, true, "next"))
		p.expect(ws.OpBinary, message)
		p.expect(ws.OpBinary, "next")
	}
}

func TestFragmentsAreJoinedEvenAByteAtATime(t *testing.T) {
	p := startEcho(t).connect(t)
	for _, b := range bytes.Join([][]byte{
		masked(ws.OpBinary, false, "one "), masked(ws.OpPing, true, "?"),
		masked(ws.OpContinuation, false, ""), masked(ws.OpContinuation, true, "two"),
	}, nil) {
		p.send([]byte{b})
		time.Sleep(2 * testLimits.ReadDelay)
	}
	p.expect(ws.OpPong, "?")
	p.expect(ws.OpBinary, "one two")
	p.expectEcho()
}

func TestABadFrameEndsItsConnectionAlone(t *testing.T) {
	s := startEcho(t)
	bystander := s.connect(t)
	headerOf := func(op ws.OpCode, length int64) []byte {
		var out bytes.Buffer
		_ = ws.WriteHeader(&out, ws.Header{Fin: true, OpCode: op, Masked: true, Length: length})
		return out.Bytes()
	}
	begun := masked(ws.OpBinary, false, "ab")
	for name, bad := range map[string]struct {
		frames [][]byte
		status ws.StatusCode
	}{
		"too large":          {[][]byte{headerOf(ws.OpBinary, 1<<62)}, ws.StatusMessageTooBig},
		"too large in parts": {[][]byte{begun, headerOf(ws.OpContinuation, 99_999)}, ws.StatusMessageTooBig},
		"text":               {[][]byte{masked(ws.OpText, true, "hi")}, ws.StatusUnsupportedData},
		"unmasked":           {[][]byte{ws.MustCompileFrame(ws.NewBinaryFrame([]byte{1}))}, ws.StatusProtocolError},
		"long ping":          {[][]byte{headerOf(ws.OpPing, 1<<40)}, ws.StatusProtocolError},
		"unknown kind":       {[][]byte{masked(3, true, "")}, ws.StatusProtocolError},
		"end with no start":  {[][]byte{masked(ws.OpContinuation, true, "")}, ws.StatusProtocolError},
		"two starts":         {[][]byte{begun, begun}, ws.StatusProtocolError},
		"farewell":           {[][]byte{masked(ws.OpClose, true, "")}, ws.StatusNormalClosure},
	} {
		t.Run(name, func(t *testing.T) {
			p := s.connect(t)
			p.send(bad.frames...)
			frame, err := p.read()
			status, _ := ws.ParseCloseFrameData(frame.Payload)
			if frame.Header.OpCode != ws.OpClose || status != bad.status {
				t.Errorf("got %+v with status %d (%v), want a close with %d", frame.Header, status, err, bad.status)
			}
			p.expectEnd()
		})
		bystander.expectEcho()
	}
}

func TestAFloodOfPingsIsCutOff(t *testing.T) {
	s := startEcho(t)
	p, bystander := s.connect(t), s.connect(t)
	_, _ = p.Write(bytes.Repeat(masked(ws.OpPing, true, ""), 2*testLimits.ByteBurst/frameCost))
	p.expectEnd()
	bystander.expectEcho()
}

func TestAClientThatStopsReadingIsDroppedAndHoldsUpNobody(t *testing.T) {
	s := startEcho(t)
	deaf, bystander := s.connect(t), s.connect(t)
	for frame, sent := make([]byte, 1<<18), 0; sent < 64<<20; sent += len(frame) {
		deaf.echo.conn.Send(frame)
		bystander.expectEcho()
	}
	await(t, deaf.echo.closed)
}

func TestStopClosesEveryConnection(t *testing.T) {
	s := startEcho(t)
	var peers []peer
	for range 20 {
		peers = append(peers, s.connect(t))
	}
	peers[0].expectEcho()
	s.stop()
	for _, p := range peers {
		p.expectEnd()
	}
	late, _, _, err := ws.Dial(t.Context(), s.url)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = late.Close() }()
	if _, err := late.Read(make([]byte, 1)); err == nil || len(s.accepted) > 0 {
		t.Error("a connection was taken after the stop")
	}
}

func TestStoppingAtOnceEnds(t *testing.T) {
	stopped := make(chan error)
	for range 50 {
		go func() {
			s, err := Start(testLimits)
			if err == nil {
				s.Stop()
			}
			stopped <- err
		}()
		if err := await(t, stopped); err != nil {
			t.Fatal(err)
		}
	}
}

type collector chan string

func (c collector) Receive(frame []byte, _ time.Time) { c <- string(frame) }
func (c collector) Close()                            { close(c) }

func TestTheLoopsCanBeAClientToo(t *testing.T) {
	s, got := startEcho(t), make(collector, 1)
	err := s.Dial(t.Context(), s.url, func(conn *Conn) Handler {
		conn.Send([]byte("hello"))
		return got
	})
	if err != nil {
		t.Fatal(err)
	}
	if reply := await(t, got); reply != "hello" {
		t.Errorf("the reply is %q", reply)
	}
	await(t, s.accepted).conn.Close()
	if more := await(t, got); more != "" {
		t.Errorf("%q came after the close", more)
	}
}

func TestQueuedWritesNeverWait(t *testing.T) {
	near, far := net.Pipe()
	q := newQueued(near, 10)
	for _, part := range []string{"abc", "def"} {
		if _, err := io.WriteString(q, part); err != nil {
			t.Fatal(err)
		}
	}
	got := make([]byte, 6)
	if _, err := io.ReadFull(far, got); string(got) != "abcdef" {
		t.Fatalf("got %q, %v", got, err)
	}
	if _, err := q.Write(make([]byte, 11)); err == nil {
		t.Error("it holds more than its limit")
	}
	if rest, err := io.ReadAll(far); len(rest) > 0 || err != nil {
		t.Errorf("then came %q, %v", rest, err)
	}
}

func TestAnIPv6NetworkIsOneAddress(t *testing.T) {
	for remote, want := range map[string]string{
		"192.0.2.7:5000":           "192.0.2.7",
		"[::ffff:192.0.2.7]:1":     "192.0.2.7",
		"[2001:db8:0:1:aa::9]:443": "2001:db8:0:1::/64",
		"[fe80::1%eth0]:443":       "fe80::/64",
	} {
		if got := AddressOf(&http.Request{RemoteAddr: remote}); got != want {
			t.Errorf("%s gives %s, want %s", remote, got, want)
		}
	}
}
