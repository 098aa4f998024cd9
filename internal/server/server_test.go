package server

import (
	"bytes"
	"net"
	"net/http"
	"net/netip"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"

	"gamebox/internal/server/front"
)

func TestServingTheGame(t *testing.T) {
	emptyCache(t)
	s := start(t, standIn("println(1)"))
	game := s.await("ready")
	wasm := s.get(game.WasmURL)

	t.Run("the status leads to every file", func(t *testing.T) {
		if !bytes.HasPrefix(wasm.body, []byte("\x00asm")) || len(wasm.body) != game.WasmBytes {
			t.Errorf("%d bytes came, want %d of WebAssembly", len(wasm.body), game.WasmBytes)
		}
		if got := wasm.Get("Content-Type"); got != "application/wasm" {
			t.Errorf("the type is %q", got)
		}
		if !bytes.Contains(s.get(game.RuntimeURL).body, []byte("globalThis.Go")) {
			t.Error("the runtime is not Go's")
		}
		if !bytes.Equal(s.get(game.FontURL).body, fontTable) || !bytes.Equal(s.get("gamebox.wasm").body, wasm.body) {
			t.Error("the font, or the game at its fixed address, is wrong")
		}
	})

	t.Run("the encoding is the best that is accepted", func(t *testing.T) {
		for accepted, want := range map[string]string{
			"gzip, deflate, br, zstd": "br", "*": "br", "BR": "br",
			"gzip, deflate": "gzip", "br;q=0, gzip;q=0.5": "gzip", "*, br; q=0": "gzip",
			"": "", "identity": "", "*;q=0": "", "brotli": "", "br;q=high": "",
		} {
			r := s.get(game.WasmURL, "Accept-Encoding", accepted)
			if got := r.Get("Content-Encoding"); got != want || !bytes.Equal(r.decoded(t), wasm.body) {
				t.Errorf("%q gives %q, want the game as %q", accepted, got, want)
			}
			if want != "" && len(r.body) > len(wasm.body)/2 {
				t.Errorf("%s takes %d bytes to %d", want, len(wasm.body), len(r.body))
			}
			if r.Get("Vary") != "Accept-Encoding" || r.Get("Content-Length") != strconv.Itoa(len(r.body)) {
				t.Errorf("%q gives the headers %v", accepted, r.Header)
			}
		}
	})

	t.Run("hashed files are kept and the rest revalidated", func(t *testing.T) {
		for path, want := range map[string]string{
			game.WasmURL: "immutable", "": "no-cache", "gamebox.wasm": "no-cache",
		} {
			first := s.get(path, "Accept-Encoding", "br")
			if got := first.Get("Cache-Control"); !strings.Contains(got, want) {
				t.Errorf("/%s has %q, want %s", path, got, want)
			}
			for encoding, code := range map[string]int{"br": http.StatusNotModified, "gzip": http.StatusOK} {
				if r := s.get(path, "Accept-Encoding", encoding, "If-None-Match", first.Get("ETag")); r.code != code {
					t.Errorf("/%s as %s, with Brotli's tag, gives %d, want %d", path, encoding, r.code, code)
				}
			}
		}
	})

	t.Run("a broken download resumes", func(t *testing.T) {
		whole := s.get(game.WasmURL, "Accept-Encoding", "br")
		rest := s.get(game.WasmURL, "Accept-Encoding", "br", "Range", "bytes=1000-")
		if rest.Get("Content-Encoding") != "br" || !bytes.Equal(rest.body, whole.body[1000:]) {
			t.Errorf("got %d with %v", rest.code, rest.Header)
		}
	})

	t.Run("an old or unknown address is not found", func(t *testing.T) {
		for _, path := range []string{"assets/0123/gamebox.wasm", "assets/0123/loader.js", "assets/0123/x", "x"} {
			if r := s.get(path); r.code != http.StatusNotFound || r.Get("Cache-Control") != "" {
				t.Errorf("/%s gives %d with %v", path, r.code, r.Header)
			}
		}
	})
}

func TestThePageAndHealthAnswerDuringTheBuild(t *testing.T) {
	emptyCache(t)
	held := make(chan struct{})
	release := sync.OnceFunc(func() { close(held) })
	defer release()
	config := standIn("println(1)")
	config.Font = func() []byte {
		<-held
		return fontTable
	}
	s := start(t, config)
	if now := s.await("compressing"); now.WasmURL != "" || s.get("status.json").Get("Cache-Control") != "no-store" {
		t.Errorf("the status is %+v, or may be cached", now)
	}
	if r := s.get("healthz"); r.code != http.StatusOK || string(r.body) != "ok\n" {
		t.Errorf("/healthz gives %d %q", r.code, r.body)
	}
	parts := regexp.MustCompile(`(?:src|href)="([^"]*)"`).FindAllSubmatch(s.get("").body, -1)
	if len(parts) == 0 {
		t.Error("the page loads nothing")
	}
	for _, part := range parts {
		if r := s.get(string(part[1])); r.code != http.StatusOK || r.Get("Content-Type") == "" {
			t.Errorf("%s gives %d with %v", part[1], r.code, r.Header)
		}
	}
	release()
	if r := s.get("gamebox.wasm"); r.code != http.StatusOK {
		t.Errorf("asking for the game early gives %d", r.code)
	}
}

func TestAPortInUseIsOneClearLine(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	taken = must(t, taken, err)
	defer func() { _ = taken.Close() }()
	config := standIn("")
	config.Listen = taken.Addr().String()
	want := "cannot listen on " + config.Listen + ": address already in use"
	if runtime.GOOS == "windows" {
		want = "cannot listen on " + config.Listen + ": Only one usage"
	}
	if err := Run(t.Context(), config); err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestTheAddressShownIsOneThatABrowserCanOpen(t *testing.T) {
	for ip, want := range map[string]string{
		"0.0.0.0": "http://localhost:80/", "::": "http://localhost:80/", "::1": "http://[::1]:80/",
	} {
		if got := browserURL(netip.AddrPortFrom(netip.MustParseAddr(ip), 80), front.Config{}); got != want {
			t.Errorf("%s is shown as %s, want %s", ip, got, want)
		}
	}
}
