package online

// Socket is a WebSocket. Its methods never block.
type Socket interface {
	// Send does not keep the frame. Frames sent before the socket is open wait for it.
	Send(frame []byte)

	// Close first sends what is waiting, if it soon can.
	Close()
}

// Listener hears from a socket, on any goroutine.
type Listener interface {
	Receive(frame []byte) // it does not keep the frame
	Closed(err error)     // the last call
}

// Dialer opens a socket. Dial is the real one.
type Dialer func(url string, listener Listener) Socket
