package cli

import (
	"context"
	"fmt"

	"gamebox/internal/server/gallery"
	"gamebox/internal/server/store"
)

type removeLevelCommand struct {
	ID int64 `arg:"" help:"The level's number, which ends the address of its page."`
}

func (c *removeLevelCommand) Run(ctx context.Context, env *Env, admin *adminCommand) error {
	return admin.withDB(ctx, env, func(db *store.DB) error {
		level, err := gallery.Remove(ctx, db, c.ID)
		if err != nil {
			return fmt.Errorf("level %d was not removed: %w", c.ID, err)
		}
		return env.say("Removed level %d: %q, by %q.", level.ID, level.Title, level.Author)
	})
}
