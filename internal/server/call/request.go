package call

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path"
	"reflect"
	"strings"
	"unicode/utf8"

	"gamebox/internal/api"
)

const usualMaxBytes = 8 << 10

// readRequest fills in a pointer to a call's request.
func readRequest(w http.ResponseWriter, r *http.Request, route *api.Route, request any) error {
	most := cmp.Or(route.MaxBytes, usualMaxBytes)
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, int64(most)))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return api.ErrTooLarge.With(fmt.Sprintf("the limit is %d KiB", most>>10))
	} else if err != nil {
		return api.ErrBadRequest.With("its body is cut short")
	}
	if file, is := request.(*api.File); is {
		*file = body
		return nil
	}
	if err := readJSON(body, request); err != nil {
		return err
	}
	return readAddress(r, reflect.ValueOf(request).Elem())
}

func readJSON(body []byte, request any) error {
	if body = bytes.TrimSpace(bytes.TrimPrefix(body, []byte("\uFEFF"))); len(body) == 0 {
		return nil
	}
	if !utf8.Valid(body) {
		return api.ErrBadRequest.With("its body is not UTF-8")
	}
	err := json.Unmarshal(body, request)
	if wrong, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		return api.ErrBadRequest.With(cmp.Or(wrong.Field, "its body") + " cannot be this JSON " + wrong.Value)
	} else if err != nil {
		return api.ErrBadRequest.With("its body is not JSON: " + err.Error())
	}
	return nil
}

// readAddress sets the fields that the path names, and for a Get those that the query does.
func readAddress(r *http.Request, request reflect.Value) error {
	query := r.URL.Query()
	for _, field := range reflect.VisibleFields(request.Type()) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		text := r.PathValue(name)
		if text == "" && r.Method != api.Post {
			text = query.Get(name)
		}
		if name == "" || name == "-" || text == "" {
			continue
		}
		if value := request.FieldByIndex(field.Index); value.Kind() == reflect.String && utf8.ValidString(text) {
			value.SetString(text)
		} else if json.Unmarshal([]byte(text), value.Addr().Interface()) != nil {
			return api.ErrBadRequest.With(name + " is not a valid " + value.Kind().String())
		}
	}
	return nil
}

// Forwarded is what a proxy says in a header. Each of a chain adds a value, and the first is the browser's.
// A caller can say anything there, so it may shape only that caller's own answer.
func Forwarded(r *http.Request, header string) string {
	first, _, _ := strings.Cut(r.Header.Get(header), ",")
	return strings.TrimSpace(first)
}

// ReachedAt is the server's address as a request has it, ending in a slash.
func ReachedAt(r *http.Request) string {
	scheme := "http://"
	if r.TLS != nil || strings.EqualFold(Forwarded(r, "X-Forwarded-Proto"), "https") {
		scheme = "https://"
	}
	under := strings.TrimSuffix(path.Clean("/"+Forwarded(r, "X-Forwarded-Prefix")), "/")
	return scheme + cmp.Or(Forwarded(r, "X-Forwarded-Host"), r.Host) + under + "/"
}
