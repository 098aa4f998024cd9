package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"reflect"
	"slices"
	"testing"

	"gamebox/internal/sim"
	"gamebox/internal/wire"
)

// wrap puts a right header and checksum around any bytes.
func wrap(packed []byte) []byte {
	data := binary.LittleEndian.AppendUint32([]byte("GBR\x1a\x01"), uint32(len(packed)))
	data = append(data, packed...)
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func pack(body []byte) []byte {
	var packed bytes.Buffer
	packer, _ := flate.NewWriter(&packed, flate.BestSpeed)
	_, _ = packer.Write(body)
	_ = packer.Close()
	return packed.Bytes()
}

func TestAReplayComesBackAsItWentAndVerifies(t *testing.T) {
	empty, _ := play(t, 0)
	unfinished, _ := play(t, 100)
	for _, sent := range []*Replay{empty.Replay(), unfinished.Replay(), finished(t)} {
		sent.Assisted, sent.Ticket = true, "ticket"
		got, err := Decode(sent.Encode())
		if err != nil || !reflect.DeepEqual(got, sent) {
			t.Fatalf("got %+v, %v; want %+v", got, err, sent)
		}
		if err := Verify(adderGame, got); err != nil {
			t.Error(err)
		}
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	data := finished(t).Encode()
	for size := 1; size < len(data); size++ {
		_, err := Decode(data[:size])
		wantError(t, err, "cut short")
	}
}

func TestEveryFlippedBitIsRefused(t *testing.T) {
	data := finished(t).Encode()
	for bit := range 8 * len(data) {
		altered := slices.Clone(data)
		altered[bit/8] ^= 1 << (bit % 8)
		_, err := Decode(altered)
		wantError(t, err, "byte ")
	}
}

func TestAMalformedFileNamesItsCause(t *testing.T) {
	spoiled := func(spoil func(*Replay)) []byte {
		r := finished(t)
		spoil(r)
		return r.Encode()
	}
	for message, data := range map[string][]byte{
		"the file is empty":              nil,
		"not a Gamebox replay":           []byte("PK\x03\x04 an archive"),
		"in format 2":                    []byte("GBR\x1a\x02 from a later release"),
		"should end here":                append(finished(t).Encode(), '\n'),
		"does not unpack":                wrap([]byte{0xff}),
		"more than the limit of 32 MiB":  wrap(pack(make([]byte, maxBodyBytes+1))),
		"its result has 1 seats":         spoiled(func(r *Replay) { r.Result = r.Result[:1] }),
		"2 is not from 0 to 1":           spoiled(func(r *Replay) { r.Handovers[0].Seat = 2 }),
		"2592001 is not from 0 to 2592":  spoiled(func(r *Replay) { r.Log.Ticks = sim.MaxTicks + 1 }),
		"its unpacked body, byte 0: it ": wrap(pack(nil)),
		"is not from 0 to":               spoiled(func(r *Replay) { slices.Reverse(r.Log.Changes) }),
	} {
		_, err := Decode(data)
		wantError(t, err, message)
	}
}

func TestAKeyGoingDownOrUpTakesAboutAByte(t *testing.T) {
	r, random := finished(t), sim.Random(1)
	r.Log, r.Handovers = Log{}, nil
	bare, inputs := len(r.Encode()), make([]sim.Input, r.Setup.Seats)
	for range 36000 {
		if random.OneIn(6) {
			inputs[0].Buttons ^= sim.Up << random.Below(6)
		}
		r.Log.Append(inputs)
	}
	if size, changes := len(r.Encode())-bare, len(r.Log.Changes); size > changes*11/10 {
		t.Errorf("%d changes take %d bytes", changes, size)
	}
}

// The checksum would stop almost every mutation at the door, so each input is also tried as a body.
func FuzzDecode(f *testing.F) {
	body := wire.Writer(nil)
	finished(f).Code(&body)
	f.Add(body.Bytes())
	f.Add(finished(f).Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		size := uint16(len(data))
		stored := append([]byte{1, byte(size), byte(size >> 8), ^byte(size), ^byte(size >> 8)}, data...)
		for _, file := range [][]byte{data, wrap(stored)} {
			first, err := Decode(file)
			if err != nil {
				continue
			}
			_ = Verify(adderGame, first)
			if second, err := Decode(first.Encode()); err != nil || !reflect.DeepEqual(first, second) {
				t.Fatalf("%+v came back as %+v, %v", first, second, err)
			}
		}
	})
}
