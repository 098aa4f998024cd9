package profile

import (
	"errors"
	"strings"
	"testing"
)

// A later release must go on reading this.
const firstVersionScore = `{"version":1,"kind":"score","key":"\\u5766\\u514b","serial":1,` +
	`"value":4200,"stage":3,"when":"2026-03-01T12:00:00Z","check":2968413205}`

func TestAFirstVersionRecordIsRead(t *testing.T) {
	r, err := decode("n", []byte(firstVersionScore))
	must(t, err)
	want(t, "table", r.table(), tableID{kindScore, "坦克"})
	want(t, "score", Score{Points: r.Value, Stage: r.Stage, When: r.When}, Score{Points: 4200, Stage: 3, When: noon})
}

func TestACutOrAlteredRecordIsDamaged(t *testing.T) {
	bad := []string{
		strings.Replace(firstVersionScore, "4200", "4300", 1),
		strings.Replace(firstVersionScore, "value", "valve", 1),
		`{"version":1}`,
		"null",
	}
	for n := range len(firstVersionScore) {
		bad = append(bad, firstVersionScore[:n])
	}
	for _, text := range bad {
		if _, err := decode("n", []byte(text)); !errors.Is(err, errDamaged) {
			t.Errorf("decode(%q) gave %v", text, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(firstVersionScore))
	f.Add([]byte(`{"version":2,"key":[]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := decode("n", data)
		if err != nil {
			return
		}
		rank, _ := tables{}.add(r)
		want(t, "rank in an empty table", rank, 1)
	})
}

func FuzzAnyTextSurvives(f *testing.F) {
	f.Add("\xcc\xb9\xbf\xcb", "\"\\\n\x00<é😀", -1)
	f.Fuzz(func(t *testing.T, key, text string, value int) {
		r := record{name: "n", Version: recordVersion, Kind: kindText, Key: exact(key), Text: exact(text), Value: value}
		data, err := r.encode()
		if err != nil {
			t.Skip(err)
		}
		got, err := decode("n", data)
		must(t, err)
		got.Check = 0
		want(t, "record", got, r)
	})
}
