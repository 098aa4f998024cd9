// Package userfile reads the files that players bring, wherever they come from:
// the command line, a drop on the window or a browser's file picker.
package userfile

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gamebox/internal/levelcode"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// ErrTooLarge refuses a file past sim.MaxFileBytes.
var ErrTooLarge = locale.Errorf("the file is over the limit of %d MiB", "文件超过 %d MiB 的上限", sim.MaxFileBytes>>20)

// ErrNotText refuses a picture, an archive, a replay or the like, where text is wanted.
var ErrNotText = locale.Errorf("this is not a text file", "这不是文本文件")

// Read reads a whole file, but no further than the size limit.
func Read(file io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(file, sim.MaxFileBytes+1))
	if len(data) > sim.MaxFileBytes {
		return nil, ErrTooLarge
	}
	return data, err
}

// IsReadOnlyFormat reports a file name's extension that stands for a format of levels that is read but never written.
func IsReadOnlyFormat(extension string) bool {
	return slices.Contains([]string{".slc", ".xml", ".json"}, strings.ToLower(extension))
}

// declaresLatin1 reports XML that names ISO-8859-1, as old level editors wrote it.
func declaresLatin1(data []byte) bool {
	declaration, _, _ := bytes.Cut(data[:min(len(data), 100)], []byte("?>"))
	return bytes.HasPrefix(declaration, []byte("<?xml")) && bytes.Contains(declaration, []byte("-8859-1"))
}

// Text decodes a file. A byte-order mark wins over the encoding given, and is dropped.
// With no other encoding given than UTF-8, XML that declares Latin-1 is believed.
func Text(data []byte, enc encoding.Encoding) (string, error) {
	if enc == unicode.UTF8 && declaresLatin1(data) {
		enc = charmap.Windows1252
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(enc.NewDecoder()), data)
	if isBinary(text) {
		return "", ErrNotText
	}
	// After a UTF-8 mark the bytes come through unchecked, and a replay holds only valid text.
	return strings.ToValidUTF8(string(text), string(utf8.RuneError)), err
}

// FromGBK converts a file to UTF-8 if it is GBK throughout, as Chinese Windows saves text, and otherwise leaves it.
func FromGBK(data []byte) []byte {
	if utf8.Valid(data) || declaresLatin1(data) || isBinary(data) {
		return data
	}
	if text := decodeChinese(data); !bytes.ContainsRune(text, utf8.RuneError) {
		return text
	}
	return data
}

// isBinary judges decoded text by its control characters, of which compressed data has one in ten.
// Bytes that the encoding lacks prove nothing: they may be a title in another encoding.
func isBinary(text []byte) bool {
	const strays, mostOneIn = 2, 50
	controls := 0
	for _, b := range text {
		if b == 0 {
			return true
		}
		if b < ' ' && (b < '\t' || b > '\r') {
			controls++
		}
	}
	return controls > strays+len(text)/mostOneIn
}

// Levels reads a level file of a game, or a level code. It fails unless at least one level can be played.
func Levels(game *sim.Game, data []byte, enc encoding.Encoding) ([]sim.Level, error) {
	if game.ReadLevels == nil {
		return nil, fmt.Errorf("%s has no levels", game.ID)
	}
	text, err := Text(data, enc)
	if err != nil {
		return nil, err
	}
	// A file's notes may quote a code, so that is looked for only where there is no level.
	levels, err := playable(game, text)
	if err == nil || !levelcode.In(text) {
		return levels, err
	}
	pack, err := levelcode.Decode(text)
	if err != nil {
		return nil, err
	}
	return Unpack(game, pack)
}

// Unpack reads the levels that a code carries. It fails unless at least one can be played.
func Unpack(game *sim.Game, pack levelcode.Pack) ([]sim.Level, error) {
	if pack.Game != game.ID || game.ReadLevels == nil {
		return nil, locale.Errorf("the level code is for the game %q, not %s",
			"此关卡代码属于游戏 %q，而不是 %s", pack.Game, game.ID)
	}
	return playable(game, pack.Text)
}

func playable(game *sim.Game, text string) ([]sim.Level, error) {
	levels, err := game.ReadLevels(text)
	if err != nil {
		return nil, err
	}
	if len(levels) == 0 {
		return nil, locale.Errorf("the file holds no level", "文件中没有关卡")
	}
	for _, level := range levels {
		if level.Err == nil {
			return levels, nil
		}
	}
	return levels, levels[0].Err
}

// Garbled returns the first level whose title held bytes that the encoding lacks, or -1.
func Garbled(levels []sim.Level) int {
	for i, level := range levels {
		for _, title := range level.Title {
			if strings.ContainsRune(title, utf8.RuneError) {
				return i
			}
		}
	}
	return -1
}
