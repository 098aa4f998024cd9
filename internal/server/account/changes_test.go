package account

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"gamebox/internal/server/store"
)

func TestAListenerHearsAgainWhatItFailedAtAndKnowsWhenItMayHaveMissedSome(t *testing.T) {
	ctx := t.Context()
	db, err := store.Open(ctx, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	s, err := New(ctx, Config{DB: db, PerAddress: 1})
	err = errors.Join(err, db.Write(ctx, func(tx store.Tx) error { return note(ctx, tx, Deleted, 1, 0) }))
	if err != nil {
		t.Fatal(err)
	}
	var heard []Kind
	s.Listen(func(_ context.Context, c Change) error {
		if heard = append(heard, c.Kind); len(heard)%2 == 1 {
			return store.ErrAway
		}
		return nil
	})
	for _, away := range []time.Duration{0, 0, 0, store.ChangesKept, 0, 0} {
		s.lastLook = s.lastLook.Add(-away)
		s.Tell(ctx)
	}
	if !slices.Equal(heard, []Kind{Deleted, Deleted, Missed, Missed}) {
		t.Errorf("it heard %v", heard)
	}
}
