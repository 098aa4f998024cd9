package screens_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/client/controls"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/shelf"
	"gamebox/internal/client/ui"
	"gamebox/internal/games"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// blanks are the editors, by their game's title and their first blank.
var blanks = [][2]string{
	{"Tanks", "Blank stage"}, {"Crates", "Empty room"}, {"Artillery", "Flat island"}, {"Match Three", "Plain board"},
}

func blankLevel(t *testing.T, options headless.Options, blank [2]string) *headless.Box {
	b := open(t, options)
	enter(b, blank[0], "My Levels", "New level", blank[1])
	return b
}

func shelfOf(b *headless.Box) *shelf.Shelf { return shelf.New(b.Profile, shelf.AnyRoom) }

// kept is an item of My Levels, as a new window would find it.
func kept(t *testing.T, b *headless.Box, name string) shelf.Item {
	t.Helper()
	items := shelfOf(b).List("")
	i := slices.IndexFunc(items, func(item shelf.Item) bool { return item.Name == name })
	if i < 0 {
		t.Fatalf("My Levels has no %q among %d items", name, len(items))
	}
	return items[i]
}

func expectKeptText(t *testing.T, b *headless.Box, part string) {
	t.Helper()
	if text := kept(t, b, "My level").Text; !strings.Contains(text, part) {
		t.Fatalf("want %q in the level:\n%s", part, text)
	}
}

func fingerOn(b *headless.Box, id int, square image.Point) controls.Pointer {
	x, y := b.Square(square)
	return controls.Pointer{ID: id, Touch: true, X: x, Y: y}
}

// trace drags a finger through squares, with a brush.
func trace(b *headless.Box, brush int, squares ...image.Point) {
	b.TapAt(b.Locate(ui.ID{Name: "Brush", N: brush}))
	for i, square := range squares {
		finger := fingerOn(b, 1, square)
		finger.Began, finger.Ended = i == 0, i == len(squares)-1
		b.Devices.Pointers = []controls.Pointer{finger}
		b.Wait(1)
	}
	b.Wait(1)
}

const wallBrush, crateBrush, goalBrush = 1, 2, 3

// oneCrate draws a level that two pushes to the right solve.
func oneCrate(t *testing.T, options headless.Options) *headless.Box {
	b := blankLevel(t, options, blanks[1])
	trace(b, crateBrush, image.Pt(3, 4))
	trace(b, goalBrush, image.Pt(5, 4))
	return b
}

func awaitVerdict(t *testing.T, b *headless.Box, verdict string) {
	t.Helper()
	for tick := 0; strings.HasPrefix(b.Title, "Can it") && tick < 100_000; tick++ {
		b.Wait(1)
	}
	b.Expect(verdict)
}

func TestALevelIsDrawnTestedAndKeptWithItsWin(t *testing.T) {
	b := blankLevel(t, headless.Options{Width: 390, Height: 844, Traits: screens.Traits{Touch: true}}, blanks[1])
	trace(b, crateBrush, image.Pt(3, 4))
	b.Tap("Test")
	b.Expect("Editor")
	trace(b, goalBrush, image.Pt(5, 4))
	b.Tap("Test")
	b.Expect("Crates")
	b.Wait(60)
	b.Shoot("editor-test")
	walk(b, "rr")
	win(t, b)
	b.Press("Enter")
	b.Expect("Editor")
	beaten := func() bool { return shelfOf(b).Win(games.Sokoban, shelfOf(b).List("")[0]) != nil }
	if !beaten() {
		t.Fatal("the win was not kept")
	}
	if trace(b, wallBrush, image.Pt(1, 1)); beaten() {
		t.Error("the win outlasted a change to the board")
	}
	b.Tap("Undo", "Details", "Title")
	b.Type("Two pushes")
	if b.Press("Enter", "Escape"); !beaten() || kept(t, b, "Two pushes").ID == "" {
		t.Error("the win did not outlast an undo and a new title")
	}
	b.Press("T")
	b.Expect("Crates")
	b.Press("T")
	b.Expect("Editor: Two pushes")
}

