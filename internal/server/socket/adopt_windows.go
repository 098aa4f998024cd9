package socket

import (
	"net"

	"github.com/lesismal/nbio"
)

// adopt hands a connection to the library, which here would wait for each write to be taken.
func adopt(conn net.Conn, limits Limits) (*nbio.Conn, error) {
	return nbio.NBConn(newQueued(conn, limits.UnsentBytes))
}
