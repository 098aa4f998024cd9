package online

import (
	"syscall/js"
	"time"
)

// Fetch makes a request.
func Fetch(r Request, done func(status int, body []byte)) {
	abort := js.Global().Get("AbortController").New()
	options := map[string]any{"method": r.Method, "redirect": "error", "signal": abort.Get("signal")}
	if r.Token != "" {
		options["headers"] = map[string]any{"Authorization": "Bearer " + r.Token}
	}
	if r.Body != nil {
		array := byteArray.New(len(r.Body))
		js.CopyBytesToJS(array, r.Body)
		options["body"] = array
	}
	timeout := time.AfterFunc(callTimeout, func() { abort.Call("abort") })
	go func() {
		defer timeout.Stop()
		response, ok := settle(js.Global().Call("fetch", r.URL, options))
		var buffer js.Value
		if ok {
			buffer, ok = settle(response.Call("arrayBuffer"))
		}
		if !ok {
			done(0, nil)
			return
		}
		array := byteArray.New(buffer)
		body := make([]byte, array.Length())
		js.CopyBytesToGo(body, array)
		done(response.Get("status").Int(), body)
	}()
}

// settle waits for a promise.
func settle(promise js.Value) (value js.Value, kept bool) {
	outcomes := make(chan js.Value, 1)
	settled := js.FuncOf(func(_ js.Value, args []js.Value) any {
		outcomes <- args[0].Index(0)
		return nil
	})
	defer settled.Release()
	js.Global().Get("Promise").Call("allSettled", []any{promise}).Call("then", settled)
	outcome := <-outcomes
	return outcome.Get("value"), outcome.Get("status").String() == "fulfilled"
}
