package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

var tilesMatched = regexp.MustCompile(`^Match Three: [1-9]\d* points`)

// startRainbow starts a puzzle with a rainbow in the fourth row and column. Swapping it scores, whatever was dealt.
func startRainbow(p *page) {
	p.t.Helper()
	const row = "........\n"
	path := filepath.Join(p.t.TempDir(), "rainbow.txt")
	level := "moves: 50\nscore: 90000\n" + strings.Repeat(row, 3) + "...@....\n" + strings.Repeat(row, 4)
	if err := os.WriteFile(path, []byte(level), 0o600); err != nil {
		p.t.Fatal(err)
	}
	step(p.t, p, "Home", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "Enter")
	expect(p.t, p, "Match Three -")
	p.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{path}))
	p.settle()
	step(p.t, p, "Match Three -", "Enter")
	step(p.t, p, "How to play", "Enter")
	expect(p.t, p, "Match Three: 0 points")
}

// untilAMatch repeats a swap, since the board takes none until it has dropped in.
func untilAMatch(p *page, swap func()) {
	p.t.Helper()
	until(p.t, "points", func() (string, bool) {
		swap()
		p.settle()
		return p.title(), tilesMatched.MatchString(p.title())
	})
}

func TestTwoClicksScoreInMatchThree(t *testing.T) {
	t.Parallel()
	p := openBrowser(t)
	p.visit(serve(t, "serve", "--listen", "127.0.0.1:0"))
	startRainbow(p)
	click := func(x, y float64) {
		for _, kind := range []input.DispatchMouseEventType{
			input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased,
		} {
			call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{
				Type: kind, Button: input.MouseButtonLeft, X: x, Y: y,
			})
		}
	}
	untilAMatch(p, func() {
		click(292, 160)
		click(332, 160)
	})
	p.shoot("match3-mouse")
}

func TestASwipeScoresInMatchThree(t *testing.T) {
	t.Parallel()
	p := openPhone(t, serve(t, "serve", "--listen", "127.0.0.1:0")).page
	startRainbow(p)
	untilAMatch(p, func() {
		// It ends two cells away, so that taps at its ends would swap nothing.
		p.touch([2]float32{172, 358})
		call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{
			Type:        input.DispatchTouchEventTypeTouchMove,
			TouchPoints: []*input.TouchPoint{{X: 265, Y: 362, ID: new(0.0)}},
		})
		p.touch()
	})
	p.shoot("match3-touch")
}
