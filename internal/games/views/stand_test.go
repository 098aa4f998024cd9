package views

import (
	"image"
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/canvas/worldfont"
	"gamebox/internal/client/headless"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// screen is a window, and the part of it that the client gives to a view.
type screen struct {
	name          string
	width, height int
	scale         float32
	area          canvas.Rect
}

var screens = []screen{
	{"720p", 1280, 720, 2, canvas.Rect{W: 640, H: 360}},
	{"800x600", 800, 600, 1, canvas.Rect{W: 800, H: 600}},
	{"ultrawide", 3440, 1440, 5, canvas.Rect{W: 688, H: 288}},
	{"portrait", 1170, 2532, 4, canvas.Rect{W: 292, H: 633}},
	{"portrait with a deck", 1170, 2532, 4, canvas.Rect{Y: 12, W: 292, H: 450}},
	{"landscape with a deck", 2532, 1170, 4, canvas.Rect{X: 116, W: 400, H: 292}},
	{"narrow", 390, 844, 1, canvas.Rect{W: 390, H: 844}},
	{"smallest", 600, 600, 2, canvas.Rect{X: 10, Y: 10, W: 280, H: 280}},
}

// longNames are the widest that a seat can have.
var longNames = [sim.MaxSeats]cabinet.Seat{
	{Name: "WWWWWWWWWWWW", Own: true}, {Name: "一二三四五六七八九十甲乙", Bot: true}, {}, {Bot: true},
}

// onDevice is a rectangle of a screen, in device pixels.
func (s screen) onDevice(r canvas.Rect) image.Rectangle {
	at := func(v float32) int { return int(canvas.Round(v * s.scale)) }
	return image.Rect(at(r.X), at(r.Y), at(r.Right()), at(r.Bottom()))
}

func eachCabinet(t *testing.T, test func(t *testing.T, cab *cabinet.Cabinet)) {
	for _, cab := range Cabinets() {
		t.Run(cab.Game.ID, func(t *testing.T) { test(t, &cab) })
	}
}

// stand is a view with a canvas to draw on.
type stand struct {
	canvas *canvas.Canvas
	view   cabinet.View
	frame  cabinet.Frame
	events sim.Events
}

func newStand(cab *cabinet.Cabinet, sound cabinet.Sound) *stand {
	c := canvas.New(worldfont.Glyph)
	return &stand{canvas: c, view: cab.NewView(c, sound)}
}

func (s *stand) begin(on screen) {
	s.canvas.Begin(on.width, on.height)
	s.canvas.Zoom(on.scale)
}

func (s *stand) draw(on screen, state sim.State) {
	s.begin(on)
	s.frame.Area = on.area
	s.view.Draw(s.canvas, state, &s.frame)
}

// startDemo returns the cabinet's demo at its first tick.
func (s *stand) startDemo(t testing.TB, cab *cabinet.Cabinet) *replay.Player {
	t.Helper()
	recorded, err := replay.Decode(cab.Demo)
	if err != nil {
		t.Fatal(err)
	}
	player, err := replay.Play(cab.Game, recorded)
	if err != nil {
		t.Fatal(err)
	}
	s.frame.Seats = longNames[:recorded.Setup.Seats]
	return player
}

// advance plays a tick, and leaves its events for the view.
func (s *stand) advance(player *replay.Player) {
	s.events = s.events[:0]
	player.Advance(1, &s.events)
}

func (s *stand) checkInside(t *testing.T, on screen, r canvas.Rect) {
	t.Helper()
	if len(s.canvas.Quads()) == 0 {
		t.Fatalf("%s: nothing is drawn", on.name)
	}
	for _, q := range s.canvas.Quads() {
		if bounds := image.Rect(int(q.X0), int(q.Y0), int(q.X1), int(q.Y1)); !bounds.In(on.onDevice(r)) {
			t.Fatalf("%s: a quad at %v is outside %v", on.name, bounds, on.onDevice(r))
		}
	}
}

// savedState is the match as it stands, by its replay.
func savedState(t *testing.T, b *headless.Box, game *sim.Game) sim.State {
	t.Helper()
	b.Press("Escape")
	b.Tap("Save replay")
	for _, file := range b.Saved {
		recorded, err := replay.Decode(file)
		if err != nil {
			t.Fatal(err)
		}
		player, err := replay.Play(game, recorded)
		if err != nil {
			t.Fatal(err)
		}
		player.Advance(recorded.Log.Ticks, nil)
		return player.State
	}
	t.Fatal("no replay was saved")
	return nil
}
