package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"gamebox/internal/levelcode"
)

// dragTiles draws with the mouse from one tile of Tanks' editor to another, in a window of 640 by 360.
func (p *page) dragTiles(fromX, fromY, toX, toY float64) {
	const left, top, tile = 156, 25, 12
	p.mouse(input.DispatchMouseEventTypeMousePressed, left+fromX*tile, top+fromY*tile)
	p.mouse(input.DispatchMouseEventTypeMouseMoved, left+toX*tile, top+toY*tile)
	p.mouse(input.DispatchMouseEventTypeMouseReleased, left+toX*tile, top+toY*tile)
}

func TestAStageIsDrawnTestedAndPlayedFromItsLink(t *testing.T) {
	t.Parallel()
	author, url := openBrowser(t), serve(t, "serve", "--listen", "127.0.0.1:0")
	keys := func(p *page, then string, keys ...string) {
		t.Helper()
		for _, key := range keys {
			press(p, key)
			p.settle()
		}
		expect(t, p, then)
	}
	author.visit(url)
	keys(author, "Tanks -", "Enter")
	keys(author, "My Levels", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter")
	keys(author, "Editor: My level", "Enter", "Enter")

	// Steel on both sides of the first entry, and the player's start between, make a shooting gallery.
	keys(author, "Editor", "M", "Digit2")
	author.dragTiles(10, 0, 10, 8)
	keys(author, "Editor", "Digit7")
	author.dragTiles(8, 24, 12, 8)
	author.shoot("editor")

	keys(author, "Tanks: 0 points", "T")
	author.down("Z")
	awaitAKill(t, author)
	author.up("Z")
	keys(author, "Editor: My level", "T")

	// The work outlasts the page.
	author.visit(url)
	keys(author, "Tanks -", "Enter")
	keys(author, "My Levels", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter")
	keys(author, "My level -", "ArrowDown", "Enter")
	evaluate[bool](author, `!addEventListener("copy", () => { window.copied = document.activeElement.value })`)
	keys(author, "My level -", "ArrowDown", "ArrowDown", "ArrowRight", "Enter")
	var link string
	until(t, "the link", func() (string, bool) {
		link = evaluate[string](author, `window.copied ?? ""`)
		return link, strings.HasPrefix(link, url)
	})
	pack, err := levelcode.Decode(link)
	if corridor := strings.Repeat("..........@@..@@..........\n", 10); err != nil ||
		!strings.Contains(pack.Text, "players: 12,8 16,24\n"+corridor+"....") {
		t.Fatalf("the link holds %v:\n%s", err, pack.Text)
	}
	author.do(chromedp.Navigate("about:blank"))

	friend := openBrowser(t)
	friend.visit(link)
	expect(t, friend, "How to play")
	keys(friend, "Tanks: 0 points", "Enter")
	friend.down("Z")
	awaitAKill(t, friend)
	friend.shoot("editor-link")
}
