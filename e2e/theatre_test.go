package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"gamebox/internal/client/headless"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/ui"
	"gamebox/internal/games/views"
)

// newTwin is the same client with no window, which says where a page's buttons are.
func newTwin(t *testing.T, like *headless.Box) *headless.Box {
	options := headless.Options{Width: 640, Height: 360, Traits: screens.Traits{Browser: true}}
	if like != nil {
		like.Close()
		options.Profile = like.Profile
	}
	return headless.New(t, views.Cabinets(), options)
}

func (p *page) click(x, y float32) {
	p.do(chromedp.MouseClickXY(float64(x), float64(y)))
	p.settle()
}

func (p *page) choose(twin *headless.Box, label, nextTitle string) {
	p.t.Helper()
	p.click(twin.Locate(ui.ID{Name: label}))
	twin.Tap(label)
	expect(p.t, p, nextTitle)
}

func (p *page) expectPart(part string) string {
	p.t.Helper()
	until(p.t, part, func() (string, bool) { return p.title(), strings.Contains(p.title(), part) })
	return p.title()
}

// items counts the profile's items in local storage whose names end in some way.
func (p *page) items(suffix string) int {
	return evaluate[int](p, fmt.Sprintf(`Object.keys(localStorage).filter((key) => key.endsWith(%q)).length`, suffix))
}

// fillStorage uses up the browser's real quota, as another page on the host might.
const fillStorage = `{
	for (let size = 1 << 22; size > 0; ) {
		try { localStorage.setItem("other" + Math.random(), "x".repeat(size)); } catch { size >>= 1; }
	}
	true;
}`

func TestAClosedPageContinuesAndItsReplayIsTakenOver(t *testing.T) {
	t.Parallel()
	url, p, twin := serve(t, "serve", "--listen", "127.0.0.1:0"), openBrowser(t), newTwin(t, nil)
	p.visit(url)
	p.choose(twin, "Tanks", "Tanks -")
	p.choose(twin, "1 player", "How to play")
	p.choose(twin, "Start", "Tanks: 0 points")
	twin.Wait(100)
	p.down("Z")
	awaitAKill(t, p)
	p.up("Z")

	p.do(chromedp.Navigate("about:blank"))
	p.visit(url)
	twin = newTwin(t, twin)
	p.choose(twin, "Continue", "Continue")
	p.choose(twin, "Match", "Tanks: ")
	if title := p.title(); !scored.MatchString(title) {
		t.Fatalf("it goes on with %q", title)
	}
	press(p, "Escape")
	expect(t, p, "Paused")
	twin.Press("Escape")
	p.choose(twin, "Quit", "Tanks -")
	p.choose(twin, "Back", "Home")

	p.choose(twin, "Theatre", "Theatre")
	p.choose(twin, "Match", "Tanks: 0 points, replay")
	p.choose(twin, "Play or pause", "Tanks: ")
	bar, _ := twin.UI.Find(ui.ID{Name: "Seek"})
	p.click(bar.Right()-2, bar.MidY())
	until(t, "the kill, at the replay's end", func() (string, bool) { return p.title(), scored.MatchString(p.title()) })
	p.click(bar.MidX(), bar.MidY())
	p.expectPart("Tanks: 0 points, replay, paused at")
	p.shoot("theatre")
	p.choose(twin, "Take over", "Tanks: 0 points, assisted")
	p.down("Z")
	awaitAKill(t, p)
	p.up("Z")

	// A restart leaves a replay that can be spared. With no room left, it makes way for the match under way.
	press(p, "Escape")
	expect(t, p, "Paused")
	twin.Press("Escape")
	p.click(twin.Locate(ui.ID{Name: "Restart"}))
	expect(t, p, "Tanks: 0 points, assisted")
	const spare = `Object.values(localStorage).filter((item) => /Spare\W+true/.test(item)).length`
	until(t, "a spare replay", func() (string, bool) { return p.title(), evaluate[int](p, spare) == 1 })
	records := p.items(".record")
	evaluate[bool](p, fillStorage)
	press(p, "ArrowLeft")
	until(t, "the replay to be dropped", func() (string, bool) { return p.title(), evaluate[int](p, spare) == 0 })
	p.shoot("storage-full")
	until(t, "both suspended games", func() (string, bool) { return p.title(), p.items(".bundle") == 2 })
	if now := p.items(".record"); now < records {
		t.Errorf("of %d records of progress, %d are left", records, now)
	}
}
