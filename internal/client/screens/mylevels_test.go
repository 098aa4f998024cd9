package screens_test

import (
	"image"
	"strings"
	"testing"

	"gamebox/internal/client/controls"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/ui"
	"gamebox/internal/locale"
)

var inChinese = headless.Options{Traits: screens.Traits{Language: locale.Chinese}}

func TestAStrokeCutShortKeepsItsPaint(t *testing.T) {
	for name, interrupt := range map[string]func(*headless.Box){
		"crash":  func(b *headless.Box) { b.Wait(30) },
		"close":  func(b *headless.Box) { b.Close() },
		"hotkey": func(b *headless.Box) { b.Press("L") },
		"palm": func(b *headless.Box) {
			b.Wait(30)
			b.TapAt(b.Square(image.Pt(8, 6)))
			b.Devices.Pointers = nil
			b.Wait(2)
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := blankLevel(t, headless.Options{}, blanks[1])
			for _, x := range []int{2, 5} {
				finger := fingerOn(b, 1, image.Pt(x, 2))
				finger.Began = x == 2
				b.Devices.Pointers = []controls.Pointer{finger}
				b.Wait(1)
			}
			interrupt(b)
			expectKeptText(t, b, "# ####   #")
		})
	}
}

func TestCopiesHaveTitlesOfTheirOwnInChineseToo(t *testing.T) {
	b := open(t, inChinese)
	enter(b, "Tanks", "My Levels")
	for range 2 {
		enter(b, "New level", "Copy one of ours")
		enterID(b, ui.ID{Name: "Stage", N: 6})
		enter(b, "Share", "Back", "Back")
	}
	enterID(b, ui.ID{Name: "Item", N: 1})
	enter(b, "Duplicate", "Item", "Export")
	if b.Expect("双桥 (3)"); b.Saved["双桥 (3).txt"] == nil {
		t.Errorf("exported %q", b.Saved)
	}
}

func TestExportIsTextWhateverCameIn(t *testing.T) {
	for name, text := range map[string]string{
		"hall.slc": "<SokobanLevels><Level><L>#####</L><L>#@$.#</L><L>#####</L></Level></SokobanLevels>",
		"hall.txt": "Try this: " + corridorCode(t),
	} {
		b := open(t, headless.Options{})
		enter(b, "Workshop")
		drop(b, name, text)
		enter(b, "Back", "Item", "Export")
		if got := string(b.Saved["hall.txt"]); !strings.Contains(got, "@$.#\n#####") {
			t.Errorf("%s is exported as %q", name, b.Saved)
		}
	}
}

func TestABadFileIsRefusedInChinese(t *testing.T) {
	for i, c := range [][2]string{
		{"title: x\n" + strings.Repeat(strings.Repeat(".", 26)+"\n", 25), "第 26 行：此关只有 25 行"},
		{"####\n#@$#\n####\n", "箱子 1 个，目标点 0 个"},
		{"S..?..S\n#######\n", "第 1 行第 4 列：无法识别字符"},
		{"score: 100\n....\n....\n....\n", "没有步数限制"},
	} {
		b := open(t, inChinese)
		enter(b, blanks[i][0], "My Levels")
		if drop(b, "bad.txt", c[0]); !strings.Contains(b.Told()[0], c[1]) {
			t.Errorf("%s says %q", blanks[i][0], b.Told())
		}
	}
}

func TestANewPackThatStaysEmptyIsNotKept(t *testing.T) {
	b := open(t, headless.Options{})
	if enter(b, "Workshop", "New pack", "Back"); len(shelfOf(b).List("")) > 0 {
		t.Error("it was kept")
	}
}
