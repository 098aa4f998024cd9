package screens_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/client/controls"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/ui"
	"gamebox/internal/games"
	"gamebox/internal/locale"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

const (
	corridor = "########\n#@ $  .#\n########\n"
	yard     = "######\n#    #\n#@$ .#\n#    #\n######\n"
	twoRooms = "Corridor\n\n" + corridor + "\nYard\n\n" + yard
)

var stepKeys = map[rune]controls.Key{'l': "ArrowLeft", 'u': "ArrowUp", 'r': "ArrowRight", 'd': "ArrowDown"}

// crates opens the game's menu, past its card.
func crates(t testing.TB, options headless.Options) *headless.Box {
	b := open(t, options)
	b.Profile.SetNumber("sokoban/card/1", 1)
	enter(b, "Crates")
	return b
}

// nextTime is a new box on the same profile.
func nextTime(t *testing.T, b *headless.Box) *headless.Box {
	b.Close()
	return crates(t, headless.Options{Profile: b.Profile})
}

// enter presses widgets, wherever they have scrolled to.
func enter(b *headless.Box, names ...string) {
	for _, name := range names {
		enterID(b, ui.ID{Name: name})
	}
}

func enterID(b *headless.Box, id ui.ID) {
	b.Locate(id)
	b.UI.FocusOn(id)
	b.Press("Enter")
}

func drop(b *headless.Box, name, text string) {
	b.Open(screens.File{Name: name, Data: []byte(text)})
	b.Wait(2)
}

func walk(b *headless.Box, steps string) {
	for _, step := range steps {
		b.Press(stepKeys[step])
	}
}

func useTool(b *headless.Box, name string) {
	b.Press("Escape")
	enter(b, "Tools", name)
}

func withControl(b *headless.Box, key controls.Key) {
	b.Hold("ControlLeft", key)
	b.Wait(2)
	b.Hold()
	b.Wait(2)
}

func expectCopy(t *testing.T, b *headless.Box, tool, want string) {
	t.Helper()
	b.Clipboard = ""
	b.Press("Escape")
	if enter(b, "Tools"); slices.Contains(b.UI.Widgets(), ui.ID{Name: tool}) {
		enter(b, tool)
	} else {
		b.Press("Escape", "Escape")
	}
	if b.Clipboard != want {
		t.Fatalf("%s gave %q, want %q", tool, b.Clipboard, want)
	}
}

func expectMoves(t *testing.T, b *headless.Box, want string) {
	t.Helper()
	expectCopy(t, b, "Copy the moves", want)
}

func expectPage(t *testing.T, b *headless.Box, focus, count int) {
	t.Helper()
	stages := slices.DeleteFunc(slices.Clone(b.UI.Widgets()), func(id ui.ID) bool { return id.Name != "Stage" })
	if b.UI.Focused() != (ui.ID{Name: "Stage", N: focus}) || len(stages) != count {
		t.Fatalf("the focus is on %v of %d stages, want %d of %d", b.UI.Focused(), len(stages), focus, count)
	}
}

func win(t *testing.T, b *headless.Box) {
	t.Helper()
	waitFor(t, b, "Victory")
	b.Wait(30)
}

func TestACollectionIsThereNextTimeUntilItIsRemoved(t *testing.T) {
	b := crates(t, headless.Options{})
	drop(b, "two.sok", twoRooms)
	enter(b, "Stage")
	enterID(b, ui.ID{Name: "Stage", N: 2})
	b = nextTime(t, b)
	enter(b, "Stage")
	expectPage(t, b, 2, 2)
	enter(b, "My Levels", "Our stages")
	expectPage(t, b, 1, 100)
	enter(b, "My Levels", "Item")
	expectPage(t, b, 2, 2)
	enter(b, "My Levels", "More", "Delete", "Delete")
	b = nextTime(t, b)
	enter(b, "Stage")
	expectPage(t, b, 1, 100)
	if enter(b, "My Levels"); slices.Contains(b.UI.Widgets(), ui.ID{Name: "Item"}) {
		t.Error("the file is still listed")
	}
}

func TestProgressFollowsABoardToAnotherFile(t *testing.T) {
	b := crates(t, headless.Options{})
	drop(b, "two.sok", twoRooms)
	enter(b, "1 player")
	walk(b, "rlrrrr")
	win(t, b)
	enter(b, "Next stage")
	walk(b, "ur")
	drop(b, "other.txt", "; 1\n"+yard+"\n; Renamed\n  "+strings.ReplaceAll(corridor, "\n", "\n  "))
	enter(b, "1 player")
	expectMoves(t, b, "ur")
	b.Press("Escape")
	enter(b, "Quit")
	if got := b.Bests(2); !slices.Equal(got, []int{0, 6, 3}) || b.Bests(1) != nil {
		t.Errorf("the bests are %v and %v", b.Bests(1), got)
	}
}

