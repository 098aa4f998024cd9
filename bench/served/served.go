// Package served builds, starts and measures the real server, for the benchmarks. It needs Linux, and makes no load.
package served

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"syscall"
	"time"
)

// Prepare returns the program to measure, which it builds in a folder unless one is given.
// It also has the browser version built, so that no later server shares its core with the compiler.
func Prepare(ctx context.Context, given, folder string) (program string, err error) {
	if program = given; program == "" {
		program = filepath.Join(folder, "gamebox")
		build := exec.CommandContext(ctx, "go", "build", "-o", program, "gamebox/cmd/gamebox")
		if out, err := build.CombinedOutput(); err != nil {
			return "", fmt.Errorf("building: %w: %s", err, out)
		}
	}
	first, err := Start(ctx, Command(ctx, program, "serve", "--listen", "127.0.0.1:0"))
	if err == nil {
		first.Stop()
	}
	return program, err
}

// Command is asked to end, not killed, so that it can clear up.
func Command(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Env = append(os.Environ(), "GAMEBOX_HOME="+filepath.Join(os.TempDir(), "gamebox-bench")) // not the user's data
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(syscall.SIGTERM) }, 10*time.Second
	return cmd
}

// Server is one that runs.
type Server struct {
	URL     string // ends in a slash
	HasGame bool   // it serves the browser version

	cmd *exec.Cmd
}

var settledStates = []string{"ready", "noGo", "buildFailed"}

// Start runs a command that becomes a server, and waits until it has finished with the browser version.
func Start(ctx context.Context, cmd *exec.Cmd) (Server, error) {
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return Server{}, err
	}
	line, err := bufio.NewReader(stdout).ReadString('\n')
	s := Server{URL: regexp.MustCompile(`http://\S+`).FindString(line), cmd: cmd}
	for state := ""; err == nil && !slices.Contains(settledStates, state); err = errors.Join(err, ctx.Err()) {
		time.Sleep(200 * time.Millisecond)
		state, err = s.buildState()
		s.HasGame = state == "ready"
	}
	if err != nil {
		s.Stop()
		return Server{}, fmt.Errorf("starting the server: %w", err)
	}
	return s, nil
}

// Stop ends the server, and waits for that.
func (s Server) Stop() {
	_ = s.cmd.Cancel()
	_ = s.cmd.Wait()
}

func (s Server) buildState() (string, error) {
	response, err := http.Get(s.URL + "status.json")
	if err != nil {
		return "", err
	}
	defer func() { _ = response.Body.Close() }()
	var status struct{ State string }
	err = json.NewDecoder(response.Body).Decode(&status)
	return status.State, err
}
