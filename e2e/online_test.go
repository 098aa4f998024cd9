package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"gamebox/internal/client/headless"
	"gamebox/internal/client/online"
	"gamebox/internal/client/ui"
	"gamebox/internal/games"
	"gamebox/internal/games/views"
	"gamebox/internal/protocol"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// underAnotherName serves a proxy, which the test's browsers know as friend.test.
func underAnotherName(t testing.TB, handler http.Handler) string {
	proxy := httptest.NewServer(handler)
	t.Cleanup(proxy.Close)
	return strings.Replace(proxy.URL, "127.0.0.1", "friend.test", 1)
}

func serveBehindProxy(t testing.TB) string {
	t.Helper()
	return serve(t, "serve", "--listen", "127.0.0.1:0", "--trusted-proxies", "127.0.0.1")
}

func proxyTo(t testing.TB, server string) http.Handler {
	target, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	return httputil.NewSingleHostReverseProxy(target)
}

// step presses keys, each once the title says that the box is ready for it.
func step(t testing.TB, k keyboard, title string, keys ...string) {
	t.Helper()
	expect(t, k, title)
	for _, key := range keys {
		// Two presses of one key in one tick would be a single press.
		k.settle()
		press(k, key)
	}
}

func (p *page) typeText(text string) {
	p.t.Helper()
	until(p.t, "a text field", func() (string, bool) {
		id := evaluate[string](p, "document.activeElement.id")
		return id, id == "field"
	})
	call(p, input.InsertText, input.InsertTextParams{Text: text})
	p.settle()
	press(p, "Enter")
}

// createRoom goes from home to a new room's invitation, and returns the room's link.
func (p *page) createRoom(nick string) protocol.Link {
	p.t.Helper()
	step(p.t, p, "Home", "Enter")
	return p.createRoomFrom("Tanks -", nick)
}

// createRoomFrom is createRoom from a game's menu.
func (p *page) createRoomFrom(menu, nick string) protocol.Link {
	p.t.Helper()
	step(p.t, p, menu, "ArrowDown", "ArrowDown", "ArrowDown", "Enter")
	p.typeText(nick)
	step(p.t, p, "Online", "Enter")
	expect(p.t, p, "Invite")
	link, err := protocol.ParseLink(evaluate[string](p, "location.href"))
	if err != nil || link.Code == "" {
		p.t.Fatalf("the address bar has %v: %v", link, err)
	}
	return link
}

func getReady(t testing.TB, room string, players ...keyboard) {
	t.Helper()
	for _, k := range players {
		step(t, k, room, "Enter")
		step(t, k, "How to play", "Enter")
	}
	for seat, k := range players {
		expectSeat(t, k, seat)
	}
}

func expectSeat(t testing.TB, k keyboard, seat int) {
	t.Helper()
	label := fmt.Sprintf("online as %dP", seat+1)
	until(t, label, func() (string, bool) { return k.title(), strings.Contains(k.title(), label) })
}

// spectator watches a room through the players' protocol, to see what the referee confirms.
type spectator struct {
	t testing.TB
	*online.Session
}

func watch(t testing.TB, server, code string) *spectator {
	s := &spectator{t, online.Connect(online.Config{Server: server + "/", Games: games.All, Dial: online.Dial})}
	t.Cleanup(s.Close)
	s.Enter(protocol.Enter{Code: code})
	return s
}

// sees presses a key until the referee confirms that button from that seat, with a person in it.
func (s *spectator) sees(k keyboard, key string, seat int, button sim.Buttons) {
	s.t.Helper()
	until(s.t, fmt.Sprintf("%s from seat %d", key, seat+1), func() (string, bool) {
		press(k, key)
		s.Update()
		s.Advance(nil, sim.MaxTicks, nil)
		if s.Flush(); s.Match == nil {
			return fmt.Sprint(s.Failure), false
		}
		r := s.Match.Replay()
		return k.title(), slices.ContainsFunc(r.Log.Changes, func(c replay.Change) bool {
			return int(c.Seat) == seat && c.Input.Buttons == button && c.Tick > int32(r.Log.Ticks-sim.TicksPerSecond) &&
				r.ControllerAt(seat, int(c.Tick)-sim.TicksPerSecond/2).Controller == replay.Human &&
				r.ControllerAt(seat, r.Log.Ticks).Controller == replay.Human
		})
	})
}

