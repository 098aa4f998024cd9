package pairing

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server/store"
)

func offersAmong(t *testing.T, count int) (s offers, players []store.Player, pushes *int) {
	db, err := store.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	players, pushes = make([]store.Player, count), new(int)
	err = db.Write(t.Context(), func(tx store.Tx) (err error) {
		for i := 0; i < count && err == nil; i++ {
			players[i].ID, err = tx.AddPlayer(t.Context(), players[i], fmt.Sprint(i), store.Secrets{})
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return offers{db, func(api.Frame, ...store.PlayerID) { *pushes++ }}, players, pushes
}

func TestAnOfferExpiresAndIsThenForgotten(t *testing.T) {
	s, players, pushes := offersAmong(t, 2)
	ctx, to := t.Context(), players[1].ID
	o, err := s.add(ctx, store.Offer{From: players[0], To: players[1]})
	made := time.Now()
	after := func(d time.Duration) []store.Offer {
		aging := s.age(ctx, made.Add(d))
		list, listing := s.db.Offers(ctx, to)
		if err := errors.Join(err, aging, listing); err != nil {
			t.Fatal(err)
		}
		return list
	}
	if after(offerLife / 2)[0].State != string(api.OfferWaiting) {
		t.Error("it expired early")
	}
	after(offerLife + time.Second)
	if list := after(offerLife + time.Second); list[0].State != string(api.OfferExpired) || *pushes != 4 {
		t.Errorf("%+v after %d notices", list, *pushes)
	}
	if _, err := s.answer(ctx, to, o.ID, api.OfferAccepted, nil); !errors.Is(err, api.ErrNoOffer) {
		t.Errorf("accepting it gave %v", err)
	}
	if len(after(offerMemory+time.Second)) != 0 {
		t.Error("it is still remembered")
	}
}

func TestOnlySoManyOffersWaitForOnePlayer(t *testing.T) {
	s, players, _ := offersAmong(t, maxWaiting+2)
	for i, from := range players[1:] {
		if _, err := s.add(t.Context(), store.Offer{From: from, To: players[0]}); (err != nil) != (i == maxWaiting) {
			t.Errorf("offer %d gave %v", i+1, err)
		}
	}
}
