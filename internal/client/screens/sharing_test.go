package screens_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/online"
	"gamebox/internal/client/profile"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/ui"
	"gamebox/internal/games"
	"gamebox/internal/levelcode"
	"gamebox/internal/locale"
	"gamebox/internal/server/gallery/gallerytest"
	"gamebox/internal/server/servertest"
	"gamebox/internal/sim"
)

// pick chooses widgets wherever they are scrolled to, and waits for the server after each.
func pick(b *headless.Box, names ...string) {
	for _, name := range names {
		b.Locate(ui.ID{Name: name})
		b.UI.FocusOn(ui.ID{Name: name})
		b.Press("Enter")
		b.Settle()
		b.Wait(2)
		b.Settle()
	}
}

func pastTheCard(b *headless.Box) {
	if b.Wait(2); strings.HasPrefix(b.Title, "How to play") {
		b.Press("Enter")
	}
}

// pushHome wins a corridor, and waits until the result takes a press.
func pushHome(t *testing.T, b *headless.Box) {
	t.Helper()
	pastTheCard(b)
	b.Wait(30)
	b.Press("ArrowRight")
	waitFor(t, b, "Victory")
	b.Wait(30)
}

func corridorCode(t *testing.T) string {
	return gallerytest.Code(t, games.Sokoban, gallerytest.Corridor(t, games.Sokoban, 1))
}

func TestACopiedLinkPlaysInAnotherPageWhichCanKeepIt(t *testing.T) {
	page := screens.Traits{Browser: true, Server: lanServer}
	sender := open(t, headless.Options{Traits: page})
	pick(sender, "Tanks", "Stage", "Share", "Copy link")
	fragment, isLink := strings.CutPrefix(sender.Clipboard, lanServer)

	b := open(t, headless.Options{Traits: page})
	b.Join(fragment)
	pastTheCard(b)
	want := games.Tank.BuiltIn("classic")[0]
	if got := b.SetupInPlay().Levels; !isLink || !slices.Equal(got, []string{want.Text}) {
		t.Fatalf("%s plays %q", sender.Clipboard, got)
	}
	b.Press("Escape")
	pick(b, "Quit", "Keep", "Keep")
	kept := b.Shelved().List("tank")
	if len(kept) != 1 || kept[0].Text != want.Text+"\n" || kept[0].Name != want.Title[0] {
		t.Errorf("My Levels has %+v", kept)
	}
	pick(b, "Edit")
	b.Expect("Editor: " + want.Title[0])
}

func TestTheDesktopCopiesALinkOnlyIfOthersCouldOpenIt(t *testing.T) {
	for server, want := range map[string]string{"": "GBL1", ownServer: "GBL1", lanServer: lanServer + "#level=GBL1"} {
		kept := profile.InMemory()
		kept.SetText("servers", server)
		b := open(t, headless.Options{Profile: kept})
		if pick(b, "Tanks", "Stage", "Share", "Copy link"); want == "GBL1" {
			pick(b, "Copy code")
		}
		if !strings.HasPrefix(b.Clipboard, want) {
			t.Errorf("knowing %q, it copied %q", server, b.Clipboard)
		}
	}
}

func TestAPackPastedUnderJoinPlaysAsACampaign(t *testing.T) {
	stages := games.Tank.BuiltIn("classic")[3:15]
	b := open(t, headless.Options{})
	b.Clipboard = "Try these:\n" + levelcode.Link(lanServer, gallerytest.Code(t, games.Tank, stages...))
	b.Tap("Join", "Paste")
	pastTheCard(b)
	if got := b.SetupInPlay().Levels; len(got) != len(stages) || got[11] != stages[11].Text {
		t.Errorf("it plays %d stages", len(got))
	}
}

func TestALongCodeThatTheBrowserWillNotCopyStaysToBeCopiedByHand(t *testing.T) {
	b := open(t, headless.Options{Traits: screens.Traits{Browser: true, Server: lanServer}})
	b.ClipboardErr = errors.New("refused")
	pick(b, "Thunder", "Stage", "Share", "Copy code")
	b.Expect("Could not copy")
	if _, err := levelcode.Decode(b.Field().Text()); err != nil {
		t.Error(err)
	}
}

func TestABadCodeIsRefusedInThePlayersLanguageAndEndsNoMatch(t *testing.T) {
	code := corridorCode(t)
	unplayable, _ := levelcode.Encode(levelcode.Pack{Game: "sokoban", Text: "####\n#@$#\n####\n"})
	unknown, _ := levelcode.Encode(levelcode.Pack{Game: "pong"})
	b := open(t, headless.Options{Traits: screens.Traits{Language: locale.Chinese}})
	b.Join(code)
	b.Press("Enter")
	playing := b.Title
	for text, want := range map[string]string{
		code[:30]: "不完整", code[:20] + "000" + code[23:]: "已损坏", "GBL2" + code[4:]: "更新版本", unknown: "更新版本",
		"GBL1zzz" + code[7:]: "上限", unplayable: "无法游玩",
	} {
		if b.Join("#level=" + text); !strings.Contains(b.Told()[0], want) {
			t.Errorf("%s: %q", text, b.Told())
		}
		b.Wait(1)
		b.Press("Enter")
		b.Expect(playing)
	}
}