func TestAHalfPlayedLevelResumesWithItsHistoryUntilRestarted(t *testing.T) {
	b := crates(t, headless.Options{})
	drop(b, "yard.txt", yard)
	enter(b, "1 player")
	walk(b, "rurd")
	b.Press("Z")
	b = nextTime(t, b)
	enter(b, "1 player")
	expectMoves(t, b, "Rur")
	b.Press("X")
	expectMoves(t, b, "RurD")
	b.Press("Z", "Z", "Z")
	expectMoves(t, b, "R")
	b.Press("Escape")
	enter(b, "Restart")
	expectMoves(t, b, "")
	b = nextTime(t, b)
	enter(b, "1 player")
	expectMoves(t, b, "")
}

func TestLevelsAndMovesArePastedAndCopied(t *testing.T) {
	b := crates(t, headless.Options{})
	for _, text := range []string{corridor, "My yard\r\n" + strings.ReplaceAll(yard, "\n", "\r\n"), corridor} {
		b.Clipboard = text
		withControl(b, "V")
	}
	b = nextTime(t, b)
	enter(b, "Stage")
	expectPage(t, b, 1, 2)
	enterID(b, ui.ID{Name: "Stage", N: 2})
	enter(b, "1 player")
	if withControl(b, "C"); b.Clipboard != yard {
		t.Errorf("Ctrl+C gave %q", b.Clipboard)
	}
	walk(b, "rr")
	if win(t, b); len(b.Bests(2)) != 3 {
		t.Errorf("Ctrl+C asked for a hint: the bests are %v", b.Bests(2))
	}
	enter(b, "Play again")
	b.Clipboard = "no level"
	useTool(b, "Paste")
	b.Expect("Cannot paste it")
	enter(b, "OK")
	b.Clipboard = "u d\r\nr\n"
	useTool(b, "Paste")
	b.Wait(60)
	expectMoves(t, b, "udR")
	expectCopy(t, b, "Copy the level", yard)
	b.Clipboard = "2R"
	withControl(b, "V")
	win(t, b)
}

func TestAHintedSolveIsMarkedAndSetsNoRecord(t *testing.T) {
	b := crates(t, headless.Options{})
	enter(b, "1 player")
	b.Press("C")
	walk(b, "rrr")
	if win(t, b); !slices.Equal(b.Bests(1), []int{1}) {
		t.Fatalf("with a hint, the bests are %v", b.Bests(1))
	}
	enter(b, "Play again")
	walk(b, "rrr")
	win(t, b)
	scores := b.Profile.Scores("sokoban/classic/normal/1")
	if !slices.Equal(b.Bests(1), []int{0, 3, 2}) || len(scores) > 0 {
		t.Errorf("without, the bests are %v and the scores %v", b.Bests(1), scores)
	}
}

func TestEndlessResumesAndGoesOn(t *testing.T) {
	b := crates(t, headless.Options{})
	b.UI.FocusOn(ui.ID{Name: "Mode"})
	b.Press("ArrowRight")
	enter(b, "1 player")
	waitFor(t, b, "Crates: ")
	b.Press("C")
	b.Wait(60)
	b.Press("C")
	withControl(b, "C")
	first := b.Clipboard
	b = nextTime(t, b)
	enter(b, "1 player")
	expectCopy(t, b, "Copy the level", first)
	useTool(b, "Solve it from here")
	win(t, b)
	enter(b, "Next stage")
	waitFor(t, b, "Crates: 0")
	if withControl(b, "C"); b.Clipboard == first || b.Profile.Number("sokoban/endless/stage", 0) != 2 {
		t.Errorf("stage %d is\n%s", b.Profile.Number("sokoban/endless/stage", 0), b.Clipboard)
	}
}

// manyLevels are all different, and of the size of most collections'.
func manyLevels(count int) string {
	var text strings.Builder
	for n := range count {
		marks := strings.NewReplacer("0", " ", "1", "#").Replace(fmt.Sprintf("%016b", n))
		fmt.Fprintf(&text, "Room %d\n\n##########\n#%s#\n#        #\n#%s#\n#        #\n", n+1, marks[:8], marks[8:])
		text.WriteString("# $$  .. #\n#@       #\n# $$  .. #\n#        #\n##########\n\n")
	}
	return text.String()
}

