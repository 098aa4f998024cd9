package screens_test

import (
	"strings"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/online"
	"gamebox/internal/client/screens"
	"gamebox/internal/protocol"
	"gamebox/internal/server/servertest"
	"gamebox/internal/sim"
)

// slowLine carries out one kind of call at once, and holds its answer back.
type slowLine struct {
	path    string
	answers chan func()
}

func newSlowLine(route *api.Route) slowLine { return slowLine{route.Path, make(chan func(), 8)} }

func (l slowLine) fetch(r online.Request, done func(int, []byte)) {
	if !strings.HasSuffix(r.URL, l.path) {
		online.Fetch(r, done)
		return
	}
	online.Fetch(r, func(status int, body []byte) { l.answers <- func() { done(status, body) } })
}

func (l slowLine) deliver(b *headless.Box) {
	(<-l.answers)()
	b.Wait(2)
}

func TestARecoveryCodeShowsHoweverLateItComes(t *testing.T) {
	r := newRivals(t)
	for name, playing := range map[string]bool{"Ann": false, "Bob": true} {
		line := newSlowLine(api.Register.Route)
		b := open(t, headless.Options{Fetch: line.fetch, Profile: headless.LoggedIn(r.URL, "")})
		b.Tap("Club", "Friends", "Register")
		write(b, name)
		write(b, servertest.Password)
		if b.Tap("Stop waiting"); playing {
			b.Tap("Back", "Back", "Back", "Back", "Tanks", "1 player", "Start")
		}
		if line.deliver(b); playing {
			b.Expect("Tanks: 0 points")
			b.Press("Escape")
		}
		b.Expect("Recovery code")
		b.Tap("Copy", "I have kept it")
		b.Expect(map[bool]string{false: "Friends", true: "Paused"}[playing])
		servertest.Must(r.Guest, api.Recover, api.Recovery{Name: name, Code: b.Clipboard, Password: "a new password"})
	}
}

func TestADeletedAccountIsNotToldToLogInAgain(t *testing.T) {
	r, line := newRivals(t), newSlowLine(api.DeleteAccount.Route)
	ann, closed := r.Register("Ann"), make(chan error, 1)
	b := open(t, headless.Options{
		Fetch: line.fetch, Profile: headless.LoggedIn(r.URL, ann.Token),
		Dial: func(url string, l online.Listener) online.Socket { return online.Dial(url, watchedEnd{l, closed}) },
	})
	b.Until("the live connection", func() bool { return r.Social.Online(ann.ID) })
	b.Tap("Club", "Account", "Delete my account", "Delete my account")
	write(b, servertest.Password)
	b.Until("the connection's end", func() bool { return len(closed) > 0 })
	refused := b.AskWhoIAm()
	b.Until("another call's refusal", func() bool { return *refused })
	line.deliver(b)
	if b.Expect("Club"); b.Social().Toasts != "Your account is deleted.|" {
		t.Errorf("the box says %q", b.Social().Toasts)
	}
}

// watchedEnd also tells a test when a socket has closed.
type watchedEnd struct {
	online.Listener
	closed chan error
}

func (w watchedEnd) Closed(err error) {
	w.Listener.Closed(err)
	select {
	case w.closed <- err:
	default:
	}
}

func TestTheClubGoesOnFromChoosingAServerAndSaysWhenItIsSilent(t *testing.T) {
	r, down := newRivals(t), true
	b := open(t, headless.Options{Fetch: func(request online.Request, done func(int, []byte)) {
		if down {
			done(0, nil)
		} else {
			online.Fetch(request, done)
		}
	}})
	b.Tap("Club", "Friends", "Enter an address")
	fill(b, r.URL)
	b.Expect("Register or log in")
	b.Tap("Back")
	if b.Wait(2); !b.Social().Silent {
		t.Error("the silence goes unnoticed")
	}
	b.Shoot("club-silent")
	down = false
	b.Until("the server to be found", func() bool { return !b.Social().Silent })
	b.Tap("Choose a server")
	b.Shoot("club-servers")
	b.Tap(protocol.Link{Server: r.URL}.Host())
	b.Expect("Club")
}

func TestAMistypedRivalIsAskedForAgainAndOneWhoLeavesIsNamed(t *testing.T) {
	r := newRivals(t)
	ann := r.open(r.Register("Ann"), headless.Options{})
	bob := r.open(r.Register("Bob"), headless.Options{Traits: screens.Traits{Browser: true, Server: r.URL}})
	r.choose(ann, "Club")
	r.challenge(ann, "Bbo")
	r.until(ann, "the refusal", func() bool { return strings.Contains(ann.Social().Problem, "No player") })
	write(ann, "Bob")
	r.choose(bob, "Accept", "Ready")
	r.choose(ann, "Ready")
	r.title(ann, "1P")
	r.title(bob, "2P")
	bob.Close() // a page that closes keeps its seat
	r.boxes = r.boxes[:1]
	r.until(ann, "the absence", func() bool { return ann.MatchTag() == "Rated · Bob is away" })
	ann.Press("Escape")
	r.choose(ann, "Resign", "Resign")
	r.until(ann, "the news", func() bool { return ann.ResultNews() == "Bob has left" })
}

func TestARunFromTheCommandLineWaitsOnlyAMomentForItsTicket(t *testing.T) {
	player := scoringServer(t).Register("Ada")
	plan := screens.Plan{Players: make([]screens.Player, 1), Options: sim.Options{Difficulty: sim.Normal}}
	c := newContestant(t, player, nil)
	c.Profile.SetNumber("dodge/card/1", 1)
	if err := c.Play("dodge", plan); err != nil {
		t.Fatal(err)
	}
	waitFor(t, c.Box, "Game over")
	c.expectStanding(t, "Ranked No. 1")

	b := open(t, headless.Options{Profile: c.Profile, Fetch: func(online.Request, func(int, []byte)) {}})
	if err := b.Play("dodge", plan); err != nil {
		t.Fatal(err)
	}
	b.Wait(sim.TicksPerSecond / 2)
	b.Expect("Sixty Seconds: ")
}

func TestAPlayerIsToldOfAnOutage(t *testing.T) {
	r := newRivals(t)
	ann := r.Register("Ann")
	b := open(t, headless.Options{Fetch: online.Fetch, Dial: online.Dial, Profile: headless.LoggedIn(r.URL, ann.Token)})
	b.Until("the live connection", func() bool { return r.Social.Online(ann.ID) })
	r.Social.Push(api.Outage.Of(*api.ErrNodesAway), ann.ID)
	b.Until("the news", func() bool { return b.Social().Toasts == api.ErrNodesAway.Text+"|" })
}
