package screens_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/online"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/server/servertest"
	"gamebox/internal/sim"
)

func (r *rivals) said(b *headless.Box, want string) {
	r.t.Helper()
	r.until(b, want, func() bool { return b.Social().Said == want })
}

func write(b *headless.Box, text string) {
	b.Type(text)
	b.Press("Enter")
}

func TestTwoBecomeFriendsAndWriteInChinese(t *testing.T) {
	r := newRivals(t)
	ann, bob := r.open(r.Register("Ann"), headless.Options{}), r.open(r.Register("小波"), headless.Options{})
	r.choose(ann, "Club", "Friends", "Add a friend")
	write(ann, "小")
	r.until(ann, "the refusal", func() bool { return strings.Contains(ann.Social().Problem, "No player") })
	write(ann, "小波")
	r.until(bob, "the mark", func() bool { return bob.Social().Unread == 1 })
	r.choose(bob, "Club", "Friends", "Accept Ann")
	r.choose(ann, "Chat 小波")
	write(ann, "你好！")
	write(ann, "")
	r.until(bob, "the message", func() bool {
		s := bob.Social()
		return s.Unread == 1 && strings.Contains(s.Toasts, "Ann: 你好！")
	})

	// A pad writes in a dialog, with keys on the screen.
	choose(t, bob, ui.ID{Name: "Chat Ann"})
	r.said(bob, "Ann:你好！")
	pushPad(bob, sim.A)
	pushPad(bob, sim.A)
	choose(t, bob, ui.ID{Name: "Send"})
	r.said(ann, "Ann:你好！|小波:q")
	r.until(bob, "the marks to go", func() bool { return bob.Social().Unread == 0 && !bob.Calling() && !ann.Calling() })
	if s := ann.Social(); s.Unread != 0 || strings.Contains(s.Toasts, ": q") {
		t.Errorf("a message in front of Ann is announced: %+v", s)
	}

	ann.Press("Escape")
	r.choose(ann, "Player 小波", "Block", "Block")
	r.title(bob, "Friends")
	r.choose(ann, "Unblock 小波")
	r.until(ann, "an empty list", func() bool { return has(ann, "Add a friend") && !has(ann, "Player 小波") })
}

func TestNewsWaitsUntilAMatchIsPaused(t *testing.T) {
	r := newRivals(t)
	annsAccount, bob := r.Register("Ann"), r.Register("Bob")
	annsAccount.Befriend(bob)
	ann, watcher := r.open(annsAccount, headless.Options{}), r.open(bob, headless.Options{})
	r.choose(ann, "Tanks", "1 player", "Start")
	r.until(watcher, "the status", func() bool { return watcher.Social().Statuses == "Playing Tanks|" })
	servertest.Must(bob, api.SendMessage, api.Message{Name: "Ann", Text: "psst"})
	r.until(ann, "the mark", func() bool { return ann.Social().Unread == 1 })
	if ann.Expect("Tanks"); ann.Social().Toasts != "" {
		t.Errorf("%q covers the match", ann.Social().Toasts)
	}
	if ann.Press("Escape"); ann.Social().Toasts != "Bob: psst|" {
		t.Errorf("the pause shows %q", ann.Social().Toasts)
	}
	if err := r.Admin.Ban(t.Context(), "Ann", true); err != nil {
		t.Fatal(err)
	}
	r.until(ann, "the ban", func() bool { return strings.Contains(ann.Social().Toasts, "banned") })
	r.until(watcher, "the status", func() bool { return watcher.Social().Statuses == "Offline|" })
}

