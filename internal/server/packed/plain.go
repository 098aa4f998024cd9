package packed

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
)

// Plain reads the file as it was given. It unpacks as it goes, so a seek costs as much as reading up to there.
func (f File) Plain() io.ReadSeeker { return &plainReader{file: f} }

type plainReader struct {
	file             File
	source           *gzip.Reader // nil before the first read
	wanted, unpacked int64        // positions
}

func (r *plainReader) Seek(offset int64, whence int) (int64, error) {
	offset += map[int]int64{io.SeekCurrent: r.wanted, io.SeekEnd: int64(r.file.Size)}[whence]
	if offset < 0 {
		return 0, errors.New("a seek to before the start")
	}
	r.wanted = offset
	return offset, nil
}

func (r *plainReader) Read(into []byte) (n int, err error) {
	if r.source == nil || r.wanted < r.unpacked {
		if r.source, err = gzip.NewReader(bytes.NewReader(r.file.Gzip)); err != nil {
			return 0, err
		}
		r.unpacked = 0
	}
	skipped, err := io.CopyN(io.Discard, r.source, r.wanted-r.unpacked)
	if err == nil {
		n, err = r.source.Read(into)
	}
	r.unpacked, r.wanted = r.unpacked+skipped+int64(n), r.wanted+int64(n)
	return n, err
}
