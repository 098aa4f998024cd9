package profile

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"strconv"
	"time"
)

const (
	recordVersion  = 1
	maxRecordBytes = 4 << 20
	recordSuffix   = ".record"
)

var (
	errDamaged = errors.New("the record is damaged")
	errNewer   = errors.New("the record is from a newer version")
)

// record is one fact about the player, stored as a line of JSON. A later version that adds a field or a kind must
// raise recordVersion in the records that use it, and must never reuse a name.
type record struct {
	name string // in the store

	Version int   `json:"version"`
	Kind    kind  `json:"kind"`
	Key     exact `json:"key"`
	Serial  int64 `json:"serial"` // orders the records of one table: about the microsecond it was made

	Text  exact     `json:"text,omitempty"`  // a text, or the name of a score's run
	Value int       `json:"value,omitempty"` // a number, a stage, a time or points, by kind
	Stage int       `json:"stage,omitempty"` // of a score
	When  time.Time `json:"when,omitzero"`   // of a score

	Check uint32 `json:"check,omitempty"` // CRC-32 of the record encoded without it
}

// newName holds nothing of the key, so it is short, unique and legal on every disk whatever the key is.
func newName(k kind) string {
	return fmt.Sprintf("%s-%016x%s", k, rand.Uint64(), recordSuffix) //nolint:gosec // Unique, not secret.
}

func (r record) table() tableID {
	return tableID{r.Kind, string(r.Key)}
}

func (r record) checksum() (uint32, error) {
	r.Check = 0
	data, err := json.Marshal(r)
	return crc32.ChecksumIEEE(data), err
}

func (r record) encode() ([]byte, error) {
	r.Version = recordVersion
	var err error
	if r.Check, err = r.checksum(); err != nil {
		return nil, err
	}
	data, err := json.Marshal(r)
	if len(data) >= maxRecordBytes {
		return nil, errors.New("the record is too large")
	}
	return append(data, '\n'), err
}

// decode returns errNewer or errDamaged for what it cannot use.
func decode(name string, data []byte) (record, error) {
	// The version is read alone, since a later one may give the other fields other types.
	var header struct {
		Version int `json:"version"`
	}
	if len(data) > maxRecordBytes || json.Unmarshal(data, &header) != nil {
		return record{}, errDamaged
	}
	if header.Version > recordVersion {
		return record{}, errNewer
	}
	r := record{name: name}
	if header.Version != recordVersion || json.Unmarshal(data, &r) != nil {
		return record{}, errDamaged
	}
	_, known := rankings[r.Kind]
	if check, err := r.checksum(); err != nil || check != r.Check || !known {
		return record{}, errDamaged
	}
	return r, nil
}

// exact is a string that survives JSON even when it is not UTF-8, as a file's name may not be.
type exact string

func (e exact) MarshalText() ([]byte, error) {
	// ASCII, because which other characters count as printable changes between Go releases, and the checksum must not.
	quoted := strconv.QuoteToASCII(string(e))
	return []byte(quoted[1 : len(quoted)-1]), nil
}

func (e *exact) UnmarshalText(text []byte) error {
	s, err := strconv.Unquote(`"` + string(text) + `"`)
	*e = exact(s)
	return err
}
