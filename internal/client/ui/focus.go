package ui

import (
	"slices"

	"gamebox/internal/canvas"
	"gamebox/internal/sim"
)

// ID tells a page's widgets apart. Name is usually the English label.
type ID struct {
	Name string
	N    int
}

// Page is what a screen's widgets remember between ticks. The zero value focuses the first widget.
type Page struct {
	Focus ID

	place         int // of the focus among the widgets, should its widget disappear
	shown         ID  // the focus that scrolling last brought into view
	scroll        float32
	contentHeight float32
}

type target struct {
	id   ID
	area canvas.Rect
}

// Target declares an area that can be focused and chosen, for a widget that its screen draws itself.
func (u *UI) Target(id ID, r canvas.Rect) (focused, chosen bool) {
	u.targets = append(u.targets, target{id, r})
	page, p := u.page, &u.pointer
	if page.Focus == (ID{}) {
		page.Focus = id
	}
	if p.over(r.Intersect(u.clip)) && (p.began || u.In.MouseMoved && !p.down) {
		if p.began {
			p.on = id
		}
		u.Stale = u.Stale || page.Focus != id
		page.Focus, page.shown = id, id
	}
	focused = page.Focus == id
	chosen = focused && u.In.Menu.Confirm || p.on == id && p.clicked(r)
	if chosen {
		u.Stale, u.In.Menu.Confirm = true, false
	}
	return focused, chosen
}

// Find is where a widget was last drawn, in device pixels.
func (u *UI) Find(id ID) (r canvas.Rect, found bool) {
	i := u.indexOf(id)
	if i < 0 {
		return r, false
	}
	r = u.targets[i].area
	return canvas.Rect{X: r.X * u.Scale, Y: r.Y * u.Scale, W: r.W * u.Scale, H: r.H * u.Scale}, true
}

// Widgets lists what was last drawn that can be focused.
func (u *UI) Widgets() []ID {
	ids := make([]ID, len(u.targets))
	for i, t := range u.targets {
		ids[i] = t.id
	}
	return ids
}

// Focused is the widget with the focus.
func (u *UI) Focused() ID { return u.page.Focus }

// FocusOn moves the focus.
func (u *UI) FocusOn(id ID) { u.page.Focus, u.Stale = id, true }

func (u *UI) indexOf(id ID) int {
	return slices.IndexFunc(u.targets, func(t target) bool { return t.id == id })
}

func (u *UI) navigate() {
	if len(u.targets) == 0 {
		return
	}
	at := u.indexOf(u.page.Focus)
	switch move := u.In.Menu.Move; {
	case at < 0:
		at = min(u.page.place, len(u.targets)-1)
	case move != 0 && len(u.targets) > 1:
		at = u.neighbour(at, move)
		u.play("move")
	}
	u.Stale = u.Stale || u.page.Focus != u.targets[at].id
	u.page.Focus, u.page.place = u.targets[at].id, at
}

// neighbour is the nearest widget in a direction, preferring one in line. With
// none that way it is the next or the last in order, so every widget can be reached.
func (u *UI) neighbour(from int, move sim.Buttons) int {
	const outOfLineCost = 1000
	here, best, least := facing(u.targets[from].area, move), -1, float32(0)
	for i, t := range u.targets {
		there := facing(t.area, move)
		ahead := there.Y - here.Bottom()
		aside := max(there.X-here.Right(), here.X-there.Right())
		if i == from || ahead < -1 || aside >= 0 && move.Has(sim.Left|sim.Right) {
			continue
		}
		offset := there.MidX() - here.MidX()
		cost := ahead + max(offset, -offset)/100
		if aside >= 0 {
			cost += aside + outOfLineCost
		}
		if best < 0 || cost < least {
			best, least = i, cost
		}
	}
	switch {
	case best >= 0:
		return best
	case move.Has(sim.Up | sim.Left):
		return (from + len(u.targets) - 1) % len(u.targets)
	}
	return (from + 1) % len(u.targets)
}

// facing turns a rectangle so that a move in the given direction is a move down.
func facing(r canvas.Rect, move sim.Buttons) canvas.Rect {
	if move.Has(sim.Left | sim.Right) {
		r = canvas.Rect{X: r.Y, Y: r.X, W: r.H, H: r.W}
	}
	if move.Has(sim.Up | sim.Left) {
		r.Y = -r.Bottom()
	}
	return r
}
