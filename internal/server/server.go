// Package server runs Gamebox's HTTP server: the browser version, the rooms and the Club. It names no game
// and imports neither Ebitengine nor any view.
package server

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"runtime"
	"strconv"
	"strings"
	"sync"

	"gamebox/internal/protocol"
	"gamebox/internal/server/front"
	"gamebox/internal/server/pages"
	"gamebox/internal/server/room"
	"gamebox/internal/server/socket"
	"gamebox/internal/server/store"
	"gamebox/internal/server/web"
	"gamebox/internal/sim"
)

// Config is what the server needs. Log and Ready may be nil.
type Config struct {
	Listen  string           // host:port; port 0 takes a free one
	Sources fs.FS            // the module that holds ./cmd/gamebox-wasm; with none, no browser version is built
	Font    func() []byte    // makes the all-scripts font table; called once, in the background
	Log     io.Writer        // takes lines for the person at the terminal
	Ready   func(url string) // called once the address is held

	// Data is the folder for the database. With none, or with an optional one
	// that cannot be used, the data lasts only as long as the server.
	Data         string
	DataOptional bool

	// The URLs of what several nodes share. Either may hold a password, so neither is ever logged.
	DB   string // PostgreSQL, in place of the database in Data
	NATS string // in place of the one in this process; several are joined by commas

	Front    front.Config
	Metrics  string // a host:port of their own; with none, there are none
	LogJSON  bool
	LogLevel slog.Level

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
	logger := config.terminal()
	site, err := web.NewSite()
	if err != nil {
		return fmt.Errorf("preparing the page: %w", err)
	}
	// Before the port is open, so that a load balancer is refused and not kept waiting.
	if !awaitDatabase(ctx, config) {
		return nil
	}
	var ports front.Front
	closePorts := sync.OnceFunc(ports.Close)
	defer closePorts()
	err = ports.Open(ctx, config.Listen, config.Front, front.Site{
		Data: config.Data, PublicURL: config.PublicURL, Log: config.logger(),
		Players: cmp.Or(config.Limits.ConnectionsPerAddress, room.DefaultLimits.ConnectionsPerAddress),
	})
	if err != nil {
		return err
	}
	config.PublicURL = ports.PublicURL()

	var club Club
	defer club.close()
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	door := &doorway{publicURL: config.PublicURL, listening: ports.Address(), secure: config.Front.Secure()}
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
	defer door.hub.HandOver() // while its members are still connected
	if config.Opened != nil {
		config.Opened(&club)
	}
	club.mux.Handle("/", site)
	club.mux.Handle("GET /"+protocol.Path, door)
	club.serveHealth(club.mux.ServeMux)
	routes := http.Handler(club.mux.ServeMux)
	if config.Metrics != "" {
		if routes, err = club.serveMetrics(ctx, config.Metrics, &ports); err != nil {
			return err
		}
	}
	failed := ports.Serve(ctx, routes)
	defer closePorts() // before what the requests use
	if config.Ready != nil {
		config.Ready(browserURL(door.listening, config.Front))
	}
	club.DB.OnChange(club.logAbsence)
	if door.publicURL == nil && door.listening.Addr().IsUnspecified() {
		for _, address := range door.lanAddresses() {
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
		return err
	}
}

// browserURL is one that a browser can open, which 0.0.0.0 is not.
func browserURL(address netip.AddrPort, front front.Config) string {
	name := front.Domain
	if name == "" && address.Addr().IsUnspecified() {
		name = "localhost"
	}
	host := net.JoinHostPort(cmp.Or(name, address.Addr().Unmap().String()), strconv.Itoa(int(address.Port())))
	if front.Secure() {
		return "https://" + strings.TrimSuffix(host, usualPorts["https"]) + "/"
	}
	return "http://" + host + "/"
}
