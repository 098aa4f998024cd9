package speaker

import (
	"syscall/js"

	"github.com/ebitengine/oto/v3"
)

// oto starts the sound on the first key or button released, and then stops listening. But a phone takes the sound
// away when its screen locks or a call comes, and iOS may give it back only inside a gesture. So every gesture
// asks again, which is harmless while the sound is running.
var (
	gestures    = []string{"keydown", "mousedown", "pointerup", "touchend"}
	pageChanges = []string{"visibilitychange", "pageshow"}
)

// attend keeps the device running while the page is in view, and silent while it is hidden. It does not wait for
// ready, which closes only on oto's own gestures. In a browser Suspend and Resume never return an error.
func attend(device *oto.Context, _, _ <-chan struct{}) (release func(), ok bool) {
	resume := func() {
		if !js.Global().Get("document").Get("hidden").Truthy() {
			_ = device.Resume()
		}
	}
	// Suspending even on the way back moves Safari out of its "interrupted" state, where resuming may do nothing.
	restart := func() {
		_ = device.Suspend()
		resume()
	}
	stopGestures := listen(gestures, resume)
	stopChanges := listen(pageChanges, restart)
	restart() // The tab may have been opened in the background.
	return func() {
		stopGestures()
		stopChanges()
		_ = device.Suspend()
	}, true
}

// listen captures events at the window, so that no element can keep them to itself.
func listen(events []string, handle func()) (stop func()) {
	const capture = true
	listener := js.FuncOf(func(js.Value, []js.Value) any {
		handle()
		return nil
	})
	for _, event := range events {
		js.Global().Call("addEventListener", event, listener, capture)
	}
	return func() {
		for _, event := range events {
			js.Global().Call("removeEventListener", event, listener, capture)
		}
		listener.Release()
	}
}
