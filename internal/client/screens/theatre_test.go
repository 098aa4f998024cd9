package screens_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/client/archive"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/sound"
	"gamebox/internal/client/ui"
	"gamebox/internal/games"
	"gamebox/internal/games/views"
	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

func demoOf(t *testing.T, cab *cabinet.Cabinet) *replay.Replay {
	t.Helper()
	recorded, err := replay.Decode(cab.Demo)
	if err != nil {
		t.Fatal(err)
	}
	return recorded
}

// watchDemo opens a cabinet's demo, paused at a tick.
func watchDemo(t *testing.T, b *headless.Box, cab *cabinet.Cabinet, tick int) {
	t.Helper()
	if err := b.WatchAt(demoOf(t, cab), tick-1); err != nil {
		t.Fatal(err)
	}
	for b.MatchState().Tick() < tick-1 {
		b.Wait(1)
	}
	for b.Press("Period"); b.MatchState().Tick() > tick; {
		b.Press("Comma")
	}
}

// expectStraightPlay fails unless the match on show is where playing its replay from the start leads.
func expectStraightPlay(t *testing.T, b *headless.Box, tick int) {
	t.Helper()
	recorded := b.MatchReplay()
	player, err := replay.Play(sim.Find(games.Playable, recorded.Setup.Game), recorded)
	if err != nil {
		t.Fatal(err)
	}
	if player.Advance(tick, nil); b.MatchState().Tick() != tick || player.State.Hash() != b.MatchState().Hash() {
		t.Fatalf("%s is at tick %d, and not in straight play's state at %d", b.Title, b.MatchState().Tick(), tick)
	}
}

func expectSaid(t *testing.T, b *headless.Box, want string) {
	t.Helper()
	if !strings.Contains(b.Said(), want) {
		t.Fatalf("on %q the box says %q, want %q", b.Title, b.Said(), want)
	}
}

func TestAReplayStepsChangesSpeedAndSeeks(t *testing.T) {
	b := open(t, headless.Options{})
	watchDemo(t, b, &views.Cabinets()[0], 300)
	b.Wait(10)
	b.Press("Period", "Period", "Comma")
	expectStraightPlay(t, b, 301)
	for _, gear := range []struct {
		keys  []controls.Key
		ticks int
	}{{slices.Repeat([]controls.Key{"Minus"}, 3), 2}, {slices.Repeat([]controls.Key{"Equal"}, 8), 128}} {
		b.Press(gear.keys...)
		b.Press("Space")
		before := b.MatchState().Tick()
		b.Wait(8)
		expectStraightPlay(t, b, before+gear.ticks)
		b.Press("Space")
	}
	before, view := b.MatchState().Tick(), b.MatchView()
	pushPad(b, sim.Left)
	if expectStraightPlay(t, b, before-180); b.MatchView() == view {
		t.Error("the view outlived a seek, with its effects")
	}
	b.TapAt(b.Locate(ui.ID{Name: "Seek"}))
	b.Wait(60)
	if at, middle := b.MatchState().Tick(), b.MatchReplay().Log.Ticks/2; at < middle*9/10 || at > middle*11/10 {
		t.Errorf("the middle of the bar is tick %d, want %d", at, middle)
	}
}

// heard plays some ticks, and reports whether anything sounded in them.
func heard(b *headless.Box, ticks int) (sounded bool) {
	samples := make([]byte, 800*sound.FrameBytes)
	for range ticks {
		b.Wait(1)
		_, _ = b.Mixer.Read(samples) // it never fails
		sounded = sounded || slices.ContainsFunc(samples, func(b byte) bool { return b&0x7f != 0 })
	}
	return sounded
}

func TestNoEffectSoundsAtSpeedOrAfterASeek(t *testing.T) {
	b := open(t, headless.Options{})
	b.Mixer.SetVolumes(0, sound.MaxVolume)
	watchDemo(t, b, &views.Cabinets()[0], 600)
	if b.Press("Space"); !heard(b, 60) {
		t.Fatal("play is silent")
	}
	b.Mixer.Play("tank/win")
	b.Press("Comma")
	if heard(b, 10); heard(b, 30) {
		t.Error("a jingle outlasted a seek")
	}
	if b.Press("Equal", "Equal", "Equal", "Equal", "Space"); heard(b, 30) {
		t.Error("effects sound at 16 times")
	}
}

func TestAMarkedRangePlaysOverAndOver(t *testing.T) {
	b := open(t, headless.Options{})
	watchDemo(t, b, &views.Cabinets()[0], 400)
	b.Press("M", "ArrowLeft", "M", "Space")
	b.Wait(180 + 50)
	expectStraightPlay(t, b, 220+50)
}

