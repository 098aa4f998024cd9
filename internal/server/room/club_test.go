package room

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"gamebox/internal/client/online"
	"gamebox/internal/protocol"
	"gamebox/internal/sim"
)

// toyClub's tokens are its players' names.
type toyClub struct {
	mu       sync.Mutex
	players  map[string]Player
	faults   map[string]error
	delay    time.Duration
	failures int // of Record, still to come
	matches  []Match
	moves    int
}

func (c *toyClub) Identify(_ context.Context, token string) (Player, error) {
	c.mu.Lock()
	player, known := c.players[token]
	fault, delay := c.faults[token], c.delay
	c.mu.Unlock()
	if time.Sleep(delay); fault != nil {
		return Player{}, fault
	} else if !known {
		return Player{}, ErrNoLogin
	}
	return player, nil
}

func (c *toyClub) Record(_ context.Context, match Match) ([]protocol.RatingChange, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.failures--; c.failures >= 0 {
		return nil, errors.New("the database is busy")
	}
	if c.matches = append(c.matches, match); !match.Rated {
		return nil, nil
	}
	return toyChanges, nil
}

var toyChanges = []protocol.RatingChange{{Seat: 0, Before: 1500, After: 1662}}

func (c *toyClub) Recorded(_ context.Context, match string) ([]protocol.RatingChange, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return toyChanges, slices.ContainsFunc(c.matches, func(m Match) bool { return m.ID == match })
}

func (c *toyClub) Moved(int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.moves++
}

// account registers a name if it is new, changes its player, and tells the hub.
func (s *scene) account(name string, changes ...func(*Player)) Player {
	c := &s.club
	c.mu.Lock()
	if c.players == nil {
		c.players, c.faults = map[string]Player{}, map[string]error{}
	}
	player, known := c.players[name]
	if !known {
		player = Player{Account: int64(len(c.players) + 1), Name: name, Avatar: 3}
	}
	for _, change := range changes {
		change(&player)
	}
	c.players[name] = player
	c.mu.Unlock()
	s.hub.Recheck(player.Account)
	return player
}

func (s *scene) spoil(name string, fault error) {
	s.account(name, func(*Player) { s.club.faults[name] = fault })
	s.run(moment)
}

func (s *scene) block(a, b string) {
	first, second := s.account(a).Account, s.account(b).Account
	s.account(a, func(p *Player) { p.Blocks = map[int64]bool{second: true} })
	s.account(b, func(p *Player) { p.Blocks = map[int64]bool{first: true} })
}

func (s *scene) signedIn(name string) *player {
	s.account(name)
	return s.connectAs(name, online.Config{Games: s.hub.games, Tab: rand.Text(), Token: name})
}

func (s *scene) rivals() (ann, bob *player) {
	ann = s.signedIn("ann").enter(protocol.Enter{Game: race.ID})
	return ann, s.signedIn("bob").enter(protocol.Enter{Code: ann.Room.Code})
}

func (p *player) heard(text string) bool {
	return slices.ContainsFunc(p.Chat, func(c protocol.Chat) bool { return c.Text == text })
}

func TestAGuestRegistersInAMatchAndTakesTheNameFromAnother(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann, bob := s.duel()
		account := s.account("BOB")
		s.club.delay = 3 * time.Second
		ann.SignIn("BOB")
		ann.tap(sim.A)
		s.expect(bob.score(0) == 1 && !ann.Member(ann.Me).Registered, "inputs to be relayed while the club is slow")
		s.run(3 * time.Second)
		ann.do(&protocol.Rename{Nick: "other"})
		first, second := bob.Member(ann.Me), bob.Member(bob.Me)
		s.expect(first.Registered && first.Nick == "BOB" && first.Avatar == 3, "an account, not %+v", first)
		s.expect(!second.Registered && second.Nick == "bob 2", "a guest of another name, not %+v", second)
		ann.tap(sim.B)
		m := s.club.matches
		s.expect(len(m) == 1 && !m[0].Rated && m[0].Accounts == [4]int64{account.Account}, "it recorded: %+v", m)
	})
}

