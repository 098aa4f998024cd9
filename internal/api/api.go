// Package api declares the HTTP calls, once for both the client and the server. The browser
// downloads it, so it stays small and knows neither net/http nor the database.
//
// To add a call:
//
//  1. Declare it, and its refusals, in its feature's file here:
//     var Befriend = Declare[Named, None](Route{Method: Post, Path: "api/friends", Who: Players})
//  2. Answer it with call.Handle(mux, api.Befriend, s.befriend). Package server's club.go starts each feature.
//  3. Make it in package screens, with call (in the background) or await (behind a waiting dialog),
//     and in tests with servertest.Do or servertest.Must.
//  4. Give it a row in package server's access_test.go, which fails until it has one.
package api

import (
	"encoding/json"
	"net/url"
	"strings"
)

// The methods.
const (
	Get  = "GET"
	Post = "POST"
)

// Who may make a call. A banned player's token is refused by every call.
type Who uint8

// The callers.
const (
	Players  Who = iota // with a token
	Anyone              // with a good token or as a guest
	Arrivals            // anyone, even with a dead token, which the call is there to replace
)

// Route is what a call is, apart from its types.
type Route struct {
	Method   string
	Path     string // relative to the server. A part such as {game} stands for the request's field of that JSON name
	Who      Who
	MaxBytes int // of the request's body, if 8 KiB is too little
}

// Call is a route with its request and answer. Each is a struct, sent as JSON, or a File.
// A Get's request travels in the address, so its fields are strings, integers and booleans.
type Call[Request, Answer any] struct{ *Route }

// None is an empty request or answer.
type None struct{}

// File is a request or an answer that is sent as it is.
type File []byte

// Routes lists every declared call.
var Routes []*Route

// Declare makes a call, in a package-level variable.
func Declare[Request, Answer any](route Route) Call[Request, Answer] {
	Routes = append(Routes, &route)
	return Call[Request, Answer]{&route}
}

func (r *Route) String() string { return r.Method + " /" + r.Path }

// Encode gives the address, relative to the server, and the body of a request.
func (r *Route) Encode(request any) (path string, body []byte) {
	if file, is := request.(File); is {
		return r.Path, file
	}
	// Requests are plain structs, which cannot fail either way.
	body, _ = json.Marshal(request)
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(body, &fields)
	path, query := r.Path, url.Values{}
	for name, value := range fields {
		text := string(value)
		_ = json.Unmarshal(value, &text) // only a string has quotes to lose
		if part := "{" + name + "}"; strings.Contains(r.Path, part) {
			path = strings.Replace(path, part, url.PathEscape(text), 1)
		} else {
			query.Set(name, text)
		}
	}
	if r.Method != Get {
		return path, body
	}
	return strings.TrimSuffix(path+"?"+query.Encode(), "?"), nil
}

// Decode reads a reply into a pointer to the call's answer, or returns the refusal. Status 0 is no reply at all.
func Decode(status int, body []byte, answer any) *Error {
	if status == 0 {
		return ErrNoAnswer
	}
	if status != 200 {
		refusal := &Error{Status: status}
		if json.Unmarshal(body, refusal) != nil || refusal.Code == "" {
			return ErrStrangeAnswer
		}
		return refusal
	}
	if file, is := answer.(*File); is {
		*file = body
	} else if json.Unmarshal(body, answer) != nil {
		return ErrStrangeAnswer
	}
	return nil
}
