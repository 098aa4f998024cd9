//go:build unix

package socket

import (
	"net"
	"syscall"

	"github.com/lesismal/nbio"
)

// adopt moves a connection from Go's poller to ours. The library's copy of the descriptor
// would be inherited by the compiler that the server runs, which would keep it from closing.
func adopt(conn net.Conn, _ Limits) (*nbio.Conn, error) {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	raw, err := nbio.NBConn(conn)
	if err == nil {
		syscall.CloseOnExec(raw.Hash())
	}
	return raw, err
}
