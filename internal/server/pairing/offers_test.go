package pairing

import (
	"errors"
	"testing"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server/store"
)

func TestAnOfferExpiresAndIsThenForgotten(t *testing.T) {
	pushes := 0
	s := offers{push: func(api.Frame, ...store.PlayerID) { pushes++ }, byPlayer: map[store.PlayerID][]*offer{}}
	o := &offer{from: 1, to: 2}
	if _, err := s.add(o); err != nil {
		t.Fatal(err)
	}
	if s.age(o.made.Add(offerLife - time.Second)); s.list(2)[0].State != api.OfferWaiting {
		t.Error("it expired early")
	}
	if s.age(o.made.Add(offerLife)); s.list(1)[0].State != api.OfferExpired || pushes != 4 {
		t.Errorf("%+v after %d notices", s.list(1), pushes)
	}
	if _, err := s.answer(o, 2, api.OfferAccepted, nil); !errors.Is(err, api.ErrNoOffer) {
		t.Errorf("accepting it gave %v", err)
	}
	if s.age(o.made.Add(offerMemory)); len(s.byPlayer) != 0 {
		t.Error("it is still remembered")
	}
}

func TestOnlySoManyOffersWaitForOnePlayer(t *testing.T) {
	s := offers{push: func(api.Frame, ...store.PlayerID) {}, byPlayer: map[store.PlayerID][]*offer{}}
	for from := range store.PlayerID(maxWaiting + 1) {
		if _, err := s.add(&offer{from: from + 2, to: 1}); (err != nil) != (from == maxWaiting) {
			t.Errorf("offer %d gave %v", from+1, err)
		}
	}
}
