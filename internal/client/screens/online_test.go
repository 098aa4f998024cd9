package screens_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"gamebox/internal/client/headless"
	"gamebox/internal/client/online"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/ui"
	"gamebox/internal/games"
	"gamebox/internal/locale"
	"gamebox/internal/protocol"
	"gamebox/internal/server/room"
	"gamebox/internal/sim"
)

const (
	ownServer = "http://localhost:8080/"
	lanServer = "http://192.168.1.20:8080/"
)

// party is a server and the boxes around it, on a fake clock.
type party struct {
	t     *testing.T
	hub   *room.Hub
	boxes []*headless.Box
	wires []*wire
	down  bool

	change func(protocol.Message) protocol.Message // of what the server says, if set
}

func withParty(t *testing.T, served []*sim.Game, test func(*party)) {
	synctest.Test(t, func(t *testing.T) {
		p := &party{t: t, hub: room.NewHub(room.Config{Games: served, Log: slog.New(slog.DiscardHandler)})}
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go p.hub.Run(ctx)
		test(p)
	})
}

// wire joins a box to the hub. It is the box's socket; wireEnd is the hub's connection.
type wire struct {
	client   *room.Client
	listener online.Listener
}

type wireEnd struct{ *wire }

func (w *wire) Send(frame []byte) {
	if w.client != nil {
		w.client.Receive(frame, time.Now())
	}
}

func (w *wire) Close() {
	if w.client != nil {
		w.client.Close()
	}
}

func (w wireEnd) Send(frame []byte) { w.listener.Receive(bytes.Clone(frame)) }
func (w wireEnd) Close()            { w.listener.Closed(errors.New("closed")) }

func (p *party) dial(url string, listener online.Listener) online.Socket {
	if p.change != nil {
		listener = troubled{listener, p.change}
	}
	w := &wire{listener: listener}
	if p.down {
		listener.Closed(errors.New("refused"))
		return w
	}
	var ways []protocol.Address
	if strings.Contains(url, "localhost") {
		ways = []protocol.Address{{URL: lanServer, Adapter: "Wi-Fi"}, {URL: "http://100.64.0.9:8080/", Adapter: "vpn0"}}
	}
	w.client = p.hub.Connect(wireEnd{w}, url, ways)
	p.wires = append(p.wires, w)
	return w
}

func (p *party) open(nick string, options headless.Options) *headless.Box {
	options.Dial = p.dial
	if options.Traits.Tab == "" {
		options.Traits.Tab = fmt.Sprint("tab ", len(p.boxes))
	}
	if !options.Traits.Browser {
		options.Host = func() (string, func(), error) { return ownServer, func() {}, nil }
	}
	b := open(p.t, options)
	if nick != "" {
		b.Profile.SetText("nick", nick)
		b.Profile.SetNumber("tank/card/1", 1)
	}
	p.boxes = append(p.boxes, b)
	return b
}

// pass plays some ticks in every box.
func (p *party) pass(ticks int) {
	for range ticks {
		time.Sleep(time.Second / sim.TicksPerSecond)
		synctest.Wait()
		for _, b := range p.boxes {
			b.Wait(1)
		}
	}
}

// choose presses widgets by their names, and lets the server answer each.
func (p *party) choose(b *headless.Box, names ...string) {
	p.t.Helper()
	for _, name := range names {
		b.Locate(ui.ID{Name: name})
		b.UI.FocusOn(ui.ID{Name: name})
		b.Press("Enter")
		p.pass(8)
	}
}

func (p *party) answer(b *headless.Box, text string) {
	p.t.Helper()
	b.Type(text)
	b.Press("Enter")
	p.pass(8)
}

func (p *party) host(b *headless.Box) (link string) {
	p.t.Helper()
	p.choose(b, "Tanks", "Online", "Host on this network", "Copy link", "To the room")
	return b.Clipboard
}

func (p *party) join(nick, link string) *headless.Box {
	b := p.open(nick, headless.Options{Traits: screens.Traits{Browser: true, Server: lanServer}})
	b.Join(link)
	p.pass(8)
	return b
}

func expectLabel(t *testing.T, b *headless.Box, label string) {
	t.Helper()
	if !strings.Contains(b.Title, label) {
		t.Fatalf("the box shows %q, want %q", b.Title, label)
	}
}

