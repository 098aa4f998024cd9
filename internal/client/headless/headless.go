// Package headless runs the box with no window, for tests and benchmarks: they press its
// keys and tap its buttons, a tick at a time, and can look at what it draws.
package headless

import (
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas/worldfont"
	"gamebox/internal/client/controls"
	"gamebox/internal/client/online"
	"gamebox/internal/client/profile"
	"gamebox/internal/client/screens"
	"gamebox/internal/client/ui"
)

// Options say what the box runs on. The zero value is an English desktop at 1280 by 720, with a new profile.
type Options struct {
	Traits        screens.Traits
	Width, Height int
	Profile       *profile.Profile
	Dial          online.Dialer
	Fetch         online.Fetcher
	Host          func() (address string, stop func(), err error)
}

// Box is the client and the hands that work it.
type Box struct {
	*screens.App
	Platform
	Options

	// Devices is what the next tick gets. Keys, pads and fingers stay as they are until changed.
	Devices controls.Devices

	t testing.TB
}

// New opens the box and draws its first frame.
func New(t testing.TB, cabinets []cabinet.Cabinet, options Options) *Box {
	t.Helper()
	if options.Width == 0 {
		options.Width, options.Height = 1280, 720
	}
	if options.Profile == nil {
		options.Profile = profile.InMemory()
	}
	b := &Box{t: t, Options: options, Platform: Platform{traits: options.Traits, Saved: map[string][]byte{}}}
	var err error
	b.App, err = screens.New(screens.Config{
		Cabinets: cabinets, Platform: &b.Platform, Profile: options.Profile, Glyphs: worldfont.Glyph,
		Dial: options.Dial, Fetch: options.Fetch, Host: options.Host,
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Close)
	b.Wait(1)
	return b
}

// Wait plays some ticks.
func (b *Box) Wait(ticks int) {
	for range ticks {
		b.Update(b.Devices, b.Width, b.Height)
		d := &b.Devices
		d.Pressed, d.Wheel = nil, 0
		d.Pointers = slices.DeleteFunc(slices.Clone(d.Pointers), func(p controls.Pointer) bool { return p.Ended })
		for i := range d.Pointers {
			d.Pointers[i].Began = false
		}
	}
}

// Hold puts keys down from the next tick, and lets all others go.
func (b *Box) Hold(keys ...controls.Key) {
	b.Devices.Pressed = slices.DeleteFunc(slices.Clone(keys), func(key controls.Key) bool {
		return slices.Contains(b.Devices.Keys, key)
	})
	b.Devices.Keys = keys
}

// Press taps keys, one after another.
func (b *Box) Press(keys ...controls.Key) {
	for _, key := range keys {
		b.Hold(key)
		b.Wait(1)
		b.Hold()
		b.Wait(1)
	}
}

// Locate is the middle of a widget, in device pixels.
func (b *Box) Locate(id ui.ID) (x, y float32) {
	b.t.Helper()
	r, found := b.UI.Find(id)
	if !found {
		b.t.Fatalf("%q has no %v, only %v", b.Title, id, b.UI.Widgets())
	}
	return r.MidX(), r.MidY()
}

// Tap touches the widgets with some English labels, one after another, each for less than a tick.
func (b *Box) Tap(labels ...string) {
	b.t.Helper()
	for _, label := range labels {
		b.TapAt(b.Locate(ui.ID{Name: label}))
	}
}

// TapAt touches a place, in device pixels, for less than a tick.
func (b *Box) TapAt(x, y float32) {
	tap := controls.Pointer{ID: -1, Touch: true, X: x, Y: y, Began: true, Ended: true}
	b.Devices.Pointers = append(b.Devices.Pointers, tap)
	b.Wait(2)
}

// Expect fails unless the window's title begins with some text.
func (b *Box) Expect(title string) {
	b.t.Helper()
	if !strings.HasPrefix(b.Title, title) {
		b.t.Fatalf("the box shows %q, want %q", b.Title, title)
	}
}

// Shoot saves the frame as name.png in the folder that GAMEBOX_SHOTS names, if it is set.
func (b *Box) Shoot(name string) {
	b.t.Helper()
	folder := os.Getenv("GAMEBOX_SHOTS")
	if folder == "" {
		return
	}
	file, err := os.Create(filepath.Join(folder, name+".png"))
	if err != nil {
		b.t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(file, b.Canvas.Render()); err != nil {
		b.t.Fatal(err)
	}
}
