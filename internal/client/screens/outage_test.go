package screens_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"gamebox/internal/client/headless"
	"gamebox/internal/client/online"
	"gamebox/internal/client/screens"
	"gamebox/internal/games"
	"gamebox/internal/locale"
	"gamebox/internal/protocol"
)

// troubled has a healthy server say what one in trouble would.
type troubled struct {
	online.Listener
	change func(protocol.Message) protocol.Message
}

func (l troubled) Receive(frame []byte) {
	var changed []byte
	_ = protocol.ReadFromServer(frame, func(m protocol.Message) error {
		changed = protocol.Append(changed, l.change(m))
		return nil
	})
	l.Listener.Receive(changed)
}

func TestPlayersAreToldWhatIsUnavailable(t *testing.T) {
	for i, language := range []locale.Language{locale.English, locale.Chinese} {
		withParty(t, games.All, func(p *party) {
			var refusal protocol.Reason
			var paused, waits bool
			p.change = func(message protocol.Message) protocol.Message {
				switch m := message.(type) {
				case *protocol.Room:
					m.Paused, m.ResultWaits = paused, waits
				case *protocol.Begin:
					m.Epoch, m.Start = 1, m.Start+3*time.Second
				case *protocol.Entered:
					if refusal != 0 {
						return &protocol.Refusal{Reason: refusal}
					}
				}
				return message
			}
			size, traits := windows[i], screens.Traits{Language: language}
			b := p.open("Ada", headless.Options{Width: size[0], Height: size[1], Traits: traits})
			look := func(name string, want locale.Text) {
				t.Helper()
				p.pass(50)
				b.Shoot(fmt.Sprint("outage-", name, "-", language.Tag()))
				if got := b.OutageNote(); !strings.HasPrefix(got, want[language]) {
					t.Errorf("%s: the player is told %q", name, got)
				}
				if cut := b.UI.CutShort(); len(cut) > 0 {
					t.Errorf("%s: no room for %q", name, cut)
				}
			}
			reconnect := func() { p.wires[len(p.wires)-1].Close() }
			p.host(b)
			waits = true
			reconnect()
			look("result", locale.T("The server cannot store", "服务器暂时无法保存"))
			p.choose(b, "Ready")
			look("countdown", locale.T("Get ready. Play resumes in 3", "请准备，3 秒"))
			paused = true
			reconnect()
			look("paused", locale.T("Paused", "已暂停"))
			b.Press("Escape")
			b.Expect(locale.T("The match waits", "等待玩家重连")[language])
			paused = false
			reconnect()
			p.pass(20)
			b.Shoot("outage-menu-" + language.Tag())
			if !strings.Contains(b.Said(), locale.T("about to resume", "即将继续")[language]) {
				t.Error("a menu hides the countdown")
			}
			b.Press("Escape")
			refusal = protocol.NodesAway
			reconnect()
			look("nodes", locale.T("Server link down", "服务器内部连接中断"))
			refusal = protocol.AccountsAway
			p.pass(50)
			look("accounts", locale.T("Accounts are down", "账号服务中断"))
			refusal = protocol.NoSuchRoom
			p.pass(100)
			b.Shoot("outage-gone-" + language.Tag())
			told := b.Told()[0]
			if !strings.HasPrefix(told, locale.T("The room closed", "连接中断期间")[language]) {
				t.Errorf("of a room that is gone, the player is told %q", told)
			}
		})
	}
}
