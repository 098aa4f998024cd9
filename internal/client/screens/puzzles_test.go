package screens_test

import (
	"slices"
	"testing"

	"gamebox/internal/client/controls"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/ui"
	"gamebox/internal/games/sokoban/levels"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

func stepChoice(b *headless.Box, name string, keys ...controls.Key) {
	b.UI.FocusOn(ui.ID{Name: name})
	b.Press(keys...)
}

func TestAReloadedFileReplacesOnlyItsOwnKeptCopy(t *testing.T) {
	b := crates(t, headless.Options{})
	expectKept := func(first, second string) {
		t.Helper()
		got := []string{kept(t, b, "a.txt").Text, kept(t, b, "a.txt (2)").Text}
		if !slices.Equal(got, []string{first, second}) {
			t.Fatalf("the profile keeps %q", got)
		}
	}
	drop(b, "a.txt", corridor)
	drop(b, "a.txt", yard)
	b.Reopen(screens.File{Name: "a.txt", Data: []byte(twoRooms)})
	expectKept(corridor, twoRooms)

	enter(b, "Stage", "My Levels")
	enterID(b, ui.ID{Name: "Item", N: 1})
	b.Reopen(screens.File{Name: "a.txt", Data: []byte(yard)})
	expectKept(corridor, twoRooms)

	rooms, err := levels.Read(twoRooms)
	if err == nil {
		plan := screens.Plan{Options: sim.Options{Levels: rooms}, Players: []screens.Player{{}}, File: "a.txt"}
		err = b.Play("sokoban", plan)
	}
	if err != nil {
		t.Fatal(err)
	}
	b.Reopen(screens.File{Name: "a.txt", Data: []byte(yard)})
	expectKept(corridor, twoRooms)
}

func TestAHalfPlayedLevelTakesTheNewDifficultyIfItsMovesAllow(t *testing.T) {
	// Easy refuses the last push of each walk, which puts the crate against a wall.
	for _, c := range []struct{ before, after, want string }{{"u", "rd", "ur"}, {"urd", "", "urD"}} {
		b := crates(t, headless.Options{})
		drop(b, "yard.txt", yard)
		enter(b, "1 player")
		walk(b, c.before)
		b = nextTime(t, b)
		stepChoice(b, "Difficulty", "ArrowLeft")
		enter(b, "1 player")
		walk(b, c.after)
		expectMoves(t, b, c.want)
	}
}

func TestAGBKCollectionIsReadInChinese(t *testing.T) {
	b := crates(t, headless.Options{Traits: screens.Traits{Language: locale.Chinese}})
	drop(b, "a.txt", "\xcc\xb9\xbf\xcb\n\n"+yard)
	if kept := kept(t, b, "a.txt").Text; kept != "坦克\n\n"+yard {
		t.Errorf("the profile keeps %q", kept)
	}
}

func TestTheFirstTouchOnTheCardFindsStart(t *testing.T) {
	b := open(t, headless.Options{Width: 390, Height: 844})
	enter(b, "Crates", "1 player")
	b.Tap("Start")
	b.Expect("Crates: ")
}

func TestARaceHasItsOwnCardAndLeadsOn(t *testing.T) {
	b := crates(t, headless.Options{})
	enter(b, "Up to 4, or bots...", "Start")
	b.Expect("How to play")
	enter(b, "Start")
	b.Wait(4 * sim.TicksPerSecond)
	walk(b, "r")
	b.Press("C")
	expectMoves(t, b, "")
	walk(b, "rrr")
	win(t, b)
	enter(b, "Next stage")
	b.Expect("Crates: ")
}

func TestOnlyAModeWithoutLevelsHasATableOfScores(t *testing.T) {
	b := open(t, headless.Options{})
	enter(b, "Match Three", "High scores")
	if slices.Contains(b.UI.Widgets(), ui.ID{Name: "Stage"}) {
		t.Error("the timed mode offers stages")
	}
	stepChoice(b, "Mode", "ArrowRight")
	enter(b, "Stage")
	expectPage(t, b, 1, 30)
}

func TestATimedGameEndsWithoutAVictory(t *testing.T) {
	b := open(t, headless.Options{})
	short := []sim.RuleLine{{Key: "clock.ticks", Value: 60}}
	plan := screens.Plan{Options: sim.Options{Overrides: short}, Players: []screens.Player{{}}}
	if err := b.Play("match3", plan); err != nil {
		t.Fatal(err)
	}
	b.Wait(1)
	enter(b, "Start")
	waitFor(t, b, "Time's up!")
}
