package cli

import (
	"context"

	"gamebox/internal/levelcode"
	"gamebox/internal/protocol"
)

type joinCommand struct {
	Link string `arg:"" help:"A link or a code, of a room, a level or a replay; or a server's address."`
}

func (*joinCommand) Help() string {
	return `A room's code alone is looked for on the server last used.

Examples:

	gamebox join 'http://192.168.1.20:8080/#K7QM-2XRD'
	gamebox join K7QM-2XRD`
}

func (c *joinCommand) Run(ctx context.Context, env *Env) error {
	_, _, published := protocol.ParseGalleryLink(c.Link)
	_, stored := protocol.ParseReplayLink(c.Link)
	if levelcode.In(c.Link) {
		if _, err := levelcode.Decode(c.Link); err != nil {
			return err
		}
	} else if _, err := protocol.ParseLink(c.Link); err != nil && !published && !stored {
		return usagef("cannot join %q: %v", c.Link, err)
	}
	return openWindow(ctx, env, Launch{Link: c.Link}, "open the link")
}
