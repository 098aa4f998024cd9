package socket

import (
	"net"

	"github.com/lesismal/nbio"
)

func adopt(conn net.Conn) (*nbio.Conn, error) { return nbio.NBConn(conn) }
