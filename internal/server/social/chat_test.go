package social_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/server"
	. "gamebox/internal/server/servertest"
	"gamebox/internal/server/social"
	"gamebox/internal/server/store"
)

func texts(lines api.Lines) string {
	var said []string
	for _, line := range lines.Lines {
		said = append(said, line.From.Name+":"+line.Text)
	}
	return strings.Join(said, " ")
}

func inLobby(p Player, nick string) *Window {
	w := p.Listen()
	w.Say(api.Attention{Lobby: true, Nick: nick})
	Hear(w, api.LobbyChanged)
	return w
}

// awaitPresent fails, by hearing nothing more, unless the list comes to be as wanted.
func awaitPresent(w *Window, count int, want ...string) {
	for {
		if present := Hear(w, api.LobbyPresent); present.Count == count && slices.Equal(names(present.People), want) {
			return
		}
	}
}

func TestMessagesAreKeptUntilRead(t *testing.T) {
	s, ann, bob := start(t)
	ann.Befriend(bob)
	w := bob.Listen()
	first := Must(ann, api.SendMessage, api.Message{Name: bob.Name, Text: " 你好，\n<b>世界</b>\u202e "})
	if heard := Hear(w, api.Messaged); heard != first || heard.Text != "你好， <b>世界</b>" || heard.To != bob.Name {
		t.Errorf("sent %v, heard %v", first, heard)
	}
	write(t, s, func(tx store.Tx) (err error) {
		for i := 1; i < api.MaxUnread && err == nil; i++ {
			_, _, err = tx.AddMessage(t.Context(), store.Pair{ann.ID, bob.ID}, store.Line{Text: fmt.Sprint(i)})
		}
		return err
	})
	Refused(ann, api.SendMessage, api.Message{Name: bob.Name, Text: "more"}, api.ErrUnreadFull)
	Must(bob, api.SendMessage, api.Message{Name: ann.Name, Text: "later"})
	expect := func(unread, kept int) {
		t.Helper()
		gotUnread := Must(bob, api.Friends, api.None{}).Friends[0].Unread
		lines := Must(bob, api.Messages, named(ann)).Lines
		if gotUnread != unread || len(lines) != kept {
			t.Errorf("%d unread of %d, want %d of %d", gotUnread, len(lines), unread, kept)
		}
	}
	expect(100, 101)
	Must(ann, api.MarkRead, api.Reading{Name: bob.Name, Through: 1 << 40})
	expect(100, 101)
	Must(bob, api.MarkRead, api.Reading{Name: ann.Name, Through: first.ID + 9})
	expect(90, 91)
	Must(bob, api.MarkRead, api.Reading{Name: ann.Name, Through: 1 << 40})
	Must(bob, api.MarkRead, api.Reading{Name: ann.Name, Through: first.ID})
	expect(0, api.KeptMessages)
	last := Must(ann, api.SendMessage, api.Message{Name: bob.Name, Text: "more"})
	expect(1, api.KeptMessages)
	Must(bob, api.MarkRead, api.Reading{Name: ann.Name, Through: last.ID})
	expect(0, api.KeptMessages)

	Must(bob, api.Block, named(ann))
	Must(bob, api.Unblock, named(ann))
	ann.Befriend(bob)
	expect(0, 0)
}

func TestChatRefusesBadLinesTheMutedAndTheHasty(t *testing.T) {
	s, ann, bob := start(t)
	ann.Befriend(bob)
	full := strings.Repeat("字", api.MaxMessageRunes)
	for _, text := range []string{"", " \t\u200b", full + "字", full + " 字"} {
		Refused(ann, api.SayInLobby, api.Saying{Text: text}, api.ErrBadMessage)
		Refused(ann, api.SendMessage, api.Message{Name: bob.Name, Text: text}, api.ErrBadMessage)
	}
	if err := s.Admin.Mute(t.Context(), bob.Name, true); err != nil {
		t.Fatal(err)
	}
	Refused(bob, api.SayInLobby, api.Saying{Text: "hi", Nick: "Otter"}, api.ErrMuted)
	Refused(bob, api.SendMessage, api.Message{Name: ann.Name, Text: "hi"}, api.ErrMuted)
	for what, say := range map[string]func(i int) *api.Error{
		"the lobby": func(int) *api.Error { return refusalOf(Do(ann, api.SayInLobby, api.Saying{Text: full})) },
		"a friend": func(int) *api.Error {
			return refusalOf(Do(ann, api.SendMessage, api.Message{Name: bob.Name, Text: full}))
		},
		"the lobby, under new nicknames": func(i int) *api.Error {
			return refusalOf(Do(s.Guest, api.SayInLobby, api.Saying{Text: full, Nick: fmt.Sprint("n", i)}))
		},
	} {
		said, refusal := 0, say(0)
		for ; refusal == nil && said < 55; refusal = say(said) {
			said++
		}
		if said < 6 || !refusal.Is(api.ErrChatTooFast) {
			t.Errorf("writing to %s: %v after %d lines", what, refusal, said)
		}
	}
}

