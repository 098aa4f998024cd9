// Package front is what stands between the internet and the server's routes: HTTPS,
// proxies, a sub-path, and limits on connections. It knows no route and no feature.
package front

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"sync"
	"time"

	"gamebox/internal/server/socket"
)

const (
	headerTimeout  = 10 * time.Second // also for a TLS handshake
	readTimeout    = 30 * time.Second // of a whole request, which may be a replay from a phone
	writeTimeout   = 60 * time.Second // the site allows longer for its large files
	idleTimeout    = 2 * time.Minute
	maxHeaderBytes = 32 << 10
	shutdownGrace  = 500 * time.Millisecond
)

// Config is how a host wants the server reached. The zero value is plain HTTP, with no proxy trusted.
type Config struct {
	Proxies     []netip.Prefix // whose word on a caller's address is taken
	Connections int            // the most that are open at once, besides WebSockets; zero takes the default

	// HTTPS, from two files or from a certificate authority.
	Cert, Key           string
	Domain, Email, ACME string // ACME is the authority's directory; by default Let's Encrypt's
	Redirect            string // a host:port at which plain HTTP is sent on to HTTPS
}

// Secure reports whether the server itself speaks HTTPS.
func (c Config) Secure() bool { return c.Cert != "" || c.Domain != "" }

// Site is what a front needs of the server behind it.
type Site struct {
	Data      string   // a folder, for certificates
	PublicURL *url.URL // or nil
	Players   int      // that one address may have
	Log       *slog.Logger
}

// Front holds the server's ports.
type Front struct {
	config  Config
	site    Site
	main    net.Listener
	ports   []port
	crowd   *crowd
	servers []*http.Server
	failed  chan error
	workers sync.WaitGroup
}

// port is one besides the main one.
type port struct {
	net.Listener
	http.Handler
	public bool
}

// Open holds the ports, and reads any certificate. Whatever it returns, Close must follow.
func (f *Front) Open(ctx context.Context, address string, config Config, site Site) (err error) {
	f.config, f.site, f.failed, f.crowd = config, site, make(chan error, 1), newCrowd(config, site)
	if f.main, err = listen(ctx, address); err != nil || !config.Secure() {
		return err
	}
	secure, plain, err := f.secure()
	if err != nil {
		return err
	}
	if f.main = socket.ListenTLS(f.main, secure); config.Redirect == "" {
		return nil
	}
	return f.add(ctx, config.Redirect, port{Handler: plain, public: true})
}

// AddPrivate holds a port for the host's own use, which answers however full the others are.
func (f *Front) AddPrivate(ctx context.Context, address string, handler http.Handler) error {
	return f.add(ctx, address, port{Handler: handler})
}

func (f *Front) add(ctx context.Context, address string, p port) (err error) {
	if p.Listener, err = listen(ctx, address); err == nil {
		f.ports = append(f.ports, p)
	}
	return err
}

func listen(ctx context.Context, address string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(context.WithoutCancel(ctx), "tcp", address)
	if err != nil {
		for errors.Unwrap(err) != nil {
			err = errors.Unwrap(err)
		}
		return nil, fmt.Errorf("cannot listen on %s: %w", address, err)
	}
	return listener, nil
}

// Address is where the main port is.
func (f *Front) Address() netip.AddrPort { return f.main.Addr().(*net.TCPAddr).AddrPort() }

// Connections counts the open ones that are not WebSockets, and those that have been closed for want of room.
func (f *Front) Connections() (open, shed int) { return f.crowd.count() }

// Serve starts answering. Requests end with ctx. The channel tells of a port that has failed.
func (f *Front) Serve(ctx context.Context, routes http.Handler) <-chan error {
	for _, p := range append(f.ports, port{f.main, f.behindProxies(f.underPath(routes)), true}) {
		server := &http.Server{
			Handler: p.Handler, MaxHeaderBytes: maxHeaderBytes,
			ReadHeaderTimeout: headerTimeout, ReadTimeout: readTimeout,
			WriteTimeout: writeTimeout, IdleTimeout: idleTimeout,
			ErrorLog:    slog.NewLogLogger(strangersAtDebug{f.site.Log.Handler()}, slog.LevelError),
			BaseContext: func(net.Listener) context.Context { return ctx },
		}
		if p.public {
			server.ConnState = f.crowd.track
		}
		f.servers = append(f.servers, server)
		f.workers.Go(func() {
			select {
			case f.failed <- fmt.Errorf("serving on %s: %w", p.Addr(), server.Serve(p.Listener)):
			default:
			}
		})
	}
	return f.failed
}

// Close gives the requests under way a moment, and then ends them. It leaves WebSockets alone.
func (f *Front) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), shutdownGrace)
	defer cancel()
	for _, server := range f.servers {
		if server.Shutdown(ctx) != nil {
			_ = server.Close()
		}
	}
	for _, p := range append(f.ports, port{Listener: f.main}) {
		if p.Listener != nil {
			_ = p.Close() // unless serving already has
		}
	}
	f.workers.Wait()
}
