package servertest

import (
	"context"
	"encoding/json"
	"strings"
	"time"

	"github.com/coder/websocket"

	"gamebox/internal/api"
)

const patience = 30 * time.Second

// Window is a live connection.
type Window struct {
	Player
	conn *websocket.Conn
}

// Dial opens a live connection, and says nothing on it.
func (p Player) Dial() *Window {
	t := p.Server.t
	t.Helper()
	url := "ws" + strings.TrimPrefix(p.Server.URL, "http") + api.LivePath
	conn, _, err := websocket.Dial(t.Context(), url, nil) //nolint:bodyclose // The library closes it.
	if err != nil {
		t.Fatal(err)
	}
	w := &Window{p, conn}
	t.Cleanup(w.Close)
	return w
}

// Listen opens a live connection, which must be welcomed.
func (p Player) Listen() *Window {
	p.Server.t.Helper()
	w := p.Dial()
	w.Say(api.Hello{Token: p.Token})
	Hear(w, api.Welcome)
	return w
}

// Say sends bytes as they are, and anything else as JSON. It is lost if the server has hung up.
func (w *Window) Say(message any) {
	frame, raw := message.([]byte)
	if !raw {
		frame, _ = json.Marshal(message) // messages are plain structs
	}
	_ = w.conn.Write(context.Background(), websocket.MessageBinary, frame)
}

// Close hangs up.
func (w *Window) Close() { _ = w.conn.CloseNow() }

// Next waits for a notice, and reports false if the server hangs up instead.
func (w *Window) Next() (notice api.Pushed, open bool) {
	t := w.Server.t
	t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	_, frame, err := w.conn.Read(ctx)
	if ctx.Err() != nil {
		t.Fatalf("%q heard nothing", w.Name)
	}
	if err == nil && json.Unmarshal(frame, &notice) != nil {
		t.Fatalf("%q heard %q", w.Name, frame)
	}
	return notice, err == nil
}

// Hear waits for a notice of one kind, and passes over any others.
func Hear[Body any](w *Window, kind api.Notice[Body]) Body {
	w.Server.t.Helper()
	for {
		notice, open := w.Next()
		if !open {
			w.Server.t.Fatalf("%q was cut off while waiting for %q", w.Name, kind)
		}
		if body, is := kind.In(notice); is {
			return body
		}
	}
}

// Heard is every notice up to now, of those that have been pushed to the player. It shows that one was not.
func (w *Window) Heard() (notices []api.Pushed) {
	w.Server.t.Helper()
	const mark api.Notice[api.None] = "mark"
	for w.Server.Social.Push(mark.Of(api.None{}), w.ID); ; {
		notice, open := w.Next()
		if !open || notice.Kind == string(mark) {
			return notices
		}
		notices = append(notices, notice)
	}
}

// Befriend makes two players friends.
func (p Player) Befriend(other Player) {
	p.Server.t.Helper()
	Must(p, api.Befriend, api.Named{Name: other.Name})
	Must(other, api.Accept, api.Named{Name: p.Name})
}
