package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"

	"gamebox/internal/cabinet"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/ui"
	"gamebox/internal/games"
	"gamebox/internal/games/dodge"
	"gamebox/internal/replay"
)

const flying = "Sixty Seconds: "

// crash waits for the run to end, saves its replay from the result screen, and plays that to its last tick.
func crash(p *page) *dodge.State {
	p.t.Helper()
	folder := p.t.TempDir()
	call(p, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder,
	})
	expect(p.t, p, "Game over")
	for _, key := range []string{"ArrowDown", "Enter", "ArrowUp"} {
		press(p, key)
		p.settle()
	}
	var recorded *replay.Replay
	until(p.t, "the replay", func() (string, bool) {
		files, _ := filepath.Glob(filepath.Join(folder, "*"+replay.Extension))
		if len(files) == 0 {
			return p.title(), false
		}
		data, err := os.ReadFile(files[0])
		if err == nil {
			recorded, err = replay.Decode(data)
		}
		return fmt.Sprint(err), err == nil
	})
	if err := replay.Verify(games.Dodge, recorded); err != nil {
		p.t.Fatal(err)
	}
	player, err := replay.Play(games.Dodge, recorded)
	if err != nil {
		p.t.Fatal(err)
	}
	player.Advance(recorded.Log.Ticks, nil)
	return player.State.(*dodge.State)
}

// flyLeftAndFire checks that a run flew left and fired a missile, and then retries. A busy machine
// can see the plane shot down before the controls arrive, so it has several runs to do it in.
func flyLeftAndFire(p *page, fly, retry func()) {
	p.t.Helper()
	until(p.t, "a flight to the left with a missile fired", func() (string, bool) {
		until(p.t, "the clock to run", func() (string, bool) {
			title := p.title()
			return title, !strings.HasPrefix(title, flying+"0")
		})
		fly()
		state := crash(p)
		retry()
		expect(p.t, p, flying)
		plane := state.Planes[0]
		x, y := state.Home(0)
		fired := state.Rules.Missile.Count - int(plane.Missiles)
		return fmt.Sprintf("%+v", plane), plane.X < x && plane.Y == y && fired == 1
	})
}

func TestKeysFlySixtySecondsInABrowser(t *testing.T) {
	t.Parallel()
	p := openBrowser(t)
	p.visit(serve(t, "serve", "--listen", "127.0.0.1:0"))
	expect(t, p, "Home")
	for range 2 {
		press(p, "ArrowRight")
		p.settle()
	}
	for _, title := range []string{"Sixty Seconds -", "How to play", flying} {
		press(p, "Enter")
		expect(t, p, title)
	}
	flyLeftAndFire(p, func() {
		p.down("ArrowLeft")
		press(p, "Z")
		p.settle()
		p.up("ArrowLeft")
	}, func() { press(p, "Z") })
}

func TestTouchFliesSixtySecondsOnAPhone(t *testing.T) {
	t.Parallel()
	p := openPhone(t, serve(t, "serve", "--listen", "127.0.0.1:0"))
	p.choose("Sixty Seconds", "Sixty Seconds -")
	p.choose("1 player", "How to play")
	p.choose("Start", flying)
	var deck controls.Deck
	deck.Arrange(p.twin.UI.Area, cabinet.ButtonsOnly, 1)
	for !strings.HasPrefix(p.twin.Title, "Game over") {
		p.twin.Wait(1)
	}
	p.twin.Wait(1)
	flyLeftAndFire(p.page, func() {
		from, to := [2]float32{200, 700}, [2]float32{170, 700}
		p.touch(from)
		p.settle()
		call(p.page, input.DispatchTouchEvent, input.DispatchTouchEventParams{
			Type:        input.DispatchTouchEventTypeTouchMove,
			TouchPoints: []*input.TouchPoint{{X: float64(to[0]), Y: float64(to[1]), ID: new(0.0)}},
		})
		p.touch(to, [2]float32{deck.Buttons[0].MidX(), deck.Buttons[0].MidY()})
		p.settle()
		p.shoot("phone-sixty-seconds")
		p.touch()
	}, func() { p.tap(p.twin.Locate(ui.ID{Name: "Try again"})) })
}
