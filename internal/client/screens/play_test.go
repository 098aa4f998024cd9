package screens_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/ui"
	"gamebox/internal/games"
	"gamebox/internal/games/views"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

func open(t testing.TB, options headless.Options) *headless.Box {
	t.Helper()
	return headless.New(t, views.Cabinets(), options)
}

// gallery is a stage whose one enemy can only drive down into the first player's line of fire.
var gallery = "title: Gallery\nenemies: 1 basic\nentries: 8,0\n" + strings.Repeat("@@@@@@@@..@@@@@@@@@@@@@@@@\n", 23) +
	"@@@@@@@@..@####@@@@@@@@@@@\n" + strings.Repeat("@@@@@@@@..@#..#@..@@@@@@@@\n", 2)

// savedReplay saves the match from its pause menu, and resumes.
func savedReplay(t *testing.T, b *headless.Box) *replay.Replay {
	t.Helper()
	b.Press("Escape")
	b.Tap("Save replay", "Resume")
	return onlyReplay(t, b)
}

func onlyReplay(t *testing.T, b *headless.Box) *replay.Replay {
	t.Helper()
	files := slices.Collect(maps.Values(b.Saved))
	clear(b.Saved)
	if len(files) != 1 {
		t.Fatalf("%d files were saved", len(files))
	}
	r, err := replay.Decode(files[0])
	if err == nil {
		err = replay.Verify(games.Tank, r)
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func buttonsUsed(r *replay.Replay, seat int) (used sim.Buttons) {
	for _, change := range r.Log.Changes {
		if int(change.Seat) == seat {
			used |= change.Input.Buttons
		}
	}
	return used
}

func waitFor(t *testing.T, b *headless.Box, title string) {
	t.Helper()
	for tick := 0; tick < 20000 && !strings.HasPrefix(b.Title, title); tick++ {
		b.Wait(1)
	}
	b.Expect(title)
}

func TestTheCardShowsOnceAndThenTwoPressesReachPlay(t *testing.T) {
	first := open(t, headless.Options{})
	first.Press("Enter", "Enter")
	first.Expect("How to play")
	first.Press("Enter")
	first.Expect("Tanks: 0 points")

	second := open(t, headless.Options{Profile: first.Profile})
	second.Press("Z", "Space")
	second.Expect("Tanks: 0 points")
}

func TestThePressThatStartsAMatchFiresNothing(t *testing.T) {
	b := open(t, headless.Options{})
	b.Press("Z", "Z")
	b.Hold("Z")
	b.Wait(300)
	if used := buttonsUsed(savedReplay(t, b), 0); used != 0 {
		t.Errorf("the match got %b", used)
	}
}

func TestTwoPlayersEachDriveTheirOwnTank(t *testing.T) {
	b := open(t, headless.Options{})
	b.Press("Enter", "ArrowDown", "Enter", "Enter", "W", "F", "ArrowLeft")
	if r := savedReplay(t, b); buttonsUsed(r, 0) != sim.Up|sim.A || buttonsUsed(r, 1) != sim.Left {
		t.Errorf("the seats got %b and %b", buttonsUsed(r, 0), buttonsUsed(r, 1))
	}
}

func TestABotTakesTheSecondSeat(t *testing.T) {
	b := open(t, headless.Options{})
	b.Tap("Tanks", "Up to 4, or bots...", "Start", "Start")
	b.Wait(600)
	if r := savedReplay(t, b); r.ControllerAt(1, 0).Controller != replay.Bot || buttonsUsed(r, 1) == 0 {
		t.Errorf("the second seat is %+v and pressed %b", r.ControllerAt(1, 0), buttonsUsed(r, 1))
	}
}

func TestAPadAlonePlaysPausesAndResumes(t *testing.T) {
	b := open(t, headless.Options{})
	for _, step := range []struct {
		pad   controls.Pad
		title string
	}{
		{controls.Pad{Start: true}, "Tanks -"},
		{controls.Pad{Buttons: sim.A}, "How to play"},
		{controls.Pad{Buttons: sim.A}, "Tanks: 0"},
		{controls.Pad{StickX: 0.9, StickY: 0.5}, "Tanks: 0"},
		{controls.Pad{Start: true}, "Paused"},
		{controls.Pad{Buttons: sim.Down}, "Paused"},
		{controls.Pad{Start: true}, "Tanks: 0"},
	} {
		for _, pad := range []controls.Pad{step.pad, {}} {
			b.Devices.Pads = []controls.Pad{pad}
			b.Wait(1)
		}
		b.Expect(step.title)
	}
	if used := buttonsUsed(savedReplay(t, b), 0); used != sim.Right {
		t.Errorf("the stick gave %b", used)
	}
	b.Devices.Pads = nil
	b.Wait(1)
	b.Expect("Paused")
}

func TestATouchShorterThanATickCounts(t *testing.T) {
	b := open(t, headless.Options{Width: 390, Height: 844})
	b.Tap("Tanks", "1 player", "Start")
	var deck controls.Deck
	deck.Arrange(b.UI.Area, cabinet.CrossAndButtons, 1)
	b.TapAt(deck.Buttons[0].MidX(), deck.Buttons[0].MidY())
	b.TapAt(deck.Cross.X, deck.Cross.MidY())
	b.TapAt(380, 10)
	b.Tap("Save replay")
	if used := buttonsUsed(onlyReplay(t, b), 0); used != sim.A|sim.Left {
		t.Errorf("the taps gave %b", used)
	}
}

func TestAPartnersKeysLeaveTheTouchControlsInPlace(t *testing.T) {
	b := open(t, headless.Options{Width: 390, Height: 844})
	b.Tap("Tanks", "2 players", "Start")
	b.Wait(20)
	deck := b.Canvas.Quads()[0]
	if b.Press("ArrowUp"); b.Canvas.Quads()[0] != deck {
		t.Error("the second player's key took the deck away")
	}
	if b.Press("W"); b.Canvas.Quads()[0] == deck {
		t.Error("the first player's key left the deck there")
	}
}

func TestLosingFocusPauses(t *testing.T) {
	b := open(t, headless.Options{})
	b.Press("Enter", "Enter", "Enter")
	b.Devices.Unfocused = true
	b.Wait(500)
	b.Devices.Unfocused = false
	b.Tap("Save replay")
	if ticks := onlyReplay(t, b).Log.Ticks; ticks > 2 {
		t.Errorf("the match ran on to tick %d", ticks)
	}
}

func TestADroppedStageIsPlayedToVictoryAndRetriedInOnePress(t *testing.T) {
	b := open(t, headless.Options{})
	b.Open(screens.File{Name: "gallery.txt", Data: []byte("\ufeff" + strings.ReplaceAll(gallery, "\n", "\r\n"))})
	b.Wait(1)
	b.Press("Enter", "Enter")
	b.Hold("Z")
	waitFor(t, b, "Victory")
	for range 50 {
		b.Press("Z")
	}
	b.Expect("Victory")
	b.Wait(60)
	b.Shoot("victory")
	b.Tap("Save replay")
	if r := onlyReplay(t, b); r.Result.Outcome(0) != sim.Won {
		t.Errorf("the replay ends %v", r.Result)
	}
	if scores := b.Profile.Scores("tank/classic/normal/1"); len(scores) != 0 {
		t.Errorf("a player's own stage entered the high scores: %v", scores)
	}
	b.Tap("Play again")
	b.Expect("Tanks: 0 points")
}

func TestABadFileIsNamedAndTheMatchGoesOn(t *testing.T) {
	b := open(t, headless.Options{})
	b.Press("Enter", "Enter", "Enter")
	b.Wait(100)
	good := savedReplay(t, b).Encode()
	for _, data := range [][]byte{[]byte(gallery[:200]), good[:len(good)-9], nil} {
		b.Open(screens.File{Name: "bad", Data: data})
		b.Wait(1)
		b.Expect("Cannot open it")
		b.Shoot("bad-file")
		b.Press("Enter")
	}
	if ticks := savedReplay(t, b).Log.Ticks; ticks < 100 {
		t.Errorf("the match began again: it has %d ticks", ticks)
	}
}

func TestADroppedReplayPlaysToItsEnd(t *testing.T) {
	b := open(t, headless.Options{})
	b.Press("Enter", "Enter", "Enter")
	b.Wait(200)
	b.Open(screens.File{Name: "mine.gbr", Data: savedReplay(t, b).Encode()})
	b.Wait(193)
	b.Expect("Tanks: 0")
	b.Wait(20)
	b.Expect("The end")
}

func TestClearingAStageOpensTheNextAndQuittingKeepsTheScore(t *testing.T) {
	b := open(t, headless.Options{})
	b.Tap("Tanks", "Stage")
	b.TapAt(b.Locate(ui.ID{Name: "Stage", N: 2}))
	b.Expect("Stages")
	b.Press("Escape", "Escape")

	ace := screens.Player{Bot: true, Skill: sim.Hard}
	easy := sim.Options{Difficulty: sim.Easy}
	plan := screens.Plan{Options: easy, Players: []screens.Player{{}, ace}, FixedSeed: true}
	if err := b.Play("tank", plan); err != nil {
		t.Fatal(err)
	}
	b.Wait(1)
	b.Press("Enter")
	b.Hold("Z", "ArrowUp")
	for tick := 0; tick < 40000 && b.Profile.Furthest("tank/classic/furthest") < 2; tick++ {
		b.Wait(1)
	}
	b.Press("Escape")
	b.Tap("Save replay", "Quit")
	score, table := onlyReplay(t, b).Result[0].Score, b.Profile.Scores("tank/classic/easy/2")
	if score == 0 || len(table) != 1 || table[0].Points != score {
		t.Errorf("scored %d, and the table holds %v", score, table)
	}

	later := open(t, headless.Options{Profile: b.Profile})
	later.Tap("Tanks", "1 player")
	if r := savedReplay(t, later); r.Setup.FirstStage != 2 {
		t.Errorf("the next visit starts at stage %d", r.Setup.FirstStage)
	}
}

func TestAnIdlePlayerReachesGameOver(t *testing.T) {
	b := open(t, headless.Options{})
	if err := b.Play("tank", screens.Plan{Players: []screens.Player{{}}, FixedSeed: true}); err != nil {
		t.Fatal(err)
	}
	b.Wait(1)
	b.Press("Enter")
	waitFor(t, b, "Game over")
	b.Wait(60)
	b.Shoot("game-over")
	b.Press("Enter")
	b.Expect("Tanks: 0 points")
}

func TestASavedFileIsPlayedAfreshEvenWithoutTheFocus(t *testing.T) {
	b := open(t, headless.Options{})
	b.Open(screens.File{Name: "a.txt", Data: []byte(gallery)})
	b.Wait(1)
	b.Tap("1 player", "Start")
	b.Devices.Unfocused = true
	b.Wait(1)
	b.Reopen(screens.File{Name: "a.txt", Data: []byte("half a stage")})
	b.Reopen(screens.File{Name: "b.txt", Data: []byte(gallery)})
	b.Wait(1)
	b.Expect("Paused")

	b.Reopen(screens.File{Name: "a.txt", Data: []byte(strings.Replace(gallery, "1 basic", "7 basic", 1))})
	b.Wait(50)
	b.Devices.Unfocused = false
	if r := savedReplay(t, b); !strings.Contains(r.Setup.Levels[0], "7 basic") || r.Log.Ticks < 50 {
		t.Errorf("%d ticks were played on %q", r.Log.Ticks, r.Setup.Levels)
	}
}
