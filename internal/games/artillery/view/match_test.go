package view

import (
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/canvas/worldfont"
	"gamebox/internal/effects"
	"gamebox/internal/games/artillery"
	"gamebox/internal/games/artillery/bot"
	"gamebox/internal/sim"
)

var (
	game = artillery.NewGame(bot.New)

	desktop, phone = canvas.Rect{W: 640, H: 360}, canvas.Rect{W: 292, H: 633}
)

// ear notes what a view plays.
type ear map[string]bool

func (e ear) Play(name string)  { e[name] = true }
func (e ear) Music(name string) { e[name] = true }
func (e ear) Hum(name string)   { e[name] = true }

// match is two players at one screen, driven as the client drives them.
type match struct {
	*view
	canvas *canvas.Canvas
	state  *artillery.State
	frame  cabinet.Frame
	heard  ear
}

func newMatch(t testing.TB, area canvas.Rect) *match {
	t.Helper()
	setup, err := game.Setup(sim.Options{Seed: 3})
	if err != nil {
		t.Fatal(err)
	}
	state, err := game.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	m := &match{canvas: canvas.New(worldfont.Glyph), state: state.(*artillery.State), heard: ear{}}
	m.view, m.frame.Area = newView(m.canvas, m.heard).(*view), area
	m.draw()
	return m
}

// aiming is a match at its first turn, with the camera at rest.
func aiming(t testing.TB, area canvas.Rect) *match {
	m := newMatch(t, area)
	m.press(sim.A, sim.A)
	m.until(artillery.Aiming)
	m.hold(cabinet.Hands{}, 90)
	return m
}

func (m *match) draw() {
	const scale = 4
	m.canvas.Begin(int(m.frame.Area.W*scale), int(m.frame.Area.H*scale))
	m.canvas.Zoom(scale)
	m.Draw(m.canvas, m.state, &m.frame)
}

func (m *match) hold(hands cabinet.Hands, ticks int) {
	for range ticks {
		var events sim.Events
		m.state.Step([]sim.Input{m.Input(m.state, 0, hands), m.Input(m.state, 1, hands)}, &events)
		m.Update(m.state, events)
		m.draw()
		for i := range hands.Pointers {
			hands.Pointers[i].Began = false
		}
	}
}

func (m *match) press(buttons ...sim.Buttons) {
	for _, held := range buttons {
		m.hold(cabinet.Hands{Held: held}, 1)
		m.hold(cabinet.Hands{}, 1)
	}
}

func (m *match) until(phase artillery.Phase) {
	for m.state.Phase != phase && !m.state.Over() {
		m.hold(cabinet.Hands{}, 1)
	}
}

// point puts a pointer down for some ticks, and lifts it.
func (m *match) point(at point, touch bool, ticks int) {
	m.hold(cabinet.Hands{Pointers: []cabinet.Pointer{{X: at.X, Y: at.Y, Touch: touch, Began: true}}}, ticks)
	m.hold(cabinet.Hands{}, 1)
}

func (m *match) touch(r canvas.Rect, ticks int) { m.point(effects.Pt(r.MidX(), r.MidY()), true, ticks) }

// toward is a place on the screen at an angle from the active fighter's muzzle.
func (m *match) toward(angle int16, facing int8) point {
	return m.lens.toScreen(pointAt(m.state.Active().Muzzle())).Plus(heading(angle, facing).Times(70))
}

func (m *match) inSight(at point) bool { return m.lens.sees(m.layout.field).Contains(at.X, at.Y) }
