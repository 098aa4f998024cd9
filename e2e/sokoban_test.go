package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// The second level has its crate in the middle of the field.
const twoLevels = `By keys

#########
#.     ##
#  $  @ #
#       #
#########

By dragging

#########
#       #
#  @$  .#
#       #
#########
`

func (p *page) mouse(kind input.DispatchMouseEventType, x, y float64) {
	call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: kind, X: x, Y: y, Button: input.MouseButtonLeft, ClickCount: 1,
	})
	p.settle()
}

func TestAnImportedFileIsSolvedByKeysAndByDragging(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "two.sok")
	if err := os.WriteFile(path, []byte(twoLevels), 0o600); err != nil {
		t.Fatal(err)
	}
	p, url := openBrowser(t), serve(t, "serve", "--listen", "127.0.0.1:0")
	p.visit(url)
	p.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{path}))
	for _, title := range []string{"Crates -", "How to play"} {
		expect(t, p, title)
		press(p, "Enter")
	}
	expect(t, p, "Crates: 0 points")
	p.settle()

	// The first is a real key. The rest come within one frame, and only all of them in order win.
	press(p, "ArrowLeft")
	p.settle()
	evaluate[bool](p, `"Left Left Left Down Left Up".split(" ").every((way) => ["keydown", "keyup"].map((kind) =>
		document.querySelector("canvas").dispatchEvent(
			new KeyboardEvent(kind, {code: "Arrow" + way, key: "Arrow" + way, bubbles: true}))))`)
	expect(t, p, "Victory")

	// The file, and the place in it, are there next time.
	p.visit(url)
	for _, title := range []string{"Crates -", "Crates: 0 points"} {
		press(p, "Enter")
		expect(t, p, title)
	}
	p.settle()
	const x, y, square = 252, 159, 48 // in a window of 640 by 360
	p.mouse(input.DispatchMouseEventTypeMousePressed, x, y)
	p.mouse(input.DispatchMouseEventTypeMouseMoved, x+3*square, y)
	p.shoot("browser-crates-drag")
	p.mouse(input.DispatchMouseEventTypeMouseReleased, x+3*square, y)
	expect(t, p, "Victory")
}
