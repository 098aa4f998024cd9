package screens_test

import (
	"fmt"
	"slices"
	"testing"

	"gamebox/internal/client/controls"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// tour lists the way to each menu, by the labels to choose.
var tour = map[string][]string{
	"home":     {},
	"cup":      {"Party cup"},
	"daily":    {"Daily"},
	"medals":   {"Achievements"},
	"settings": {"Settings"},
	"keys":     {"Settings", "Keys"},
	"menu":     {"Tanks"},
	"variants": {"Tanks", "Mode"},
	"stages":   {"Tanks", "Stage"},
	"scores":   {"Tanks", "High scores"},
	"card":     {"Tanks", "1 player"},
	"card-two": {"Tanks", "2 players"},
	"pause":    {"Tanks", "1 player", "Start", ""},
}

var windows = [][2]int{{1280, 720}, {1170, 2532}, {2532, 1170}, {390, 844}, {560, 280}, {280, 560}}

// choose walks the focus to a widget with a pad's cross alone, trying every way there is, and presses it.
func choose(t *testing.T, b *headless.Box, id ui.ID) {
	t.Helper()
	reach(t, b, id)
	pushPad(b, sim.A)
}

func pushPad(b *headless.Box, buttons sim.Buttons) {
	for _, pad := range []controls.Pad{{Buttons: buttons}, {}} {
		b.Devices.Pads = []controls.Pad{pad}
		b.Wait(1)
	}
}

func reach(t *testing.T, b *headless.Box, id ui.ID) {
	t.Helper()
	random, move := sim.Random(1), 0
	for range 20000 {
		if b.UI.Focused() == id {
			return
		}
		// A walk that turned at every step would seldom come to the end of a long column or row.
		before := b.UI.Focused()
		if random.OneIn(3) {
			move = random.Below(4)
		}
		// Stepping a value there and back leaves it as it was.
		if pushPad(b, 1<<move); b.UI.Focused() == before && move >= 2 {
			pushPad(b, 1<<(move^1))
		}
	}
	t.Fatalf("on %q a pad cannot reach %v", b.Title, id)
}

func TestAPadReachesEveryWidgetAndBringsItIntoView(t *testing.T) {
	for name, way := range tour {
		for _, size := range [][2]int{{560, 280}, {280, 560}} {
			b := open(t, headless.Options{Width: size[0], Height: size[1]})
			for _, label := range way {
				if label == "" {
					b.Press("Escape")
				} else {
					choose(t, b, ui.ID{Name: label})
				}
			}
			for _, id := range b.UI.Widgets() {
				reach(t, b, id)
				if r, _ := b.UI.Find(id); r.Intersect(b.UI.Area) != r {
					t.Errorf("%s at %v: %v has the focus at %v, off the screen", name, size, id, r)
				}
			}
		}
	}
}

func TestNoLabelIsCutShort(t *testing.T) {
	for name, way := range tour {
		for _, size := range windows {
			for _, language := range []locale.Language{locale.English, locale.Chinese} {
				traits := screens.Traits{Language: language, CanFullscreen: true}
				b := open(t, headless.Options{Width: size[0], Height: size[1], Traits: traits})
				b.Profile.Reach("tank/classic/furthest", 20)
				for _, label := range way {
					if label == "" {
						b.Wait(400)
						b.Press("Escape")
					} else {
						b.UI.FocusOn(ui.ID{Name: label})
						b.Press("Enter")
					}
				}
				b.Wait(20)
				b.Shoot(fmt.Sprintf("%s-%dx%d-%s", name, size[0], size[1], language.Tag()))
				if cut := b.UI.CutShort(); len(cut) > 0 {
					t.Errorf("%s at %v: no room for %q", name, size, cut)
				}
			}
		}
	}
}

func TestAnUnchangedMenuDrawsTheSameFrame(t *testing.T) {
	b := open(t, headless.Options{})
	b.Press("Enter")
	b.Wait(30)
	before := slices.Clone(b.Canvas.Quads())
	for range 300 {
		if b.Wait(1); !slices.Equal(before, b.Canvas.Quads()) {
			t.Fatal("the frame changed, so the window would draw it again")
		}
	}
}

func TestSettingsAndChoicesAreRemembered(t *testing.T) {
	b := open(t, headless.Options{Traits: screens.Traits{CanFullscreen: true}})
	b.Tap("Settings", "CRT effect", "Fullscreen", "Keys")
	b.TapAt(b.Locate(ui.ID{Name: "Z", N: 4}))
	b.Press("Q", "Escape")
	b.Tap("Language", "Back", "Tanks", "Difficulty")

	later := open(t, headless.Options{Profile: b.Profile})
	later.Expect("主页")
	if !later.CRT() || !later.Full {
		t.Errorf("CRT is %v and fullscreen %v", later.CRT(), later.Full)
	}
	later.Press("Enter", "Enter", "Enter", "Z", "ArrowUp")
	if used := buttonsUsed(savedReplay(t, later), 0); used != sim.Up {
		t.Errorf("Z was rebound, but the match got %b", used)
	}
	later.Press("Q")
	if r := savedReplay(t, later); buttonsUsed(r, 0) != sim.Up|sim.A || r.Setup.Difficulty != sim.Hard {
		t.Errorf("the match is %v and got %b", r.Setup.Difficulty, buttonsUsed(r, 0))
	}
}

func TestADragScrollsAndChoosesNothing(t *testing.T) {
	b := open(t, headless.Options{})
	b.Profile.Reach("tank/classic/furthest", 35)
	b.Tap("Tanks", "Stage")
	second := ui.ID{Name: "Stage", N: 9}
	x, y := b.Locate(second)
	for step := range 5 {
		b.Devices.Pointers = []controls.Pointer{
			{Touch: true, X: x, Y: y - 20*float32(step), Began: step == 0, Ended: step == 4},
		}
		b.Wait(1)
	}
	b.Expect("Stages")
	if _, after := b.Locate(second); after > y-50 {
		t.Errorf("the grid moved from %v to %v", y, after)
	}
}

func TestTheBrowserOffersAFilePicker(t *testing.T) {
	b := open(t, headless.Options{Traits: screens.Traits{Browser: true}})
	if b.Tap("Tanks", "Stage", "Open a file"); b.Picks != 1 {
		t.Errorf("the picker opened %d times", b.Picks)
	}
}

func BenchmarkUpdate(b *testing.B) {
	ace := screens.Player{Bot: true, Skill: sim.Hard}
	for name, prepare := range map[string]func(*headless.Box) error{
		"home": func(*headless.Box) error { return nil },
		"menu": func(box *headless.Box) error { box.Press("Enter"); return nil },
		"match": func(box *headless.Box) error {
			options := sim.Options{Stage: 20, Difficulty: sim.Easy}
			plan := screens.Plan{Options: options, Players: []screens.Player{ace, ace}, FixedSeed: true}
			return box.Play("tank", plan)
		},
	} {
		b.Run(name, func(b *testing.B) {
			box := open(b, headless.Options{})
			if err := prepare(box); err != nil {
				b.Fatal(err)
			}
			box.Wait(600)
			b.ReportAllocs()
			for b.Loop() {
				box.Wait(1)
			}
		})
	}
}

func TestAMoveAndAPressInOneFrameChooseWhereTheMoveLeads(t *testing.T) {
	b := open(t, headless.Options{})
	b.Hold("ArrowRight", "Enter")
	b.Wait(2)
	b.Expect("Thunder -")
}
