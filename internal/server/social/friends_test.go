package social_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/server"
	. "gamebox/internal/server/servertest"
	"gamebox/internal/server/store"
)

func start(t *testing.T) (s *Server, ann, bob Player) {
	s = Start(t, server.Config{Games: games.All})
	return s, s.Register("Ann"), s.Register("小波")
}

func named(p Player) api.Named { return api.Named{Name: p.Name} }

func names(people []api.Person) (names []string) {
	for _, p := range people {
		names = append(names, p.Name)
	}
	return names
}

// expectCircle compares a player's friends, incoming and outgoing requests, and blocks.
func expectCircle(t *testing.T, p Player, want string) {
	t.Helper()
	c := Must(p, api.Friends, api.None{})
	var friends []string
	for _, f := range c.Friends {
		friends = append(friends, f.Name)
	}
	if got := fmt.Sprint(friends, names(c.Incoming), names(c.Outgoing), names(c.Blocked)); got != want {
		t.Errorf("%s has %s, want %s", p.Name, got, want)
	}
}

func write(t testing.TB, s *Server, do func(store.Tx) error) {
	t.Helper()
	if err := s.DB.Write(t.Context(), do); err != nil {
		t.Fatal(err)
	}
}

func TestARequestWaitsForSomeoneOffline(t *testing.T) {
	_, ann, bob := start(t)
	annsWindow := ann.Listen()
	for range 2 {
		if got := Must(bob, api.Befriend, api.Named{Name: " ＡＮＮ"}); got != (api.Requested{Name: "Ann"}) {
			t.Errorf("the answer is %v", got)
		}
	}
	if who := Hear(annsWindow, api.Asked); who.Name != bob.Name {
		t.Errorf("%v asks", who)
	}
	Must(ann, api.Decline, named(bob))
	expectCircle(t, bob, "[] [] [] []")

	Must(ann, api.Befriend, named(bob))
	Refused(ann, api.Accept, named(bob), api.ErrNoRequest)
	Must(ann, api.Withdraw, named(bob))
	Refused(bob, api.Accept, named(ann), api.ErrNoRequest)

	Must(ann, api.Befriend, named(bob))
	expectCircle(t, ann, "[] [] [小波] []")
	expectCircle(t, bob, "[] [Ann] [] []")
	Must(bob, api.Accept, named(ann))
	Hear(annsWindow, api.Accepted)
	expectCircle(t, ann, "[小波] [] [] []")
	Refused(ann, api.Befriend, named(bob), api.ErrAlreadyFriends)
	Must(bob, api.Unfriend, named(ann))
	expectCircle(t, ann, "[] [] [] []")

	Must(ann, api.Befriend, named(bob))
	if !Must(bob, api.Befriend, named(ann)).Friends {
		t.Error("two who ask each other are not friends")
	}
	expectCircle(t, bob, "[Ann] [] [] []")
	Refused(ann, api.Befriend, named(ann), api.ErrYourself)
	Refused(ann, api.Block, named(ann), api.ErrYourself)
	Refused(ann, api.Befriend, api.Named{Name: "nobody"}, api.ErrNoSuchPlayer)
}

// What a blocked player can find out is compared with what one who was only removed can.
func TestABlockLooksLikeARemoval(t *testing.T) {
	s, ann, bob := start(t)
	var seen [2][]string
	for i, c := range []struct {
		other Player
		end   api.Call[api.Named, api.None]
	}{{bob, api.Block}, {s.Register("Cy"), api.Unfriend}} {
		see := func(answer any, refusal *api.Error) {
			text, _ := json.Marshal([]any{answer, refusal})
			seen[i] = append(seen[i], string(text))
		}
		ann.Befriend(c.other)
		Must(ann, api.SendMessage, api.Message{Name: c.other.Name, Text: "hello"})
		w := c.other.Listen()
		w.Heard()
		Must(ann, c.end, named(c.other))
		see(Do(c.other, api.Messages, named(ann)))
		see(Do(c.other, api.SendMessage, api.Message{Name: ann.Name, Text: "why?"}))
		see(Do(c.other, api.Befriend, named(ann)))
		see(Do(c.other, api.Friends, api.None{}))
		see(w.Heard(), nil)
	}
	if !reflect.DeepEqual(seen[0], seen[1]) {
		t.Errorf("blocked: %v\nremoved: %v", seen[0], seen[1])
	}
	expectCircle(t, ann, "[] [Cy] [] [小波]")
}

func TestABlockHoldsBothWaysAndOutlastsARestart(t *testing.T) {
	s, ann, bob := start(t)
	Must(ann, api.Block, named(bob))
	w := ann.Listen()
	Must(bob, api.Befriend, named(ann))
	for _, notice := range w.Heard() {
		if notice.Kind == string(api.Asked) {
			t.Error("Ann heard of a blocked player's request")
		}
	}
	Refused(ann, api.Accept, named(bob), api.ErrNoRequest)
	Refused(ann, api.Befriend, named(bob), api.ErrYouBlocked)
	Must(bob, api.Unblock, named(ann))
	s.Stop()
	s = Start(t, server.Config{Data: s.Data})
	ann, bob = s.As(ann.Token), s.As(bob.Token)
	apart := func(want bool) {
		t.Helper()
		if s.Social.Blocked(ann.ID, bob.ID) != want || s.Social.Blocked(bob.ID, ann.ID) != want {
			t.Errorf("apart should be %v", want)
		}
	}
	apart(true)
	Must(bob, api.Block, named(ann))
	Must(ann, api.Unblock, named(bob))
	apart(true)
	Must(bob, api.Unblock, named(ann))
	apart(false)
	expectCircle(t, ann, "[] [] [] []")
}

func TestListsHaveLimits(t *testing.T) {
	s, ann, bob := start(t)
	write(t, s, func(tx store.Tx) (err error) { return addPlayers(t.Context(), tx, api.MaxBlocks) })
	fill := func(insert string, p Player, count int) (empty func()) {
		write(t, s, func(tx store.Tx) error {
			_, err := tx.Exec(t.Context(), "INSERT INTO "+insert+" FROM players WHERE id > 2 LIMIT $2", p.ID, count)
			return err
		})
		return func() {
			write(t, s, func(tx store.Tx) error {
				_, err := tx.Exec(t.Context(), "DELETE FROM friend_requests; DELETE FROM friendships")
				return err
			})
		}
	}
	empty := fill("friend_requests SELECT $1, id", ann, api.MaxRequests)
	Refused(ann, api.Befriend, named(bob), api.ErrRequestsFull)
	empty()
	empty = fill("friend_requests SELECT id, $1", bob, api.MaxRequests)
	Refused(ann, api.Befriend, named(bob), api.ErrTheirsFull)
	empty()
	Must(ann, api.Befriend, named(bob))
	fill("friendships (player_id, friend_id) SELECT $1, id", ann, api.MaxFriends)
	Refused(bob, api.Accept, named(ann), api.ErrTheirsFull)
	expectCircle(t, bob, "[] [Ann] [] []")
	Refused(ann, api.Befriend, api.Named{Name: "player 400"}, api.ErrFriendsFull)
	fill("blocks SELECT $1, id", ann, api.MaxBlocks)
	Refused(ann, api.Block, named(bob), api.ErrBlocksFull)
}