func refusalOf(_ api.Line, refusal *api.Error) *api.Error { return refusal }

func TestAGuestCannotPassForAnAccount(t *testing.T) {
	s, ann, _ := start(t)
	refusals := map[string]*api.Error{"ａｎｎ": api.ErrNickTaken, "": api.ErrBadNick, "] Ann": api.ErrBadNick}
	for nick, want := range refusals {
		Refused(s.Guest, api.SayInLobby, api.Saying{Text: "hi", Nick: nick}, want)
	}
	w := inLobby(ann, "Another")
	inLobby(ann, "")
	inLobby(s.Guest, "ANN")
	otter := inLobby(s.Guest, "Aa Otter")
	awaitPresent(w, 3, "Ann", "Aa Otter")
	Must(s.Guest, api.SayInLobby, api.Saying{Text: "hi", Nick: "Aa Otter"})
	if line := Hear(w, api.LobbyLine); !line.From.Guest || !Must(ann, api.Lobby, api.None{}).Lines[0].From.Guest {
		t.Errorf("%v is not marked as a guest's", line)
	}
	otter.Say(api.Attention{})
	awaitPresent(w, 2, "Ann")
}

func TestTheOwnerCanSilenceGuests(t *testing.T) {
	s, ann, _ := start(t)
	saying := api.Saying{Text: "hi", Nick: "Otter"}
	set := func(open bool) {
		if err := social.SetGuestChat(t.Context(), s.DB, open); err != nil {
			t.Fatal(err)
		}
	}
	Must(s.Guest, api.SayInLobby, saying)
	set(false)
	Refused(s.Guest, api.SayInLobby, saying, api.ErrGuestsSilent)
	Must(ann, api.SayInLobby, saying)
	set(true)
	Must(s.Guest, api.SayInLobby, saying)
	if got := texts(Must(s.Guest, api.Lobby, api.None{})); got != "Ann:hi Otter:hi" {
		t.Errorf("the lobby has %q", got)
	}
}

func TestABlockHoldsInTheLobby(t *testing.T) {
	s, ann, bob := start(t)
	cy := s.Register("Cy")
	say := func(text string) {
		for _, p := range []Player{ann, bob, cy} {
			Must(p, api.SayInLobby, api.Saying{Text: text})
		}
	}
	say("1")
	Must(ann, api.Block, named(bob))
	windows := []*Window{inLobby(ann, ""), inLobby(bob, ""), inLobby(s.Guest, "")}
	awaitPresent(windows[0], 2, "Ann")
	awaitPresent(windows[1], 2, "小波")
	awaitPresent(windows[2], 3, "Ann", "小波")
	say("2")
	for i, want := range []string{"Ann:2 Cy:2", "小波:2 Cy:2", "Ann:2 小波:2 Cy:2"} {
		var heard api.Lines
		for !strings.HasSuffix(texts(heard), "Cy:2") {
			if line := Hear(windows[i], api.LobbyLine); line.Text == "2" {
				heard.Lines = append(heard.Lines, line)
			}
		}
		history := texts(Must(windows[i].Player, api.Lobby, api.None{}))
		if texts(heard) != want || history != strings.ReplaceAll(want, "2", "1")+" "+want {
			t.Errorf("window %d heard %q and read %q, want %q", i, texts(heard), history, want)
		}
	}
}

func TestABanTakesAPlayersLinesOutOfTheLobby(t *testing.T) {
	s, ann, bob := start(t)
	w := inLobby(ann, "")
	Must(bob, api.SayInLobby, api.Saying{Text: "spam"})
	Hear(w, api.LobbyLine)
	if err := s.Admin.Ban(t.Context(), bob.Name, true); err != nil {
		t.Fatal(err)
	}
	Hear(w, api.LobbyChanged)
	if got := texts(Must(ann, api.Lobby, api.None{})); got != "" {
		t.Errorf("the lobby has %q", got)
	}
}

func TestOldLobbyChatExpires(t *testing.T) {
	s, ann, _ := start(t)
	write(t, s, func(tx store.Tx) (err error) {
		for i := 0; i < api.LobbyHistory+20 && err == nil; i++ {
			line := store.Line{From: ann.Player, Text: "old", Created: time.Now().Add(-25 * time.Hour).UnixMilli()}
			_, err = tx.AddLobbyLine(t.Context(), line, api.LobbyHistory+20)
		}
		return err
	})
	Must(ann, api.SayInLobby, api.Saying{Text: "new"})
	stored := func() int {
		lines, err := s.DB.LobbyLines(t.Context(), time.Time{})
		if err != nil {
			t.Fatal(err)
		}
		return len(lines)
	}
	if got := texts(Must(ann, api.Lobby, api.None{})); got != "Ann:new" || stored() > api.LobbyHistory {
		t.Errorf("the lobby shows %q, and stores %d lines", got, stored())
	}
	s.Stop()
	s = Start(t, server.Config{Data: s.Data})
	for tries := 0; stored() != 1; time.Sleep(10 * time.Millisecond) {
		if tries++; tries == 3000 {
			t.Fatalf("%d lines are still stored", stored())
		}
	}
}