func TestALevelIsBeatenPublishedFoundRankedLikedAndRemoved(t *testing.T) {
	s := scoringServer(t)
	ada := newContestant(t, s.Register("Ada"), nil)
	item, _ := ada.Shelved().Keep("sokoban", "100% 走廊", gallerytest.Corridor(t, games.Sokoban, 1).Text, 1)
	ada.PublishItem(item)
	ada.Wait(2)
	pick(ada.Box, "Publish", "Beat it") // it refuses the first
	pushHome(t, ada.Box)
	pick(ada.Box, "Menu", "Publish")
	ada.Expect(item.Name)
	gallerytest.Publish(t, ada.player, games.Sokoban, 2, "1000 steps")

	bob := newContestant(t, s.Register("Bob"), nil)
	pick(bob.Box, "Club", "Gallery", "Search")
	fill(bob.Box, "100%")
	pick(bob.Box, "Previous", "Level", "Like", "Play")
	pushHome(t, bob.Box)
	bob.expectStanding(t, "Ranked No. 1")
	pick(bob.Box, "Menu", "Leaderboards")
	bob.Locate(ui.ID{Name: "Entry", N: 1})
	found := servertest.Must(s.Guest, api.ListLevels, api.LevelQuery{Sort: api.MostLiked}).Levels[0]
	if found.Title != item.Name || found.Likes != 1 {
		t.Fatalf("%+v", found)
	}

	// A desktop that has never heard of the server follows the address of the level's page.
	stranger := newContestant(t, s.Guest, profile.InMemory())
	stranger.Join(fmt.Sprint(s.URL, "gallery/", found.ID))
	stranger.Settle()
	pushHome(t, stranger.Box)

	pick(ada.Box, "Remove", "Remove")
	servertest.Refused(s.Guest, api.GetLevel, api.LevelID{ID: found.ID}, api.ErrNoSuchLevel)
}

// A win outlasts a new title, and an arena needs none.
func TestWhatTheEditorHasProvedIsPublishedWithNoMoreAdo(t *testing.T) {
	ada := scoringServer(t).Register("Ada")
	options := headless.Options{Fetch: online.Fetch, Profile: headless.LoggedIn(ada.Server.URL, ada.Token)}
	b := oneCrate(t, options)
	b.Tap("Beatable?")
	awaitVerdict(t, b, "It can be beaten")
	b.Tap("Back to the edit", "Details", "Title")
	b.Type("Two pushes")
	b.Press("Enter", "Escape")
	pick(b, "Share", "Publish", "Publish")
	b.Expect("Two pushes")

	options.Profile = headless.LoggedIn(ada.Server.URL, ada.Token)
	b = blankLevel(t, options, blanks[2])
	pick(b, "Share", "Publish", "Publish")
	b.Expect("Its title")
	fill(b, "Flatland")
	pick(b, "Publish")
	b.Expect("Flatland")
}

func TestAHostPicksALevelOfAnotherGameAndTheGuestNeedsNoFile(t *testing.T) {
	withParty(t, games.All, func(p *party) {
		host, level := p.open("Ada", headless.Options{}), gallerytest.Corridor(t, games.Sokoban, 4)
		guest := p.join("Bob", p.host(host))
		if _, err := host.Shelved().Keep("tank", "Mine", games.Tank.BuiltIn("classic")[20].Text, 1); err != nil {
			t.Fatal(err)
		}
		p.choose(host, "Set up", "Other levels", "Level", "Other levels")
		host.Clipboard = gallerytest.Code(t, games.Sokoban, level)
		p.choose(host, "Paste a code", "Back", "Ready", "Start")
		p.choose(guest, "Ready", "Start")
		p.pass(60)
		if got := guest.SetupInPlay(); got.Mode != "race" || !slices.Equal(got.Levels, []string{level.Text}) {
			t.Errorf("the guest plays %s on %q", got.Mode, got.Levels)
		}
	})
}

func TestSharingScreensFitAndAPadReachesEverything(t *testing.T) {
	s := scoringServer(t)
	ada := s.Register("小明 Ada")
	for _, game := range []*sim.Game{games.Artillery, games.Match3} {
		levels, _ := game.ReadLevels(strings.NewReplacer("##.", "###", "moves: ", "moves: 1").
			Replace(game.BuiltIn(game.ModeFor(nil, ""))[0].Text))
		p := api.Publication{Code: gallerytest.Code(t, game, levels[0])}
		if game == games.Match3 {
			p.Replay = gallerytest.Play(t, game, levels[0]).Encode()
		}
		servertest.Must(ada, api.Publish, p)
	}
	for i, title := range []string{"走廊", "A title that takes all the forty letters"} {
		gallerytest.Publish(t, ada, games.Sokoban, i, title)
	}
	for i, size := range [][2]int{{560, 280}, {280, 560}, {1280, 720}} {
		for _, language := range []locale.Language{locale.English, locale.Chinese} {
			traits := screens.Traits{Language: language, Touch: i < 2}
			b := atClub(t, s, ada.Token, headless.Options{Width: size[0], Height: size[1], Traits: traits})
			look := func(name string, then ...string) {
				b.Wait(12)
				b.Shoot(fmt.Sprintf("sharing-%s-%dx%d-%s", name, size[0], size[1], language.Tag()))
				if cut := b.UI.CutShort(); len(cut) > 0 {
					t.Errorf("%s at %v: no room for %q", name, size, cut)
				}
				for _, id := range b.UI.Widgets() {
					if i < 2 && language == locale.English && name != "stages" {
						reach(t, b, id)
					}
				}
				b.Settle()
				pick(b, then...)
			}
			look("club", "Gallery")
			look("gallery", "Level")
			look("level", "Leaderboards")
			look("board", "Back", "Back", "Back", "Back", "Crates", "Stage")
			look("stages", "Share")
			look("share")
			item, _ := b.Shelved().Keep("tank", "My moat", games.Tank.BuiltIn("classic")[4].Text, 1)
			b.PublishItem(item)
			look("publish")
		}
	}
}
