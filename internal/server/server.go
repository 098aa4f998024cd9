// Package server runs Gamebox's HTTP server: the browser version, the rooms and the Club. It names no game
// and imports neither Ebitengine nor any view.
package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"net"
	"net/http"
	"net/url"
	"runtime"
	"strconv"
	"sync"
	"time"

	"gamebox/internal/protocol"
	"gamebox/internal/server/pages"
	"gamebox/internal/server/room"
	"gamebox/internal/server/socket"
	"gamebox/internal/server/store"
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
	Sources fs.FS            // the module that holds ./cmd/gamebox-wasm; with none, no browser version is built
	Font    func() []byte    // makes the all-scripts font table; called once, in the background
	Log     io.Writer        // takes lines for the person at the terminal
	Ready   func(url string) // called once the address is held, before anything is logged

	// Data is the folder for the database. With none, or with an optional one
	// that cannot be used, the data lasts only as long as the server.
	Data         string
	DataOptional bool

	// The URLs of what several nodes share. Either may hold a password, so neither is ever logged.
	DB   string // PostgreSQL, in place of the database in Data
	NATS string // in place of the one in this process; several are joined by commas

	// For tests.
	CheapHash bool        // passwords are hashed with next to no work
	Opened    func(*Club) // called before Ready

	Games     []*sim.Game
	Look      pages.Look
	Limits    room.Limits
	PublicURL *url.URL // where guests reach the server, if not where it listens
}

// Run serves until ctx ends, and then returns nil. It answers at once and builds the browser version meanwhile. If
// the build fails it goes on serving, so that the page can say so.
func Run(ctx context.Context, config Config) error {
	if config.Log == nil {
		config.Log = io.Discard
	}
	// On one core the system then runs the socket loop the moment that it wakes, whatever else is at work.
	if runtime.GOMAXPROCS(0) == 1 {
		runtime.GOMAXPROCS(2)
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

	defer func() { _ = listener.Close() }() // unless serving already has

	var club Club
	defer club.close()
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	door := &doorway{publicURL: config.PublicURL, listening: listener.Addr().(*net.TCPAddr).AddrPort()}
	if err := club.open(context.WithoutCancel(ctx), config); err != nil {
		return err
	}
	if door.sockets, err = socket.Start(socketLimits); err != nil {
		return err
	}
	defer door.sockets.Stop()
	if err := club.start(ctx, config, door); err != nil {
		return store.Explain(err, config.Data)
	}
	if config.Opened != nil {
		config.Opened(&club)
	}
	server := &http.Server{
		Handler:           routes(club.mux.ServeMux, site, door),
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
	if config.Sources != nil {
		workers.Go(func() { publishGame(ctx, config, site, logger) })
	}

	select {
	case <-ctx.Done():
		return nil
	case err := <-failed:
		return fmt.Errorf("serving on %s: %w", config.Listen, err)
	}
}

func routes(mux *http.ServeMux, site, rooms http.Handler) http.Handler {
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
