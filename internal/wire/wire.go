// Package wire is the binary form of replays and network messages. A value's layout is
// declared once, as a function of a Codec, and that function both writes and reads it.
//
// Numbers are varints. Reading checks every range and length, so no input can make it
// panic or allocate more than a small multiple of its own size.
package wire

import (
	"encoding/binary"
	"errors"
	"fmt"
	"unicode/utf8"
)

// Codec either writes values to a buffer or reads them from one. After a fault it does nothing.
type Codec struct {
	data    []byte
	at      int
	reading bool
	err     error

	sections []int
}

// Writer returns a codec that appends to buffer.
func Writer(buffer []byte) Codec { return Codec{data: buffer} }

// Reader returns a codec that reads data.
func Reader(data []byte) Codec { return Codec{data: data, reading: true} }

// Reading reports which way the codec runs.
func (c *Codec) Reading() bool { return c.reading }

// Bytes is what has been written.
func (c *Codec) Bytes() []byte { return c.data }

// More reports whether there is more to read, and no fault so far.
func (c *Codec) More() bool { return c.err == nil && c.at < len(c.data) }

// Failed reports whether there has been a fault.
func (c *Codec) Failed() bool { return c.err != nil }

// Finish returns the first fault in reading, which includes bytes left over.
func (c *Codec) Finish() error {
	if c.reading && c.at < len(c.data) {
		c.Fail(errors.New("there is more after the end"))
	}
	return c.err
}

// Fail records a fault at the current place, unless there already is one.
func (c *Codec) Fail(err error) {
	if c.err == nil {
		c.err = fmt.Errorf("byte %d: %w", c.at, err)
	}
}

var errShort = errors.New("it ends too soon")

// Uint64 codes any 64 bits.
func (c *Codec) Uint64(v *uint64) {
	if !c.reading {
		c.data = binary.AppendUvarint(c.data, *v)
		return
	}
	if c.err != nil {
		return
	}
	value, size := binary.Uvarint(c.data[c.at:])
	switch {
	case size == 0:
		c.Fail(errShort)
	case size < 0:
		c.Fail(errors.New("a number is too long"))
	default:
		*v, c.at = value, c.at+size
	}
}

// Integer is any type that Int can code.
type Integer interface {
	~int | ~int16 | ~int32 | ~uint8 | ~uint16
}

// Int codes a number from low to high. A number that fails to read is left as low.
func Int[T Integer](c *Codec, v *T, low, high T) {
	value := int64(*v)
	bits := uint64(value)
	if low < 0 {
		bits = uint64(value<<1 ^ value>>63)
	}
	if c.Uint64(&bits); !c.reading {
		return
	}
	if value = int64(bits); low < 0 {
		value = int64(bits>>1) ^ -int64(bits&1)
	}
	if value < int64(low) || value > int64(high) {
		c.Fail(fmt.Errorf("%d is not from %d to %d", value, low, high))
	}
	if *v = T(value); c.err != nil {
		*v = low
	}
}

// Section notes that another kind of data is written from here on, which a packer does well to treat apart.
// It adds no byte.
func (c *Codec) Section() {
	if !c.reading {
		c.sections = append(c.sections, len(c.data))
	}
}

// Sections are where in Bytes each Section began.
func (c *Codec) Sections() []int { return c.sections }

// Bool codes a switch.
func (c *Codec) Bool(v *bool) {
	var bit uint8
	if *v {
		bit = 1
	}
	if Int(c, &bit, 0, 1); c.reading {
		*v = bit == 1
	}
}

// String codes UTF-8 text of at most limit bytes.
func (c *Codec) String(v *string, limit int) {
	size := c.length(len(*v), limit)
	if !c.reading {
		c.data = append(c.data, *v...)
		return
	}
	if *v = string(c.data[c.at : c.at+size]); !utf8.ValidString(*v) {
		c.Fail(errors.New("text is not UTF-8"))
	}
	c.at += size
}

// List codes at most limit items, each of which must take a byte or more. Reading reuses the list's memory.
func List[T any](c *Codec, list *[]T, limit int, item func(*Codec, *T)) {
	count := c.length(len(*list), limit)
	if c.reading {
		*list = (*list)[:0]
	}
	for i := 0; i < count && c.err == nil; i++ {
		if c.reading {
			*list = append(*list, *new(T))
		}
		item(c, &(*list)[i])
	}
}

func (c *Codec) length(size, limit int) int {
	Int(c, &size, 0, limit)
	if c.reading && size > len(c.data)-c.at {
		c.Fail(errShort)
		return 0
	}
	return size
}
