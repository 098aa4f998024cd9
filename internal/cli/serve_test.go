package cli

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

// serving runs a command that must announce an address, and asks after its health there. It ends with the test.
func serving(t *testing.T, command func(context.Context, *Env) error) (address string) {
	t.Helper()
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	ctx, stop := context.WithCancel(t.Context())
	stdout, written := io.Pipe()
	ended := make(chan error, 1)
	go func() {
		ended <- command(ctx, &Env{
			Stdout: written, Stderr: io.Discard, Sources: fstest.MapFS{}, Font: func() []byte { return nil },
			Window: func(context.Context, Launch) error { return ErrNoDisplay },
		})
		_ = written.Close()
	}()
	t.Cleanup(func() {
		stop()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	address = regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(line)
	if address == "" {
		t.Fatalf("no address in %q", line)
	}
	response, err := http.Get("http://" + address + "/healthz")
	if err != nil {
		t.Fatal(err)
	}
	if _ = response.Body.Close(); response.StatusCode != http.StatusOK {
		t.Errorf("its health is %s", response.Status)
	}
	return address
}

func takenAddress(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", anyFreePort)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	return listener.Addr().String()
}

func TestServePrintsItsAddress(t *testing.T) {
	serving(t, func(ctx context.Context, env *Env) error {
		return run(ctx, []string{"serve", "--listen", anyFreePort}, env)
	})
}

func TestWithNoDisplayTheBoxIsServedEvenIfItsPortIsTaken(t *testing.T) {
	taken := takenAddress(t)
	if serving(t, func(ctx context.Context, env *Env) error { return openBox(ctx, env, taken) }) == taken {
		t.Error("it claims the address that is taken")
	}
}

func TestServeDoesNotMoveFromAPortThatIsTaken(t *testing.T) {
	var out strings.Builder
	taken := takenAddress(t)
	code := Run(t.Context(), []string{"serve", "--listen", taken}, Env{Stdout: &out, Stderr: &out})
	if code != exitBadInput || !strings.HasPrefix(out.String(), "gamebox: cannot listen on "+taken) {
		t.Errorf("exit code %d, output %q", code, &out)
	}
}
