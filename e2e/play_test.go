package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"gamebox/internal/cabinet"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/ui"
	"gamebox/internal/games/views"
)

const firstLoadLimitBytes = 4_500_000

// keyboard is a window or a page that real keys are pressed in. Its title says what it shows.
type keyboard interface {
	title() string
	down(key string)
	up(key string)
	settle() // waits out a frame or two
}

func press(k keyboard, key string) {
	k.down(key)
	k.up(key)
}

func expect(t testing.TB, k keyboard, title string) {
	t.Helper()
	until(t, title, func() (string, bool) { return k.title(), strings.HasPrefix(k.title(), title) })
}

// A player's first points can only come from destroying a tank, since items drop from carriers, which come later.
var scored = regexp.MustCompile(`^Tanks: [1-9]\d*00 points`)

// awaitAKill waits for points. On the first stage, a tank that fires from where it starts soon has some.
func awaitAKill(t testing.TB, k keyboard) {
	t.Helper()
	until(t, "a kill", func() (string, bool) { return k.title(), scored.MatchString(k.title()) })
}

func playFromHome(t testing.TB, k keyboard) {
	t.Helper()
	for _, title := range []string{"Home", "Tanks -", "How to play"} {
		expect(t, k, title)
		press(k, "Enter")
	}
	expect(t, k, "Tanks: 0 points")
	k.settle()
	k.down("Z")
	awaitAKill(t, k)
	k.up("Z")
	press(k, "Escape")
	expect(t, k, "Paused")
}

func TestKeysDestroyATankInAWindow(t *testing.T) {
	t.Parallel()
	playFromHome(t, openDesktop(t, command(t)))
}

func TestADamagedProfileIsKeptAndTheWindowStillOpens(t *testing.T) {
	t.Parallel()
	cmd := command(t, "play", "tank", "--bots", "hard")
	damaged := filepath.Join(cmd.Dir, "not-a-folder")
	if err := os.WriteFile(damaged, []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd.Env = append(cmd.Env, "GAMEBOX_HOME="+damaged)
	expect(t, openDesktop(t, cmd), "Tanks: ")
	if kept, err := os.ReadFile(damaged); err != nil || string(kept) != "mine" {
		t.Errorf("the file holds %q: %v", kept, err)
	}
}

func TestWithNoDisplayKeysDestroyATankInABrowser(t *testing.T) {
	t.Parallel()
	p, url := openBrowser(t), serve(t)
	const downloaded = `performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)`
	p.visit(url)
	first := evaluate[int](p, downloaded)
	playFromHome(t, p)
	p.shoot("browser-paused")

	// The second visit remembers the card, and takes the game from the browser's cache.
	p.visit(url)
	second := evaluate[int](p, downloaded)
	if stored := evaluate[string](p, "Object.keys(localStorage).join()"); !strings.Contains(stored, "score") {
		t.Errorf("leaving the page lost the score: it holds only %s", stored)
	}
	step(t, p, "Home", "Enter")
	step(t, p, "Continue", "Escape")
	step(t, p, "Home", "ArrowDown", "Enter")
	step(t, p, "Tanks -", "Enter")
	expect(t, p, "Tanks: 0 points")
	t.Logf("the first visit downloaded %d bytes, and the second %d", first, second)
	if first < 1_000_000 || first > firstLoadLimitBytes || second > 20_000 {
		t.Errorf("the first visit downloaded %d bytes, and the second %d", first, second)
	}
}

// phone is a page worked by touch. The same client, run alongside with no window, says where its buttons are.
type phone struct {
	*page
	twin *headless.Box
}

func openPhone(t testing.TB, url string) *phone {
	t.Helper()
	const width, height = 390, 844
	p := &phone{page: openBrowser(t), twin: headless.New(t, views.Cabinets(), headless.Options{
		Width: width, Height: height, Traits: screens.Traits{Browser: true, Touch: true},
	})}
	call(p.page, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: width, Height: height, DeviceScaleFactor: 1, Mobile: true,
	})
	call(p.page, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{
		Enabled: true, MaxTouchPoints: 5,
	})
	p.visit(url)
	return p
}

func (p *phone) choose(label, nextTitle string) {
	p.t.Helper()
	p.tap(p.twin.Locate(ui.ID{Name: label}))
	p.twin.Tap(label)
	expect(p.t, p, nextTitle)
}

func TestTouchDestroysATankOnAPhone(t *testing.T) {
	t.Parallel()
	p := openPhone(t, serve(t, "serve", "--listen", "127.0.0.1:0"))
	p.choose("Tanks", "Tanks -")
	p.choose("1 player", "How to play")
	p.choose("Start", "Tanks: 0 points")
	var deck controls.Deck
	deck.Arrange(p.twin.UI.Area, cabinet.CrossAndButtons, 1)
	p.touch([2]float32{deck.Buttons[0].MidX(), deck.Buttons[0].MidY()})
	awaitAKill(t, p)
	p.shoot("phone-playing")
	p.touch()
	p.tap(380, 12)
	expect(t, p, "Paused")
	if zoom := evaluate[float64](p.page, "visualViewport.scale + scrollY"); zoom != 1 {
		t.Errorf("the page zoomed or scrolled: %v", zoom)
	}
}

func TestThePickerOpensAStageFromAnotherRemake(t *testing.T) {
	t.Parallel()
	p := openBrowser(t)
	p.visit(serve(t, "serve", "--listen", "127.0.0.1:0"))
	for _, file := range []struct{ path, title string }{
		{"../LICENSE", "Cannot open it"},
		{"../examples/stages/blocks.json", "Tanks -"},
	} {
		path, err := filepath.Abs(file.path)
		if err != nil {
			t.Fatal(err)
		}
		p.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{path}))
		expect(t, p, file.title)
	}
}