func TestAPadAloneDrawsUndoesAndTests(t *testing.T) {
	b := blankLevel(t, headless.Options{}, blanks[1])
	hold := func(button sim.Buttons, others ...sim.Buttons) {
		for _, other := range others {
			for _, buttons := range []sim.Buttons{button, button | other} {
				b.Devices.Pads = []controls.Pad{{Buttons: buttons}}
				b.Wait(1)
			}
		}
		pushPad(b, 0)
	}
	hold(sim.A, sim.Right, sim.Right)
	expectKeptText(t, b, "# @  ### #")
	pushPad(b, sim.C)
	expectKeptText(t, b, "# @      #")
	hold(sim.C, sim.B)
	expectKeptText(t, b, "# @  ### #")

	pushPad(b, sim.B)
	choose(t, b, ui.ID{Name: "Line"})
	for _, button := range []sim.Buttons{sim.Up, sim.A, sim.Left, sim.Left, sim.Left, sim.A} {
		pushPad(b, button)
	}
	expectKeptText(t, b, "#   #### #\n# @  ### #")
	hold(sim.C, sim.Right, sim.Up)
	hold(0, sim.Up, sim.A)
	hold(sim.C, sim.Right)
	hold(0, sim.Right, sim.A)
	expectKeptText(t, b, "#   $.   #")
	b.Devices.Pads = []controls.Pad{{Start: true}}
	b.Wait(2)
	b.Expect("Crates")
	pushPad(b, 0)
	b.Devices.Pads = []controls.Pad{{Start: true}}
	b.Wait(2)
	b.Expect("Editor")
}

func TestKeysMirrorFillAndUndo(t *testing.T) {
	b := blankLevel(t, headless.Options{}, blanks[0])
	b.Press("Digit2", "M", "N", "ArrowLeft", "ArrowLeft", "Z")
	const mirrored = "\n........@@......@@........\n..........................\n"
	expectKeptText(t, b, mirrored)
	b.Press("Digit3", "U", "ArrowUp", "Space")
	expectKeptText(t, b, "\n~~~~~~~~@@~~~~~~@@~~~~~~~~\n")
	withControl(b, "Z")
	expectKeptText(t, b, mirrored)
	withControl(b, "Y")
	expectKeptText(t, b, "~@@~")
}

func TestASecondFingerZoomsAndDrawsNothing(t *testing.T) {
	b := blankLevel(t, headless.Options{Width: 390, Height: 844}, blanks[0])
	trace(b, wallBrush, image.Pt(2, 2))
	drawn, before := kept(t, b, "My level").Text, fingerOn(b, 0, image.Pt(0, 13)).X
	first, second := fingerOn(b, 1, image.Pt(10, 13)), fingerOn(b, 2, image.Pt(16, 13))
	touch := func(spread float32, began, ended bool) {
		one, other := first, second
		one.X, other.X, other.Began, one.Ended, other.Ended = one.X-spread, other.X+spread, began, ended, ended
		b.Devices.Pointers = []controls.Pointer{one, other}
		b.Wait(1)
	}
	for _, spread := range []float32{60, 0} {
		b.Devices.Pointers = []controls.Pointer{{ID: 1, Touch: true, X: first.X, Y: first.Y, Began: true}}
		b.Wait(1)
		touch(0, true, false)
		touch(spread, false, true)
		if undone := kept(t, b, "My level").Text != drawn; undone != (spread == 0) {
			t.Errorf("two fingers spread by %v, and the level changed: %v", spread, undone)
		}
	}
	if after := fingerOn(b, 0, image.Pt(0, 13)).X; after >= before {
		t.Errorf("the left edge went from %v to %v", before, after)
	}
}

