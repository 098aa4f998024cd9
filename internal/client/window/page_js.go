package window

import (
	"errors"
	"syscall/js"
)

var (
	page     = js.Global()
	document = page.Get("document")
)

// listen handles an event for as long as the page lives, ahead of Ebitengine's own listeners.
func listen(target js.Value, event string, handle func(event js.Value)) {
	target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), true)
}

// await waits for a promise. It must not be called from an event's handler.
func await(promise js.Value) (js.Value, error) {
	var (
		value   js.Value
		err     error
		settled = make(chan struct{})
	)
	done := js.FuncOf(func(_ js.Value, args []js.Value) any {
		outcome := args[0].Index(0)
		if value = outcome.Get("value"); outcome.Get("status").String() == "rejected" {
			err = errors.New(page.Call("String", outcome.Get("reason")).String())
		}
		close(settled)
		return nil
	})
	defer done.Release()
	page.Get("Promise").Call("allSettled", []any{promise}).Call("then", done)
	<-settled
	return value, err
}

// readBody reads all of a Response or a File.
func readBody(body js.Value) ([]byte, error) {
	buffer, err := await(body.Call("arrayBuffer"))
	if err != nil {
		return nil, err
	}
	data := make([]byte, buffer.Get("byteLength").Int())
	js.CopyBytesToGo(data, page.Get("Uint8Array").New(buffer))
	return data, nil
}
