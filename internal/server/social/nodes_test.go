package social_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/server"
	"gamebox/internal/server/bus/bustest"
	"gamebox/internal/server/daemontest"
	. "gamebox/internal/server/servertest"
)

// friendsOnTwoNodes has Ann on the first and Bob on the second.
func friendsOnTwoNodes(t *testing.T, database string) (c *Cluster, ann, bob Player) {
	t.Parallel()
	c = StartCluster(t, server.Config{Games: games.All, DB: database}, 2)
	ann, bob = c.Nodes[0].Register("Ann"), c.Nodes[1].Register("Bob")
	ann.Befriend(bob)
	for _, node := range c.Nodes {
		node.Accounts.Tell(t.Context())
	}
	return c, ann, bob
}

func awaitStatus(w *Window, want api.Status) {
	for Hear(w, api.FriendStatus) != want {
	}
}

func awaitExactly(w *Window, want ...string) {
	for {
		present := Hear(w, api.LobbyPresent)
		same := func(p api.Person, name string) bool { return p.Name == name }
		if present.Count == len(want) && slices.EqualFunc(present.People, want, same) {
			return
		}
	}
}

func TestPresenceIsOneAcrossNodesAndOutlivesNone(t *testing.T) {
	c, ann, bob := friendsOnTwoNodes(t, daemontest.Database(t))
	w := ann.Listen()
	idle, playing := api.Status{Name: "Bob", Online: true}, api.Status{Name: "Bob", Online: true}
	playing.Doing = api.Doing{Game: "tank", Playing: true}
	inLobby(bob, "")
	awaitStatus(w, idle)
	inLobby(c.Nodes[1].Guest, "Otter")

	late := c.Add()
	second, watcher := bob.On(late).Listen(), inLobby(ann.On(late), "")
	awaitExactly(watcher, "Ann", "Bob", "Otter")
	second.Say(api.Attention{Game: "tank", Lobby: true})
	awaitStatus(w, playing)
	awaitExactly(inLobby(ann, ""), "Ann", "Bob", "Otter")
	second.Close()
	awaitStatus(w, idle)

	c.Nodes[1].Bus.Conn.Close() // to the others it has died, without a word
	awaitStatus(w, api.Status{Name: "Bob"})
	awaitExactly(watcher, "Ann")
	if got := Must(ann, api.Friends, api.None{}).Friends[0]; got.Online {
		t.Errorf("the list has %+v", got)
	}
}

func TestChatAndModerationCrossNodes(t *testing.T) {
	c, ann, bob := friendsOnTwoNodes(t, daemontest.Database(t))
	here, there := c.Nodes[0], c.Nodes[1]
	w, bobs := inLobby(ann, ""), bob.Listen()
	sent := Must(bob, api.SendMessage, api.Message{Name: "Ann", Text: "in private"})
	if got := Hear(w, api.Messaged); got != sent || Must(ann, api.Friends, api.None{}).Friends[0].Unread != 1 {
		t.Errorf("heard %+v, or it is not unread", got)
	}
	Must(ann.On(there), api.MarkRead, api.Reading{Name: "Bob", Through: sent.ID})
	Hear(w, api.CircleChanged)
	if said := Must(bob, api.SayInLobby, api.Saying{Text: "in public"}); Hear(w, api.LobbyLine) != said {
		t.Error("another line was heard")
	}

	Must(ann.On(there), api.Block, named(bob))
	if got := texts(Must(ann, api.Lobby, api.None{})); got != "" {
		t.Errorf("the blocker reads %q", got)
	}
	Hear(w, api.LobbyChanged)
	bobs.Say(api.Attention{Game: "tank"})
	cy := there.Register("Cy")
	Must(bob, api.SayInLobby, api.Saying{Text: "hidden"})
	Must(cy, api.SayInLobby, api.Saying{Text: "shown"})
	if got := Hear(w, api.LobbyLine); got.Text != "shown" {
		t.Errorf("the blocker heard %+v", got)
	}

	cy.Befriend(ann)
	cys := cy.Listen()
	awaitStatus(w, api.Status{Name: "Cy", Online: true})
	Must(cy.On(here), api.DeleteAccount, api.Proof{Password: Password})
	expectGoodbye(t, cys, api.ErrSignedOut)
	Hear(w, api.CircleChanged)
	if err := here.Admin.Mute(t.Context(), "Bob", true); err != nil {
		t.Fatal(err)
	}
	Hear(bobs, api.AccountChanged)
	Refused(bob, api.SayInLobby, api.Saying{Text: "muted"}, api.ErrMuted)
	Must(ann.On(there), api.Logout, api.Leaving{})
	expectGoodbye(t, w, api.ErrSignedOut)
}

