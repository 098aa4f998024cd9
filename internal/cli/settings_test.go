package cli

import (
	"slices"
	"strings"
	"testing"
)

func TestTheExampleOfSettingsIsRead(t *testing.T) {
	var out strings.Builder
	args := []string{"serve", "--config", "../../deploy/gamebox.toml", "--log-level", "checked last"}
	if Run(t.Context(), args, Env{Stdout: &out, Stderr: &out}); !strings.Contains(out.String(), "--log-level is") {
		t.Error(&out)
	}
}

func FuzzSettings(f *testing.F) {
	f.Add("listen = ':80' # a note\r\nMax_Rooms = 1_000\nproxies = [\"a\", ['b']]")
	f.Add("[serve]\nlisten = {a = 1}\n\u00a0= \"\\x")
	names := []string{"listen", "max-rooms", "proxies"}
	f.Fuzz(func(t *testing.T, text string) {
		settings, err := readSettings(text, names)
		if err != nil && !strings.HasPrefix(err.Error(), "line ") {
			t.Error(err)
		}
		for name := range settings {
			if !slices.Contains(names, name) {
				t.Error(name)
			}
		}
	})
}
