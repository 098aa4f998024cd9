package carry

import "encoding/binary"

// A batch is one NATS message: the sender's name and then packets. Each number is a varint, and each
// run of bytes follows its length. A packet is its tunnel, its number in that, its kind and its data.
type packet struct {
	number uint64
	kind   kind
	data   []byte
}

type kind uint64

const (
	pulse kind = iota
	frame
	note
	part // of the frame or note that follows
	closed
	broken
)

func appendBytes(batch, data []byte) []byte {
	return append(binary.AppendUvarint(batch, uint64(len(data))), data...)
}

// queue is under the carrier's lock.
func (c *Carrier) queue(to name, p packet) {
	batches := c.unsent[to.node]
	if len(batches) == 0 || len(batches[len(batches)-1]) >= partBytes {
		batches = append(batches, appendBytes(make([]byte, 0, 256), []byte(c.bus.Node())))
		c.unsent[to.node] = batches
	}
	tunnel := to.id << 1
	if !to.there {
		tunnel |= 1
	}
	batch := batches[len(batches)-1]
	for _, n := range [...]uint64{tunnel, p.number, uint64(p.kind)} {
		batch = binary.AppendUvarint(batch, n)
	}
	batches[len(batches)-1], c.bytes = appendBytes(batch, p.data), c.bytes+len(p.data)
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

// readBatch stops at anything malformed, which its tunnel then takes for a loss.
func readBatch(batch []byte, take func(name, packet)) {
	sound := true
	number := func() uint64 {
		n, size := binary.Uvarint(batch)
		batch, sound = batch[max(size, 0):], sound && size > 0
		return n
	}
	bytes := func() (data []byte) {
		size := number()
		if sound = sound && size <= uint64(len(batch)); sound {
			data, batch = batch[:size], batch[size:]
		}
		return data
	}
	for node := string(bytes()); sound && len(batch) > 0; {
		tunnel := number()
		if p := (packet{number(), kind(number()), bytes()}); sound {
			take(name{node, tunnel >> 1, tunnel&1 != 0}, p)
		}
	}
}
