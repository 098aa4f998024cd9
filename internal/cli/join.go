package cli

import (
	"context"

	"gamebox/internal/protocol"
)

type joinCommand struct {
	Link string `arg:"" help:"The room's link; or its code, on the server last used; or a server's address."`
}

func (*joinCommand) Help() string {
	return `Examples:

	gamebox join 'http://192.168.1.20:8080/#K7QM-2XRD'
	gamebox join K7QM-2XRD`
}

func (c *joinCommand) Run(ctx context.Context, env *Env) error {
	if _, err := protocol.ParseLink(c.Link); err != nil {
		return usagef("cannot join %q: %v", c.Link, err)
	}
	return openWindow(ctx, env, Launch{Link: c.Link}, "open the link")
}
