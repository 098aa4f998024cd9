package window

import (
	"slices"
	"strings"
	"syscall/js"

	"gamebox/internal/client/controls"
)

// A wheel's notch, in the page's pixels or in lines of text.
var wheelNotch = [...]float64{100, 3, 1}

// pointing follows fingers, the mouse and the focus through the page's own events.
// Ebitengine polls instead, so it misses a touch shorter than a tick, and a tab that was hidden.
type pointing struct {
	pointers       []controls.Pointer
	mouseX, mouseY float32
	wheel          float32
	away, wasAway  bool

	struck []controls.Key // since the last tick, in order
}

func (p *pointing) listen() {
	listen(page, "pointerdown", func(event js.Value) {
		p.away = false
		if event.Get("button").Int() == 0 && event.Get("target").Get("tagName").String() == "CANVAS" {
			p.pointers = append(p.pointers, controls.Pointer{
				ID: event.Get("pointerId").Int(), Touch: !isMouse(event), Began: true,
			})
			pointer := p.move(event)
			pointer.DX, pointer.DY = 0, 0
		}
	})
	listen(page, "pointermove", func(event js.Value) { p.move(event) })
	listen(page, "pointerup", func(event js.Value) {
		if pointer := p.move(event); pointer != nil {
			pointer.Ended = true
		}
	})
	listen(page, "pointercancel", func(event js.Value) {
		if pointer := p.find(event); pointer != nil {
			pointer.Ended, pointer.Cancelled = true, true
		}
	})
	listen(page, "wheel", func(event js.Value) {
		p.wheel -= float32(event.Get("deltaY").Float() / wheelNotch[event.Get("deltaMode").Int()])
	})
	listen(page, "blur", func(event js.Value) {
		if event.Get("target").Equal(page) {
			p.leave()
		}
	})
	listen(document, "visibilitychange", func(js.Value) {
		if p.away = false; document.Get("hidden").Bool() {
			p.leave()
		}
	})
	listen(page, "focus", func(js.Value) { p.away = false })
	listen(page, "keydown", func(event js.Value) {
		if p.away = false; !event.Get("repeat").Truthy() {
			p.struck = append(p.struck, controls.Key(strings.TrimPrefix(event.Get("code").String(), "Key")))
		}
	})
}

func isMouse(event js.Value) bool { return event.Get("pointerType").String() == "mouse" }

func (p *pointing) leave() {
	p.away, p.wasAway = true, true
	for i := range p.pointers {
		p.pointers[i].Ended, p.pointers[i].Cancelled = true, true
	}
}

func (p *pointing) find(event js.Value) *controls.Pointer {
	id := event.Get("pointerId").Int()
	for i := range p.pointers {
		if pointer := &p.pointers[i]; pointer.ID == id && !pointer.Ended {
			return pointer
		}
	}
	return nil
}

// move notes where an event happened on the canvas, which fills the body: beside a notch that is not the page.
func (p *pointing) move(event js.Value) *controls.Pointer {
	body, density := document.Get("body").Call("getBoundingClientRect"), page.Get("devicePixelRatio").Float()
	x := float32((event.Get("clientX").Float() - body.Get("left").Float()) * density)
	y := float32((event.Get("clientY").Float() - body.Get("top").Float()) * density)
	if isMouse(event) {
		p.mouseX, p.mouseY = x, y
	}
	pointer := p.find(event)
	if pointer != nil {
		if pointer.Began {
			pointer.DX, pointer.DY = pointer.DX+x-pointer.X, pointer.DY+y-pointer.Y
		}
		pointer.X, pointer.Y = x, y
	}
	return pointer
}

func (p *pointing) readPointing(d *controls.Devices) {
	d.Pointers = append(d.Pointers[:0], p.pointers...)
	d.MouseX, d.MouseY, d.Wheel, d.Unfocused = p.mouseX, p.mouseY, p.wheel, p.away || p.wasAway
	p.wheel, p.wasAway = 0, false
	p.orderKeys(d)
	p.pointers = slices.DeleteFunc(p.pointers, func(pointer controls.Pointer) bool { return pointer.Ended })
	for i := range p.pointers {
		p.pointers[i].Began, p.pointers[i].DX, p.pointers[i].DY = false, 0, 0
	}
}

// orderKeys puts a tick's presses as they came. After a slow frame, Ebitengine has each key once, in its own order.
func (p *pointing) orderKeys(d *controls.Devices) {
	struck := slices.DeleteFunc(p.struck, func(key controls.Key) bool { return !slices.Contains(d.Pressed, key) })
	others := slices.DeleteFunc(d.Pressed, func(key controls.Key) bool { return slices.Contains(struck, key) })
	d.Pressed, p.struck = append(others, struck...), struck[:0]
}
