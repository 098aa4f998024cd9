// Package levelcode turns a level, or a pack of them, into a short text that survives chat apps and a link's
// fragment, and back. It names no game, and knows no screen and no server.
package levelcode

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"strings"

	"gamebox/internal/sim"
	"gamebox/internal/wire"
)

// Limits on a code, and on what it unpacks to.
const (
	MaxLetters    = 200_000
	MaxTextBytes  = 1 << 20
	MaxTitleBytes = 256
)

// A code is the mark, the version, the count of the letters that follow, and those letters.
const (
	mark          = "GBL"
	version       = '1'
	countLetters  = 3
	headLetters   = len(mark) + 1 + countLetters
	checksumBytes = 4

	linkKey = "#level="
)

// Pack is what a code carries.
type Pack struct {
	Game  string
	Mode  string // the one that it was copied from; it may be empty
	Title string // of a pack of several; a level's own is in its text
	Text  string // a file in the game's own format
}

// Of packs those of some levels that can be played.
func Of(game, mode, title string, levels ...sim.Level) Pack {
	var texts []string
	for _, level := range levels {
		if level.Err == nil {
			texts = append(texts, strings.TrimRight(level.Text, "\n")+"\n")
		}
	}
	return Pack{Game: game, Mode: mode, Title: title, Text: strings.Join(texts, "\n")}
}

func (p *Pack) code(c *wire.Codec) {
	c.String(&p.Game, wire.MaxNameBytes)
	c.String(&p.Mode, wire.MaxNameBytes)
	c.String(&p.Title, MaxTitleBytes)
	c.String(&p.Text, MaxTextBytes)
}

// Encode writes a code. Its only error is ErrTooLarge. A title that is too long is cut.
func Encode(p Pack) (string, error) {
	p.Title = strings.ToValidUTF8(p.Title[:min(len(p.Title), MaxTitleBytes)], "")
	if p.Text = strings.ToValidUTF8(p.Text, "\uFFFD"); len(p.Text) > MaxTextBytes {
		return "", ErrTooLarge
	}
	c := wire.Writer(nil)
	p.code(&c)
	return seal(c.Bytes())
}

func seal(body []byte) (string, error) {
	// Neither the level nor a buffer can fail.
	var packed bytes.Buffer
	packer, _ := flate.NewWriter(&packed, flate.BestCompression)
	_, _ = packer.Write(body)
	_ = packer.Close()
	letters := spell(binary.BigEndian.AppendUint32(packed.Bytes(), crc32.ChecksumIEEE(packed.Bytes())))
	if headLetters+len(letters) > MaxLetters {
		return "", ErrTooLarge
	}
	head := appendNumber(append([]byte(mark), version), uint64(len(letters)), countLetters)
	return string(head) + string(letters), nil
}

// Link is the address that plays a code on a server, whose own address ends in a slash.
// The code is in the fragment, which browsers send to nobody.
func Link(server, code string) string { return server + linkKey + code }

// Decode reads the first sound code in some text, however it was wrapped or quoted, and whatever stands around it.
// Its error is ErrNone if nothing there looks like a code.
func Decode(text string) (Pack, error) {
	refusal := ErrNone
	for _, rest := range candidates(text) {
		p, why := open(rest)
		if why == nil {
			return p, nil
		}
		if errors.Is(refusal, ErrNone) {
			refusal = why
		}
	}
	return Pack{}, refusal
}

// In reports whether some text seems to hold a code, sound or not.
func In(text string) bool { return len(candidates(text)) > 0 }

func open(text string) (Pack, error) {
	letters, refusal := gather(text)
	if refusal != nil {
		return Pack{}, refusal
	}
	data, ok := unspell(letters)
	end := len(data) - checksumBytes
	if !ok || end < 0 || crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return Pack{}, ErrDamaged
	}
	const mostBytes = MaxTextBytes + MaxTitleBytes + 3*wire.MaxNameBytes // the third covers the four lengths
	body, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(data[:end])), mostBytes+1))
	if len(body) > mostBytes {
		return Pack{}, ErrTooLarge
	}
	var p Pack
	c := wire.Reader(body)
	if p.code(&c); err != nil || c.Finish() != nil {
		return Pack{}, ErrDamaged
	}
	return p, nil
}