func TestEveryGameIsTakenOverWithBotsInTheOtherSeats(t *testing.T) {
	for _, cab := range views.Cabinets() {
		b := open(t, headless.Options{})
		watchDemo(t, b, &cab, 500)
		seats, hash := b.MatchReplay().Setup.Seats, b.MatchState().Hash()
		if b.Tap("Take over"); seats > 1 {
			enterID(b, b.UI.Widgets()[seats-1])
		}
		if b.Press("Enter"); b.MatchState().Hash() != hash {
			t.Fatalf("%s moved before the player was ready", b.Title)
		}
		b.Press("ArrowLeft")
		b.Wait(58)
		expectStraightPlay(t, b, 560)
		got := b.MatchReplay()
		if !got.Assisted || got.ControllerAt(seats-1, 500).Controller != replay.Human ||
			seats > 1 && got.ControllerAt(0, 500).Controller != replay.Bot {
			t.Errorf("%s: assisted %v, with %v", b.Title, got.Assisted, got.Handovers)
		}
		b.Press("Escape")
		if enter(b, "Restart"); b.MatchState().Hash() != hash {
			t.Errorf("%s restarted somewhere else than it was taken over", b.Title)
		}
		b.Close()
		board := fmt.Sprintf("%s/%s/%s/%d", cab.Game.ID, got.Setup.Mode, got.Setup.Difficulty, seats)
		if b.Profile.Scores(board) != nil {
			t.Errorf("%s set a high score", cab.Game.ID)
		}
	}
}

func keepDemo(t *testing.T, b *headless.Box, cab *cabinet.Cabinet, e archive.Entry) {
	t.Helper()
	recorded := demoOf(t, cab)
	e.ID = archive.NewEntry().ID
	b.Archive().Keep(e, recorded, recorded.Parts())
}

func TestAMatchIsPinnedRenamedExportedAndDeleted(t *testing.T) {
	b := open(t, headless.Options{})
	b.Press("Enter", "Enter", "Enter")
	b.Wait(100)
	b.Press("Escape")
	enter(b, "Quit", "Back", "Theatre", "More", "Pin", "More", "Rename")
	b.Field().Insert("My: best/run")
	b.Press("Enter")
	enter(b, "More", "Export the file")
	if _, named := b.Saved["tank-My-best-run.gbr"]; !named || onlyReplay(t, b).Log.Ticks < 100 {
		t.Errorf("the export is short, or has another name")
	}
	later := open(t, headless.Options{Profile: b.Profile})
	if kept := later.Archive().List(); len(kept) != 1 || !kept[0].Pinned || kept[0].Name != "My: best/run" {
		t.Fatalf("the theatre has %+v", kept)
	}
	enter(later, "Theatre", "Match")
	later.Expect("Tanks: 0 points, replay")
	later.Press("Escape")
	if enter(later, "Quit", "More", "Delete", "Delete"); len(later.Archive().List()) > 0 {
		t.Error("it was not deleted")
	}
}

func TestADroppedReplayFromANewerVersionSaysSo(t *testing.T) {
	recorded := demoOf(t, &views.Cabinets()[0])
	format := recorded.Encode()
	format[4]++
	recorded.Setup.Game = "pinball"
	for _, file := range [][]byte{format, recorded.Encode()} {
		b := open(t, headless.Options{})
		drop(b, "later.gbr", string(file))
		b.Expect("From a newer version")
	}
}

// theatreTour leads to each screen of the theatre, from home.
func theatreTour(t *testing.T) map[string]func(*headless.Box) {
	cabinets := views.Cabinets()
	list := func(b *headless.Box) {
		for i := range cabinets {
			keepDemo(t, b, &cabinets[i], archive.Entry{Pinned: i == 1, Online: i == 3})
		}
		enter(b, "Theatre")
	}
	return map[string]func(*headless.Box){
		"theatre": list,
		"reel":    func(b *headless.Box) { list(b); enter(b, "More") },
		"replay":  func(b *headless.Box) { watchDemo(t, b, &cabinets[0], 200) },
		"seats":   func(b *headless.Box) { watchDemo(t, b, &cabinets[3], 200); b.Press("T") },
		"continue": func(b *headless.Box) {
			b.Press("Enter", "Enter", "Enter", "ArrowUp", "Escape")
			enter(b, "Quit", "Back", "Continue")
		},
	}
}

func TestTheTheatreFitsAndAPadReachesAllOfIt(t *testing.T) {
	for name, way := range theatreTour(t) {
		for i, size := range [][2]int{{560, 280}, {280, 560}} {
			for _, language := range []locale.Language{locale.English, locale.Chinese} {
				traits := screens.Traits{Language: language, Touch: i == 1}
				b := open(t, headless.Options{Width: size[0], Height: size[1], Traits: traits})
				way(b)
				if b.Wait(1); len(b.UI.CutShort()) > 0 {
					t.Errorf("%s at %v: no room for %q", name, size, b.UI.CutShort())
				}
				for _, id := range b.UI.Widgets() {
					if language == locale.English {
						reach(t, b, id)
					}
				}
			}
		}
	}
}
