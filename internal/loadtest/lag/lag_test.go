package lag

import (
	"bytes"
	"io"
	"net"
	"os"
	"testing"
	"time"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestItDelaysCarriesAndCuts(t *testing.T) {
	const delay = 20 * time.Millisecond
	server := must(net.Listen("tcp", "127.0.0.1:0"))
	defer func() { _ = server.Close() }()
	proxy := must(Start("127.0.0.1:0", server.Addr().String(), delay))
	defer proxy.Close()
	connect := func() (near, far net.Conn) {
		near = must(net.Dial("tcp", proxy.Address()))
		far = must(server.Accept())
		_ = far.SetDeadline(time.Now().Add(time.Minute))
		t.Cleanup(func() { _, _ = near.Close(), far.Close() })
		return near, far
	}

	_, far := connect()
	proxy.Cut()
	if _, err := far.Read(make([]byte, 1)); err == nil || os.IsTimeout(err) {
		t.Errorf("after the cut, a read gives %v", err)
	}

	near, far := connect()
	data, start := bytes.Repeat([]byte("0123456789"), 5000), time.Now()
	must(near.Write(data))
	_ = near.Close()
	if got := must(io.ReadAll(far)); !bytes.Equal(got, data) || time.Since(start) < delay {
		t.Errorf("%d of %d bytes came, after %v", len(got), len(data), time.Since(start))
	}
}

func TestItTakesOnlyLoopbackAddresses(t *testing.T) {
	for _, target := range []string{"localhost:1", "192.0.2.1:1", "127.0.0.1"} {
		if proxy, err := Start("127.0.0.1:0", target, 0); err == nil {
			proxy.Close()
			t.Errorf("it took %s", target)
		}
	}
}
