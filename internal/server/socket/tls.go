package socket

import (
	"crypto/tls"
	"errors"
	"io"
	"net"
	"os"
	"sync"
	"time"
)

// ListenTLS is tls.NewListener for a server whose requests may be upgraded. Its
// connections are then read by the same event loops as plain ones.
func ListenTLS(tcp net.Listener, config *tls.Config) net.Listener {
	return tls.NewListener(carrierListener{tcp}, config)
}

type carrierListener struct{ net.Listener }

func (l carrierListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return &carrier{Conn: conn}, nil
}

// carrier lies under TLS. It is the TCP connection until a loop takes that, and then
// reads what the loop has read, and writes to the loop's connection, which never blocks.
type carrier struct {
	net.Conn
	adopted  io.WriteCloser
	incoming []byte
}

func (c *carrier) Read(data []byte) (int, error) {
	switch {
	case c.adopted == nil:
		return c.Conn.Read(data)
	case len(c.incoming) == 0:
		return 0, os.ErrDeadlineExceeded // after a timeout, TLS keeps the part of a record that it has
	}
	n := copy(data, c.incoming)
	c.incoming = c.incoming[n:]
	return n, nil
}

func (c *carrier) Write(data []byte) (int, error) {
	if c.adopted == nil {
		return c.Conn.Write(data)
	}
	return c.adopted.Write(data)
}

func (c *carrier) Close() error {
	if c.adopted == nil {
		return c.Conn.Close()
	}
	return c.adopted.Close()
}

// SetWriteDeadline is called by TLS as it closes, which must not cut off what is still unsent.
func (c *carrier) SetWriteDeadline(t time.Time) error {
	if c.adopted == nil {
		return c.Conn.SetWriteDeadline(t)
	}
	return nil
}

// cipher is a connection's TLS, with what carries it.
type cipher struct {
	*tls.Conn
	carrier *carrier
}

// unwrap returns the TCP connection, and its TLS if it has any.
func unwrap(conn net.Conn) (net.Conn, *cipher, error) {
	secure, isTLS := conn.(*tls.Conn)
	if !isTLS {
		return conn, nil, nil
	}
	under, isCarried := secure.NetConn().(*carrier)
	if !isCarried {
		return nil, nil, errors.New("a TLS connection must come from ListenTLS")
	}
	return under.Conn, &cipher{secure, under}, nil
}

const recordBytes = 16 << 10

var plainBuffers = sync.Pool{New: func() any { return new([recordBytes]byte) }}

// decrypt passes on the text of each record that data completes.
func (c *cipher) decrypt(data []byte, use func(plain []byte) error) error {
	plain := plainBuffers.Get().(*[recordBytes]byte)
	defer plainBuffers.Put(plain)
	c.carrier.incoming = data
	defer func() { c.carrier.incoming = nil }()
	for {
		n, err := c.Read(plain[:])
		if failure := use(plain[:n]); failure != nil {
			return failure
		}
		if errors.Is(err, os.ErrDeadlineExceeded) {
			return nil
		} else if err != nil {
			return err
		}
	}
}
