package screens_test

import (
	"fmt"
	"strings"
	"testing"

	"gamebox/internal/client/headless"
	"gamebox/internal/client/online"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/ui"
	"gamebox/internal/games"
	"gamebox/internal/locale"
	"gamebox/internal/server"
	"gamebox/internal/server/servertest"
)

// rivals are boxes on a real server.
type rivals struct {
	*servertest.Server
	t     *testing.T
	boxes []*headless.Box
}

func newRivals(t *testing.T) *rivals {
	return &rivals{Server: servertest.Start(t, server.Config{Games: games.All}), t: t}
}

func (r *rivals) open(p servertest.Player, options headless.Options) *headless.Box {
	options.Dial, options.Fetch, options.Profile = online.Dial, online.Fetch, headless.LoggedIn(r.URL, p.Token)
	options.Traits.Tab = fmt.Sprint("tab ", len(r.boxes))
	b := open(r.t, options)
	b.Profile.SetText("nick", "Ann")
	b.Profile.SetNumber("artillery/card/1", 1)
	r.boxes = append(r.boxes, b)
	b.Settle()
	b.Until("the live connection", func() bool { return p.ID == 0 || r.Social.Online(p.ID) })
	return b
}

func (r *rivals) until(b *headless.Box, what string, so func() bool) {
	r.t.Helper()
	b.Until(what, func() bool {
		for _, other := range r.boxes {
			other.Wait(1)
		}
		return so()
	})
}

func has(b *headless.Box, name string) bool {
	_, found := b.UI.Find(ui.ID{Name: name})
	return found
}

func (r *rivals) title(b *headless.Box, text string) {
	r.t.Helper()
	r.until(b, text, func() bool { return strings.Contains(b.Title, text) })
}

// choose waits for each widget to show, and presses it.
func (r *rivals) choose(b *headless.Box, names ...string) {
	r.t.Helper()
	for _, name := range names {
		id := ui.ID{Name: name}
		r.until(b, name, func() bool { return has(b, name) })
		b.Wait(screens.GuardTicks)
		b.UI.FocusOn(id)
		b.Press("Enter")
	}
}

func (r *rivals) look(b *headless.Box, name string) {
	r.t.Helper()
	b.Wait(screens.GuardTicks)
	b.Shoot(fmt.Sprintf("rivals-%s-%.0fx%.0f-%s", name, b.UI.Area.W, b.UI.Area.H, b.UI.Language.Tag()))
	if cut := b.UI.CutShort(); len(cut) > 0 {
		r.t.Errorf("%s in %v: no room for %q", name, b.UI.Area, cut)
	}
}

func (r *rivals) challenge(b *headless.Box, name string) {
	r.t.Helper()
	r.choose(b, "Challenge")
	b.Type(name)
	b.Press("Enter")
	r.look(b, "1-games")
	r.choose(b, "Artillery")
}

func TestAChallengeLeadsToARatedMatchAndItsReplay(t *testing.T) {
	for _, languages := range [][2]locale.Language{{locale.English, locale.Chinese}, {locale.Chinese, locale.English}} {
		r := newRivals(t)
		ann := r.open(r.Register("Ann"), headless.Options{Width: 390, Height: 844, Traits: screens.Traits{
			Language: languages[0], Touch: true,
		}})
		bob := r.open(r.Register("小明"), headless.Options{Width: 844, Height: 390, Traits: screens.Traits{
			Language: languages[1],
		}})
		r.choose(ann, "Club")
		r.challenge(ann, "小明")
		r.until(bob, "the challenge", func() bool { return has(bob, "Accept") && !ann.Calling() })
		r.look(ann, "2-sent")
		r.look(bob, "2-had")
		r.choose(bob, "Accept", "Ready")
		r.until(ann, "the other to be ready", func() bool { return ann.Room().Rated && ann.Room().Members[1].Ready })
		r.look(ann, "3-room")
		r.look(bob, "3-room")
		r.choose(ann, "Ready")
		r.title(ann, "1P")
		r.title(bob, "2P")

		bob.Press("Q")
		r.look(bob, "4-phrases")
		bob.Press("Digit2")
		said := locale.T("小明: Nice one!", "小明: 漂亮！").In(languages[0])
		r.until(ann, said, func() bool { return ann.LastChat() == said })
		ann.Press("Escape")
		r.look(ann, "5-pause")
		r.choose(ann, "Resign", "Resign")
		r.until(bob, "the ratings", func() bool {
			return len(bob.Room().Changes) == 2 && has(bob, "Rematch") && has(ann, "Rematch")
		})
		r.look(bob, "6-result")
		r.look(ann, "6-result")
		if change := bob.Room().Changes[1]; change.After != 1662 {
			t.Errorf("the winner's rating moved %+v", change)
		}

		r.choose(ann, "Room", "Club", "Ratings and matches")
		r.until(ann, "the history", func() bool { return has(ann, "Match") })
		r.look(ann, "7-career")
		r.choose(ann, "Match")
		r.title(ann, locale.T("replay", "录像").In(languages[0]))
	}
}

