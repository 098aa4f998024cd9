package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"golang.org/x/text/encoding/unicode"

	"gamebox/internal/server/store"
	"gamebox/internal/userfile"
)

// storage is the flags that serve and admin share, so that one file or environment suits both.
type storage struct {
	Config filePath `placeholder:"FILE" help:"A TOML file of settings, each named as a flag of serve is."`
	Data   string   `placeholder:"DIR" help:"The server's data folder (default: your data folder)."`
	DB     string   `placeholder:"URL" help:"A PostgreSQL database, in place of the one in that folder."`

	origins map[string]string // of the settings that are not from flags, as a message names them
}

// settable is a command that has storage.
type settable interface {
	settle(parsed *kong.Context, command *kong.Node) error
}

// settle fills in the chosen command's flags that were not given: from the environment, or else from the file.
func settle(parsed *kong.Context) error {
	for _, step := range parsed.Path {
		if step.Command == nil {
			continue
		}
		if command, is := reflect.TypeAssert[settable](step.Command.Target.Addr()); is {
			return command.settle(parsed, step.Command)
		}
	}
	return nil
}

func variableOf(flag string) string {
	return "GAMEBOX_" + strings.ToUpper(strings.ReplaceAll(flag, "-", "_"))
}

func (s *storage) settle(parsed *kong.Context, command *kong.Node) error {
	s.origins = map[string]string{}
	inFile, err := settingsIn(cmp.Or(s.Config, filePath(os.Getenv(variableOf("config")))), parsed.Model)
	if err != nil {
		return err
	}
	for _, flag := range command.Flags {
		found, variable := inFile[flag.Name], variableOf(flag.Name)
		if value := strings.TrimSpace(os.Getenv(variable)); value != "" {
			found = setting{value, variable}
		}
		if found.value == "" || slices.ContainsFunc(parsed.Path, func(p *kong.Path) bool { return p.Flag == flag }) {
			continue
		}
		s.origins[flag.Name] = found.origin
		value := kong.ScanFromTokens(kong.Token{Type: kong.FlagValueToken, Value: found.value})
		if err := flag.Parse(value, flag.Target); err != nil {
			return fmt.Errorf("%s: %s", found.origin, strings.TrimPrefix(err.Error(), "--"+flag.Name+": "))
		}
	}
	if s.DB != "" {
		if err := store.CheckURL(s.DB); err != nil {
			return s.wrong("db", "cannot be used: %v", err)
		}
	}
	return nil
}

// settingsIn reads a file, if one is named. It may set any of serve's flags. Its paths start from its own folder.
func settingsIn(file filePath, app *kong.Application) (map[string]setting, error) {
	if file == "" {
		return nil, nil
	}
	data, err := file.read()
	if err != nil {
		return nil, err
	}
	text, err := userfile.Text(data, unicode.UTF8)
	if err != nil {
		return nil, file.fault(err)
	}
	var names, paths []string
	serve := slices.IndexFunc(app.Children, func(command *kong.Node) bool { return command.Name == "serve" })
	for _, flag := range app.Children[serve].Flags {
		if flag.Name != "config" {
			names = append(names, flag.Name)
		}
		if flag.PlaceHolder == "FILE" || flag.PlaceHolder == "DIR" {
			paths = append(paths, flag.Name)
		}
	}
	settings, err := readSettings(text, names)
	if err != nil {
		return nil, file.fault(err)
	}
	for name, s := range settings {
		if slices.Contains(paths, name) && s.value != "" && !filepath.IsAbs(s.value) {
			s.value = filepath.Join(filepath.Dir(string(file)), s.value)
		}
		settings[name] = setting{s.value, string(file) + ": " + s.origin}
	}
	return settings, nil
}

// wrong says what is wrong with a setting, naming it as it was given.
func (s *storage) wrong(flag, format string, args ...any) error {
	if origin, known := s.origins[flag]; known {
		return fmt.Errorf("%s %s", origin, fmt.Sprintf(format, args...))
	}
	return usagef("--%s %s", flag, fmt.Sprintf(format, args...))
}
