package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"gamebox/internal/loadtest"
)

// command is asked to end, not killed, so that it can clear up.
func command(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Env = append(os.Environ(), "GAMEBOX_HOME="+filepath.Join(os.TempDir(), "gamebox-bench")) // not the user's data
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(syscall.SIGTERM) }, 10*time.Second
	return cmd
}

func runPeer(ctx context.Context, rooms, seconds int) (r result, err error) {
	cmd := command(ctx, *peer, "--rooms", strconv.Itoa(rooms), "--changes", changes, "--seconds", strconv.Itoa(seconds))
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err == nil {
		err = json.Unmarshal(out, &r)
	}
	return r, err
}

type server struct {
	*exec.Cmd
	url string
}

func (s server) stop() {
	_ = s.Cancel()
	_ = s.Wait()
}

// The relay needs no browser version, but must not share its core with the compiler.
var settledStates = []string{"ready", "noGo", "buildFailed"}

// serve starts a server, and waits until it has finished with the browser version.
func serve(ctx context.Context, cmd *exec.Cmd) (server, error) {
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return server{}, err
	}
	line, err := bufio.NewReader(stdout).ReadString('\n')
	s := server{cmd, regexp.MustCompile(`http://\S+`).FindString(line)}
	for state := ""; err == nil && !slices.Contains(settledStates, state); err = errors.Join(err, ctx.Err()) {
		time.Sleep(200 * time.Millisecond)
		state, err = s.buildState()
	}
	if err != nil {
		s.stop()
		return server{}, fmt.Errorf("starting the server: %w", err)
	}
	return s, nil
}

func (s server) buildState() (string, error) {
	response, err := http.Get(s.url + "status.json")
	if err != nil {
		return "", err
	}
	defer func() { _ = response.Body.Close() }()
	var status struct{ State string }
	err = json.NewDecoder(response.Body).Decode(&status)
	return status.State, err
}

func runGamebox(ctx context.Context, rooms, seconds int) (r result, err error) {
	s, err := serve(ctx, command(ctx, "taskset", "-c", "0", *gamebox, "serve", "--listen", "127.0.0.1:0",
		"--max-per-address", strconv.Itoa(2*rooms)))
	if err != nil {
		return r, err
	}
	defer s.stop()
	load := command(ctx, "taskset", "-c", "1", *gamebox, "loadtest", s.url, "--game", "tank", "--json",
		"--rooms", strconv.Itoa(rooms), "--changes", changes, "--seconds", strconv.Itoa(seconds))
	var out bytes.Buffer
	load.Stdout = &out
	stderr, err := load.StderrPipe()
	if err == nil {
		err = load.Start()
	}
	if err != nil {
		return r, err
	}
	var before, after usage
	var errBefore, errAfter error
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		switch line := strings.TrimPrefix(lines.Text(), "gamebox: "); {
		case strings.HasPrefix(line, loadtest.Measuring):
			before, errBefore = readUsage(s.Process.Pid)
		case strings.HasPrefix(line, loadtest.Measured):
			after, errAfter = readUsage(s.Process.Pid)
		case !strings.HasSuffix(line, "warming up") && !strings.HasSuffix(line, "to go"):
			log.Print(line)
		}
	}
	if err = errors.Join(load.Wait(), errBefore, errAfter); err == nil {
		err = json.Unmarshal(out.Bytes(), &r)
	}
	r.CPUMicros, r.RSSMiB = (after.cpu-before.cpu).Seconds()*1e6/float64(r.Inputs), after.rssBytes>>20
	return r, err
}

type usage struct {
	cpu      time.Duration // user and system, of all threads
	rssBytes int
}

func readUsage(pid int) (usage, error) {
	const clockTick = 10 * time.Millisecond
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return usage{}, err
	}
	// Fields are numbered as in proc(5). The second is a name, which may hold spaces.
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	field := func(number int) int {
		value, bad := strconv.Atoi(fields[number-3])
		err = errors.Join(err, bad)
		return value
	}
	used := usage{time.Duration(field(14)+field(15)) * clockTick, field(24) * os.Getpagesize()}
	return used, err
}
