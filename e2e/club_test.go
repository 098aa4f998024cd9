package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"gamebox/internal/api"
)

const clubPassword = "correct horse"

// member is someone at a browser. The test logs in as them too, only to see what the server has kept.
type member struct {
	*page
	server, name, token string
}

func lookUp[Q, A any](m *member, c api.Call[Q, A], request Q) A {
	m.t.Helper()
	answer, refusal := send(m.server, m.token, c, request)
	if refusal != nil {
		m.t.Fatalf("%v: %v", c, refusal)
	}
	return answer
}

// register leaves the member at their list of friends.
func register(t *testing.T, server, name string) *member {
	m := &member{page: openBrowser(t), server: server, name: name}
	m.visit(server)
	step(t, m, "Home", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter")
	step(t, m, "Club", "Enter")
	step(t, m, "Register or log in", "Enter")
	expect(t, m, "Your name")
	m.expectField("text")
	m.typeText(name)
	expect(t, m, "New password")
	m.expectField("password")
	m.typeText(clubPassword)
	step(t, m, "Recovery code", "ArrowDown", "Enter")
	step(t, m, "Club", "ArrowDown", "Enter")
	m.token = lookUp(m, api.Login, api.Credentials{Name: name, Password: clubPassword}).Token
	return m
}

// expectField waits for the page's input to be of a type, which is what masks a password.
func (m *member) expectField(kind string) {
	m.t.Helper()
	until(m.t, "an input of type "+kind, func() (string, bool) {
		got := evaluate[string](m.page, "document.querySelector('#field:not([hidden])')?.type ?? ''")
		return got, got == kind
	})
}

func (m *member) awaitCircle(wanted string, met func(api.Circle) bool) {
	m.t.Helper()
	until(m.t, wanted, func() (string, bool) {
		m.settle()
		circle := lookUp(m, api.Friends, api.None{})
		return fmt.Sprintf("%+v", circle), met(circle)
	})
}

func (m *member) befriend(other *member) {
	m.t.Helper()
	step(m.t, m, "Friends", "Enter")
	expect(m.t, m, "Add a friend")
	m.typeText(other.name)
	expect(m.t, m, "Friends")
}

// tell writes to a friend, whose conversation is open. Their page marks the line read once it has shown it.
func (m *member) tell(other *member, text string) {
	m.t.Helper()
	expect(m.t, m, "Messages")
	m.typeText(text)
	until(m.t, text, func() (string, bool) {
		lines := lookUp(other, api.Messages, api.Named{Name: m.name}).Lines
		return fmt.Sprint(lines), len(lines) > 0 && lines[len(lines)-1].Text == text
	})
	other.awaitCircle("it to be read", func(c api.Circle) bool { return c.Friends[0].Unread == 0 })
}

func (m *member) textOf(selector string) string {
	m.t.Helper()
	return evaluate[string](m.page, fmt.Sprintf("document.querySelector(%q)?.innerText ?? ''", selector))
}

func TestTwoPeopleRegisterChatAndPlayARatedMatch(t *testing.T) {
	t.Parallel()
	server := serve(t, "serve", "--listen", "127.0.0.1:0")
	ann, ming := register(t, server, "Ann"), register(t, server, "小明")

	// Asking someone who has asked accepts them.
	ann.befriend(ming)
	ming.befriend(ann)
	for _, m := range []*member{ming, ann} {
		m.awaitCircle("a friend", func(c api.Circle) bool { return len(c.Friends) == 1 })
		step(t, m, "Friends", "ArrowDown", "Enter")
		step(t, m, "Player", "Enter")
	}
	ann.tell(ming, "你好！来一局弹弹对战吗？")
	ming.tell(ann, "好啊，来吧！")
	ann.shoot("club-chat")

	step(t, ann, "Messages", "Escape", "Escape")
	step(t, ann, "Player", "Escape")
	step(t, ann, "Friends", "Escape")
	step(t, ann, "Club", "ArrowDown", "Enter")
	expect(t, ann, "Challenge whom?")
	ann.typeText(ming.name)
	step(t, ann, "Challenge 小明", "ArrowDown", "ArrowDown", "ArrowDown", "Enter")
	expect(t, ming, "A challenge!")
	ming.shoot("club-challenge")
	// It comes unasked, so it ignores the first presses.
	until(t, "the challenge to be accepted", func() (string, bool) {
		ming.settle()
		title := ming.title()
		if strings.HasPrefix(title, "A challenge!") {
			press(ming, "Enter")
		}
		return title, strings.HasPrefix(title, "Ann's room")
	})
	getReady(t, "Ann's room", ann, ming)

	step(t, ann, "Artillery", "Escape")
	step(t, ann, "The match goes on", append(slices.Repeat([]string{"ArrowDown"}, 6), "Enter")...)
	step(t, ann, "Resign?", "Enter")
	expect(t, ming, "Victory!")
	expect(t, ann, "小明 wins!")
	ming.shoot("club-result")

	var replays []string
	for m, rating := range map[*member]string{ann: "1338", ming: "1662"} {
		until(t, "a rating of "+rating, func() (string, bool) {
			m.do(chromedp.Navigate(server + "/players/" + m.name))
			text := m.textOf("#ratings")
			return text, strings.Contains(text, "Artillery") && strings.Contains(text, rating)
		})
		replays = append(replays, evaluate[string](m.page, "document.querySelector('#matches .replay a').href"))
	}
	if text := ming.textOf("#matches"); replays[0] != replays[1] || !strings.Contains(text, "v Ann") {
		t.Fatalf("the pages lead to %q, and one says %q", replays, text)
	}
	ming.do(chromedp.EmulateViewport(390, 844))
	ming.shoot("club-profile")
	ann.visit(replays[0])
	until(t, "the replay", func() (string, bool) {
		return ann.title(), strings.HasPrefix(ann.title(), "Artillery") && strings.Contains(ann.title(), "replay")
	})
}
