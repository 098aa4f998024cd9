package wasmbuild

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strings"
	"time"
)

const (
	mainPackage       = "./cmd/gamebox-wasm"
	goFlags           = "-mod=readonly -buildvcs=false -trimpath"
	maxComplaintLines = 3
)

// fixedEnv overrides the user's settings for their own work; how they reach modules is left alone. No value is empty,
// since the go command would then take the one saved by "go env -w".
var fixedEnv = []string{
	"GOOS=js",
	"GOARCH=wasm",
	"CGO_ENABLED=0",
	"GO111MODULE=on",
	"GOWORK=off",
	"GOFIPS140=off",
	"GOFLAGS=" + goFlags,
}

// toolchain is the go command, set up to compile one module.
type toolchain struct {
	program string
	module  string // folder
	scratch string // folder, removed after the build
	env     []string

	root string // GOROOT
	hash string // of whatever about the toolchain changes its output
}

// openToolchain asks from inside the module, because go.mod can make the go command switch to another version.
func openToolchain(ctx context.Context, program, module, scratch string) (*toolchain, error) {
	t := &toolchain{program: program, module: module, scratch: scratch}
	t.env = append(os.Environ(), fixedEnv...)
	t.env = append(t.env, "GOTMPDIR="+scratch)
	if os.Getenv("HOME") == "" {
		// A service may be started without HOME, and yet have its modules in the account's home.
		if account, err := user.Current(); err == nil {
			t.env = append(t.env, "HOME="+account.HomeDir)
		}
	}
	output, err := t.output(ctx, "env", "-json",
		"GOROOT", "GOVERSION", "GOEXPERIMENT", "GOWASM", "GOCACHE", "GOMODCACHE")
	if err != nil {
		return nil, err
	}
	var env map[string]string
	if err := json.Unmarshal(output, &env); err != nil {
		return nil, fmt.Errorf("reading the output of go env: %w", err)
	}
	t.root = env["GOROOT"]
	t.hash = shortHash(fmt.Appendln(nil, env["GOVERSION"], env["GOEXPERIMENT"], env["GOWASM"]))
	if !canWrite(env["GOCACHE"]) {
		t.env = append(t.env, "GOCACHE="+filepath.Join(scratch, "cache"))
	}
	// A read-only module cache is still of use, if it has anything in it.
	if modules, _ := os.ReadDir(env["GOMODCACHE"]); len(modules) == 0 && !canWrite(env["GOMODCACHE"]) {
		t.env = append(t.env,
			"GOPATH="+scratch,
			"GOMODCACHE="+filepath.Join(scratch, "modules"),
			"GOFLAGS="+goFlags+" -modcacherw", // or the scratch folder could not be removed
		)
	}
	return t, nil
}

func canWrite(folder string) bool {
	if !filepath.IsAbs(folder) || os.MkdirAll(folder, 0o750) != nil {
		return false
	}
	probe, err := os.MkdirTemp(folder, "probe-")
	return err == nil && os.Remove(probe) == nil
}

func (t *toolchain) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, t.program, args...) //nolint:gosec // The user's own go command; our arguments.
	cmd.Dir = t.module
	cmd.Env = t.env
	cmd.WaitDelay = time.Second
	return cmd
}

func (t *toolchain) output(ctx context.Context, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := t.command(ctx, args...)
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		return nil, failure(args[0], err, stderr.String())
	}
	return output, nil
}

func (t *toolchain) compile(ctx context.Context, report func(Progress)) ([]byte, error) {
	report(Progress{Step: Preparing})
	listStale := buildArgs("list", "-deps", "-f", "{{if .Stale}}{{.ImportPath}}{{end}}", mainPackage)
	output, err := t.output(ctx, listStale...)
	if err != nil {
		return nil, err
	}
	stale := map[string]bool{}
	for name := range strings.FieldsSeq(string(output)) {
		stale[name] = true
	}
	progress := Progress{Step: Compiling, Total: len(stale)}
	report(progress)

	wasm := filepath.Join(t.scratch, "gamebox.wasm")
	cmd := t.command(ctx, buildArgs("build", "-v", "-ldflags=-s -w", "-o", wasm, mainPackage)...)
	stderr, sink := io.Pipe()
	cmd.Stderr = sink
	exited := make(chan error, 1)
	go func() {
		exited <- cmd.Run()
		_ = sink.Close()
	}()
	// With -v the go command names each package as it starts on it.
	var complaints strings.Builder
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		if stale[lines.Text()] {
			progress.Done++
			report(progress)
		} else {
			complaints.WriteString(lines.Text() + "\n")
		}
	}
	_ = stderr.Close()
	if err := <-exited; err != nil {
		return nil, failure("build", err, complaints.String())
	}
	return os.ReadFile(wasm) //nolint:gosec // In our scratch folder.
}

// failure puts the go command's first complaints on one line.
func failure(verb string, err error, stderr string) error {
	var complaints []string
	for line := range strings.Lines(stderr) {
		line = strings.TrimSpace(line)
		chatter := line == "" || strings.HasPrefix(line, "#") || strings.HasPrefix(line, "go: downloading")
		if !chatter && len(complaints) < maxComplaintLines {
			complaints = append(complaints, line)
		}
	}
	return fmt.Errorf("go %s: %s", verb, cmp.Or(strings.Join(complaints, "; "), err.Error()))
}