func TestAGuestListensOnlyInTheLobbyChat(t *testing.T) {
	r := newRivals(t)
	ann, guest := r.open(r.Register("Ann"), headless.Options{}), r.open(r.Guest, headless.Options{})
	r.choose(ann, "Club", "Lobby chat")
	write(ann, "hello")
	r.said(ann, "Ann:hello")
	if guest.Tap("Club"); guest.Social().Listening {
		t.Error("a guest has a live connection outside the chat")
	}
	guest.Tap("Lobby chat")
	r.said(guest, "Ann:hello")
	guest.Tap("Write")
	guest.Type("me too")
	guest.Tap("Send")
	r.until(guest, "the refusal of Ann's name", func() bool { return strings.Contains(guest.Title, "nickname") })
	write(guest, "Otter")
	r.said(ann, "Ann:hello|[guest] Otter:me too")
	if guest.Tap("Back"); guest.Social().Listening {
		t.Error("the guest's connection outlasts the chat")
	}
	ann.Tap("People", "Hide what guests say", "Back")
	r.said(ann, "Ann:hello")
}

func TestTheBoxReconnectsAndCatchesUp(t *testing.T) {
	r := newRivals(t)
	ann, bob := r.Register("Ann"), r.Register("Bob")
	var (
		socket online.Socket
		down   bool
	)
	b := open(t, headless.Options{
		Fetch: online.Fetch, Profile: headless.LoggedIn(r.URL, ann.Token),
		Dial: func(url string, listener online.Listener) online.Socket {
			if down {
				listener.Closed(errors.New("no network"))
			} else {
				socket = online.Dial(url, listener)
			}
			return socket
		},
	})
	r.choose(b, "Club", "Lobby chat")
	write(b, "one")
	r.said(b, "Ann:one")
	down = true
	socket.Close()
	b.Until("the loss to show", func() bool { return strings.Contains(b.Social().Problem, "Trying again") })
	servertest.Must(bob, api.SayInLobby, api.Saying{Text: "two"})
	servertest.Must(bob, api.Befriend, api.Named{Name: "Ann"})
	down = false
	b.Until("what was missed", func() bool {
		s := b.Social()
		return s.Said == "Ann:one|Bob:two" && s.Unread == 1 && s.Problem == ""
	})
}

func TestFriendsAndChatFitEveryWindow(t *testing.T) {
	r := newRivals(t)
	ann, longest := r.Register("Ann"), r.Register(strings.Repeat("W", api.MaxNameRunes))
	bob, cy, dee := r.Register("小波"), r.Register("Cyrus"), r.Register("Dee")
	for _, friend := range []servertest.Player{bob, longest, dee} {
		ann.Befriend(friend)
	}
	servertest.Must(cy, api.Befriend, api.Named{Name: "Ann"})
	servertest.Must(ann, api.Befriend, api.Named{Name: r.Register("Eve").Name})
	servertest.Must(ann, api.Block, api.Named{Name: r.Register("Mallory").Name})
	bob.Listen().Say(api.Attention{Lobby: true, Game: "dodge"})
	r.Guest.Listen().Say(api.Attention{Lobby: true, Nick: "Otter"})
	r.Social.SetRoom(dee.ID, api.Doing{Game: "dodge", Listing: 1, Playing: true})
	servertest.Must(longest, api.SendMessage, api.Message{Name: "Ann", Text: "unread"})
	for i, text := range []string{"有人来一局弹弹对战吗？", "In a minute!", strings.Repeat("A long line wraps. ", 10)} {
		servertest.Must([]servertest.Player{bob, ann, longest}[i], api.SayInLobby, api.Saying{Text: text})
		servertest.Must([]servertest.Player{bob, ann}[i%2], api.SendMessage,
			api.Message{Name: []string{"Ann", "小波"}[i%2], Text: text})
	}
	servertest.Must(r.Guest, api.SayInLobby, api.Saying{Text: "hello all", Nick: "Otter"})
	for _, language := range []locale.Language{locale.English, locale.Chinese} {
		b := r.open(ann, headless.Options{Traits: screens.Traits{Language: language}})
		look := func(name string, way ...string) {
			r.choose(b, way...)
			b.Settle()
			for _, size := range append(windows, [2]int{844, 390}) {
				b.Width, b.Height = size[0], size[1]
				b.Wait(2)
				b.Shoot(fmt.Sprintf("%s-%dx%d-%s", name, size[0], size[1], language.Tag()))
				if cut := b.UI.CutShort(); len(cut) > 0 {
					t.Errorf("%s at %v: no room for %q", name, size, cut)
				}
			}
			if b.Field() != nil {
				b.Press("Escape")
			}
			for _, id := range b.UI.Widgets() {
				reach(t, b, id)
			}
		}
		look("friends", "Club", "Friends")
		look("request", "Player Cyrus")
		b.Press("Escape")
		look("friend", "Player Dee")
		b.Press("Escape")
		look("conversation", "Chat 小波")
		b.Press("Escape", "Escape")
		r.choose(b, "Lobby chat")
		r.until(b, "the history", func() bool { return b.Social().Said != "" })
		look("lobby-chat")
		look("lobby-people", "People")
	}
}

