package cli

import (
	"fmt"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"gamebox/internal/sim"
	"gamebox/internal/userfile"
)

// encodingFlag belongs to every command that reads a level file.
type encodingFlag struct {
	Encoding string `placeholder:"NAME" default:"UTF-8" help:"The level file's encoding, such as gbk (default: UTF-8)."`
}

// Validate refuses an unknown name, whether or not a file is read.
func (f encodingFlag) Validate() error {
	if _, err := htmlindex.Get(f.Encoding); err != nil {
		return fmt.Errorf("--encoding %q is not a known name, such as utf-8, gbk, big5 or latin1", f.Encoding)
	}
	return nil
}

// source is a file's bytes, or the code that was given in its place, with their encoding.
func (f encodingFlag) source(path filePath) ([]byte, encoding.Encoding, error) {
	if path.isCode() {
		return []byte(path), unicode.UTF8, nil
	}
	enc, err := htmlindex.Get(f.Encoding)
	if err != nil {
		return nil, nil, err
	}
	data, err := path.read()
	return data, enc, err
}

// readLevels fails unless a level can be played, but returns those that it found even so.
func (f encodingFlag) readLevels(game *sim.Game, path filePath) ([]sim.Level, error) {
	data, enc, err := f.source(path)
	if err != nil {
		return nil, err
	}
	levels, err := userfile.Levels(game, data, enc)
	if err != nil {
		return levels, path.fault(err)
	}
	return levels, nil
}

func (f encodingFlag) readText(path filePath) (string, error) {
	data, enc, err := f.source(path)
	if err != nil {
		return "", err
	}
	text, err := userfile.Text(data, enc)
	if err != nil {
		return "", path.fault(err)
	}
	return text, nil
}

func (f encodingFlag) checkTitles(path filePath, levels []sim.Level) error {
	if i := userfile.Garbled(levels); i >= 0 {
		return path.fault(fmt.Errorf(
			"the title of level %d is not %s text; name the file's encoding, as in --encoding gbk", i+1, f.Encoding))
	}
	return nil
}

func (f encodingFlag) warnOfTitles(env *Env, path filePath, levels []sim.Level) {
	if err := f.checkTitles(path, levels); err != nil {
		env.warn("warning: %v", err)
	}
}
