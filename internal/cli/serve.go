package cli

import (
	"context"

	"gamebox/internal/games"
	"gamebox/internal/server"
	"gamebox/internal/server/store"
)

const (
	defaultListen = "127.0.0.1:8080"

	everyNetwork        = ":8080"
	everyNetworkAnyPort = ":0"

	// With a domain.
	httpsListen, httpListen = ":443", ":80"
)

type serveCommand struct {
	Listen string `placeholder:"HOST:PORT" help:"The address to serve on (default: ${listen})."`
	storage
	NATS string `placeholder:"URL" help:"The NATS servers, with JetStream, that several nodes share."`

	PublicURL      string `placeholder:"URL" help:"The address for links, behind a proxy or tunnel."`
	TrustedProxies string `placeholder:"IP,..." help:"Addresses or networks whose X-Forwarded-For is believed."`

	Domain     string `group:"HTTPS" placeholder:"NAME" help:"Have Let's Encrypt certify it, accepting the terms."`
	ACMEEmail  string `group:"HTTPS" placeholder:"ADDRESS" help:"Where the certificate authority may write to you."`
	ACMEURL    string `group:"HTTPS" placeholder:"URL" name:"acme-url" help:"Another authority's ACME directory."`
	TLSCert    string `group:"HTTPS" placeholder:"FILE" help:"Your own certificate, read again when it is renewed."`
	TLSKey     string `group:"HTTPS" placeholder:"FILE" help:"Its key."`
	ListenHTTP string `group:"HTTPS" placeholder:"HOST:PORT" help:"Where plain HTTP is redirected to HTTPS."`

	MaxPerAddress  *int `group:"Limits" placeholder:"N" help:"Players and rooms for one address (default: 200 and 50)."`
	MaxRooms       *int `group:"Limits" placeholder:"N" help:"Rooms in all (default: 5000)."`
	MaxConnections *int `group:"Limits" placeholder:"N" help:"WebSockets to rooms, and again to chat (default: 20000)."`
	MaxHTTP        *int `group:"Limits" placeholder:"N" help:"Other connections (default: 2000)."`

	Metrics   string `group:"Watching" placeholder:"HOST:PORT" help:"Serve /metrics there, for Prometheus."`
	LogFormat string `group:"Watching" placeholder:"F" help:"text or json (default: text)."`
	LogLevel  string `group:"Watching" placeholder:"L" help:"debug, info, warn or error (default: info)."`
}

func (*serveCommand) Help() string {
	return `The game is at /, and the server's health at /healthz and /readyz. Port 0 takes a free port.
A flag that is not given comes from its variable, such as GAMEBOX_PUBLIC_URL, or else from the --config file.

Examples:

	gamebox serve
	gamebox serve --listen 0.0.0.0:8080    # for phones and others on your network
	gamebox serve --domain play.example.org    # HTTPS, on ports 443 and 80
	gamebox serve --trusted-proxies 127.0.0.1 --public-url https://example.org/games/
	gamebox serve --db postgres://gamebox@db/gamebox --nats nats://nats:4222`
}

func (c *serveCommand) Run(ctx context.Context, env *Env) error {
	config, err := c.config()
	if err != nil {
		return err
	}
	if c.Data == "" && store.Exists(env.Data) {
		// A temporary folder in its place would free every name, lift every ban and lose what it acknowledged.
		config.Data = env.Data
	}
	_, err = serve(ctx, env, config)
	return err
}

// serve runs the server until ctx ends, and reports whether it got as far as listening.
func serve(ctx context.Context, env *Env, config server.Config) (listened bool, err error) {
	config.Ready = func(url string) {
		listened = true
		if config.LogJSON {
			_ = env.sayJSON(map[string]string{"level": "INFO", "msg": "Gamebox is at " + url, "url": url})
			return
		}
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
