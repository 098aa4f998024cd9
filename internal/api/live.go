package api

import (
	"bytes"
	"encoding/json"
)

// LivePath is the WebSocket on which the server pushes notices. Its messages are binary, and hold JSON.
const LivePath = "api/live"

// Hello is the first message to the server. A guest's has no token.
type Hello struct {
	Token string `json:"token,omitempty"`
}

// Attention is what a window has open. Every later message is one, or is empty, to be answered with Alive.
type Attention struct {
	Lobby bool   `json:"lobby,omitempty"` // the lobby chat
	Nick  string `json:"nick,omitempty"`  // a guest's
	Game  string `json:"game,omitempty"`  // played on this device, outside any room
}

// Notice is a kind of message that the server pushes. To add one:
//
//  1. Declare it in its feature's file: var Greeted = Notice[Named]("greeted")
//  2. Push it with Social.Push(api.Greeted.Of(body), player).
//  3. Handle it in package screens, with a line in hear.
//
// A notice reaches only windows that are connected, so whatever must last is also there to be fetched.
type Notice[Body any] string

// Pushed is a notice as it travels.
type Pushed struct {
	Kind string          `json:"kind"`
	Body json.RawMessage `json:"body"`
}

// Frame is a Pushed in JSON.
type Frame []byte

// Of makes a notice to push.
func (n Notice[Body]) Of(body Body) Frame { return frameOf(string(n), body) }

func frameOf(kind string, body any) Frame {
	// Bodies are plain structs, which cannot fail.
	data, _ := json.Marshal(body)
	return bytes.Join([][]byte{[]byte(`{"kind":"` + kind + `","body":`), data, []byte("}")}, nil)
}

// In reads a notice, if it is of this kind.
func (n Notice[Body]) In(p Pushed) (body Body, is bool) {
	is = p.Kind == string(n) && json.Unmarshal(p.Body, &body) == nil
	return body, is
}

// The notices of the connection itself.
const (
	Welcome Notice[None]  = "welcome" // answers Hello, and comes again after a loss. Nothing is missed from here on
	Alive   Notice[None]  = "alive"   // answers an empty message
	Goodbye Notice[Error] = "goodbye" // says why the server is hanging up
	Outage  Notice[Error] = "outage"  // says what is unavailable

	AccountChanged Notice[None] = "account" // fetch Me again
)

// ErrTooManyWindows refuses a live connection.
var ErrTooManyWindows = Refusal(429, "too-many-connections",
	"Too many connections are open. Close another window, or try later.", "连接数过多。请关闭其他窗口，或稍后再试。")
