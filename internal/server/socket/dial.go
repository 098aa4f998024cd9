package socket

import (
	"context"
	"errors"
	"io"

	"github.com/gobwas/ws"
)

// Dial opens a ws:// address as a client, on the same loops. It is for programs that need thousands of connections.
func (s *Server) Dial(ctx context.Context, url string, accept func(*Conn) Handler) error {
	conn, buffered, _, err := ws.Dialer{Timeout: handshakeTimeout}.Dial(ctx, url)
	if err != nil {
		return err
	}
	var early []byte
	if buffered != nil {
		early = make([]byte, buffered.Buffered())
		_, err = io.ReadFull(buffered, early)
	}
	if err != nil {
		return errors.Join(err, conn.Close())
	}
	return s.take(conn, ws.StateClientSide, early, accept)
}