func TestAnAccountsSeatIsItsOwnWhateverTheKey(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann, bob := s.rivals()
		bob.dropOut()
		guest := s.connect("bob", bob.Key).enter(protocol.Enter{Code: ann.Room.Code})
		s.expect(guest.Me != bob.Me && len(guest.AppendOwnSeats(nil)) == 0, "the key alone not to take the seat")
		again := s.signedIn("bob").enter(protocol.Enter{Code: ann.Room.Code})
		s.expect(again.Me == bob.Me, "the account to take it from another device")
		ann.do(&protocol.Kick{Member: again.Me})
		s.signedIn("bob").enter(protocol.Enter{Code: ann.Room.Code}).refused(protocol.Kicked)
	})
}

func TestBlocksAndMutesHoldInChat(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann, bob := s.rivals()
		cat := s.join("cat", ann)
		s.block("ann", "bob")
		s.run(moment)
		bob.do(&protocol.Say{Text: "from bob"}, &protocol.Say{Phrase: 2, Text: "smuggled"})
		ann.do(&protocol.Say{Text: "from ann"})
		s.expect(cat.heard("from bob") && cat.heard("from ann") && !cat.heard("smuggled"), "a third to hear both")
		s.expect(slices.ContainsFunc(cat.Chat, func(c protocol.Chat) bool { return c.Phrase == 2 }), "the phrase")
		ann.line.Close()
		s.run(time.Second)
		s.expect(!ann.heard("from bob") && !bob.heard("from ann") && ann.heard("from ann"), "nothing across a block")

		s.account("bob", func(p *Player) { p.Muted = true })
		s.run(moment)
		bob.do(&protocol.Say{Phrase: 1})
		bob.refused(protocol.Muted)
		s.account("bob", func(p *Player) { p.Muted = false })
		s.run(moment)
		bob.do(&protocol.Say{Text: "again"})
		s.expect(cat.heard("again"), "the mute to end")
	})
}

func TestABanOrAnEndedLoginClosesTheConnection(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann, bob := s.rivals()
		code := ann.Room.Code
		s.spoil("bob", ErrBanned)
		bob.refused(protocol.Banned)
		s.expect(len(ann.Room.Members) == 1, "the banned player to be gone")
		s.signedIn("bob").enter(protocol.Enter{Game: race.ID}).refused(protocol.Banned)
		s.connect("bob", bob.Key).enter(protocol.Enter{Code: code}).refused(protocol.Kicked)
		s.spoil("ann", ErrNoLogin)
		ann.refused(protocol.SignedOut)
		guest := s.signedIn("ann").enter(protocol.Enter{Code: code, Nick: "ann"})
		s.expect(guest.InRoom() && !guest.Member(guest.Me).Registered, "a dead token to enter as a guest")
	})
}

func TestABanDuringSigningInIsNotMissed(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		s.club.delay = time.Second
		ann := s.signedIn("ann").enter(protocol.Enter{Game: race.ID})
		s.spoil("ann", ErrBanned)
		s.run(3 * time.Second)
		ann.refused(protocol.Banned)
	})
}

func TestAPlaceCanBeEnteredOnlyWhileItIsPublic(t *testing.T) {
	play(t, Limits{}, func(s *scene) {
		ann := s.signedIn("ann").enter(protocol.Enter{Game: race.ID})
		account := s.account("ann").Account
		place := s.hub.PlaceOf(account)
		s.expect(place == Place{Game: race.ID, Code: ann.Room.Code, FreeSeat: true}, "no listing: %+v", place)
		ann.configure(public)
		bob := s.connect("bob", "").enter(protocol.Enter{Listing: s.hub.PlaceOf(account).Listing, Watch: true})
		s.expect(bob.InRoom() && len(bob.AppendOwnSeats(nil)) == 0, "to watch")
		ann.do(&protocol.Leave{})
		s.expect(s.hub.PlaceOf(account) == Place{} && s.club.moves == 3, "three moves, not %d", s.club.moves)
	})
}
