package e2e

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"gamebox/internal/api"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/headless"
	"gamebox/internal/client/online"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/ui"
	"gamebox/internal/games/views"
)

// pressBoth presses keys in the page and in its twin.
func (p *phone) pressBoth(title string, keys ...string) {
	p.t.Helper()
	step(p.t, p, title, keys...)
	for _, key := range keys {
		p.twin.Press(controls.Key(key))
	}
}

// pressUntil presses a key for as long as a screen stays, since some ignore their first presses.
func (p *page) pressUntil(key, title string) {
	p.t.Helper()
	until(p.t, title, func() (string, bool) {
		p.settle()
		now := p.title()
		if !strings.HasPrefix(now, title) {
			for range 4 {
				p.settle()
			}
			if now = p.title(); !strings.HasPrefix(now, title) {
				press(p, key)
			}
		}
		return now, strings.HasPrefix(now, title)
	})
}

func TestACratesLevelIsDrawnSolvedPublishedAndFound(t *testing.T) {
	t.Parallel()
	const title = "两步 <b>100%</b>"
	server := serve(t, "serve", "--listen", "127.0.0.1:0")
	p := openPhone(t, server)
	p.choose("Crates", "Crates -")
	p.choose("Back", "Home")
	p.choose("Workshop", "Workshop")
	p.choose("New level", "New level")
	p.choose("Empty room", "Editor")
	// A goal under the cursor, and a crate between it and the keeper.
	p.pressBoth("Editor", "Digit3", "Enter", "ArrowLeft", "ArrowLeft", "Digit2", "Enter")
	step(t, p, "Editor", "T")
	step(t, p, "Crates", "ArrowRight", "ArrowRight")
	expect(t, p, "Victory!")
	p.pressUntil("Enter", "Editor")

	p.choose("Share", "Share")
	p.choose("Publish", "")
	step(t, p, "Register or log in", "Enter")
	expect(t, p, "Your name")
	p.typeText("Ada")
	expect(t, p, "New password")
	p.typeText(clubPassword)
	step(t, p, "Recovery code", "ArrowDown", "Enter")
	step(t, p, "Publish", "ArrowDown", "Enter")
	expect(t, p, "Its title")
	p.typeText(title)
	step(t, p, "Publish", "ArrowUp", "Enter")
	expect(t, p, title)
	p.shoot("gallery-published")
	part, refusal := send(server, "", api.ListLevels, api.LevelQuery{})
	if refusal != nil || len(part.Levels) != 1 || part.Levels[0].ReplayID == "" {
		t.Fatalf("the gallery has %+v: %v", part, refusal)
	}

	// In the game. The twin has the same list, and so knows where the level's card is.
	p.pressUntil("Escape", "Workshop")
	p.twin = headless.New(t, views.Cabinets(), headless.Options{
		Width: p.twin.Width, Height: p.twin.Height, Profile: p.twin.Profile, Fetch: online.Fetch,
		Traits: screens.Traits{Browser: true, Touch: true, Server: server + "/"},
	})
	p.twin.Tap("Workshop")
	p.choose("Gallery", "Gallery")
	p.twin.Until("the list", func() bool { return slices.Contains(p.twin.UI.Widgets(), ui.ID{Name: "Level"}) })
	until(t, "the level's card", func() (string, bool) {
		if p.settle(); strings.HasPrefix(p.title(), "Gallery") {
			p.tap(p.twin.Locate(ui.ID{Name: "Level"}))
			p.settle()
		}
		return p.title(), strings.HasPrefix(p.title(), title)
	})

	// On the web, whose button plays it.
	m := &member{page: p.page}
	p.do(chromedp.Navigate(server + "/gallery?search=" + url.QueryEscape("100%")))
	until(t, "its thumbnail", func() (string, bool) {
		return m.textOf("main"), evaluate[int](p.page, "document.querySelector('.levels img')?.naturalWidth ?? 0") > 0
	})
	p.shoot("gallery-page")
	if got := m.textOf(".levels strong"); got != title {
		t.Errorf("the page calls it %q", got)
	}
	p.do(chromedp.Navigate(evaluate[string](p.page, "document.querySelector('.levels a').href")))
	p.shoot("gallery-level-page")
	p.do(chromedp.EmulateViewport(1000, 640))
	p.shoot("gallery-level-page-wide")
	p.visit(evaluate[string](p.page, "document.querySelector('a.first').href"))
	step(t, p, "How to play", "Enter")
	step(t, p, "Crates", "ArrowRight", "ArrowRight")
	expect(t, p, "Victory!")
}
