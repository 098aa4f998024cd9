package pairing_test

import (
	"crypto/rand"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/protocol"
	"gamebox/internal/server"
	"gamebox/internal/server/bus/bustest"
	"gamebox/internal/server/daemontest"
	"gamebox/internal/server/ranking/rankingtest"
	"gamebox/internal/server/servertest"
	"gamebox/internal/server/store"
)

// race has every node do something at once, and counts those that report success.
func race(nodes []*servertest.Server, do func(i int, node *servertest.Server) bool) int {
	var (
		running sync.WaitGroup
		won     atomic.Int64
	)
	for i, node := range nodes {
		running.Go(func() {
			if do(i, node) {
				won.Add(1)
			}
		})
	}
	running.Wait()
	return int(won.Load())
}

func TestNodesOnPostgreSQLTakeTurnsAtWhatMustHappenOnce(t *testing.T) {
	const rounds = 6
	config := server.Config{Games: games.All, DB: daemontest.Database(t)}
	nodes := []*servertest.Server{servertest.Start(t, config), servertest.Start(t, config), servertest.Start(t, config)}
	ann, bob := nodes[0].Register("Ann"), nodes[1].Register("Bob")
	once := func(what string, want *api.Error, do func(i int, node *servertest.Server) *api.Error) {
		t.Helper()
		won := race(nodes, func(i int, node *servertest.Server) bool {
			refusal := do(i, node)
			if refusal != nil && !refusal.Is(want) {
				t.Errorf("%s gave %v", what, refusal)
			}
			return refusal == nil
		})
		if won != 1 {
			t.Errorf("%s succeeded %d times", what, won)
		}
	}
	run := func(statement string, args ...any) {
		t.Helper()
		if err := nodes[0].DB.Write(t.Context(), func(tx store.Tx) error {
			_, err := tx.Exec(t.Context(), statement, args...)
			return err
		}); err != nil {
			t.Fatal(err)
		}
	}
	run("INSERT INTO players (name, name_key) SELECT 'p' || i, 'p' || i FROM generate_series(100, 400) i")
	match := forfeited(t, games.Artillery, ann, bob)
	for round := range rounds {
		once("taking a name", api.ErrNameTaken, func(_ int, node *servertest.Server) *api.Error {
			_, refusal := servertest.Do(node.Guest, api.Register,
				api.Credentials{Name: fmt.Sprint("Cy", round), Password: servertest.Password})
			return refusal
		})

		ticket := rankingtest.Ticket(t, ann, api.Course{Game: "dodge"})
		file := rankingtest.Play(t, games.Dodge, ticket, rankingtest.Idle)
		if sent := race(nodes, func(_ int, node *servertest.Server) bool {
			_, refusal := servertest.Do(node.As(ann.Token), api.SendRun, file.Encode())
			return refusal == nil
		}); sent != len(nodes) {
			t.Errorf("%d nodes had the answer for a ticket", sent)
		}

		run("DELETE FROM friend_requests")
		run("INSERT INTO friend_requests SELECT $1, id FROM players WHERE name LIKE 'p%' AND name < 'p300' LIMIT $2",
			ann.ID, api.MaxRequests-1)
		once("the last friend request", api.ErrRequestsFull, func(i int, node *servertest.Server) *api.Error {
			_, refusal := servertest.Do(node.As(ann.Token), api.Befriend, api.Named{Name: fmt.Sprint("p30", i)})
			return refusal
		})

		// Each node records a match of its own, and all record one more.
		shared := rand.Text()
		race(nodes, func(_ int, node *servertest.Server) bool {
			own := match
			for _, own.ID = range []string{rand.Text(), shared} {
				if _, err := node.Pairing.Record(t.Context(), own); err != nil {
					t.Error(err)
				}
			}
			return true
		})
	}
	spent, _ := nodes[2].DB.Runs(t.Context(), ann.ID)
	if rating := careerOf(ann, 0).Ratings[0]; rating.Won != rounds*(len(nodes)+1) || len(spent) != rounds {
		t.Errorf("%d tickets were spent, and the rating is %+v", len(spent), rating)
	}
}

func TestAnOfferMadeOnOneNodeIsAcceptedOnceOnAny(t *testing.T) {
	c := servertest.StartCluster(t, server.Config{Games: games.All, DB: daemontest.Database(t)}, 3)
	ann, bob := c.Nodes[0].Register("Ann"), c.Nodes[1].Register("Bob")
	anns, bobs := ann.Listen(), bob.Listen()
	await := func(w *servertest.Window, id api.OfferID, state api.OfferState) api.Offer {
		for {
			if offer := servertest.Hear(w, api.OfferChanged); offer.ID == id.ID && offer.State == state {
				return offer
			}
		}
	}
	for _, node := range c.Nodes {
		bustest.Until(t, "Bob to be online", func() bool { return node.Social.Online(bob.ID) })
	}
	id := challenge(ann.On(c.Nodes[2]), bob)
	await(bobs, id, api.OfferWaiting)
	accepted := race(c.Nodes, func(_ int, node *servertest.Server) bool {
		_, refusal := servertest.Do(bob.On(node), api.AcceptOffer, id)
		return refusal == nil
	})
	rooms := 0
	for _, node := range c.Nodes {
		rooms += node.Pairing.Rooms.Counts().Rooms
	}
	if accepted != 1 || rooms != 1 {
		t.Errorf("it was accepted %d times, into %d rooms", accepted, rooms)
	}
	code := await(anns, id, api.OfferAccepted).Code
	ann.Befriend(bob)
	if room := ann.Enter(games.All, protocol.Enter{Code: code}).Room; len(room.Members) != 2 {
		t.Fatalf("the room is %+v", room)
	}
	for !servertest.Hear(bobs, api.FriendStatus).Doing.InRoom {
	}

	invitation := servertest.Must(ann.On(c.Nodes[2]), api.Invite, api.Named{Name: bob.Name})
	if got := servertest.Must(bob, api.AcceptOffer, api.OfferID{ID: invitation.ID}).Code; got != code {
		t.Errorf("the invitation leads to %q", got)
	}

	id = challenge(ann.On(c.Nodes[2]), bob)
	c.Nodes[2].Stop()
	servertest.Must(ann, api.DeleteAccount, api.Proof{Password: servertest.Password})
	await(bobs, id, api.OfferCancelled)
}
