package wasmbuild

import (
	"bytes"
	"testing"
)

const (
	header      = "\x00asm\x01\x00\x00\x00"
	twoSegments = header + "\x01\x01\x00" + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab" +
		"\x00\x01\x00"
	oneSegment = header + "\x01\x01\x00" + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c" + "\x00\x01\x00"
)

func TestDataSegmentsAreJoinedAndTheRestIsKept(t *testing.T) {
	if got, err := joinData([]byte(twoSegments)); err != nil || string(got) != oneSegment {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := joinData([]byte(twoSegments[:20])); err == nil {
		t.Error("a module that was cut short passed")
	}
}

func FuzzJoinData(f *testing.F) {
	f.Add([]byte(twoSegments))
	f.Fuzz(func(t *testing.T, module []byte) {
		if once, err := joinData(module); err == nil {
			if twice, err := joinData(once); err == nil && !bytes.Equal(once, twice) {
				t.Errorf("joining again changed %q to %q", once, twice)
			}
		}
	})
}