func TestUnfinishedWorkSurvivesACrash(t *testing.T) {
	b := blankLevel(t, headless.Options{}, blanks[1])
	trace(b, 0, image.Pt(0, 0), image.Pt(9, 0))
	trace(b, crateBrush, image.Pt(0, 3))
	later := open(t, headless.Options{Profile: b.Profile})
	enter(later, "Crates", "My Levels", "Item", "Play")
	later.Expect("Not finished")
	later.Press("Enter")
	if enter(later, "Edit"); !later.Editor().Draft().Equal(b.Editor().Draft()) {
		t.Errorf("drew %v, and found %v", b.Editor().Draft(), later.Editor().Draft())
	}
}

func TestTheSolverSaysWhatItKnows(t *testing.T) {
	b := oneCrate(t, headless.Options{})
	b.Tap("Beatable?")
	awaitVerdict(t, b, "It can be beaten")
	b.Shoot("editor-beaten")
	enter(b, "Watch it win")
	b.Expect("Crates")

	b = oneCrate(t, headless.Options{})
	trace(b, wallBrush, image.Pt(3, 3), image.Pt(4, 3), image.Pt(4, 4))
	b.Tap("Beatable?")
	awaitVerdict(t, b, "It cannot be beaten")
}

func TestTheQueueAndNumbersAreSetInDetails(t *testing.T) {
	b := blankLevel(t, headless.Options{}, blanks[0])
	enter(b, "Details", "Enemies")
	b.Type("0")
	b.Press("Enter")
	b.Expect("Enemies")
	b.Field().SelectAll()
	b.Type("3")
	b.Press("Enter")
	for _, id := range []ui.ID{{Name: "Kind", N: 3}, {Name: "Queued", N: 1}, {Name: "Kind", N: 4}, {Name: "Queued"}} {
		enterID(b, id)
	}
	stepChoice(b, "Pace", "ArrowRight")
	expectKeptText(t, b, "enemies: 1 basic, 1 armour, 1 basic\ncarriers: 1\npace: 19\n")
}

func TestLevelsAreImportedRenamedDuplicatedAndDeleted(t *testing.T) {
	b := open(t, headless.Options{})
	enter(b, "Workshop")
	drop(b, "hall.sok", "Hall\n\n"+corridor+"\nAuthor: Ada\nCopyright: nobody\n")
	b.Expect("Editor: Hall")
	enter(b, "Back", "Item", "Rename")
	b.Type("In/Out")
	b.Press("Enter")
	enter(b, "Export")
	if got := string(b.Saved["In-Out.txt"]); got != "In/Out\n\n"+corridor+"\nAuthor: Ada\nCopyright: nobody\n" {
		t.Errorf("exported %q", b.Saved)
	}
	enter(b, "Duplicate")
	kept(t, b, "In/Out (2)")
	enter(b, "Item", "Delete")
	if b.Press("Escape"); len(shelfOf(b).List("")) != 2 {
		t.Fatal("it was deleted unconfirmed")
	}
	enter(b, "Delete", "Delete")
	if items := shelfOf(b).List(""); len(items) != 1 || items[0].Name != "In/Out" {
		t.Errorf("left %v", items)
	}
}

// twoInAPack makes a pack of a game's second built-in level and then its first, and opens its menu.
func twoInAPack(t *testing.T, title string) *headless.Box {
	b := open(t, headless.Options{})
	enter(b, title, "My Levels")
	for stage := range 2 {
		enter(b, "New level", "Copy one of ours")
		enterID(b, ui.ID{Name: "Stage", N: stage + 1})
		enter(b, "Share", "Back", "Back")
	}
	enter(b, "New pack", "Add levels")
	enterID(b, ui.ID{Name: "Item", N: 1})
	enter(b, "Item")
	b.Shoot("editor-pack-picker-" + title)
	enter(b, "Back", "Later")
	b.Shoot("editor-pack-" + title)
	enter(b, "Back")
	b.Shoot("editor-list-" + title)
	enter(b, "Item")
	return b
}

