package gamebox

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"strings"
	"testing"
)

func TestSourcesHoldEveryFileOfTheBrowserVersion(t *testing.T) {
	const format = `{{if and .Module .Module.Main}}{{$p := .ImportPath}}` +
		`{{range .GoFiles}}{{$p}}/{{.}}{{"\n"}}{{end}}{{range .EmbedFiles}}{{$p}}/{{.}}{{"\n"}}{{end}}{{end}}`
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", format, "./cmd/gamebox-wasm")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	list.Stderr = t.Output()
	output, err := list.Output()
	if err != nil || len(output) == 0 {
		t.Fatalf("go list named no files: %v", err)
	}
	for line := range strings.Lines(string(output)) {
		name := strings.TrimPrefix(strings.TrimSpace(line), "gamebox/")
		if _, err := fs.Stat(Sources, name); err != nil {
			t.Error(err)
		}
		if strings.Contains(path.Dir(name), "testdata") {
			t.Errorf("%s is test data, which the browser build leaves out", name)
		}
	}
}