func TestAFriendWithALinkPlaysAndRematches(t *testing.T) {
	withParty(t, games.All, func(p *party) {
		host := p.open("", headless.Options{})
		p.choose(host, "Tanks", "Online")
		p.answer(host, "Ada")
		p.choose(host, "Host on this network", "Copy link")
		link := host.Clipboard
		if !strings.HasPrefix(link, lanServer+"#") {
			t.Fatalf("the link is %q", link)
		}

		guest := p.join("", link)
		guest.Expect("Your nickname")
		p.answer(guest, "小明")
		host.Expect("Ada's room")
		guest.Expect("Ada's room")
		host.Open(screens.File{Name: "gallery.txt", Data: []byte(gallery)})
		p.pass(8)
		p.choose(host, "Ready", "Start")
		p.choose(guest, "Ready", "Start")
		expectLabel(t, host, "online as 1P")
		expectLabel(t, guest, "online as 2P")

		host.Hold("Z")
		guest.Hold("ArrowUp")
		for range 100 {
			if p.pass(20); strings.HasPrefix(host.Title, "Victory") {
				break
			}
		}
		p.pass(60)
		guest.Expect("Victory")
		p.choose(host, "Save replay")
		p.choose(guest, "Save replay")
		mine, theirs := onlyReplay(t, host), onlyReplay(t, guest)
		if !bytes.Equal(mine.Encode(), theirs.Encode()) || buttonsUsed(mine, 1) != sim.Up || mine.Result[0].Score == 0 {
			t.Errorf("the replays end %v and %v", mine.Result, theirs.Result)
		}

		p.choose(host, "Rematch")
		host.Expect("Ada's room")
		p.choose(guest, "Rematch")
		host.Expect("Tanks: 0 points")
	})
}

func TestAReloadedPageGetsItsSeatBackAndAStrangerWatches(t *testing.T) {
	withParty(t, games.All, func(p *party) {
		host := p.open("Ada", headless.Options{})
		link := p.host(host)
		guest := p.join("Bo", link)
		p.choose(host, "Ready")
		p.choose(guest, "Ready")
		p.pass(300)

		address := "#" + guest.Code
		guest.Close()
		p.boxes = p.boxes[:1]
		p.pass(60)
		expectLabel(t, p.join("Bo", link), "watching")
		reloaded := p.open("", headless.Options{Traits: guest.Options.Traits, Profile: guest.Profile})
		reloaded.Join(address)
		p.pass(8)
		expectLabel(t, reloaded, "online as 2P")
	})
}

func TestAMenuDoesNotStopAnOnlineMatchAndALostLinkMends(t *testing.T) {
	withParty(t, games.All, func(p *party) {
		host := p.open("Ada", headless.Options{})
		p.host(host)
		p.choose(host, "Ready")
		host.Press("Escape")
		p.down = true
		p.wires[0].Close()
		p.pass(120)
		host.Press("Escape")
		host.Shoot("online-reconnecting")
		host.Press("Escape")
		p.down = false
		p.pass(280)
		p.choose(host, "Save replay")
		if ticks := onlyReplay(t, host).Log.Ticks; ticks < 300 {
			t.Errorf("the match is at tick %d", ticks)
		}
		p.choose(host, "End the match", "End the match")
		host.Expect("The end")
	})
}

func TestAGuestFindsAPublicRoomTakesTheBotsSeatAndIsKicked(t *testing.T) {
	withParty(t, games.All, func(p *party) {
		host := p.open("Ada", headless.Options{})
		p.host(host)
		host.TapAt(host.Locate(ui.ID{Name: "Seat", N: 1}))
		p.choose(host, "Set up", "Public", "Name the room")
		p.answer(host, "Friday")
		p.choose(host, "Back", "Ready")

		guest := p.open("Bo", headless.Options{Traits: screens.Traits{Browser: true, Server: lanServer}})
		p.choose(guest, "Tanks", "Online")
		listed := guest.UI.Widgets()
		room := slices.IndexFunc(listed, func(id ui.ID) bool { return id.Name == "Room" })
		guest.TapAt(guest.Locate(listed[max(room, 0)]))
		p.pass(8)
		expectLabel(t, guest, "watching")
		guest.Press("Escape")
		p.choose(guest, "Take the bot's seat")
		expectLabel(t, guest, "online as 2P")

		host.Press("Escape")
		p.choose(host, "Room and chat")
		host.Expect("Friday")
		p.choose(host, "People")
		host.TapAt(host.Locate(ui.ID{Name: "Member", N: 2}))
		p.choose(host, "Remove")
		guest.Expect("Not connected")
		if guest.Code != "" {
			t.Errorf("the address still has %q", guest.Code)
		}
	})
}

func TestTheDesktopRemembersAServerSoThatACodeIsEnough(t *testing.T) {
	withParty(t, games.All, func(p *party) {
		link, err := protocol.ParseLink(p.host(p.open("Ada", headless.Options{})))
		if err != nil {
			t.Fatal(err)
		}
		guest := p.open("Bo", headless.Options{})
		p.choose(guest, "Join")
		p.answer(guest, link.Code)
		guest.Expect("Join by link")
		guest.Field().SelectAll()
		p.answer(guest, "192.168.1.20:8080")
		guest.Expect("Online")

		later := p.open("", headless.Options{Profile: guest.Profile})
		p.choose(later, "Join")
		p.answer(later, strings.ToLower(protocol.ShowCode(link.Code)))
		later.Expect("Ada's room")
	})
}

