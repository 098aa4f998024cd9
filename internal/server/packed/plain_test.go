package packed

import (
	"bytes"
	"testing"
	"testing/iotest"
)

func TestThePlainFileReadsAndSeeksAsItsBytesDo(t *testing.T) {
	plain := bytes.Repeat([]byte("a file of some length, "), 40)
	file, err := Pack(t.Context(), plain)
	if err == nil {
		err = iotest.TestReader(file.Plain(), plain)
	}
	if err != nil {
		t.Error(err)
	}
}
