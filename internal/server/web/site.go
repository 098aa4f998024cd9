// Package web is the site that delivers the browser version: the page, and the files that it loads. It names no game,
// opens no socket and compiles nothing. Every URL it gives out is relative, so it can be mounted under any path.
package web

import (
	"encoding/json"
	"errors"
	"net/http"
	"sync/atomic"
	"time"

	"gamebox/internal/server/packed"
	"gamebox/internal/server/wasmbuild"
)

// contentPolicy allows blob: scripts because oto makes its audio worklet from one.
const contentPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' blob:; style-src 'self'; " +
	"img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"

const (
	wasmName    = "gamebox.wasm"
	runtimeName = "wasm_exec.js"
	fontName    = "font.bin"
)

// Site serves the page from the start, and the game once it is published. Call either Publish or Fail, once.
type Site struct {
	mux    *http.ServeMux
	page   asset
	parts  map[string]asset // of the page, by name
	status atomic.Pointer[status]

	settled chan struct{}    // closed when the build has ended
	game    map[string]asset // by name; read only once settled, and nil if the build failed
}

// status is what page/loader.js polls for.
type status struct {
	State string `json:"state"` // a wasmbuild.Step, "ready", "noGo" or "buildFailed"
	Done  int    `json:"done,omitempty"`
	Total int    `json:"total,omitempty"`

	WasmURL    string `json:"wasmURL,omitempty"`
	WasmBytes  int    `json:"wasmBytes,omitempty"` // decoded, since that is all a page can count
	RuntimeURL string `json:"runtimeURL,omitempty"`
	FontURL    string `json:"fontURL,omitempty"`
}

// NewSite returns a site whose game is still being built.
func NewSite() (*Site, error) {
	page, parts, err := assemblePage()
	if err != nil {
		return nil, err
	}
	s := &Site{mux: http.NewServeMux(), page: page, parts: parts, settled: make(chan struct{})}
	s.ShowProgress(wasmbuild.Progress{Step: wasmbuild.Preparing})
	s.mux.HandleFunc("GET /{$}", s.servePage)
	s.mux.HandleFunc("GET /status.json", s.serveStatus)
	s.mux.HandleFunc("GET /assets/{hash}/{name}", s.serveAsset)
	s.mux.HandleFunc("GET /"+wasmName, s.serveCurrentWasm)
	return s, nil
}

// ShowProgress tells waiting pages how far the build has come.
func (s *Site) ShowProgress(p wasmbuild.Progress) {
	s.status.Store(&status{State: string(p.Step), Done: p.Done, Total: p.Total})
}

// Publish starts serving the game and its font table.
func (s *Site) Publish(build wasmbuild.Build, font packed.File) {
	s.game = map[string]asset{
		wasmName:    {wasmName, build.Wasm},
		runtimeName: {runtimeName, build.Runtime},
		fontName:    {fontName, font},
	}
	s.status.Store(&status{
		State:      "ready",
		WasmURL:    s.game[wasmName].url(),
		WasmBytes:  build.Wasm.Size,
		RuntimeURL: s.game[runtimeName].url(),
		FontURL:    s.game[fontName].url(),
	})
	close(s.settled)
}

// Fail tells waiting pages that there will be no game. The error's text, which can hold the server's paths, is not
// shown to them.
func (s *Site) Fail(err error) {
	state := "buildFailed"
	if errors.Is(err, wasmbuild.ErrNoGo) {
		state = "noGo"
	}
	s.status.Store(&status{State: state})
	close(s.settled)
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Security-Policy", contentPolicy)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Referrer-Policy", "same-origin")
	s.mux.ServeHTTP(w, r)
}

func (s *Site) servePage(w http.ResponseWriter, r *http.Request) {
	s.page.serve(w, r, revalidate)
}

func (s *Site) serveStatus(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_ = json.NewEncoder(w).Encode(s.status.Load())
}

func (s *Site) serveAsset(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	found, ok := s.parts[name]
	if !ok {
		if !s.awaitGame(w, r) {
			return
		}
		found, ok = s.game[name]
	}
	if !ok || found.Hash != r.PathValue("hash") {
		http.NotFound(w, r)
		return
	}
	found.serve(w, r, immutable)
}

// serveCurrentWasm is for scripts, which want an address that does not change.
func (s *Site) serveCurrentWasm(w http.ResponseWriter, r *http.Request) {
	if s.awaitGame(w, r) {
		s.game[wasmName].serve(w, r, revalidate)
	}
}

// awaitGame waits for the build. If there is no game it answers the request itself.
func (s *Site) awaitGame(w http.ResponseWriter, r *http.Request) bool {
	// A build can outlast the server's write timeout, and a deadline cannot be moved once it has passed.
	control := http.NewResponseController(w)
	_ = control.SetWriteDeadline(time.Time{})
	defer func() { _ = control.SetWriteDeadline(time.Now().Add(downloadTimeout)) }()
	select {
	case <-r.Context().Done():
		http.Error(w, "The server is stopping.", http.StatusServiceUnavailable)
		return false
	case <-s.settled:
	}
	if s.game == nil {
		http.Error(w, "The game could not be built. The server's terminal says why.", http.StatusServiceUnavailable)
	}
	return s.game != nil
}