func TestLinksCarryTheChosenNetworkOrThePublicAddress(t *testing.T) {
	withParty(t, games.All, func(p *party) {
		host := p.open("Ada", headless.Options{})
		p.choose(host, "Tanks", "Online", "Over the internet", "Host, and enter the address")
		p.answer(host, "localhost:8080")
		host.Expect("Your address")
		host.Field().SelectAll()
		p.answer(host, "https://play.example.org")
		for _, want := range []string{"https://play.example.org/#", lanServer, "http://100.64.0.9:8080/#"} {
			if p.choose(host, "Copy link", "Network"); !strings.HasPrefix(host.Clipboard, want) {
				t.Errorf("the link is %q, want %q", host.Clipboard, want)
			}
		}
	})
}

func TestAServerOnLoopbackOffersNoLink(t *testing.T) {
	withParty(t, games.All, func(p *party) {
		host := p.open("Ada", headless.Options{Traits: screens.Traits{Browser: true, Server: "http://127.0.0.1:8080/"}})
		p.choose(host, "Tanks", "Online", "Create a room")
		host.Expect("Invite")
		if slices.Contains(host.UI.Widgets(), ui.ID{Name: "Copy link"}) {
			t.Error("it offers a link that leads a guest to their own machine")
		}
	})
}

func TestAPageOfAnotherVersionReloadsOnceAndThenSaysSo(t *testing.T) {
	newer := *games.Tank
	newer.Version++
	withParty(t, []*sim.Game{&newer}, func(p *party) {
		guest := p.join("Bo", lanServer+"#22222222")
		if guest.Reloads != 1 {
			t.Fatalf("it reloaded %d times", guest.Reloads)
		}
		guest.Join(lanServer + "#22222222")
		p.pass(8)
		guest.Expect("Not connected")
	})
}

func TestNoOnlineLabelIsCutShort(t *testing.T) {
	for _, size := range windows {
		for _, language := range []locale.Language{locale.English, locale.Chinese} {
			withParty(t, games.All, func(p *party) {
				b := p.open("Ada", headless.Options{
					Width: size[0], Height: size[1], Traits: screens.Traits{Language: language, CanShare: true},
				})
				look := func(name string, way ...string) {
					p.choose(b, way...)
					p.pass(16)
					b.Shoot(fmt.Sprintf("online-%s-%dx%d-%s", name, size[0], size[1], language.Tag()))
					if cut := b.UI.CutShort(); len(cut) > 0 {
						t.Errorf("%s at %v: no room for %q", name, size, cut)
					}
				}
				look("1-lobby", "Tanks", "Online")
				look("2-internet", "Over the internet")
				look("3-invite", "Back", "Host on this network")
				p.choose(b, "Copy link")
				guest := p.join("Rocket42", b.Clipboard)
				p.choose(p.join("小明", b.Clipboard), "Ready")
				p.choose(guest, "Ready", "Chat")
				p.answer(guest, "Hello! 你好，准备好了吗？")
				p.boxes = p.boxes[:2]
				look("4-setup", "Set up", "Public")
				p.pass(100)
				look("5-room", "Back")
				look("6-people", "People")
				p.choose(b, "Back", "Ready")
				p.pass(240)
				look("7-match")
				b.Press("Escape")
				look("8-pause")
				look("9-listed", "Leave the room", "Leave the room")
			})
		}
	}
}

func TestFriendsChangeTeamsAndTheResultNamesTheWinners(t *testing.T) {
	for _, size := range [][2]int{{560, 280}, {280, 560}} {
		withParty(t, games.All, func(p *party) {
			host := p.open("Ada", headless.Options{Width: size[0], Height: size[1]})
			fits := func() {
				if cut := host.UI.CutShort(); len(cut) > 0 {
					t.Errorf("%q at %v: no room for %q", host.Title, size, cut)
				}
			}
			p.choose(host, "Artillery", "Mode", "Online", "Host on this network", "Copy link", "To the room")
			p.choose(host, "Ready", "Start")
			fits()
			guest, watcher := p.join("Bo", host.Clipboard), p.open("Cy", headless.Options{})
			p.choose(guest, "At this screen")
			p.choose(host, "At this screen", "Change the teams", "Change the teams", "Ready")
			p.choose(guest, "Ready", "Start")
			expectLabel(t, guest, "online as 3P")
			watcher.Join(host.Clipboard)
			guest.Press("Escape")
			p.choose(guest, "Leave the room", "Leave the room")
			p.pass(400)
			host.Expect("Victory!")
			watcher.Expect("Red wins!")
			fits()
		})
	}
}
