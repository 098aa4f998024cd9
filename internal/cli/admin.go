package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"gamebox/internal/server/account"
	"gamebox/internal/server/social"
	"gamebox/internal/server/store"
)

type adminCommand struct {
	storage

	Ban           banCommand          `cmd:"" help:"Ban a player, and end their connections."`
	Unban         unbanCommand        `cmd:"" help:"Let a banned player back."`
	Mute          muteCommand         `cmd:"" help:"Stop a player from chatting."`
	Unmute        unmuteCommand       `cmd:"" help:"Let a muted player chat again."`
	Rename        renameCommand       `cmd:"" help:"Give a player another name."`
	ResetPassword resetCommand        `cmd:"" help:"Give a player a random password, and end their logins."`
	RemoveScore   removeScoreCommand  `cmd:"" help:"Remove a player's entry from a leaderboard."`
	RemoveLevel   removeLevelCommand  `cmd:"" help:"Remove a level from the gallery, with its leaderboard."`
	RemoveReplay  removeReplayCommand `cmd:"" help:"Remove a replay that a player has shared."`
	Registration  registrationCommand `cmd:"" help:"Open or close the server to new accounts."`
	GuestChat     guestChatCommand    `cmd:"" help:"Let guests speak in the lobby chat, or stop them."`

	Backup         backupCommand  `cmd:"" help:"Write the whole database to a file, even while the server runs."`
	Restore        restoreCommand `cmd:"" help:"Put a backup into a stopped server's database, or a new one."`
	MoveToPostgres moveCommand    `cmd:"" help:"Copy a stopped server's SQLite database to PostgreSQL."`
}

func (*adminCommand) Help() string {
	return `It works on the server's database, whether or not the server is running.
It takes --data and --db from the same variables and --config file as serve does.

Examples:

	gamebox admin ban Mallory
	gamebox admin --data /srv/gamebox rename "Rude Name" Otter12
	gamebox admin remove-score Mallory sokoban --stage 12
	gamebox admin remove-level 42
	gamebox admin registration close
	gamebox admin backup monday.db
	gamebox admin move-to-postgres postgres://gamebox@localhost/gamebox`
}

// open opens the server's database. Given a way of opening, it makes none, so that a mistyped name is noticed.
func (s *storage) open(ctx context.Context, env *Env, how ...store.Opening) (*store.DB, error) {
	if s.DB != "" {
		return store.Connect(ctx, s.DB, how...)
	}
	folder := cmp.Or(s.Data, env.Data)
	if _, err := os.Stat(filepath.Join(folder, store.FileName)); errors.Is(err, fs.ErrPermission) {
		return nil, fmt.Errorf("%s: permission denied; run this as the user who runs the server", folder)
	} else if err != nil && len(how) > 0 {
		return nil, fmt.Errorf("%s: no server keeps its data here; give the server's --data or --db", folder)
	}
	return store.Open(ctx, folder, how...)
}

// withDB opens the server's database for one command.
func (c *adminCommand) withDB(ctx context.Context, env *Env, do func(*store.DB) error) error {
	db, err := c.open(ctx, env, store.Existing)
	if err != nil {
		return err
	}
	return errors.Join(do(db), db.Close())
}

type playerArgument struct {
	Name string `arg:"" help:"The player's name, in any letter case."`
}

// apply does something to the player, and says that they are now in some state.
func (p playerArgument) apply(
	ctx context.Context, env *Env, admin *adminCommand, state string, do func(account.Admin) error,
) error {
	return admin.withDB(ctx, env, func(db *store.DB) error {
		if err := do(account.Admin{DB: db}); err != nil {
			return fmt.Errorf("%q cannot be %s: %w", p.Name, state, err)
		}
		return env.say("%q is %s.", p.Name, state)
	})
}

type (
	banCommand    struct{ playerArgument }
	unbanCommand  struct{ playerArgument }
	muteCommand   struct{ playerArgument }
	unmuteCommand struct{ playerArgument }
	resetCommand  struct{ playerArgument }
	renameCommand struct {
		playerArgument
		NewName string `arg:"" help:"The name to give them."`
	}
	registrationCommand struct{ gateArgument }
	guestChatCommand    struct{ gateArgument }
	gateArgument        struct {
		Action string `arg:"" enum:"open,close" help:"open or close."`
	}
)

func (c *banCommand) Run(ctx context.Context, env *Env, admin *adminCommand) error {
	return c.apply(ctx, env, admin, "banned", func(a account.Admin) error { return a.Ban(ctx, c.Name, true) })
}

func (c *unbanCommand) Run(ctx context.Context, env *Env, admin *adminCommand) error {
	return c.apply(ctx, env, admin, "unbanned", func(a account.Admin) error { return a.Ban(ctx, c.Name, false) })
}

func (c *muteCommand) Run(ctx context.Context, env *Env, admin *adminCommand) error {
	return c.apply(ctx, env, admin, "muted", func(a account.Admin) error { return a.Mute(ctx, c.Name, true) })
}

func (c *unmuteCommand) Run(ctx context.Context, env *Env, admin *adminCommand) error {
	return c.apply(ctx, env, admin, "unmuted", func(a account.Admin) error { return a.Mute(ctx, c.Name, false) })
}

func (c *renameCommand) Run(ctx context.Context, env *Env, admin *adminCommand) error {
	return c.apply(ctx, env, admin, fmt.Sprintf("renamed %q", c.NewName),
		func(a account.Admin) error { return a.Rename(ctx, c.Name, c.NewName) })
}

func (c *resetCommand) Run(ctx context.Context, env *Env, admin *adminCommand) error {
	var password, recovery string
	err := c.apply(ctx, env, admin, "given a new password", func(a account.Admin) (err error) {
		password, recovery, err = a.ResetPassword(ctx, c.Name)
		return err
	})
	if err != nil {
		return err
	}
	return cmp.Or(env.say("Password: %s", password), env.say("Recovery code: %s", recovery))
}

// turn opens or closes something, and says so.
func (g gateArgument) turn(
	ctx context.Context, env *Env, admin *adminCommand, what string, set func(db *store.DB, open bool) error,
) error {
	return admin.withDB(ctx, env, func(db *store.DB) error {
		if err := set(db, g.Action == "open"); err != nil {
			return err
		}
		return env.say("%s is %s.", what, map[string]string{"open": "open", "close": "closed"}[g.Action])
	})
}

func (c *registrationCommand) Run(ctx context.Context, env *Env, admin *adminCommand) error {
	return c.turn(ctx, env, admin, "Registration", func(db *store.DB, open bool) error {
		return account.Admin{DB: db}.SetRegistration(ctx, open)
	})
}

func (c *guestChatCommand) Run(ctx context.Context, env *Env, admin *adminCommand) error {
	return c.turn(ctx, env, admin, "Guest chat", func(db *store.DB, open bool) error {
		return social.SetGuestChat(ctx, db, open)
	})
}
