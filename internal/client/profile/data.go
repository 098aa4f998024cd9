package profile

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"io"
	"slices"
	"strings"
)

// Data returns what SetData kept, or nil.
func (p *Profile) Data(key string) []byte {
	packed := base64.NewDecoder(base64.RawStdEncoding, strings.NewReader(p.Text(key, "")))
	data, err := io.ReadAll(flate.NewReader(packed))
	if err != nil {
		return nil
	}
	return data
}

// SetData keeps a file, compressed, or with none forgets it. It reports false, and changes nothing,
// if that would take more than room bytes or than a record holds.
func (p *Profile) SetData(key string, data []byte, room int) bool {
	var packed bytes.Buffer
	if len(data) > 0 {
		// Neither the level nor a buffer can fail.
		packer, _ := flate.NewWriter(&packed, flate.BestSpeed)
		_, _ = packer.Write(data)
		_ = packer.Close()
	}
	text := base64.RawStdEncoding.EncodeToString(packed.Bytes())
	fits := len(text) <= min(max(room, 0), maxDataBytes)
	if fits && text != p.Text(key, "") {
		p.SetText(key, text)
	}
	return fits
}

// The rest of a record is for its key and its fields' names.
const maxDataBytes = maxRecordBytes - 16<<10

// Texts lists the keys that begin with a prefix and hold any text or data, in order, and the bytes that they take.
func (p *Profile) Texts(prefix string) (keys []string, size int) {
	for id, table := range p.tables {
		if id.kind == kindText && strings.HasPrefix(id.key, prefix) && table[0].Text != "" {
			keys, size = append(keys, id.key), size+len(table[0].Text)
		}
	}
	slices.Sort(keys)
	return keys, size
}