func TestAPackExportsAsOneFileAndPlaysInItsOrder(t *testing.T) {
	for i, game := range []*sim.Game{games.Tank, games.Sokoban, games.Artillery, games.Match3} {
		b := twoInAPack(t, blanks[i][0])
		enter(b, "Export")
		mode, _ := game.Mode(game.ModeFor(nil, ""))
		ours := game.LevelsOf(mode)
		levels, err := game.ReadLevels(string(b.Saved["My pack.txt"]))
		if err != nil || len(levels) != 2 || levels[0].Title != ours[1].Title || levels[1].Title != ours[0].Title {
			t.Fatalf("%s: exported %v, %v", game.ID, levels, err)
		}
		enter(b, "Play", "Start")
		if first, second := b.Campaign(); first != ours[1].Text || second != ours[0].Text {
			t.Errorf("%s plays\n%s\nand then\n%s", game.ID, first, second)
		}
	}
}

func TestAPadReachesAllOfTheEditor(t *testing.T) {
	for _, size := range [][2]int{{560, 280}, {280, 560}} {
		b := blankLevel(t, headless.Options{Width: size[0], Height: size[1]}, blanks[0])
		pushPad(b, sim.B)
		for _, id := range b.UI.Widgets() {
			reach(t, b, id)
			if r, _ := b.UI.Find(id); r.Intersect(b.UI.Area) != r {
				t.Errorf("at %v: %v is at %v, off the screen", size, id, r)
			}
		}
		choose(t, b, ui.ID{Name: "Details"})
		for _, id := range b.UI.Widgets() {
			reach(t, b, id)
		}
	}
}

func TestNoLabelOfTheEditorIsCutShort(t *testing.T) {
	for _, blank := range blanks {
		for _, language := range []locale.Language{locale.English, locale.Chinese} {
			t.Run(blank[0]+"-"+language.Tag(), func(t *testing.T) { tourEditor(t, blank, language) })
		}
	}
}

func tourEditor(t *testing.T, blank [2]string, language locale.Language) {
	b := open(t, headless.Options{Traits: screens.Traits{Language: language}})
	look := func(name string, way ...string) {
		enter(b, way...)
		b.Press("ShiftLeft")
		for _, size := range [][2]int{{1280, 720}, {390, 844}, {633, 292}, {560, 280}, {280, 560}} {
			b.Width, b.Height, b.UI.Fingers = size[0], size[1], size[0] != 1280
			b.Wait(1)
			b.Shoot(fmt.Sprintf("editor-%s-%s-%dx%d-%s", blank[0], name, size[0], size[1], language.Tag()))
			if cut := b.UI.CutShort(); len(cut) > 0 {
				t.Errorf("%s at %v: no room for %q", name, size, cut)
			}
		}
	}
	look("empty", blank[0], "My Levels")
	look("new", "New level")
	look("blank", blank[1])
	enter(b, "Share")
	if strings.HasPrefix(b.Title, b.UI.T(locale.T("Share", "分享"))) {
		look("share")
		enter(b, "Back")
	}
	enter(b, "Back", "New level", "Copy one of ours")
	enterID(b, ui.ID{Name: "Stage", N: 6})
	look("copy")
	look("details", "Details")
	look("list", "Back", "Share", "Back", "Back")
	look("menu", "Item")
	look("pack", "Back", "New pack", "Add levels", "Item", "Back")
}

// BenchmarkEditorStroke draws on each game's sixth level, with the checks, the saving and two frames.
func BenchmarkEditorStroke(b *testing.B) {
	for _, blank := range blanks {
		b.Run(blank[0], func(b *testing.B) {
			box := open(b, headless.Options{})
			enter(box, blank[0], "My Levels", "New level", "Copy one of ours")
			enterID(box, ui.ID{Name: "Stage", N: 6})
			for i := 0; b.Loop(); i++ {
				box.Editor().Brush = i % 2
				box.TapAt(box.Square(image.Pt(2, 1)))
			}
		})
	}
}