func TestAChallengeIsDeclinedCancelledAndWaitsForAPause(t *testing.T) {
	r := newRivals(t)
	ann, bob := r.open(r.Register("Ann"), headless.Options{}), r.open(r.Register("Bob"), headless.Options{})
	r.choose(ann, "Club")
	r.challenge(ann, "bob")
	r.choose(bob, "Decline")
	r.title(ann, "No match")

	r.choose(bob, "Tanks", "1 player", "Start")
	r.choose(ann, "OK", "Artillery")
	r.until(bob, "the challenge", func() bool { return bob.Offers() == 2 })
	bob.Expect("Tanks")
	bob.Press("Escape")
	r.title(bob, "A challenge!")
	r.choose(ann, "Cancel")
	r.title(bob, "Paused")
}

func TestAGuestPlaysABotUntilAQuickMatchComes(t *testing.T) {
	r := newRivals(t)
	guest := r.open(r.Guest, headless.Options{Width: 390, Height: 844})
	ann := r.open(r.Register("Ann"), headless.Options{})
	r.choose(guest, "Artillery", "Online")
	r.look(guest, "8-lobby")
	r.choose(guest, "Quick match")
	r.title(guest, "Quick match")
	r.look(guest, "8-waiting")
	r.choose(guest, "Play with a bot meanwhile")
	r.title(guest, "online as 1P")
	r.choose(ann, "Artillery", "Online", "Quick match")
	r.title(guest, "'s room")
	r.title(ann, "'s room")
	r.look(ann, "9-paired")
	r.choose(guest, "Chat")
	guest.Type("hello")
	guest.Press("Enter")
	r.until(ann, "the guest's line", func() bool { return ann.LastChat() == "(guest) Ann 2: hello" })
	r.choose(ann, "Ready")
	r.choose(guest, "Ready")
	if r.title(ann, "online as 2P"); ann.Room().Rated {
		t.Error("a match with a guest is rated")
	}
}

func TestAGuestRegistersInARoomAndReloadsAsTheAccount(t *testing.T) {
	r := newRivals(t)
	page := screens.Traits{Browser: true, Server: r.URL}
	b := r.open(r.Guest, headless.Options{Traits: page})
	r.choose(b, "Artillery", "Online", "Create a room", "OK")
	code := b.Room().Code
	r.choose(b, "Club", "Account", "Register")
	for _, answer := range []string{"Newcomer", servertest.Password} {
		b.Type(answer)
		b.Press("Enter")
	}
	r.choose(b, "I have kept it")
	r.until(b, "the account", func() bool { return b.Room().Members[0].Registered })

	b.Profile.SetText("nick", "")
	r.boxes = nil
	again := open(t, headless.Options{Traits: page, Profile: b.Profile, Dial: online.Dial, Fetch: online.Fetch})
	again.Join(code)
	r.title(again, "Newcomer's room")
	if members := again.Room().Members; len(members) != 1 {
		t.Errorf("the room has %+v", members)
	}
}

func TestAFriendIsInvitedAndAnotherWatches(t *testing.T) {
	r := newRivals(t)
	host, friends := r.Register("Ann"), []servertest.Player{r.Register("Bob"), r.Register("Cat")}
	for _, friend := range friends {
		host.Befriend(friend)
	}
	bob, cat := r.open(friends[0], headless.Options{}), r.open(friends[1], headless.Options{})
	ann := r.open(host, headless.Options{})
	r.choose(ann, "Artillery", "Online", "Create a room", "Invite a friend")
	r.until(ann, "the friends", func() bool { return has(ann, "Invite Bob") })
	r.look(ann, "10-friends")
	r.choose(ann, "Invite Bob")
	r.choose(bob, "Accept")
	r.title(bob, "Ann's room")
	r.choose(bob, "People")
	r.look(bob, "11-people")
	r.choose(ann, "Back", "Set up", "Public")
	r.choose(cat, "Club", "Friends", "Watch Ann")
	if r.title(cat, "Ann's room"); len(cat.Room().Members) != 3 || !cat.Room().Rated {
		t.Errorf("the watcher sees %+v", cat.Room())
	}
}
