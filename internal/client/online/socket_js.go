package online

import (
	"errors"
	"fmt"
	"syscall/js"
)

var byteArray = js.Global().Get("Uint8Array")

// Drain does nothing in a browser, which sends a socket's last frames by itself.
func Drain() {}

type socket struct {
	ws      js.Value
	open    bool
	waiting []js.Value
}

type unopened struct{}

func (unopened) Send([]byte) {}
func (unopened) Close()      {}

// Dial opens a socket. Its listener goes on hearing in a hidden tab.
func Dial(url string, listener Listener) (opened Socket) {
	// A browser throws on an address that it will not try, such as a plain one from a secure page.
	defer func() {
		if thrown := recover(); thrown != nil {
			listener.Closed(fmt.Errorf("the browser will not connect: %v", thrown))
			opened = unopened{}
		}
	}()
	s := &socket{ws: js.Global().Get("WebSocket").New(url)}
	s.ws.Set("binaryType", "arraybuffer")
	var handlers []js.Func
	on := func(event string, handle func(js.Value)) {
		handlers = append(handlers, js.FuncOf(func(_ js.Value, args []js.Value) any {
			handle(args[0])
			return nil
		}))
		s.ws.Set(event, handlers[len(handlers)-1])
	}
	on("onopen", func(js.Value) {
		for _, frame := range s.waiting {
			s.ws.Call("send", frame)
		}
		s.open, s.waiting = true, nil
	})
	on("onmessage", func(event js.Value) {
		if data := event.Get("data"); data.Type() == js.TypeObject {
			array := byteArray.New(data)
			frame := make([]byte, array.Length())
			js.CopyBytesToGo(frame, array)
			listener.Receive(frame)
		}
	})
	on("onclose", func(js.Value) {
		for _, handler := range handlers {
			handler.Release()
		}
		// A browser does not tell a page why.
		listener.Closed(errors.New("the connection closed"))
	})
	return s
}

func (s *socket) Send(frame []byte) {
	array := byteArray.New(len(frame))
	js.CopyBytesToJS(array, frame)
	if s.open {
		s.ws.Call("send", array)
	} else {
		s.waiting = append(s.waiting, array)
	}
}

func (s *socket) Close() { s.ws.Call("close") }
