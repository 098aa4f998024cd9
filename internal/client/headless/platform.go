package headless

import (
	"gamebox/internal/client/controls"
	"gamebox/internal/client/screens"
)

// Platform implements screens.Platform by noting what it is asked to do.
type Platform struct {
	Title  string
	Full   bool
	Picks  int               // how often the file picker was opened
	Saved  map[string][]byte // files, by name
	Layout map[controls.Key]string

	Clipboard    string
	ClipboardErr error    // if set, copying and pasting fail with it
	Shared       []string // links
	Awake        bool

	Code, Visited string // in the address bar
	Reloads       int

	traits screens.Traits
}

func (p *Platform) Traits() screens.Traits           { return p.traits }
func (p *Platform) SetTitle(title string)            { p.Title = title }
func (p *Platform) KeyLabel(key controls.Key) string { return p.Layout[key] }
func (p *Platform) Fullscreen() bool                 { return p.Full }
func (p *Platform) SetFullscreen(on bool)            { p.Full = on }
func (p *Platform) PickFile()                        { p.Picks++ }
func (p *Platform) Share(link string)                { p.Shared = append(p.Shared, link) }
func (p *Platform) KeepAwake(on bool)                { p.Awake = on }
func (p *Platform) Paste(done func(string, error))   { done(p.Clipboard, p.ClipboardErr) }

func (p *Platform) ShowRoom(code string) { p.Code = code }
func (p *Platform) Visit(link string)    { p.Visited = link }

func (p *Platform) ReloadOnce() bool {
	if !p.traits.Browser || p.Reloads > 0 {
		return false
	}
	p.Reloads++
	return true
}

func (p *Platform) Copy(text string, done func(error)) {
	if p.ClipboardErr == nil {
		p.Clipboard = text
	}
	done(p.ClipboardErr)
}

func (p *Platform) SaveFile(name string, data []byte) (string, error) {
	p.Saved[name] = data
	return name, nil
}
