// Package daemontest runs the machine's own PostgreSQL and nginx for a test: on loopback, in a temporary folder,
// as root or as anyone else. It knows nothing of the server.
package daemontest

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"
)

// Ports come from below those that the system hands out, so that none is taken while its daemon is stopped.
const firstPort, ports = 15000, 15000

// FreePort is a port on loopback that stays free while its user restarts.
func FreePort() int {
	for {
		port := firstPort + rand.IntN(ports)
		if listener, err := net.Listen("tcp", loopback(port)); err == nil && listener.Close() == nil {
			return port
		}
	}
}

func loopback(port int) string { return "127.0.0.1:" + strconv.Itoa(port) }

// Need finds a program on the path or in folders that match the patterns, or else skips the test and says why.
func Need(t testing.TB, program string, patterns ...string) string {
	t.Helper()
	if path, err := exec.LookPath(program); err == nil {
		return path
	}
	for _, pattern := range patterns {
		if paths, _ := filepath.Glob(filepath.Join(pattern, program)); len(paths) > 0 {
			return slices.Max(paths)
		}
	}
	notice := fmt.Sprintf("%s is skipped because %s is not installed", t.Name(), program)
	// Without -v, go test hides all that a passing package prints, so the terminal is told directly.
	if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
		_, _ = fmt.Fprintln(terminal, notice)
		_ = terminal.Close()
	}
	t.Skip(notice)
	return ""
}

// home is a daemon's folder. A shell waits beside it, to stop the daemon and
// remove the folder, so that neither outlasts even a test that is killed.
type home struct {
	folder string
	keeper *exec.Cmd
	leash  io.Closer
}

// newHome takes a shell command that stops the daemon. In it, $0 is program and $1 the folder.
func newHome(program, stop string) (*home, error) {
	folder, err := os.MkdirTemp("", "gamebox-"+filepath.Base(program)+"-")
	if err != nil {
		return nil, err
	}
	h := &home{folder: folder}
	h.keeper = h.command("sh", "-c", "read line; "+stop+`; rm -rf "$1"`, program, folder)
	if h.leash, err = h.keeper.StdinPipe(); err == nil {
		err = handOver(folder)
	}
	if err == nil {
		err = h.keeper.Start()
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(folder))
	}
	return h, nil
}

func (h *home) remove() {
	_ = h.leash.Close()
	_ = h.keeper.Wait()
}

func (h *home) path(name string) string { return filepath.Join(h.folder, name) }

func (h *home) write(name string, data []byte) error {
	return errors.Join(os.WriteFile(h.path(name), data, 0o600), handOver(h.path(name)))
}

func (h *home) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Dir, command.SysProcAttr = h.folder, unprivileged()
	return command
}

func (h *home) run(program string, args ...string) error {
	if output, err := h.command(program, args...).CombinedOutput(); err != nil {
		log, _ := os.ReadFile(h.path("log"))
		return fmt.Errorf("%s: %w\n%s%s", filepath.Base(program), err, output, log)
	}
	return nil
}

// Await waits until something is so, and fails the test if that takes far too long.
func Await(t testing.TB, what string, so func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !so(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("waited for ", what)
		}
	}
}
