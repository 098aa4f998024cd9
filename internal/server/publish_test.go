package server

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// serveOnce starts a server, waits for its game and stops it.
func serveOnce(t *testing.T, config Config) (wasmURL string, compiled bool) {
	t.Helper()
	s := start(t, config)
	return s.await("ready").WasmURL, strings.Contains(s.stop(), "Building")
}

func TestABuildIsReusedUntilItsSourcesChange(t *testing.T) {
	emptyCache(t)
	first, compiled := serveOnce(t, standIn("println(1)"))
	if !compiled {
		t.Error("the first start did not compile")
	}
	if url, compiled := serveOnce(t, standIn("println(2)")); url == first || !compiled {
		t.Error("changed sources were not compiled")
	}
	if url, compiled := serveOnce(t, standIn("println(1)")); url != first || compiled {
		t.Error("the first build was not reused")
	}
	t.Setenv("PATH", t.TempDir())
	if url, _ := serveOnce(t, standIn("println(1)")); url != first {
		t.Error("the first build was not reused without Go")
	}
}

func TestADamagedCacheIsRebuiltAndRepaired(t *testing.T) {
	cache := emptyCache(t)
	config := standIn("println(1)")
	first, _ := serveOnce(t, config)
	files, err := filepath.Glob(filepath.Join(cache, "gamebox", "wasm", "*"))
	if len(must(t, files, err)) != 1 {
		t.Fatalf("the cache holds %q", files)
	}
	sound, err := os.ReadFile(files[0])
	flipped := must(t, sound, err)
	flipped[len(flipped)/2] ^= 1
	for name, data := range map[string][]byte{"an empty file": nil, "a flipped bit": flipped} {
		if err := os.WriteFile(files[0], data, 0o600); err != nil {
			t.Fatal(err)
		}
		if url, compiled := serveOnce(t, config); url != first || !compiled {
			t.Errorf("%s was not rebuilt", name)
		}
	}
	if _, compiled := serveOnce(t, config); compiled {
		t.Error("the cache was not repaired")
	}
}

func TestACacheThatCannotBeWrittenCostsOnlyTime(t *testing.T) {
	cache := emptyCache(t)
	if err := os.MkdirAll(cache, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(cache, "gamebox"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if _, compiled := serveOnce(t, standIn("println(1)")); !compiled {
		t.Error("the game came from nowhere")
	}
}

func TestAFailedBuildIsExplainedOnlyOnTheTerminal(t *testing.T) {
	emptyCache(t)
	s := start(t, standIn("missing()"))
	s.await("buildFailed")
	for path, code := range map[string]int{
		"": http.StatusOK, "healthz": http.StatusOK, "status.json": http.StatusOK,
		"gamebox.wasm": http.StatusServiceUnavailable,
	} {
		if r := s.get(path); r.code != code || strings.Contains(string(r.body), "main.go") {
			t.Errorf("/%s gives %d %q, want %d", path, r.code, r.body, code)
		}
	}
	if log := s.stop(); !strings.Contains(log, "main.go:3:15: undefined: missing") {
		t.Errorf("the log is:\n%s", log)
	}
}

func TestWithoutGoThePageAndTheTerminalSaySo(t *testing.T) {
	emptyCache(t)
	t.Setenv("PATH", t.TempDir())
	s := start(t, standIn(""))
	s.await("noGo")
	if log := s.stop(); !strings.Contains(log, "Install Go") {
		t.Errorf("the log is:\n%s", log)
	}
}

func TestStoppingDuringABuildReportsNoFailureAndLeavesNoScratch(t *testing.T) {
	emptyCache(t)
	scratch := t.TempDir()
	t.Setenv("TMPDIR", scratch)
	s := start(t, standIn("println(3)"))
	s.await("compiling", "compressing", "ready")
	if log := s.stop(); strings.Contains(log, "Cannot") {
		t.Errorf("the log is:\n%s", log)
	}
	if left, err := os.ReadDir(scratch); len(must(t, left, err)) > 0 {
		t.Errorf("left %v", left)
	}
}
