package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"sync"

	"gamebox/internal/sim"
	"gamebox/internal/wire"
)

// A replay file, with numbers little-endian:
//
//	4 bytes   the signature
//	1 byte    the format's version
//	4 bytes   the size of the body
//	          the body: DEFLATE of what Replay.Code declares
//	4 bytes   the CRC-32 (IEEE) of all the above
const (
	signature     = "GBR\x1a"
	version       = 1
	headerBytes   = len(signature) + 1 + 4
	checksumBytes = 4
)

// ErrNewer is part of the error for a replay whose format, game, mode or rules this build does not know.
var ErrNewer = errors.New("it was made by a newer Gamebox")

// Limits on a replay. The file itself is at most sim.MaxFileBytes.
const (
	MaxHandovers   = 10000
	maxBodyBytes   = 32 << 20 // unpacked
	maxNameBytes   = 256
	maxTicketBytes = 1024
)

// Code declares the body of a replay, which is also how a match under way is sent.
func (r *Replay) Code(c *wire.Codec) {
	c.Setup(&r.Setup)
	r.codePlay(c)
}

// codePlay declares all but the setup.
func (r *Replay) codePlay(c *wire.Codec) {
	wire.Int(c, &r.Log.Ticks, 0, sim.MaxTicks)
	wire.List(c, &r.Handovers, MaxHandovers, func(c *wire.Codec, h *Handover) { h.Code(c, r.Log.Ticks, r.Setup.Seats) })
	c.Bool(&r.Assisted)
	c.String(&r.Ticket, maxTicketBytes)
	r.Log.codeChanges(c, r.Setup.Seats)
	if c.Result(&r.Result); c.Reading() && len(r.Result) != r.Setup.Seats {
		c.Fail(fmt.Errorf("its result has %d seats, but its match has %d", len(r.Result), r.Setup.Seats))
	}
}

// Code declares a handover in a match of some length and size.
func (h *Handover) Code(c *wire.Codec, ticks, seats int) {
	wire.Int(c, &h.Tick, 0, ticks)
	wire.Int(c, &h.Seat, 0, seats-1)
	wire.Int(c, &h.Controller, Nobody, Bot)
	c.String(&h.Name, maxNameBytes)
}

// codeChanges gives first when each change comes, as the number of unchanged inputs that it skips, seat by seat.
// Then it gives each one's input, with the buttons that went down or up in place of those held. Both pack better so.
func (l *Log) codeChanges(c *wire.Codec, seats int) {
	next := 0
	c.Section()
	wire.List(c, &l.Changes, l.Ticks*seats, func(c *wire.Codec, change *Change) {
		skipped := int(change.Tick)*seats + int(change.Seat) - next
		wire.Int(c, &skipped, 0, l.Ticks*seats-next-1)
		if next += skipped; c.Reading() {
			change.Tick, change.Seat = int32(next/seats), uint8(next%seats)
		}
		next++
	})
	c.Section()
	var buttons [sim.MaxSeats]sim.Buttons
	for i, change := range l.Changes {
		input := change.Input
		input.Buttons ^= buttons[change.Seat]
		c.Input(&input)
		buttons[change.Seat] ^= input.Buttons
		if input.Buttons = buttons[change.Seat]; c.Reading() {
			l.Changes[i].Input, l.held[change.Seat] = input, input.Held
		}
	}
}

// Encode returns the replay as a file.
func (r *Replay) Encode() []byte { return encode(r.Code) }

// A packer is most of a megabyte, which a game under way should not leave to the collector every few seconds.
var packers = sync.Pool{New: func() any {
	packer, _ := flate.NewWriter(nil, flate.DefaultCompression) // the level is valid
	return packer
}}

// A shorter section is not worth a table of codes.
const minSectionBytes = 64

// encode wraps what code declares, as a file.
func encode(code func(*wire.Codec)) []byte {
	body := wire.Writer(nil)
	code(&body)
	file := bytes.NewBuffer(make([]byte, headerBytes))
	packer := packers.Get().(*flate.Writer)
	defer packers.Put(packer)
	packer.Reset(file)
	// Writing to memory cannot fail.
	from := 0
	for _, to := range body.Sections() {
		if to-from >= minSectionBytes {
			_, _ = packer.Write(body.Bytes()[from:to])
			_ = packer.Flush() // what follows gets codes of its own
			from = to
		}
	}
	_, _ = packer.Write(body.Bytes()[from:])
	_ = packer.Close()
	data := file.Bytes()
	binary.LittleEndian.AppendUint32(append(append(data[:0], signature...), version), uint32(len(data)-headerBytes))
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// Is reports whether data begins as a replay does.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte(signature)) }

// Decode reads a replay file. It checks the form, not the match: see Verify.
func Decode(data []byte) (*Replay, error) { return DecodeWithin(data, maxBodyBytes) }

// DecodeWithin is Decode with a lower limit on the unpacked body, in whole MiB, for a file from a stranger.
func DecodeWithin(data []byte, maxBodyBytes int) (*Replay, error) {
	r := new(Replay)
	if err := decode(data, maxBodyBytes, r.Code); err != nil {
		return nil, err
	}
	return r, nil
}

// decode is the reverse of encode.
func decode(data []byte, maxBodyBytes int, code func(*wire.Codec)) error {
	packed, err := unwrap(data)
	if err != nil {
		return err
	}
	body, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), int64(maxBodyBytes)+1))
	if err != nil {
		return fmt.Errorf("its body, from byte %d, does not unpack: %w", headerBytes, err)
	}
	if len(body) > maxBodyBytes {
		return fmt.Errorf("its body unpacks to more than the limit of %d MiB", maxBodyBytes>>20)
	}
	c := wire.Reader(body)
	code(&c)
	if err := c.Finish(); err != nil {
		return fmt.Errorf("its unpacked body, %w", err)
	}
	return nil
}

func unwrap(data []byte) (body []byte, err error) {
	switch {
	case len(data) == 0:
		return nil, errors.New("the file is empty")
	case !Is(data) && !bytes.HasPrefix([]byte(signature), data):
		return nil, errors.New("byte 0: this is not a Gamebox replay")
	case len(data) < headerBytes:
		return nil, fmt.Errorf("byte %d: the replay is cut short, inside its header", len(data))
	case data[len(signature)] > version:
		return nil, fmt.Errorf("byte %d: %w: the replay is in format %d, and this Gamebox reads format %d",
			len(signature), ErrNewer, data[len(signature)], version)
	case data[len(signature)] != version:
		return nil, fmt.Errorf("byte %d: the replay is in format %d, and this Gamebox reads format %d",
			len(signature), data[len(signature)], version)
	}
	end := headerBytes + int(binary.LittleEndian.Uint32(data[headerBytes-4:]))
	switch size := end + checksumBytes; {
	case len(data) < size:
		return nil, fmt.Errorf("byte %d: the replay is cut short; its header promises %d bytes", len(data), size)
	case len(data) > size:
		return nil, fmt.Errorf("byte %d: the replay should end here, but was altered and goes on", size)
	case binary.LittleEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]):
		return nil, fmt.Errorf("byte %d: the checksum does not match, so the replay was altered or damaged", end)
	}
	return data[headerBytes:end], nil
}
