package cli

import (
	"context"
	"net"
	"strconv"

	"gamebox/internal/server"
)

const defaultListen = "127.0.0.1:8080"

type serveCommand struct {
	Listen string `placeholder:"HOST:PORT" default:"${listen}" help:"The address to serve on (default: ${listen})."`
}

func (*serveCommand) Help() string {
	return `The game is at / and the server's health at /healthz. Port 0 takes a free port.

Examples:

	gamebox serve
	gamebox serve --listen 0.0.0.0:8080    # for phones and others on your network`
}

func (c *serveCommand) Run(ctx context.Context, env *Env) error {
	_, port, _ := net.SplitHostPort(c.Listen)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return usagef("--listen %q is not a host and a port, such as %s", c.Listen, defaultListen)
	}
	_, err := serve(ctx, env, c.Listen)
	return err
}

// serve runs the server until ctx ends, and reports whether it got as far as listening.
func serve(ctx context.Context, env *Env, listen string) (listened bool, err error) {
	err = server.Run(ctx, server.Config{
		Listen: listen, Sources: env.Sources, Font: env.Font, Log: env.Stderr,
		Ready: func(url string) {
			listened = true
			_ = env.say("Gamebox is at %s (Ctrl+C stops it)", url) // the server is of use even unannounced
		},
	})
	return listened, err
}
