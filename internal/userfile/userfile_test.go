package userfile

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

func TestReadStopsAtTheLimit(t *testing.T) {
	if data, err := Read(bytes.NewReader(make([]byte, sim.MaxFileBytes))); err != nil || len(data) != sim.MaxFileBytes {
		t.Errorf("a file at the limit gave %d bytes, %v", len(data), err)
	}
	large := bytes.NewReader(make([]byte, sim.MaxFileBytes+100))
	if _, err := Read(large); !errors.Is(err, ErrTooLarge) || large.Len() != 99 {
		t.Errorf("a larger one gave %v, with %d bytes unread", err, large.Len())
	}
	if _, err := Read(iotest.ErrReader(io.ErrClosedPipe)); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a failing one gave %v", err)
	}
}

func TestTextFollowsTheMarkAndThenTheEncoding(t *testing.T) {
	for _, c := range []struct {
		data     string
		encoding encoding.Encoding
		want     string
	}{
		{"", unicode.UTF8, ""},
		{"坦克", unicode.UTF8, "坦克"},
		{"\xcc\xb9\xbf\xcb", simplifiedchinese.GBK, "坦克"},
		{"\xef\xbb\xbf坦克", simplifiedchinese.GBK, "坦克"},
		{"\xff\xfe\x66\x57\x4b\x51", unicode.UTF8, "坦克"},
		{"\xfe\xff\x57\x66\x51\x4b", unicode.UTF8, "坦克"},
		{"<?xml encoding='ISO-8859-1'?>caf\xe9", unicode.UTF8, "<?xml encoding='ISO-8859-1'?>café"},
		{"caf\xe9", unicode.UTF8, "caf\ufffd"},
		{"\xef\xbb\xbfcaf\xe9", unicode.UTF8, "caf\ufffd"},
	} {
		if got, err := Text([]byte(c.data), c.encoding); err != nil || got != c.want {
			t.Errorf("%q gave %q, %v; want %q", c.data, got, err, c.want)
		}
	}
}

func TestTextRefusesWhatIsNotText(t *testing.T) {
	random, noise := sim.Random(1), make([]byte, 200)
	for i := range noise {
		noise[i] = byte(1 + random.Below(255))
	}
	for _, enc := range []encoding.Encoding{unicode.UTF8, simplifiedchinese.GBK} {
		for data, want := range map[string]error{
			"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR": ErrNotText,
			"PK\x03\x04\x14\x00":                  ErrNotText,
			string(noise):                         ErrNotText,
			"\xff\xfea\x00\n\x00":                 nil,
			"a\tb\r\n\f\x1a":                      nil,
		} {
			if _, err := Text([]byte(data), enc); !errors.Is(err, want) {
				t.Errorf("%q as %v gave %v, want %v", data, enc, err, want)
			}
		}
	}
}

// In this game's files each word is a level, and one that begins with ! cannot be played.
var wordGame = &sim.Game{ReadLevels: func(text string) (levels []sim.Level, err error) {
	for word := range strings.FieldsSeq(text) {
		level := sim.Level{Title: locale.Text{word}}
		if word[0] == '!' {
			level.Err = errors.New(word)
		}
		levels = append(levels, level)
	}
	return levels, nil
}}

func TestLevelsNeedsOneThatCanBePlayed(t *testing.T) {
	for text, want := range map[string]string{"!a b": "", "!a !b": "!a", " ": "the file holds no level"} {
		levels, err := Levels(wordGame, []byte(text), unicode.UTF8)
		got := ""
		if err != nil {
			got = err.Error()
		}
		if got != want || len(levels) != len(strings.Fields(text)) {
			t.Errorf("%q gave %d levels and %q, want %q", text, len(levels), got, want)
		}
	}
}

func TestGarbledFindsATitleInAnotherEncoding(t *testing.T) {
	for enc, want := range map[encoding.Encoding]int{unicode.UTF8: 1, simplifiedchinese.GBK: -1} {
		levels, err := Levels(wordGame, []byte("plain \xcc\xb9\xbf\xcb"), enc)
		if got := Garbled(levels); err != nil || got != want {
			t.Errorf("as %v: got %d, %v; want %d", enc, got, err, want)
		}
	}
}

func FuzzText(f *testing.F) {
	for _, data := range []string{"plain", "\xef\xbb\xbf\xff", "\xff\xfe\x00\xd8a"} {
		f.Add([]byte(data))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if text, err := Text(data, unicode.UTF8); err != nil && !errors.Is(err, ErrNotText) || !utf8.ValidString(text) {
			t.Fatalf("got %q, %v", text, err)
		}
	})
}
