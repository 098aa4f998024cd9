package window

import (
	"syscall/js"

	"gamebox/internal/locale"
)

// The page's sharing.js does the work, since that costs the download far less than Go does.
func sharing() js.Value { return page.Get("gameboxSharing") }

func (p *platform) Copy(text string, done func(error)) {
	promise := sharing().Call("copy", text)
	go func() {
		_, err := await(promise)
		p.later(func() { done(err) })
	}()
}

func (p *platform) Paste(done func(string, error)) {
	request := locale.T("Paste here:", "请粘贴到这里：").In(p.app.UI.Language)
	promise := sharing().Call("paste", request)
	go func() {
		text, err := await(promise)
		p.later(func() { done(text.String(), err) })
	}()
}

func (p *platform) Share(link string) { sharing().Call("share", link) }
func (p *platform) KeepAwake(on bool) { sharing().Call("keepAwake", on) }
