package screens_test

import (
	"bytes"
	"fmt"
	"image/gif"
	"image/png"
	"strings"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/online"
	"gamebox/internal/client/screens"
	"gamebox/internal/games"
	"gamebox/internal/games/views"
	"gamebox/internal/locale"
	"gamebox/internal/server/servertest"
	"gamebox/internal/sim"
)

// exported chooses a button, and waits for the file that it saves.
func exported(t *testing.T, b *headless.Box, button, ending string) *bytes.Reader {
	t.Helper()
	clear(b.Saved)
	b.Tap(button)
	b.Until("the file is saved", func() bool { return len(b.Saved) > 0 })
	for name, file := range b.Saved {
		if strings.HasSuffix(name, ending) {
			return bytes.NewReader(file)
		}
		t.Errorf("it is saved as %s", name)
	}
	t.FailNow()
	return nil
}

func TestTheTheatreSavesAPictureAndAGIFOfTheMarkedRange(t *testing.T) {
	b := open(t, headless.Options{})
	watchDemo(t, b, &views.Cabinets()[0], 300)
	b.Press("C")
	if _, err := png.Decode(exported(t, b, "Save a picture", "-300.png")); err != nil {
		t.Error(err)
	}
	clear(b.Saved)
	b.Tap("Save a GIF")
	b.Shoot("clips-exporting")
	b.Press("Escape")
	if b.Wait(60); len(b.Saved) > 0 || !strings.HasPrefix(b.Title, "Picture or GIF") {
		t.Fatalf("cancelling saved %d files, and led to %q", len(b.Saved), b.Title)
	}
	b.Press("Escape", "M")
	for range 6 {
		b.Press("Period")
	}
	b.Press("M", "C")
	clip, err := gif.DecodeAll(exported(t, b, "Save a GIF", "-300.gif"))
	if err != nil || fmt.Sprint(clip.Delay) != "[5 5]" {
		t.Errorf("six ticks gave %v: %v", clip, err)
	}
	expectStraightPlay(t, b, 306)
}

func TestASharedMomentOpensOnAnotherDesktopUntilItIsRemoved(t *testing.T) {
	s := scoringServer(t)
	b := atClub(t, s, s.Register("Ada").Token, headless.Options{})
	watchDemo(t, b, &views.Cabinets()[0], 300)
	b.Press("C")
	pick(b, "Share a link", "Get a link", "Copy link")
	link := b.Clipboard
	if pick(b, "Start at 0:05", "Copy link"); link != b.Clipboard+"?tick=300" || !strings.HasPrefix(link, s.URL) {
		t.Fatalf("the links are %s and %s", link, b.Clipboard)
	}
	friend := open(t, headless.Options{Fetch: online.Fetch})
	friend.Join("Look: " + link)
	friend.Settle()
	friend.Expect("Tanks: ")
	friend.Until("it has left the start", func() bool { return friend.MatchState().Tick() > 0 })
	if tick := friend.MatchState().Tick(); tick < 300 || tick > 310 {
		t.Errorf("it opens at tick %d", tick)
	}
	friend.Press("C")
	if pick(friend, "Share a link", "Copy link"); !strings.HasPrefix(friend.Clipboard, b.Clipboard+"?tick=") {
		t.Errorf("a guest passes it on as %s", friend.Clipboard)
	}
	pick(b, "My shared replays", "Shared", "Remove", "Remove")
	friend.Join(link)
	friend.Settle()
	expectSaid(t, friend, "not on this server")
}

func TestTheResultScreenSharesItsMatch(t *testing.T) {
	s := scoringServer(t)
	ada := s.Register("Ada")
	b := atClub(t, s, ada.Token, headless.Options{})
	plan := screens.Plan{Options: sim.Options{Seed: 1}, FixedSeed: true, Players: []screens.Player{{Idle: true}}}
	if err := b.Play(games.Dodge.ID, plan); err != nil {
		t.Fatal(err)
	}
	pastTheCard(b)
	waitFor(t, b, "Game over")
	b.Wait(30)
	b.Shoot("clips-result")
	pick(b, "Share", "Get a link")
	list := servertest.Must(ada, api.ListShared, api.None{}).Replays
	if len(list) != 1 || list[0].Ticks != b.MatchState().Tick() {
		t.Errorf("the server has %+v", list)
	}
}

func TestClipsAndLinksFitEveryWindowAndAPadReachesThem(t *testing.T) {
	s := scoringServer(t)
	ada := s.Register("Ada")
	for i, size := range [][2]int{{560, 280}, {280, 560}, {1280, 720}} {
		for _, language := range []locale.Language{locale.English, locale.Chinese} {
			traits := screens.Traits{Language: language, Touch: i < 2, CanShare: true}
			b := atClub(t, s, ada.Token, headless.Options{Width: size[0], Height: size[1], Traits: traits})
			watchDemo(t, b, &views.Cabinets()[i], 300)
			look := func(name, next string) {
				b.Wait(12)
				b.Shoot(fmt.Sprintf("clips-%s-%dx%d-%s", name, size[0], size[1], language.Tag()))
				if cut := b.UI.CutShort(); len(cut) > 0 {
					t.Errorf("%s at %v: no room for %q", name, size, cut)
				}
				for _, id := range b.UI.Widgets() {
					if i < 2 && language == locale.English && name != "desk" {
						reach(t, b, id)
					}
				}
				pick(b, next)
			}
			look("desk", "Picture or GIF")
			look("clip", "Share a link")
			look("share", "Get a link")
			look("link", "My shared replays")
			look("list", "Shared")
		}
	}
}
