//go:build !js

package window

import (
	"github.com/atotto/clipboard"

	"gamebox/internal/client/screens"
)

// The clipboard is reached off the frame's goroutine: outside Windows that runs another program.

func (p *platform) Copy(text string, done func(error)) {
	go func() {
		err := explainClipboard(clipboard.WriteAll(text))
		p.later(func() { done(err) })
	}()
}

func (p *platform) Paste(done func(string, error)) {
	go func() {
		text, err := clipboard.ReadAll()
		p.later(func() { done(text, explainClipboard(err)) })
	}()
}

func explainClipboard(err error) error {
	if clipboard.Unsupported {
		return screens.ErrNoClipboardProgram
	}
	return err
}

// Share is never called here.
func (p *platform) Share(string) {}

// KeepAwake leaves a desktop to its own settings.
func (p *platform) KeepAwake(bool) {}
