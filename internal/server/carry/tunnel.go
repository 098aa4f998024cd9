package carry

import "time"

// Tunnel is one end of a client's way between two nodes. Its methods never block and never call back.
type Tunnel struct {
	carrier *Carrier
	name    name
	handler Handler

	// Under the carrier's lock.
	sent, received uint64
	ended          bool

	start []byte // of a long frame or note
}

// Send sends a frame, and does not keep it.
func (t *Tunnel) Send(data []byte) { t.send(frame, data) }

// Note sends something for the other node itself, in order with the frames.
func (t *Tunnel) Note(data []byte) { t.send(note, data) }

// Close ends the tunnel, after what has been sent.
func (t *Tunnel) Close() {
	t.carrier.mu.Lock()
	defer t.carrier.mu.Unlock()
	t.end(closed, true)
}

func (t *Tunnel) send(k kind, data []byte) {
	t.carrier.mu.Lock()
	defer t.carrier.mu.Unlock()
	if t.carrier.bytes+len(data) > maxUnsentBytes {
		t.end(broken, true)
	}
	for ; len(data) > partBytes; data = data[partBytes:] {
		t.post(part, data[:partBytes])
	}
	t.post(k, data)
}

func (t *Tunnel) post(k kind, data []byte) {
	if !t.ended {
		t.sent++
		t.carrier.queue(t.name, packet{t.sent, k, data})
	}
}

func (t *Tunnel) end(how kind, tell bool) {
	if t.ended {
		return
	}
	if tell {
		t.post(how, nil)
	}
	t.ended = true
	delete(t.carrier.tunnels, t.name)
	t.carrier.closing.Go(func() { t.handler.Closed(how == broken) })
}

func (t *Tunnel) deliver(p packet, now time.Time) {
	if p.kind == pulse {
		return
	}
	if p.kind == part || t.start != nil {
		p.data = append(t.start, p.data...)
	}
	switch t.start = nil; p.kind {
	case part:
		t.start = p.data
	case note:
		t.handler.Note(p.data)
	default:
		t.handler.Receive(p.data, now)
	}
}
