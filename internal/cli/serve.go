package cli

import (
	"context"
	"net"
	"net/url"
	"strconv"

	"gamebox/internal/games"
	"gamebox/internal/protocol"
	"gamebox/internal/server"
	"gamebox/internal/server/room"
	"gamebox/internal/server/store"
)

const (
	defaultListen = "127.0.0.1:8080"

	everyNetwork        = ":8080"
	everyNetworkAnyPort = ":0"
)

type serveCommand struct {
	Listen string `placeholder:"HOST:PORT" default:"${listen}" help:"The address to serve on (default: ${listen})."`
	Data   string `placeholder:"DIR" help:"The folder for accounts and scores (default: your data folder)."`
	DB     string `placeholder:"URL" help:"A PostgreSQL database to use instead, as several nodes must."`
	NATS   string `placeholder:"URL" help:"The NATS server, with JetStream, that several nodes share."`

	PublicURL     string `placeholder:"URL" help:"The address that guests use, behind a proxy or tunnel, for links."`
	MaxPerAddress *int   `placeholder:"N" help:"Players and rooms that one address may have (default: 200 and 50)."`
}

func (*serveCommand) Help() string {
	return `The game is at / and the server's health at /healthz. Port 0 takes a free port.

Examples:

	gamebox serve
	gamebox serve --listen 0.0.0.0:8080    # for phones and others on your network
	gamebox serve --public-url https://play.example.org/`
}

func (c *serveCommand) Run(ctx context.Context, env *Env) error {
	_, port, _ := net.SplitHostPort(c.Listen)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return usagef("--listen %q is not a host and a port, such as %s", c.Listen, defaultListen)
	}
	most := or(c.MaxPerAddress, 0)
	if c.MaxPerAddress != nil && most < 1 {
		return usagef("--max-per-address is %d; it must be 1 or more", most)
	}
	config := server.Config{Listen: c.Listen, Limits: room.Limits{RoomsPerAddress: most, ConnectionsPerAddress: most}}
	config.DB, config.NATS = c.DB, c.NATS
	if config.Data = c.Data; c.Data == "" && store.Exists(env.Data) {
		// A temporary folder in its place would free every name, lift every ban and lose what it acknowledged.
		config.Data = env.Data
	}
	if c.PublicURL != "" {
		link, err := protocol.ParseLink(c.PublicURL)
		if err != nil || link.Server == "" || link.Code != "" || link.IsLocal() {
			return usagef("--public-url %q is not an address that guests can reach, such as https://play.example.org/",
				c.PublicURL)
		}
		config.PublicURL, _ = url.Parse(link.Server) // ParseLink has made it
	}
	_, err := serve(ctx, env, config)
	return err
}

// serve runs the server until ctx ends, and reports whether it got as far as listening.
func serve(ctx context.Context, env *Env, config server.Config) (listened bool, err error) {
	config.Ready = func(url string) {
		listened = true
		_ = env.say("Gamebox is at %s (Ctrl+C stops it)", url) // the server is of use even unannounced
	}
	err = env.runServer(ctx, config)
	return listened, err
}

func (env *Env) runServer(ctx context.Context, config server.Config) error {
	config.Games, config.Sources, config.Font, config.Log = games.Playable, env.Sources, env.Font, env.Stderr
	config.Look = look()
	if config.Data == "" {
		// Nobody chose this folder, so trouble with it must not stop play.
		config.Data, config.DataOptional = env.Data, true
	}
	return server.Run(ctx, config)
}

// Host starts the server for every network of this machine, on the usual port if it is free.
// It returns the address for this machine's own use, and a function that stops it.
func (env *Env) Host(ctx context.Context) (address string, stop func(), err error) {
	ctx, cancel := context.WithCancel(ctx)
	for _, listen := range [...]string{everyNetwork, everyNetworkAnyPort} {
		ready, ended := make(chan string, 1), make(chan error, 1)
		go func() {
			ended <- env.runServer(ctx, server.Config{Listen: listen, Ready: func(url string) { ready <- url }})
		}()
		select {
		case address = <-ready:
			return address, func() {
				cancel()
				_ = <-ended //nolint:staticcheck // Whoever stops hosting has no use for an earlier failure.
			}, nil
		case err = <-ended:
		}
	}
	cancel()
	return "", nil, err
}
