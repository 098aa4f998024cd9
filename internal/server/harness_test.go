package server

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/andybalholm/brotli"
	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var fontTable = bytes.Repeat([]byte("glyphs "), 500)

// standIn is the configuration of a server whose game is one statement.
func standIn(statement string) Config {
	return Config{
		Listen: "127.0.0.1:0",
		Font:   func() []byte { return fontTable },
		Sources: fstest.MapFS{
			"go.mod":                   {Data: []byte("module standin\n\ngo 1.26\n")},
			"cmd/gamebox-wasm/main.go": {Data: []byte("package main\n\nfunc main() { " + statement + " }\n")},
		},
	}
}

// emptyCache gives the test a cache folder of its own. Go keeps its usual one, or it would compile its runtime again.
func emptyCache(t *testing.T) string {
	t.Helper()
	goCache, err := exec.CommandContext(t.Context(), "go", "env", "GOCACHE").Output()
	t.Setenv("GOCACHE", strings.TrimSpace(string(must(t, goCache, err))))
	switch runtime.GOOS {
	case "windows":
		t.Setenv("LocalAppData", t.TempDir())
	case "darwin":
		t.Setenv("HOME", t.TempDir())
	default:
		t.Setenv("XDG_CACHE_HOME", t.TempDir())
	}
	folder, err := os.UserCacheDir()
	return must(t, folder, err)
}

func must[T any](t *testing.T, value T, err error) T {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	return value
}

// running is a server on loopback.
type running struct {
	t    *testing.T
	url  string
	stop func() (log string)
}

func start(t *testing.T, config Config) running {
	t.Helper()
	var log bytes.Buffer
	urls, ended := make(chan string, 1), make(chan error, 1)
	config.Log, config.Ready = &log, func(url string) { urls <- url }
	ctx, cancel := context.WithCancel(t.Context())
	go func() { ended <- Run(ctx, config) }()
	s := running{t: t, stop: sync.OnceValue(func() string {
		cancel()
		if err := <-ended; err != nil {
			t.Error(err)
		}
		return log.String()
	})}
	select {
	case s.url = <-urls:
	case err := <-ended:
		t.Fatal(err)
	}
	t.Cleanup(func() { s.stop() })
	return s
}

type reply struct {
	http.Header
	code int
	body []byte // as sent
}

// get takes headers as names and values in turn.
func (s running) get(path string, headers ...string) reply {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), http.MethodGet, s.url+path, nil)
	request = must(s.t, request, err)
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	response, err := (&http.Transport{DisableCompression: true, DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		s.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	return reply{response.Header, response.StatusCode, must(s.t, body, err)}
}

func (r reply) decoded(t *testing.T) []byte {
	t.Helper()
	var body io.Reader = bytes.NewReader(r.body)
	switch r.Get("Content-Encoding") {
	case "br":
		body = brotli.NewReader(body)
	case "gzip":
		unzipped, err := gzip.NewReader(body)
		body = must(t, unzipped, err)
	}
	plain, err := io.ReadAll(body)
	return must(t, plain, err)
}

type status struct {
	State, WasmURL, RuntimeURL, FontURL string
	WasmBytes                           int
}

// await polls as the page does, until the state is one of those given.
func (s running) await(states ...string) status {
	s.t.Helper()
	for {
		var now status
		if err := json.Unmarshal(s.get("status.json").body, &now); err != nil {
			s.t.Fatal(err)
		}
		if slices.Contains(states, now.State) {
			return now
		}
		if !slices.Contains([]string{"preparing", "compiling", "compressing"}, now.State) {
			s.t.Fatalf("the state is %q, want one of %q; the log:\n%s", now.State, states, s.stop())
		}
		time.Sleep(10 * time.Millisecond)
	}
}
