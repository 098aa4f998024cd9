package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"gamebox/internal/locale"
	"gamebox/internal/sim"
	"gamebox/internal/userfile"
)

type levelArguments struct {
	gameArgument
	File filePath `arg:"" help:"The level file, whose format is told by its contents; or a level's code or link."`
	encodingFlag
}

func (a *levelArguments) read() ([]sim.Level, error) {
	game, err := a.find()
	if err != nil {
		return nil, err
	}
	return a.readLevels(game, a.File)
}

type checkCommand struct {
	levelArguments
	jsonFlag
}

// levelReport is one level in the JSON of level check.
type levelReport struct {
	Title string   `json:"title"`
	Rows  []string `json:"rows"`
	Error string   `json:"error,omitempty"`
}

func (*checkCommand) Help() string {
	return `It succeeds whenever the file holds a level that can be played.

Examples:

	gamebox level check tank examples/stages/moat.txt
	gamebox level check tank examples/stages/blocks.json --json`
}

func (c *checkCommand) Run(env *Env) error {
	levels, readErr := c.read()
	if len(levels) == 0 || readErr != nil && !c.JSON && len(levels) == 1 {
		return readErr
	}
	reports := make([]levelReport, len(levels))
	for i, level := range levels {
		reports[i] = levelReport{Title: level.Title.In(locale.English), Rows: append([]string{}, level.Rows...)}
		if strings.ContainsRune(reports[i].Title, utf8.RuneError) {
			reports[i].Title = ""
		}
		if level.Err != nil {
			reports[i].Error = level.Err.Error()
		}
	}
	if readErr == nil {
		c.warnOfTitles(env, c.File, levels)
	}
	return cmp.Or(readErr, c.print(env, reports))
}

func (c *checkCommand) print(env *Env, reports []levelReport) error {
	if c.JSON {
		return env.sayJSON(map[string][]levelReport{"levels": reports})
	}
	var lines []string
	for i, report := range reports {
		name := fmt.Sprintf("level %d", i+1)
		if report.Title != "" {
			name += ", " + report.Title
		}
		if report.Error != "" {
			lines = append(lines, name+": cannot be played: "+report.Error)
			continue
		}
		lines = append(lines, name+": ok")
		if len(reports) == 1 {
			lines = append(lines, report.Rows...)
		}
	}
	for _, line := range lines {
		if err := env.say("%s", line); err != nil {
			return err
		}
	}
	return nil
}

type convertCommand struct {
	levelArguments
	Output filePath `short:"o" required:"" placeholder:"OUT" help:"The file to write."`
}

func (*convertCommand) Help() string {
	return `It writes UTF-8, and writes nothing rather than lose a level or a title.

Examples:

	gamebox level convert tank examples/stages/blocks.json -o my-stage.txt
	gamebox play tank --level my-stage.txt`
}

func (c *convertCommand) Run(env *Env) error {
	if extension := filepath.Ext(string(c.Output)); userfile.IsReadOnlyFormat(extension) {
		return usagef("convert writes plain text, never %s; give -o a name that ends in .txt", extension)
	}
	levels, err := c.read()
	if err != nil {
		return err
	}
	for i, level := range levels {
		if level.Err != nil && !level.Verbatim {
			return c.File.fault(fmt.Errorf("%w; level %d cannot be played, so nothing was written", level.Err, i+1))
		} else if level.Err != nil {
			env.warn("warning: %s: %v; level %d cannot be played, but is kept", c.File, level.Err, i+1)
		}
	}
	text := sim.JoinLevels(levels)
	if levels[0].Verbatim && strings.ContainsRune(text, utf8.RuneError) {
		if raw, ok := c.convertUndecoded(); ok {
			env.warn("warning: %s is not all %s text, so its titles and notes keep their bytes; "+
				"to make them UTF-8, name the file's encoding, as in --encoding gbk", c.File, c.Encoding)
			return c.Output.write(raw)
		}
	}
	if err := c.checkTitles(c.File, levels); err != nil {
		return err
	}
	return c.Output.write([]byte(text))
}

// convertUndecoded goes by way of the encoding that has a character for each byte, and so loses none.
func (c *convertCommand) convertUndecoded() (_ []byte, ok bool) {
	arguments := c.levelArguments
	arguments.Encoding = "x-user-defined"
	levels, err := arguments.read()
	if err != nil {
		return nil, false
	}
	raw, err := charmap.XUserDefined.NewEncoder().Bytes([]byte(sim.JoinLevels(levels)))
	return raw, err == nil && !utf8.Valid(raw)
}
