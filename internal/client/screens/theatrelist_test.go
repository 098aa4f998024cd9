package screens_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"gamebox/internal/client/archive"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/ui"
	"gamebox/internal/games"
	"gamebox/internal/games/views"
)

// fullTheatre opens the list on some matches of one game.
func fullTheatre(t *testing.T, options headless.Options, matches int) *headless.Box {
	b := open(t, options)
	for range matches {
		keepDemo(t, b, &views.Cabinets()[4], archive.Entry{})
	}
	enter(b, "Theatre")
	return b
}

func TestTheFocusFollowsAMatchThatIsPinned(t *testing.T) {
	b := fullTheatre(t, headless.Options{}, 9)
	enterID(b, ui.ID{Name: "More", N: 8})
	if enter(b, "Pin"); b.UI.Focused() != (ui.ID{Name: "More"}) {
		t.Errorf("the focus is on %v, and the match at the top", b.UI.Focused())
	}
}

func TestAFileIsOpenedFromAboveALongList(t *testing.T) {
	b := fullTheatre(t, headless.Options{Traits: screens.Traits{Browser: true}}, 9)
	if b.UI.Focused() != (ui.ID{Name: "Match"}) {
		t.Errorf("the focus begins on %v", b.UI.Focused())
	}
	if b.Tap("Open a file"); b.Picks != 1 {
		t.Error("the button is out of sight")
	}
}

func TestThumbnailsOutlastAVisit(t *testing.T) {
	b := fullTheatre(t, headless.Options{}, 2)
	b.Until("the pictures", func() bool { return b.ThumbnailsDrawn() == 2 })
	b.Press("Escape")
	if enter(b, "Theatre"); b.ThumbnailsDrawn() != 2 {
		t.Error("they are drawn again")
	}
}

func TestAMatchIsDatedByItsAge(t *testing.T) {
	b, now := open(t, headless.Options{}), time.Date(2030, 1, 1, 0, 30, 0, 0, time.UTC)
	for hours, want := range map[time.Duration]string{0: "Today 00:30", 1: "Yesterday 23:30", 25: "2029-12-30"} {
		if got := b.WhenText(now.Add(-hours*time.Hour), now); got != want {
			t.Errorf("%d hours ago is %q, want %q", hours, got, want)
		}
	}
}

func TestAQuitGameSaysWhereItWaitsAndGoesOnFromTheTheatreToo(t *testing.T) {
	b := open(t, headless.Options{})
	playAWhile(t, b, games.Tank)
	b.Press("Escape")
	hash := b.MatchState().Hash()
	enter(b, "Quit")
	expectSaid(t, b, "waits under Continue")
	enter(b, "Back", "Theatre", "More", "Continue")
	b.Until("the game", func() bool { return strings.HasPrefix(b.Title, "Tanks: ") })
	if b.MatchState().Hash() != hash || b.MatchReplay().Assisted {
		t.Error("it did not go on as it was left")
	}
}

func TestAResultNamesThePlayerAndLeadsToTheReplay(t *testing.T) {
	c := newContestant(t, scoringServer(t).Register("Ada"), nil)
	c.start("Sixty Seconds")
	if c.finish(t, "Ranked"); c.SeatName(0) != "Ada" {
		t.Errorf("the player is called %q", c.SeatName(0))
	}
	c.Wait(30)
	enter(c.Box, "Watch")
	c.Press("Space")
	expectStraightPlay(t, c.Box, c.MatchState().Tick())
	c.Press("Escape")
	if enter(c.Box, "Pin"); len(c.Archive().List()) != 1 || !c.Archive().List()[0].Pinned {
		t.Errorf("the theatre has %+v", c.Archive().List())
	}
}

func TestAReplaysButtonsSayWhatTheyDoAndATapOnThePicturePlays(t *testing.T) {
	b := open(t, headless.Options{})
	watchDemo(t, b, &views.Cabinets()[0], 300)
	b.UI.FocusOn(ui.ID{Name: "Next moment"})
	if b.Wait(1); b.DeskHint() != "Next moment · key ]" {
		t.Errorf("the hint is %q", b.DeskHint())
	}
	if b.Press("M"); !strings.Contains(b.DeskHint(), "mark the end") {
		t.Errorf("after a mark the hint is %q", b.DeskHint())
	}
	for _, paused := range []bool{false, true} {
		if b.TapAt(600, 300); strings.Contains(b.Title, "paused") != paused {
			t.Errorf("after a tap the box shows %q", b.Title)
		}
	}
}

func TestTakingOverOffersThePlayersOwnSeatFirst(t *testing.T) {
	b := open(t, headless.Options{})
	b.Profile.SetNumber("tank/card/1", 1)
	if err := b.Play("tank", screens.Plan{Players: []screens.Player{{Bot: true}, {}}}); err != nil {
		t.Fatal(err)
	}
	b.Wait(100)
	if err := b.Watch(b.MatchReplay()); err != nil {
		t.Fatal(err)
	}
	if b.Press("T"); slices.Index(b.UI.Widgets(), b.UI.Focused()) != 1 {
		t.Errorf("the focus is on %v", b.UI.Focused())
	}
}

func TestARewoundTestDoesNotBeatALevel(t *testing.T) {
	b := blankLevel(t, headless.Options{}, blanks[1])
	trace(b, crateBrush, image.Pt(3, 4))
	trace(b, goalBrush, image.Pt(5, 4))
	b.Tap("Test")
	b.Wait(60)
	hold(b, "B", 30)
	b.Wait(60)
	walk(b, "rr")
	if win(t, b); shelfOf(b).Win(games.Sokoban, shelfOf(b).List("")[0]) != nil {
		t.Error("the win was kept")
	}
}