func TestTenThousandLevelsArePaged(t *testing.T) {
	b := crates(t, headless.Options{})
	drop(b, "many.sok", manyLevels(10_000))
	enter(b, "Stage")
	b.UI.FocusOn(ui.ID{Name: "Page"})
	b.Press("ArrowLeft")
	b.Locate(ui.ID{Name: "Stage", N: 10_000})
	enter(b, "Go to")
	b.Type("5432")
	b.Press("Enter")
	expectPage(t, b, 5432, 100)
}

// BenchmarkOpenTenThousandLevels goes from the file's arrival to its first page of thumbnails.
func BenchmarkOpenTenThousandLevels(b *testing.B) {
	text := manyLevels(10_000)
	for b.Loop() {
		b.StopTimer()
		box := crates(b, headless.Options{})
		b.StartTimer()
		drop(box, "many.sok", text)
		enter(box, "Stage")
	}
}

func TestAPadPlaysCratesAndNoKeyIsLost(t *testing.T) {
	b := crates(t, headless.Options{})
	drop(b, "yard.txt", yard)
	enter(b, "1 player")
	for _, button := range []sim.Buttons{sim.Up, sim.Right, sim.Right, sim.A, sim.A, sim.B} {
		pushPad(b, button)
	}
	expectMoves(t, b, "ur")
	b.Devices.Pads = []controls.Pad{{Buttons: sim.C}}
	b.Wait(60)
	pushPad(b, 0)
	expectMoves(t, b, "")
	for _, keys := range [][]controls.Key{{"ArrowUp", "ArrowRight"}, {"ArrowRight"}, {"ArrowRight", "ArrowDown"}, {}} {
		b.Devices.Keys, b.Devices.Pressed = keys, keys
		b.Wait(1)
	}
	b.Wait(5)
	expectMoves(t, b, "urrrd")
}

func TestNoLabelOfCratesIsCutShort(t *testing.T) {
	for _, size := range windows {
		for _, language := range []locale.Language{locale.English, locale.Chinese} {
			traits := screens.Traits{Language: language}
			b := crates(t, headless.Options{Width: size[0], Height: size[1], Traits: traits})
			look := func(name string, way ...string) {
				enter(b, way...)
				b.Wait(20)
				b.Shoot(fmt.Sprintf("crates-%s-%dx%d-%s", name, size[0], size[1], language.Tag()))
				if cut := b.UI.CutShort(); len(cut) > 0 {
					t.Errorf("%s at %v: no room for %q", name, size, cut)
				}
			}
			look("card", "How to play")
			enter(b, "OK", "1 player")
			walk(b, "r")
			b.Press("Escape")
			look("tools", "Tools")
			b.Press("Escape", "Escape")
			walk(b, "rr")
			b.Wait(200)
			look("result")
			look("stages", "Menu", "Stage")
			enterID(b, ui.ID{Name: "Stage", N: 1})
			look("menu")
			drop(b, "many.sok", manyLevels(150))
			look("pages", "Stage")
			look("library", "My Levels")
		}
	}
}

// raceCrates brings two friends to the start of a race.
func (p *party) raceCrates() (host, guest *headless.Box) {
	host = p.open("Ada", headless.Options{})
	host.Profile.SetNumber("sokoban/card/1/race", 1)
	p.choose(host, "Crates", "Online", "Host on this network", "Copy link", "To the room")
	guest = p.join("Bo", host.Clipboard)
	guest.Profile.SetNumber("sokoban/card/1/race", 1)
	p.choose(guest, "Ready")
	p.choose(host, "Ready")
	p.pass(8 * sim.TicksPerSecond)
	return host, guest
}

func TestFriendsRaceOnline(t *testing.T) {
	withParty(t, games.All, func(p *party) {
		host, guest := p.raceCrates()
		for _, b := range []*headless.Box{guest, host} {
			for range 3 {
				b.Hold()
				b.Hold("ArrowRight")
				p.pass(1)
			}
			b.Hold()
			p.pass(30)
			b.Shoot("crates-online")
		}
		p.pass(4 * sim.TicksPerSecond)
		guest.Expect("Victory")
		host.Expect("Bo wins")
		p.choose(guest, "Room")
		kept := guest.Archive().List()
		if len(kept) != 1 || !kept[0].Online || kept[0].Outcome() != sim.Won {
			t.Fatalf("the theatre has %+v", kept)
		}
		if match, err := guest.Archive().Load(kept[0].ID); err != nil || replay.Verify(games.Sokoban, match) != nil {
			t.Errorf("the kept match does not verify: %v", err)
		}
	})
}
