package call

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode/utf8"

	"gamebox/internal/api"
	"gamebox/internal/server/store"
)

type query struct {
	api.Named
	Text string `json:"text,omitempty"`
	Page int    `json:"page"`
	Week bool   `json:"week"`
}

var (
	read = api.Declare[query, query](api.Route{Method: api.Get, Path: "read/{name}", Who: api.Anyone})
	post = api.Declare[query, query](api.Route{Method: api.Post, Path: "post"})
)

func echo(log *bytes.Buffer) *Mux {
	m := &Mux{
		ServeMux: http.NewServeMux(), Log: slog.New(slog.NewTextHandler(log, nil)),
		FromOurPage: func(r *http.Request) bool { return r.Header.Get("Origin") == "" },
		Resolve:     func(context.Context, string) (store.Player, error) { return store.Player{ID: 1}, nil },
	}
	for _, c := range []api.Call[query, query]{read, post} {
		Handle(m, c, func(_ context.Context, _ Caller, q query) (query, error) {
			if q.Page < 0 {
				return q, errors.New("the disk is on fire")
			}
			return q, nil
		})
	}
	return m
}

func ask(m *Mux, method, path, body, origin string) (answer query, refusal *api.Error) {
	r, w := httptest.NewRequest(method, "/"+path, strings.NewReader(body)), httptest.NewRecorder()
	r.Header.Set("Authorization", "bearer token")
	r.Header.Set("Origin", origin)
	m.ServeHTTP(w, r)
	refusal = api.Decode(w.Code, w.Body.Bytes(), &answer)
	return answer, refusal
}

func FuzzARequestArrivesAsItWasSent(f *testing.F) {
	f.Add("小明 a/b?c", "1 & 2", 3, true)
	f.Add("null", `"7"`, 0, false)
	m := echo(new(bytes.Buffer))
	f.Fuzz(func(t *testing.T, name, text string, page int, week bool) {
		if _, refusal := ask(m, api.Post, "post", text, ""); refusal.Is(api.ErrStrangeAnswer) {
			t.Errorf("the answer to %q cannot be read", text)
		}
		if strings.Trim(name, "./") == "" || page < 0 || len(name+text) > 1000 ||
			!utf8.ValidString(name) || !utf8.ValidString(text) {
			return
		}
		sent := query{api.Named{Name: name}, text, page, week}
		for _, c := range []api.Call[query, query]{read, post} {
			path, body := c.Encode(sent)
			if got, refusal := ask(m, c.Method, path, string(body), ""); got != sent {
				t.Errorf("%v: got %+v, %v", c, got, refusal)
			}
		}
	})
}

func TestABadRequestIsRefusedWithItsCause(t *testing.T) {
	var log bytes.Buffer
	m := echo(&log)
	for _, c := range []struct {
		method, path, body, origin string
		want                       *api.Error
		detail                     string
	}{
		{api.Get, "read/a?page=two", "", "", api.ErrBadRequest, "page"},
		{api.Post, "post", `{"page":"2"}`, "", api.ErrBadRequest, "page"},
		{api.Post, "post", `name=a`, "", api.ErrBadRequest, "not JSON"},
		{api.Post, "post", `{} {}`, "", api.ErrBadRequest, "not JSON"},
		{api.Post, "post", "{\"name\":\"\xff\"}", "", api.ErrBadRequest, "UTF-8"},
		{api.Post, "post", strings.Repeat(" ", usualMaxBytes+1), "", api.ErrTooLarge, "8 KiB"},
		{api.Post, "post", "{}", "https://other.example", api.ErrOtherSite, ""},
		{api.Post, "post", `{"page":-1}`, "", api.ErrServer, ""},
	} {
		_, got := ask(m, c.method, c.path, c.body, c.origin)
		if !got.Is(c.want) || got.Status != c.want.Status || !strings.Contains(got.Text, c.detail) ||
			strings.Contains(got.Text, "fire") {
			t.Errorf("%s %.30q: %v", c.path, c.body, got)
		}
	}
	if !strings.Contains(log.String(), "fire") {
		t.Errorf("the log has %q", &log)
	}
	if got, refusal := ask(m, api.Post, "post", "\uFEFF{\"Name\": \"a\"}\r\n", ""); got.Name != "a" {
		t.Errorf("a body from a text editor: %v", refusal)
	}
}

func TestALimiterIsBoundedYetRemembersWhoeverKeepsTrying(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := NewLimiter[int](1, time.Minute)
		l.Allow(-1)
		for key := range 5 * keysKept {
			if !l.Allow(key) || key%1000 == 0 && l.Allow(-1) {
				t.Fatalf("wrong at key %d", key)
			}
		}
		if kept := len(l.newer) + len(l.older); kept > 2*keysKept {
			t.Errorf("it keeps %d keys", kept)
		}
		if time.Sleep(time.Minute); !l.Allow(-1) {
			t.Error("no turn came back")
		}
		if l.Refund(-1); !l.Allow(-1) || l.Allow(-1) {
			t.Error("a refund is not one turn")
		}
	})
}
