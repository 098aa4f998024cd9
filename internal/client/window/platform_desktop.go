//go:build !js

package window

import (
	"crypto/rand"
	"errors"
	"image"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	systemlocale "github.com/jeandeaual/go-locale"

	"gamebox/internal/canvas"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/screens"
	"gamebox/internal/locale"
)

// The window's size, in the system's own units.
const (
	startWidth, startHeight = 1280, 720
	minWidth, minHeight     = 320, 280
)

// platform implements screens.Platform on the desktop.
type platform struct {
	keyLabels
	traits        screens.Traits
	later         func(errand func())
	focused, away bool
}

func wantsFrameLog() bool { return os.Getenv("GAMEBOX_FRAME_LOG") != "" }

func newPlatform(w *window) *platform {
	ebiten.SetWindowTitle("Gamebox")
	ebiten.SetWindowSize(startWidth, startHeight)
	// There is no monitor where there is no display.
	if monitor := ebiten.Monitor(); monitor != nil {
		width, height := monitor.Size()
		ebiten.SetWindowSize(min(width, startWidth), min(height, startHeight))
	}
	ebiten.SetWindowSizeLimits(minWidth, minHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	// A system that names no language gets English.
	tag, _ := systemlocale.GetLocale()
	return &platform{
		keyLabels: keyLabels{}, later: w.later,
		traits: screens.Traits{Language: locale.Match(tag), CanFullscreen: true, Tab: rand.Text()},
	}
}

func (p *platform) opened(app *screens.App) {
	icon := app.UI.Art.Sprite("app-icon")
	app.Canvas.Begin(int(icon.W)*2, int(icon.H)*2)
	app.Canvas.Zoom(2)
	app.Canvas.Tinted(icon, 0, 0, canvas.White)
	ebiten.SetWindowIcon([]image.Image{app.Canvas.Render()})
}

func (p *platform) readPointing(d *controls.Devices) {
	x, y := ebiten.CursorPositionF()
	_, wheel := ebiten.Wheel()
	d.MouseX, d.MouseY, d.Wheel, d.Pointers = float32(x), float32(y), float32(wheel), d.Pointers[:0]
	began := inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	ended := inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft)
	if ended || ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) {
		d.Pointers = append(d.Pointers, controls.Pointer{X: d.MouseX, Y: d.MouseY, Began: began, Ended: ended})
	}

	// With no window manager the focus never comes, yet keys do. So only losing it counts.
	focused := ebiten.IsFocused()
	if focused != p.focused || len(d.Pressed) > 0 {
		p.away = p.focused && !focused
	}
	if focused && !p.focused {
		clear(p.keyLabels)
	}
	p.focused, d.Unfocused = focused, p.away
}

func (p *platform) Traits() screens.Traits { return p.traits }
func (p *platform) SetTitle(title string)  { ebiten.SetWindowTitle(title) }
func (p *platform) Fullscreen() bool       { return ebiten.IsFullscreen() }
func (p *platform) SetFullscreen(on bool)  { ebiten.SetFullscreen(on) }

// These are a browser's: a window has no address bar, and its files are dropped on it.
func (p *platform) PickFile()        {}
func (p *platform) ShowRoom(string)  {}
func (p *platform) Visit(string)     {}
func (p *platform) ReloadOnce() bool { return false }

func (p *platform) SaveFile(name string, data []byte) (string, error) {
	if err := os.MkdirAll(xdg.UserDirs.Download, 0o755); err != nil {
		return "", err
	}
	path := filepath.Join(xdg.UserDirs.Download, name)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600) // it may be a recovery code
	if errors.Is(err, os.ErrExist) {
		return p.SaveFile("another-"+name, data)
	}
	if err != nil {
		return "", err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path)
	}
	return path, err
}
