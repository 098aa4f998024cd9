package view

import (
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/canvas/worldfont"
	"gamebox/internal/games/tank"
	"gamebox/internal/games/tank/bot"
	"gamebox/internal/sim"
)

var game = tank.NewGame(bot.New)

// screen is a window, and the part of it that the client gives to a view.
type screen struct {
	name          string
	width, height int
	scale         float32
	area          canvas.Rect
}

var screens = []screen{
	{"720p", 1280, 720, 2, canvas.Rect{W: 640, H: 360}},
	{"1080p", 1920, 1080, 3, canvas.Rect{W: 640, H: 360}},
	{"800x600", 800, 600, 1, canvas.Rect{W: 800, H: 600}},
	{"portrait", 1170, 2532, 4, canvas.Rect{Y: 12, W: 292, H: 450}},
	{"portrait-full", 1170, 2532, 4, canvas.Rect{W: 292, H: 633}},
	{"landscape", 2532, 1170, 4, canvas.Rect{X: 116, W: 400, H: 292}},
	{"narrow", 390, 844, 1, canvas.Rect{W: 390, H: 660}},
	{"smallest", 600, 600, 2, canvas.Rect{X: 10, Y: 10, W: 280, H: 280}},
}

// match is bots playing in front of a view.
type match struct {
	canvas *canvas.Canvas
	view   *view
	state  *tank.State
	frame  cabinet.Frame
	bots   []sim.Bot
	inputs []sim.Input
	events sim.Events
}

func newMatch(t testing.TB, options sim.Options, sound cabinet.Sound) *match {
	t.Helper()
	setup, err := game.Setup(options)
	if err != nil {
		t.Fatal(err)
	}
	state, err := game.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	m := &match{canvas: canvas.New(worldfont.Glyph), state: state.(*tank.State), inputs: make([]sim.Input, setup.Seats)}
	m.view = Cabinet(game).NewView(m.canvas, sound).(*view)
	for seat := range setup.Seats {
		m.bots = append(m.bots, game.NewBot(sim.Hard, seat, options.Seed))
	}
	return m
}

func (m *match) step() {
	for seat, b := range m.bots {
		m.inputs[seat] = b.Input(m.state)
	}
	m.events = m.events[:0]
	m.state.Step(m.inputs, &m.events)
	m.view.Update(m.state, m.events)
}

func (m *match) play(ticks int) {
	for range ticks {
		m.step()
	}
}

func (m *match) begin(s screen) {
	m.canvas.Begin(s.width, s.height)
	m.canvas.Zoom(s.scale)
}

func (m *match) draw(s screen) {
	m.begin(s)
	m.frame.Area = s.area
	m.view.Draw(m.canvas, m.state, &m.frame)
}
