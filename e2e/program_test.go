package e2e

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"gamebox/internal/server/daemontest"
)

// patience bounds every wait. It is long because both displays draw in software, on cores that other tests share.
const patience = 90 * time.Second

var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "gamebox-e2e-"); err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	m.Run()
}

// installed is the program as `go install` leaves it, from a checkout that is then deleted.
var installed = sync.OnceValues(func() (string, error) {
	checkout := filepath.Join(scratch, "checkout")
	if err := os.CopyFS(checkout, sources{os.DirFS("..")}); err != nil {
		return "", err
	}
	install := exec.Command("go", "install", "./cmd/gamebox")
	install.Dir, install.Env = checkout, append(os.Environ(), "GOBIN="+scratch)
	if output, err := install.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return filepath.Join(scratch, "gamebox"), os.RemoveAll(checkout)
})

// command prepares the program, with no display, in English, and with folders of its own.
func command(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	program, err := installed()
	if err != nil {
		t.Fatalf("installing: %v", err)
	}
	goCache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(program, args...)
	cmd.Dir = t.TempDir()
	cmd.Env = append(os.Environ(), "DISPLAY=", "WAYLAND_DISPLAY=", "LANGUAGE=", "LC_ALL=C.UTF-8",
		"GAMEBOX_HOME="+cmd.Dir, "XDG_DOWNLOAD_DIR="+cmd.Dir,
		"XDG_CACHE_HOME="+filepath.Join(scratch, "cache"), "GOCACHE="+strings.TrimSpace(string(goCache)))
	return cmd
}

// start runs a process until the test ends.
func start(t testing.TB, cmd *exec.Cmd) {
	t.Helper()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		kill := time.AfterFunc(10*time.Second, func() { _ = cmd.Process.Kill() })
		defer kill.Stop()
		_ = cmd.Wait()
	})
}

var printedURL = regexp.MustCompile(`http://127\.0\.0\.1:\d+`)

// output gathers what a process prints.
type output struct {
	mu   sync.Mutex
	text strings.Builder
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

// serve runs the program and returns the address that it prints. The test fails if the server logs any trouble,
// as it does when a client's state differs from the referee's.
func serve(t testing.TB, args ...string) (url string) {
	t.Helper()
	awaitBuild(t)
	return launch(t, args...)
}

func launch(t testing.TB, args ...string) (url string) {
	t.Helper()
	cmd, said := command(t, args...), new(output)
	cmd.Stdout, cmd.Stderr = said, said
	t.Cleanup(func() {
		if strings.Contains(said.String(), "level=") {
			t.Errorf("the server said:\n%s", said)
		}
	})
	start(t, cmd)
	until(t, "an address", func() (string, bool) {
		url = printedURL.FindString(said.String())
		return said.String(), url != ""
	})
	return url
}

var buildOnce sync.Once

// awaitBuild has one server build the browser version, however long that takes. The others find it cached.
func awaitBuild(t testing.TB) {
	t.Helper()
	buildOnce.Do(func() {
		response, err := http.Head(launch(t, "serve", "--listen", "127.0.0.1:0") + "/gamebox.wasm")
		if err != nil {
			t.Fatal(err)
		}
		_ = response.Body.Close()
	})
}

// need finds a program by any of its names, or skips the test and says why.
func need(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names[1:] {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return daemontest.Need(t, names[0])
}

// until polls for something, and fails with what it last saw.
func until(t testing.TB, wanted string, look func() (seen string, done bool)) {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		seen, done := look()
		if done {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("waited for %s, and last saw %q", wanted, seen)
		}
	}
}
