//go:build !js

package online

import (
	"bytes"
	"io"
	"net/http" //nolint:depguard // The browser does not build this file.
)

const maxAnswerBytes = 256 << 20

var httpClient = http.Client{
	Timeout: callTimeout,
	// A token goes only to the server that issued it.
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// Fetch makes a request.
func Fetch(request Request, done func(status int, body []byte)) {
	go func() { done(fetch(request)) }()
}

func fetch(r Request) (status int, body []byte) {
	request, err := http.NewRequest(r.Method, r.URL, bytes.NewReader(r.Body))
	if err != nil {
		return 0, nil
	}
	if r.Token != "" {
		request.Header.Set("Authorization", "Bearer "+r.Token)
	}
	response, err := httpClient.Do(request)
	if err != nil {
		return 0, nil
	}
	defer func() { _ = response.Body.Close() }()
	body, err = io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes+1))
	if err != nil || len(body) > maxAnswerBytes {
		return 0, nil
	}
	return response.StatusCode, body
}
