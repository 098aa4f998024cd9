package screens_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/client/controls"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/ui"
	"gamebox/internal/games/views"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// typist is a box with a question open, which refuses the answer "bad".
type typist struct {
	*headless.Box
	t       *testing.T
	answers []string
}

func openQuestion(t *testing.T, options headless.Options, text string, maxRunes int) *typist {
	b := &typist{Box: headless.New(t, views.Cabinets(), options), t: t}
	b.AskFor(text, maxRunes, func(answer string) string {
		if b.answers = append(b.answers, answer); answer == "bad" {
			return "No such room."
		}
		return ""
	})
	b.Wait(1)
	return b
}

func (b *typist) chord(keys ...controls.Key) {
	b.Hold(keys...)
	b.Wait(1)
	b.Hold()
	b.Wait(1)
}

// expectLine takes the text with its selection, or its caret, in brackets.
func (b *typist) expectLine(want string) {
	b.t.Helper()
	before, selected, after := b.Field().Parts()
	if got := before + "[" + selected + "]" + after; got != want {
		b.t.Fatalf("the field holds %q, want %q", got, want)
	}
}

func (b *typist) expectAnswers(want ...string) {
	b.t.Helper()
	if !slices.Equal(b.answers, want) {
		b.t.Fatalf("the answers are %q, want %q", b.answers, want)
	}
}

func TestKeysEditALineAndWorkNoMenu(t *testing.T) {
	b := openQuestion(t, headless.Options{}, "old", 8)
	b.Press("Z", "X", "W", "S", "Space", "P")
	b.expectLine("[old]")
	b.Type("a坦\r\n\x00\u202e\xff克d")
	b.Press("ArrowLeft", "Backspace")
	b.expectLine("a坦[]d")
	b.Type("123456789")
	b.expectLine("a坦12345[]d")
	b.Press("Home", "Backspace", "Delete")
	b.chord("ShiftLeft", "ArrowRight")
	b.expectLine("[坦]12345d")
	b.Press("End", "Delete")
	b.Hold("Backspace")
	b.Wait(10)
	b.expectLine("坦12345[]")
	b.Wait(60)
	b.expectLine("[]")
	b.Hold()
	b.Type(" Ann ")
	b.Press("Enter")
	b.expectAnswers("Ann")
	b.Expect("Home")
	b.Press("Z")
	b.Expect("Tanks")
}

func TestARefusedAnswerStaysAndEscapeGivesNone(t *testing.T) {
	b := openQuestion(t, headless.Options{}, "bad", 8)
	b.Press("Enter")
	b.expectLine("[bad]")
	b.Press("Escape")
	b.Expect("Home")
	b.expectAnswers("bad")
}

func TestCutCopyAndPaste(t *testing.T) {
	b := openQuestion(t, headless.Options{}, "one", 12)
	b.chord("ControlLeft", "C")
	b.Press("End")
	b.chord("MetaLeft", "V")
	b.chord("ControlLeft", "AltRight", "V")
	b.expectLine("oneone[]")
	b.chord("ControlLeft", "A")
	b.ClipboardErr = screens.ErrNoClipboardProgram
	b.chord("ControlLeft", "X")
	b.expectLine("[oneone]")
	b.ClipboardErr = nil
	b.chord("ControlLeft", "X")
	b.expectLine("[]")
	b.Clipboard = " \n" + b.Clipboard + "\nand far too much"
	b.Tap("Paste")
	b.expectLine("oneoneand fa[]")
}

func TestAFailedCopyShowsTheText(t *testing.T) {
	const link = "http://192.168.1.7:8080/r/abc"
	b := &typist{t: t, Box: headless.New(t, views.Cabinets(), headless.Options{Traits: screens.Traits{Browser: true}})}
	if b.CopyText(link); b.Clipboard != link {
		t.Errorf("the clipboard holds %q", b.Clipboard)
	}
	b.ClipboardErr = errors.New("refused")
	b.CopyText(link)
	b.Wait(1)
	b.Expect("Could not copy")
	b.expectLine("[" + link + "]")
}

func TestAPadAloneTypes(t *testing.T) {
	b := openQuestion(t, headless.Options{}, "", 20)
	pushPad(b.Box, sim.A)
	for key := range strings.FieldsSeq("a Shift B Shift Shift Space 7 x Delete . : / - # OK") {
		choose(t, b.Box, ui.ID{Name: key})
	}
	b.expectAnswers("aB 7.:/-#")
}

func TestAQuestionFitsTheSmallestWindows(t *testing.T) {
	for _, language := range []locale.Language{locale.English, locale.Chinese} {
		for _, size := range [][2]int{{560, 280}, {280, 560}} {
			options := headless.Options{Width: size[0], Height: size[1], Traits: screens.Traits{Language: language}}
			b := openQuestion(t, options, strings.Repeat("http://坦克/", 40), 300)
			pushPad(b.Box, sim.Right)
			b.Shoot(fmt.Sprint("ask-", language, "-", size[0]))
			if _, y := b.Locate(ui.ID{Name: "OK"}); len(b.UI.CutShort()) > 0 || y > float32(size[1]-26) {
				t.Errorf("at %v, OK is at %v and %q are cut short", size, y, b.UI.CutShort())
			}
			if f := b.Field(); !f.Box.Contains(f.Caret.MidX(), f.Caret.MidY()) {
				t.Errorf("at %v, the caret %v is outside %v", size, f.Caret, f.Box)
			}
		}
	}
}

func TestAPhonesKeyboardDoesNotShrinkAQuestion(t *testing.T) {
	for _, size := range [][2]int{{1170, 2532}, {2532, 1170}} {
		b := openQuestion(t, headless.Options{Width: size[0], Height: size[1]}, "Ann", 20)
		scale := b.UI.Scale
		b.Height = size[1] * 2 / 5
		b.Wait(2)
		b.Shoot(fmt.Sprint("ask-keyboard-", size[0]))
		if b.UI.Scale != scale {
			t.Errorf("at %v, the scale went from %v to %v", size, scale, b.UI.Scale)
		}
		b.Tap("OK")
		b.expectAnswers("Ann")
	}
}
