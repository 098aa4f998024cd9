package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// page is a tab in a Chromium of its own.
type page struct {
	t   testing.TB
	ctx context.Context

	mu      sync.Mutex
	console []string
}

// Drawing in software is most of these tests' work, so a page gets 20 frames a second. It still plays 60 ticks.
const fewFrames = `{
	const request = requestAnimationFrame;
	window.requestAnimationFrame = (draw) => setTimeout(() => request(draw), 35);
}`

func openBrowser(t testing.TB) *page {
	t.Helper()
	flags := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(need(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("accept-lang", "en"),
		// Only loopback resolves, whatever the browser would like to fetch for itself.
		chromedp.Flag("host-resolver-rules", "MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		// Chromium refuses to run as root with its sandbox on.
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	allocator, release := chromedp.NewExecAllocator(context.Background(), flags...)
	t.Cleanup(release)
	ctx, closeBrowser := chromedp.NewContext(allocator, chromedp.WithErrorf(func(string, ...any) {}))
	t.Cleanup(closeBrowser)
	p := &page{t: t, ctx: ctx}
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			p.mu.Lock()
			p.console = append(p.console, fmt.Sprint(message))
			p.mu.Unlock()
		}
	}()
	p.do(chromedp.EmulateViewport(640, 360))
	if _, timed := t.(*testing.B); !timed {
		script := cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: fewFrames}
		call(p, cdppage.AddScriptToEvaluateOnNewDocument, script)
	}
	call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the page's console:\n%s", p.log())
		}
	})
	return p
}

func (p *page) log() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return strings.Join(p.console, "\n")
}

func run[T any](p *page, action chromedp.Action[T]) T {
	p.t.Helper()
	value, err := chromedp.Run(p.ctx, action)
	if err != nil {
		p.t.Fatal(err)
	}
	return value
}

func (p *page) do(action chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	run(p, action)
}

func evaluate[T any](p *page, script string) T {
	p.t.Helper()
	return run(p, chromedp.Evaluate[T](script))
}

func call[P, R any](p *page, command cdp.Command[P, R], params P) {
	p.t.Helper()
	if _, err := chromedp.Call(p.ctx, command, params); err != nil {
		p.t.Fatal(err)
	}
}

// visit opens an address, and waits for the game to start.
func (p *page) visit(url string) {
	p.t.Helper()
	p.do(chromedp.Navigate(url))
	p.awaitGame()
}

func (p *page) awaitGame() {
	p.t.Helper()
	until(p.t, "the game to start", func() (string, bool) {
		if stopped := evaluate[string](p, `document.body.dataset.stopped ?? ""`); stopped != "" {
			p.t.Fatalf("the page stopped: %s", stopped)
		}
		return evaluate[string](p, "document.body.innerText"), strings.HasSuffix(p.title(), " - Gamebox")
	})
}

func (p *page) title() string { return evaluate[string](p, "document.title") }

func (p *page) key(kind input.DispatchKeyEventType, key string) {
	code := key
	if len(key) == 1 {
		code, key = "Key"+key, strings.ToLower(key)
	}
	call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: code, Key: key})
}

func (p *page) settle() {
	const frames = `new Promise((done) => {
		const next = (left) => left ? requestAnimationFrame(() => next(left - 1)) : done(true);
		next(4);
	})`
	run(p, chromedp.Evaluate[bool](frames, chromedp.EvalAwaitPromise))
}

func (p *page) down(key string) { p.key(input.DispatchKeyEventTypeKeyDown, key) }
func (p *page) up(key string)   { p.key(input.DispatchKeyEventTypeKeyUp, key) }

// touch puts fingers down at some places, or with none lifts them all.
func (p *page) touch(places ...[2]float32) {
	kind, points := input.DispatchTouchEventTypeTouchEnd, []*input.TouchPoint{}
	for i, at := range places {
		kind = input.DispatchTouchEventTypeTouchStart
		points = append(points, &input.TouchPoint{X: float64(at[0]), Y: float64(at[1]), ID: new(float64(i))})
	}
	call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
}

func (p *page) tap(x, y float32) {
	p.touch([2]float32{x, y})
	p.touch()
}

// shoot saves a screenshot in the folder that GAMEBOX_SHOTS names, if it is set.
func (p *page) shoot(name string) {
	if folder := os.Getenv("GAMEBOX_SHOTS"); folder != "" {
		picture := run(p, chromedp.CaptureScreenshot())
		if err := os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o600); err != nil {
			p.t.Fatal(err)
		}
	}
}