func TestTwoPagesPlayByLinkAndOneIsReloaded(t *testing.T) {
	t.Parallel()
	host, guest := openBrowser(t), openBrowser(t)
	server := serveBehindProxy(t)
	host.visit(server)
	link := host.createRoom("Ada")
	link.Server = underAnotherName(t, proxyTo(t, server)) + "/"

	guest.visit(link.String())
	if evaluate[bool](guest, "isSecureContext") {
		t.Fatal("the guest's page should be an insecure context")
	}
	guest.typeText("小明")
	getReady(t, "Ada's room", host, guest)
	spectator := watch(t, server, link.Code)
	spectator.sees(host, "Z", 0, sim.A)
	spectator.sees(guest, "ArrowUp", 1, sim.Up)
	guest.shoot("online-guest")

	guest.do(chromedp.Reload())
	guest.awaitGame()
	expectSeat(t, guest, 1)
	spectator.sees(guest, "ArrowLeft", 1, sim.Left)
	if who := spectator.Match.ControllerOf(1); who.Name != "小明" || spectator.Match.Desyncs > 0 {
		t.Errorf("the second seat is %+v, after %d desyncs", who, spectator.Match.Desyncs)
	}
}

func TestAWindowJoinsAPageByAPastedLink(t *testing.T) {
	t.Parallel()
	clipboard, host := need(t, "xclip"), openBrowser(t)
	server := serveBehindProxy(t)
	host.visit(underAnotherName(t, proxyTo(t, server)))
	link := host.createRoom("Ada")

	// Over plain HTTP there is no clipboard API, so the page's own copy event shows what was copied.
	evaluate[bool](host, `!addEventListener("copy", (e) => { window.copied =
		e.clipboardData.getData("text/plain") || document.activeElement.value })`)
	press(host, "Enter")
	until(t, "the link to be copied", func() (string, bool) {
		copied := evaluate[string](host, `window.copied ?? ""`)
		return copied, copied == link.String()
	})

	guest := openDesktop(t, command(t))
	owner := exec.Command(clipboard, "-display", guest.display, "-selection", "clipboard", "-quiet")
	owner.Stdin = strings.NewReader("Play with me: " + server + "/#" + link.Code + " now!")
	start(t, owner)
	x, y := headless.New(t, views.Cabinets(), headless.Options{Width: 640, Height: 360}).Locate(ui.ID{Name: "Join"})
	until(t, "Join by link", func() (string, bool) {
		// A window that is still opening may undo its resizing, and the click then opens something else.
		guest.do("windowsize", guest.window, "640", "360", "sleep", "0.5")
		if title := guest.title(); strings.HasPrefix(title, "Home") {
			guest.do("mousemove", "--window", guest.window, fmt.Sprint(int(x)), fmt.Sprint(int(y)), "click", "1")
		} else if !strings.HasPrefix(title, "Join by link") {
			press(guest, "Escape")
		}
		time.Sleep(time.Second)
		return guest.title(), strings.HasPrefix(guest.title(), "Join by link")
	})
	guest.do("keydown", "ctrl", "sleep", "0.3", "key", "v", "sleep", "0.3", "keyup", "ctrl")
	until(t, "the link to be pasted", func() (string, bool) {
		if strings.HasPrefix(guest.title(), "Join by link") {
			press(guest, "Enter")
			time.Sleep(time.Second)
		}
		return guest.title(), strings.HasPrefix(guest.title(), "Your nickname")
	})
	guest.do("type", "--delay", "100", "Bo\r")
	getReady(t, "Ada's room", host, guest)

	spectator := watch(t, server, link.Code)
	spectator.sees(host, "ArrowUp", 0, sim.Up)
	spectator.sees(guest, "Z", 1, sim.A)
	if who := spectator.Match.ControllerOf(1); who.Name != "Bo" {
		t.Errorf("the second seat is %+v", who)
	}
}
