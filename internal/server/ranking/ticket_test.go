package ranking

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"

	"gamebox/internal/api"
	"gamebox/internal/server/store"
)

func FuzzOnlyASealedTicketOpensAndAlwaysUnderOneID(f *testing.F) {
	key, sealed := []byte("key"), ticket{Player: 7, Game: "toy", Stage: 1, Seed: 1 << 52, Issued: 1}
	text := sealed.seal(key)
	_, id, genuine := openTicket(text, key)
	if !genuine {
		f.Fatal("it does not open")
	}
	for _, seed := range []string{"", text, text + "\n", text[1:], sealed.seal([]byte("another key"))} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got, gotID, genuine := openTicket(text, key); genuine && (got != sealed || gotID != id) {
			t.Errorf("%q opens as %+v, %s", text, got, gotID)
		}
	})
}

func TestOnlySoManyUploadsAreVerifiedOrWaitAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		turns, done, answers := newTurns(2, 1), make(chan struct{}), make(chan error, 5)
		started := make(chan store.PlayerID, cap(answers))
		for _, player := range []store.PlayerID{1, 1, 2, 3, 4} {
			go func() {
				answers <- turns.take(context.Background(), player, func() error {
					started <- player
					<-done
					return nil
				})
			}()
			synctest.Wait()
		}
		if len(started) != 2 || <-started != 1 || <-started != 2 || len(answers) != 1 {
			t.Error("two players should be at work, and one turned away")
		}
		for range 3 {
			if err := <-answers; !errors.Is(err, api.ErrTooFast) {
				t.Errorf("an upload whose turn never came got %v", err)
			}
		}
		close(done)
	})
}
