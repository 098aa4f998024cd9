package cli

import (
	"cmp"
	"context"
	"fmt"

	"gamebox/internal/protocol"
	"gamebox/internal/server/ranking"
	"gamebox/internal/server/store"
)

type removeReplayCommand struct {
	Replay string `arg:"" help:"The replay's link, or the id in it."`
}

func (c *removeReplayCommand) Run(ctx context.Context, env *Env, admin *adminCommand) error {
	link, _ := protocol.ParseReplayLink(c.Replay)
	id := cmp.Or(link.ID, c.Replay)
	return admin.withDB(ctx, env, func(db *store.DB) error {
		removed, err := ranking.RemoveShared(ctx, db, id)
		if err != nil {
			return fmt.Errorf("replay %q was not removed: %w", id, err)
		}
		return env.say("Removed replay %s, of %s.", removed.ID, removed.Game)
	})
}