func TestEverythingMendsAfterNATSOrPostgreSQLHasBeenAway(t *testing.T) {
	postgres := daemontest.StartPostgres(t)
	c, ann, bob := friendsOnTwoNodes(t, postgres.URL)
	here, there := c.Nodes[0], c.Nodes[1]
	cy, dee := here.Register("Cy"), here.Register("Dee")
	w, banned, bobs := ann.Listen(), dee.Listen(), bob.Listen()
	awaitStatus(w, api.Status{Name: "Bob", Online: true})

	c.StopNATS()
	bobs.Close()
	Must(bob, api.SendMessage, api.Message{Name: "Ann", Text: "kept"})
	Must(bob, api.Block, named(cy))
	if err := there.Admin.Ban(t.Context(), "Dee", true); err != nil {
		t.Fatal(err)
	}
	expectGoodbye(t, banned, api.ErrBanned)
	if !here.Social.Blocked(cy.ID, bob.ID) {
		t.Error("a block waits for NATS")
	}
	if told := Hear(w, api.Outage); !told.Is(api.ErrNodesAway) {
		t.Errorf("Ann was told %v", told)
	}
	Refused(ann, api.Challenge, api.Challenging{Name: "Bob", Game: "tank"}, api.ErrNodesAway)

	c.NATS.Restart()
	Hear(w, api.Welcome)
	if got := texts(Must(ann, api.Messages, named(bob))); got == "" {
		t.Error("the message was lost")
	}
	bustest.Until(t, "Bob to be offline", func() bool { return !here.Social.Online(bob.ID) })

	bobs = bob.Listen()
	awaitStatus(w, api.Status{Name: "Bob", Online: true})
	postgres.Stop()
	Refused(ann, api.SendMessage, api.Message{Name: "Bob", Text: "refused"}, api.ErrDataAway)
	bobs.Close()
	awaitStatus(w, api.Status{Name: "Bob"})
	postgres.Start()
	bustest.Until(t, "the database", func() bool {
		_, refusal := Do(bob, api.Unblock, named(cy))
		return refusal == nil
	})
	bustest.Until(t, "the block to end", func() bool { return !here.Social.Blocked(cy.ID, bob.ID) })
}

func TestGuessesAreCountedOnceForAllNodesAndByEachWithoutNATS(t *testing.T) {
	const allowance = 10
	c, _, _ := friendsOnTwoNodes(t, "")
	checked := func(name string, nodes ...*Server) (count int) {
		for i := range 3 * allowance {
			_, refusal := Do(nodes[i%len(nodes)].Guest, api.Recover, api.Recovery{Name: name, Code: fmt.Sprint(i)})
			if errors.Is(refusal, api.ErrWrongCode) {
				count++
			}
		}
		return count
	}
	if count := checked("Ann", c.Nodes...) + checked("Ann", c.Add()); count != allowance {
		t.Errorf("%d codes were checked", count)
	}
	for i := range allowance {
		Refused(c.Nodes[i%3].Guest, api.Login, api.Credentials{Name: "Bob", Password: "wrong"}, api.ErrWrongPassword)
	}
	Refused(c.Nodes[1].Guest, api.Login, api.Credentials{Name: "Bob", Password: "wrong"}, api.ErrTooFast)

	c.StopNATS()
	if count := checked("Bob", c.Nodes[0]); count != allowance {
		t.Errorf("without NATS, one node checked %d codes", count)
	}
	Must(c.Nodes[0].Guest, api.Login, api.Credentials{Name: "Ann", Password: Password})
}
