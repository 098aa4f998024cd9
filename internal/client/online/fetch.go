package online

import "time"

const callTimeout = 30 * time.Second

// Request is one HTTP request.
type Request struct {
	Method, URL string
	Token       string // or empty
	Body        []byte
}

// Fetcher makes a request without blocking, and follows no redirect. It calls done
// once, on any goroutine, with status 0 if there was no reply. Fetch is the real one.
type Fetcher func(request Request, done func(status int, body []byte))
