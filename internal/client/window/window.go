// Package window runs the box in a desktop window or a browser page. It alone imports
// Ebitengine, and it knows no screen and no game: it reads the devices and shows the canvas.
package window

import (
	"context"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/online"
	"gamebox/internal/client/profile"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/sound/speaker"
)

// NoDisplayError says why no window could be opened.
type NoDisplayError struct{ Err error }

func (e NoDisplayError) Error() string { return "no window can be opened: " + e.Err.Error() }

// Config is what to run.
type Config struct {
	Cabinets []cabinet.Cabinet
	Glyphs   canvas.GlyphSource

	// Host, if set, starts a server: see screens.Config.
	Host func() (address string, stop func(), err error)

	// Start, if set, takes the box somewhere other than its home screen.
	Start func(*screens.App) error

	// Follow, if set, is the path of the level file that Start opens. It is opened again whenever it is saved.
	Follow string
}

// window implements ebiten.Game.
type window struct {
	ctx      context.Context
	config   Config
	app      *screens.App // nil until the window is open
	platform *platform
	devices  devices
	typist   typist
	painter  painter
	meter    meter
	errands  chan func() // what other goroutines want done on the frame's

	width, height int // in device pixels
	stopSound     func()
	stopFollowing func() // or nil
}

// Run shows the box until the player closes it or ctx ends. It must be called on the main goroutine, once.
func Run(ctx context.Context, config Config) error {
	w := &window{ctx: ctx, config: config, errands: make(chan func(), 1)}
	w.platform = newPlatform(w)
	w.meter.on = wantsFrameLog()
	ebiten.SetScreenClearedEveryFrame(false)
	// One thread spares a hand-over for each call into the window system.
	err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{
		SingleThread: true, X11ClassName: "Gamebox", X11InstanceName: "gamebox",
	})
	if w.app != nil {
		w.stopSound()
		w.app.Close()
		online.Drain()
	} else if err != nil && w.width == 0 {
		return NoDisplayError{err}
	}
	return err
}

func (w *window) open() error {
	app, err := screens.New(screens.Config{
		Cabinets: w.config.Cabinets, Platform: w.platform, Profile: profile.Open(), Glyphs: w.config.Glyphs,
		Dial: online.Dial, Fetch: online.Fetch, Host: w.config.Host,
	})
	if err != nil {
		return err
	}
	w.app, w.stopSound = app, speaker.Open(app.Mixer)
	w.platform.opened(app)
	w.followPath(w.config.Follow)
	if w.config.Start != nil {
		return w.config.Start(app)
	}
	return nil
}

// Update implements ebiten.Game.
func (w *window) Update() error {
	if w.app == nil {
		if err := w.open(); err != nil {
			return err
		}
	}
	if w.ctx.Err() != nil || w.app.Quitting() {
		return ebiten.Termination
	}
	w.meter.start()
	defer w.meter.stop()
	w.takeDrop()
	select {
	case errand := <-w.errands:
		errand()
	default:
	}
	now := w.devices.read(w.platform)
	w.typist.typeInto(w.app.Field(), &now)
	w.app.Update(now, w.width, w.height)
	return nil
}

// later has a coming Update run an errand. It must not be called from Update.
func (w *window) later(errand func()) {
	select {
	case w.errands <- errand:
	case <-w.ctx.Done():
	}
}

// Draw implements ebiten.Game.
func (w *window) Draw(screen *ebiten.Image) {
	w.meter.start()
	w.painter.paint(screen, w.app.Canvas, w.app.CRT())
	w.meter.stop()
	w.meter.endFrame(len(w.app.Canvas.Quads()), w.painter.calls)
}

// DrawFinalScreen implements ebiten.FinalScreenDrawer.
func (w *window) DrawFinalScreen(screen ebiten.FinalScreen, picture *ebiten.Image, place ebiten.GeoM) {
	w.painter.present(screen, picture, place, w.app.UI.Scale)
}

// LayoutF implements ebiten.LayoutFer. The picture has the device's own pixels.
func (w *window) LayoutF(width, height float64) (pixelsWide, pixelsHigh float64) {
	density := ebiten.Monitor().DeviceScaleFactor()
	w.width, w.height = max(int(math.Round(width*density)), 1), max(int(math.Round(height*density)), 1)
	return float64(w.width), float64(w.height)
}

// Layout implements ebiten.Game, which calls LayoutF instead.
func (w *window) Layout(int, int) (width, height int) { return w.width, w.height }
