// Package server runs Gamebox's HTTP server: the browser version, and the rooms. It names no game and imports
// neither Ebitengine nor any view.
package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"sync"
	"time"

	"gamebox/internal/protocol"
	"gamebox/internal/server/room"
	"gamebox/internal/server/socket"
	"gamebox/internal/server/web"
	"gamebox/internal/sim"
)

const (
	readTimeout    = 10 * time.Second
	writeTimeout   = 30 * time.Second // the site allows longer for its large files
	idleTimeout    = 2 * time.Minute
	maxHeaderBytes = 32 << 10
	shutdownGrace  = 500 * time.Millisecond
)

// Config is what the server needs. Log and Ready may be nil.
type Config struct {
	Listen  string           // host:port; port 0 takes a free one
	Sources fs.FS            // the module that holds ./cmd/gamebox-wasm
	Font    func() []byte    // makes the all-scripts font table; called once, in the background
	Log     io.Writer        // takes lines for the person at the terminal
	Ready   func(url string) // called once the address is held, before anything is logged

	Games     []*sim.Game
	Limits    room.Limits
	PublicURL *url.URL // where guests reach the server, if not where it listens
}

// Run serves until ctx ends, and then returns nil. It answers at once and builds the browser version meanwhile. If
// the build fails it goes on serving, so that the page can say so.
func Run(ctx context.Context, config Config) error {
	if config.Log == nil {
		config.Log = io.Discard
	}
	logger := log.New(config.Log, "", 0)
	site, err := web.NewSite()
	if err != nil {
		return fmt.Errorf("preparing the page: %w", err)
	}
	listener, err := new(net.ListenConfig).Listen(context.WithoutCancel(ctx), "tcp", config.Listen)
	if err != nil {
		return fmt.Errorf("cannot listen on %s: %w", config.Listen, rootCause(err))
	}

	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	door := &doorway{publicURL: config.PublicURL, listening: listener.Addr().(*net.TCPAddr).AddrPort()}
	if door.sockets, err = socket.Start(socketLimits); err != nil {
		return errors.Join(err, listener.Close())
	}
	defer door.sockets.Stop()
	door.hub = room.NewHub(room.Config{
		Games: config.Games, Limits: config.Limits, Log: slog.New(slog.NewTextHandler(config.Log, nil)),
	})
	workers.Go(func() { door.hub.Run(ctx) })
	server := &http.Server{
		Handler:           routes(site, door),
		ReadHeaderTimeout: readTimeout,
		ReadTimeout:       readTimeout,
		WriteTimeout:      writeTimeout,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
		ErrorLog:          logger,
		BaseContext:       func(net.Listener) context.Context { return ctx },
	}
	failed := make(chan error, 1)
	workers.Go(func() { failed <- server.Serve(listener) })
	defer shutDown(ctx, server)
	if config.Ready != nil {
		config.Ready(browserURL(listener.Addr()))
	}
	if door.publicURL == nil && door.listening.Addr().IsUnspecified() {
		for _, address := range lanAddresses(door.listening.Port()) {
			logger.Printf("On your network (%s): %s", address.Adapter, address.URL)
		}
	}
	workers.Go(func() { publishGame(ctx, config, site, logger) })

	select {
	case <-ctx.Done():
		return nil
	case err := <-failed:
		return fmt.Errorf("serving on %s: %w", config.Listen, err)
	}
}

func routes(site, rooms http.Handler) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", site)
	mux.Handle("GET /"+protocol.Path, rooms)
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		_, _ = io.WriteString(w, "ok\n")
	})
	return mux
}

func shutDown(ctx context.Context, server *http.Server) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		_ = server.Close()
	}
}

func rootCause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

// browserURL is one that a browser can open, which 0.0.0.0 is not.
func browserURL(address net.Addr) string {
	if tcp, ok := address.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return "http://localhost:" + strconv.Itoa(tcp.Port) + "/"
	}
	return "http://" + address.String() + "/"
}
