package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
)

func savePattern(t *testing.T, path, wait string) {
	t.Helper()
	pattern := `<bulletml><action label="top"><fire><bullet/></fire><wait>` + wait + `</wait></action></bulletml>`
	if err := os.WriteFile(path, []byte(pattern), 0o600); err != nil {
		t.Fatal(err)
	}
}

// dodgeAndSave pauses the pattern, which starts again when it is saved.
func dodgeAndSave(t *testing.T, k keyboard, path string) {
	t.Helper()
	step(t, k, "How to play", "Enter")
	step(t, k, "Thunder: ", "Escape")
	expect(t, k, "Paused")
	savePattern(t, path, "20")
	expect(t, k, "Thunder: ")
}

func TestPatternPlayReloadsASavedFile(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "mine.xml")
	savePattern(t, path, "9")
	dodgeAndSave(t, openDesktop(t, command(t, "pattern", "play", path)), path)
}

func TestAPatternDroppedOnAPageReloadsWhenSaved(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "mine.xml")
	savePattern(t, path, "9")
	p := openBrowser(t)
	p.visit(serve(t, "serve", "--listen", "127.0.0.1:0"))
	for kind := range strings.FieldsSeq("dragEnter dragOver drop") {
		call(p, input.DispatchDragEvent, input.DispatchDragEventParams{
			Type: input.DispatchDragEventType(kind), X: 100, Y: 100,
			Data: &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1},
		})
	}
	step(t, p, "Thunder -", "Enter")
	dodgeAndSave(t, p, path)
}