func TestEarlierLinesStayStillWhileTheyAreRead(t *testing.T) {
	r := newRivals(t)
	ann, bob := r.Register("Ann"), r.Register("Bob")
	ann.Befriend(bob)
	say := func(text string) { servertest.Must(bob, api.SendMessage, api.Message{Name: "Ann", Text: text}) }
	for i := range 25 {
		say(fmt.Sprint("line ", i))
	}
	b := r.open(ann, headless.Options{Width: 560, Height: 280})
	r.choose(b, "Club", "Friends", "Chat Bob")
	b.Settle()
	b.Press("Escape", "ArrowUp")
	seen := func() string { return string(b.Canvas.Render().Pix) }
	latest := seen()
	b.Press("ArrowUp")
	earlier := seen()
	say("more")
	r.until(b, "the line", func() bool { return strings.HasSuffix(b.Social().Said, "more") })
	if b.Wait(1); earlier == latest || seen() != earlier {
		t.Error("the lines did not scroll, or did not stay")
	}
	if b.Press("ArrowDown"); seen() == latest || seen() == earlier {
		t.Error("the new line does not show at the end")
	}
}

func TestAChallengeShowsInTheChatAndAFriendsRoomIsOnePressAway(t *testing.T) {
	r := newRivals(t)
	accounts := []servertest.Player{r.Register("Ann"), r.Register("Bob"), r.Register("Cy")}
	accounts[0].Befriend(accounts[2])
	ann, bob := r.open(accounts[0], headless.Options{}), r.open(accounts[1], headless.Options{})
	cy := r.open(accounts[2], headless.Options{})
	r.choose(ann, "Club", "Lobby chat")
	write(ann, "anyone?")
	r.choose(bob, "Club", "Lobby chat")
	r.said(bob, "Ann:anyone?")
	bob.Press("Escape")
	r.choose(bob, "People", "Player Ann", "Challenge", "Artillery")
	r.choose(ann, "Accept")
	r.choose(cy, "Club", "Friends")
	r.until(cy, "the room", func() bool { return cy.Social().Statuses == "In a room: Artillery|" })
	if cy.Wait(1); !has(cy, "Chat Ann") {
		t.Errorf("a link-only room is offered: %v", cy.UI.Widgets())
	}
	r.choose(bob, "Set up", "Public")
	cy.Until("the way in", func() bool { bob.Wait(1); return !has(cy, "Chat Ann") })
	cy.Tap(cy.UI.Widgets()[2].Name)
	r.until(ann, "Cy to come", func() bool { return len(ann.Room().Members) == 3 })
}

func TestBlockingTakesSomeonesLinesOffTheScreen(t *testing.T) {
	r := newRivals(t)
	b := r.open(r.Register("Ann"), headless.Options{})
	servertest.Must(r.Register("Mallory"), api.SayInLobby, api.Saying{Text: "spam"})
	r.choose(b, "Club", "Lobby chat")
	write(b, "stop")
	r.said(b, "Mallory:spam|Ann:stop")
	b.Press("Escape")
	r.choose(b, "People", "Player Mallory", "Block", "Block")
	r.title(b, "People")
	b.Press("Escape")
	r.said(b, "Ann:stop")
}
