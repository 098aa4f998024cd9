package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"gamebox/internal/server/store"
)

type (
	backupCommand struct {
		File    filePath `arg:"" help:"The file to write."`
		Replace bool     `help:"Overwrite the file if there is one."`
	}
	restoreCommand struct {
		File filePath `arg:"" help:"A file from admin backup, of either kind of database."`
		replaceData
	}
	moveCommand struct {
		URL string `arg:"" optional:"" help:"The PostgreSQL database to move to (default: the db setting)."`
		replaceData
	}
	replaceData struct {
		Replace bool `help:"Discard all that the database holds now."`
	}
)

func (c *backupCommand) Run(ctx context.Context, env *Env, admin *adminCommand) error {
	db, err := admin.open(ctx, env, store.AsItIs)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()
	if info, err := os.Stat(string(c.File)); err == nil {
		own, _ := os.Stat(filepath.Join(cmp.Or(admin.Data, env.Data), store.FileName))
		if !info.Mode().IsRegular() || os.SameFile(info, own) {
			return fmt.Errorf("%s: name a new file, or an earlier backup", c.File)
		}
	}
	rows, err := db.Backup(ctx, string(c.File), c.Replace)
	if errors.Is(err, store.ErrExists) {
		err = fmt.Errorf("%w; choose another, or add --replace", err)
	} else if errors.Is(err, store.ErrFull) {
		err = store.ErrFull
	}
	if err != nil {
		return fmt.Errorf("no backup was made: %w", c.File.fault(err))
	}
	return env.say("Backed up %d rows to %s.", rows, c.File)
}

func (c *restoreCommand) Run(ctx context.Context, env *Env, admin *adminCommand) error {
	backup, err := store.OpenBackup(ctx, string(c.File))
	if err != nil {
		return c.File.fault(err)
	}
	rows, err := c.fill(ctx, backup, func() (*store.DB, error) { return admin.open(ctx, env) })
	if err != nil {
		return fmt.Errorf("nothing was restored: %w", err)
	}
	return env.say("Restored %d rows from %s.", rows, c.File)
}

func (c *moveCommand) Run(ctx context.Context, env *Env, admin *adminCommand) error {
	url := cmp.Or(c.URL, admin.DB)
	if url == "" {
		return usagef("name the database to move to, such as postgres://gamebox@localhost/gamebox")
	}
	sqlite, err := (&storage{Data: admin.Data}).open(ctx, env, store.AsItIs)
	if err != nil {
		return err
	}
	rows, err := c.fill(ctx, sqlite, func() (*store.DB, error) { return store.Connect(ctx, url) })
	if err != nil {
		return fmt.Errorf("nothing was moved: %w", err)
	}
	return env.say("Copied %d rows to PostgreSQL. Start the server with --db. Its old %s is still there.",
		rows, store.FileName)
}

// fill copies a database into another, and closes both.
func (r replaceData) fill(ctx context.Context, from *store.DB, open func() (*store.DB, error)) (rows int, err error) {
	defer func() { _ = from.Close() }()
	db, err := open()
	if err != nil {
		return 0, err
	}
	defer func() { _ = db.Close() }() // all that was committed is on the disk
	if rows, err = db.Restore(ctx, from, r.Replace); errors.Is(err, store.ErrNotEmpty) {
		err = fmt.Errorf("%w; add --replace to discard that", err)
	}
	return rows, err
}
