package window

import (
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"gamebox/internal/client/screens"
	"gamebox/internal/locale"
)

// A download has this long to begin before its data is let go.
const downloadGrace = time.Minute

// platform implements screens.Platform in a browser.
type platform struct {
	keyLabels
	pointing
	traits screens.Traits
	picker js.Value
	app    *screens.App
	later  func(errand func())
}

func wantsFrameLog() bool {
	return page.Get("URLSearchParams").New(page.Get("location").Get("search")).Call("has", "frame-log").Bool()
}

func newPlatform(w *window) *platform {
	p := &platform{keyLabels: keyLabels{}, later: w.later, picker: document.Call("createElement", "input")}
	p.traits = screens.Traits{
		Language: locale.Match(page.Get("navigator").Get("language").String()),
		Browser:  true,
		Touch:    page.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool(),
		CanShare: page.Get("navigator").Get("share").Truthy(),
		// An iPhone has neither.
		CanFullscreen: document.Get("fullscreenEnabled").Truthy() || document.Get("webkitFullscreenEnabled").Truthy(),
	}
	p.traits.Server, p.traits.Tab = pageLink().Server, tabName()
	p.listen()
	p.picker.Set("type", "file")
	p.picker.Set("hidden", true)
	document.Get("body").Call("append", p.picker)
	listen(p.picker, "change", func(js.Value) {
		if file := p.picker.Get("files").Index(0); file.Truthy() {
			go w.offer(pageFile{file: file})
		}
		// Otherwise picking the same file again is no change.
		p.picker.Set("value", "")
	})
	// Ebitengine's own handler fails on what is dragged from another page.
	listen(page, "drop", func(event js.Value) {
		if dropped := event.Get("dataTransfer"); dropped.Get("files").Length() > 0 {
			go w.offer(droppedFile(dropped))
		}
		event.Call("preventDefault")
		event.Call("stopPropagation")
	})
	return p
}

func (p *platform) opened(app *screens.App) {
	p.app = app
	page.Get("gamebox").Call("ready")
	p.followLinks()
	listen(page, "pagehide", func(event js.Value) {
		if !event.Get("persisted").Bool() {
			app.Close()
		}
	})
	// A phone may end a hidden page without a word.
	listen(document, "visibilitychange", func(js.Value) {
		if document.Get("hidden").Bool() {
			app.Hide()
		}
	})
}

func (p *platform) Traits() screens.Traits { return p.traits }
func (p *platform) SetTitle(title string)  { document.Set("title", title) }
func (p *platform) Fullscreen() bool       { return ebiten.IsFullscreen() }
func (p *platform) SetFullscreen(on bool)  { ebiten.SetFullscreen(on) }
func (p *platform) PickFile()              { p.picker.Call("click") }

func (p *platform) SaveFile(name string, data []byte) (string, error) {
	bytes := page.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	blob := page.Get("Blob").New([]any{bytes}, map[string]any{"type": "application/octet-stream"})
	link, url := document.Call("createElement", "a"), page.Get("URL").Call("createObjectURL", blob)
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	time.AfterFunc(downloadGrace, func() { page.Get("URL").Call("revokeObjectURL", url) })
	return name, nil
}
