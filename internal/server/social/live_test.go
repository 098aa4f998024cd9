package social_test

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/server"
	"gamebox/internal/server/room"
	. "gamebox/internal/server/servertest"
)

func expectGoodbye(t *testing.T, w *Window, want *api.Error) {
	t.Helper()
	if got := Hear(w, api.Goodbye); !got.Is(want) {
		t.Errorf("the goodbye is %v, want %v", got, want)
	}
	if notice, open := w.Next(); open {
		t.Errorf("after the goodbye came %v", notice)
	}
}

func TestFriendsAloneSeeWhatAPlayerIsDoing(t *testing.T) {
	s, ann, bob := start(t)
	ann.Befriend(bob)
	w, stranger := ann.Listen(), s.Register("Cy").Listen()
	expect := func(online bool, doing api.Doing) {
		t.Helper()
		want := api.Status{Name: bob.Name, Online: online, Doing: doing}
		got := Hear(w, api.FriendStatus)
		if got != want || Must(ann, api.Friends, api.None{}).Friends[0].Status != want {
			t.Fatalf("heard %v, want %v", got, want)
		}
	}
	first := bob.Listen()
	expect(true, api.Doing{})
	second := bob.Listen()
	second.Say(api.Attention{Game: "tank"})
	expect(true, api.Doing{Game: "tank", Playing: true})
	s.Social.SetRoom(bob.ID, api.Doing{Game: "artillery", Listing: 7, Free: true})
	expect(true, api.Doing{Game: "artillery", InRoom: true, Listing: 7, Free: true})
	s.Social.SetRoom(bob.ID, api.Doing{})
	expect(true, api.Doing{Game: "tank", Playing: true})
	first.Close()
	second.Say(api.Attention{Game: "any words at all"})
	expect(true, api.Doing{})
	second.Close()
	expect(false, api.Doing{})
	if heard := stranger.Heard(); len(heard) > 0 || s.Social.Online(bob.ID) || !s.Social.Online(ann.ID) {
		t.Errorf("a stranger heard %v, or the wrong players are online", heard)
	}
}

func TestTheEndOfALoginClosesItsSockets(t *testing.T) {
	s, ann, bob := start(t)
	elsewhere := s.As(Must(s.Guest, api.Login, api.Credentials{Name: ann.Name, Password: Password}).Token)
	here, there, banned := ann.Listen(), elsewhere.Listen(), bob.Listen()
	Must(ann, api.Logout, api.Leaving{})
	expectGoodbye(t, here, api.ErrSignedOut)
	there.Say([]byte{})
	Hear(there, api.Alive)
	if err := s.Admin.Ban(t.Context(), bob.Name, true); err != nil {
		t.Fatal(err)
	}
	expectGoodbye(t, banned, api.ErrBanned)
	again := ann.Dial()
	again.Say(api.Hello{Token: ann.Token})
	expectGoodbye(t, again, api.ErrSignedOut)
	for range 50 { // as many as a player keeps
		Must(s.Guest, api.Login, api.Credentials{Name: ann.Name, Password: Password})
	}
	expectGoodbye(t, there, api.ErrSignedOut)
}

func TestAPlayersDealingsAreInTheirDownloadAndGoWithThem(t *testing.T) {
	s, ann, bob := start(t)
	ann.Befriend(bob)
	w, cy := inLobby(ann, ""), s.Register("Cy")
	Must(cy, api.Block, named(bob))
	Must(bob, api.SendMessage, api.Message{Name: ann.Name, Text: "in private"})
	Must(bob, api.SayInLobby, api.Saying{Text: "in public"})
	data := string(Must(bob, api.DownloadData, api.None{}))
	for text, want := range map[string]bool{"in private": true, "in public": true, `"Ann"`: true, `"Cy"`: false} {
		if strings.Contains(data, text) != want {
			t.Errorf("that the download has %s should be %v", text, want)
		}
	}
	deleted := bob.Listen()
	for !Hear(w, api.FriendStatus).Online {
	}
	Must(bob, api.DeleteAccount, api.Proof{Password: Password})
	expectGoodbye(t, deleted, api.ErrSignedOut)
	Hear(w, api.CircleChanged)
	expectCircle(t, ann, "[] [] [] []")
	expectCircle(t, cy, "[] [] [] []")
	if got := texts(Must(ann, api.Lobby, api.None{})); got != "" {
		t.Errorf("the lobby still has %q", got)
	}
}

func TestTheLiveSocketHasLimits(t *testing.T) {
	s := Start(t, server.Config{Limits: room.Limits{ConnectionsPerAddress: 12}})
	otherSite := http.Header{"Origin": {"https://other.example"}}
	if reply := s.Guest.Send(api.Get, api.LivePath, nil, otherSite); reply.Status != 403 {
		t.Errorf("another site's page got %d", reply.Status)
	}
	ann := s.Register("Ann")
	for range 10 {
		ann.Listen()
	}
	large, garbled := s.Guest.Listen(), s.Guest.Listen()
	expectGoodbye(t, s.Guest.Dial(), api.ErrTooManyWindows)
	large.Say(bytes.Repeat([]byte(" "), 2000))
	if notice, open := large.Next(); open {
		t.Errorf("a large message got %v", notice)
	}
	garbled.Say([]byte("{"))
	expectGoodbye(t, garbled, api.ErrBadRequest)
	eleventh := ann.Dial()
	eleventh.Say(api.Hello{Token: ann.Token})
	expectGoodbye(t, eleventh, api.ErrTooManyWindows)
}

func TestArrivalsAreToldTogether(t *testing.T) {
	const arrivals = 120
	s, ann, _ := start(t)
	w := inLobby(ann, "")
	for i := range arrivals {
		inLobby(s.Guest, fmt.Sprint("guest", i))
	}
	lists, present := 0, api.Present{}
	for ; present.Count <= arrivals; lists++ {
		present = Hear(w, api.LobbyPresent)
	}
	if lists > arrivals/2 || len(present.People) != api.ListedPresent || present.People[0].Name != "Ann" {
		t.Errorf("%d lists came, the last with %v", lists, names(present.People))
	}
}
