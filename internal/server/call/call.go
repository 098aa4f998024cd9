// Package call answers the calls that package api declares: it checks who is
// calling, reads the request, and writes the answer or the refusal. It knows no feature.
package call

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"strings"

	"gamebox/internal/api"
	"gamebox/internal/server/socket"
	"gamebox/internal/server/store"
)

// Caller is who makes a call. A guest's ID is zero.
type Caller struct {
	store.Player
	Address string // for limits
	Server  string // as the caller reached it, ending in a slash
}

// Mux is where calls are answered. Pages and sockets are added to its ServeMux.
type Mux struct {
	*http.ServeMux
	Log    *slog.Logger
	Ledger *Ledger // for Limiter.Share

	Resolve     func(ctx context.Context, token string) (store.Player, error) // refuses dead and banned logins
	FromOurPage func(*http.Request) bool                                      // or from no page at all
}

// Handle answers a call. An *api.Error from answer, even wrapped, is the refusal;
// any other error is logged, and the caller learns only that there was a fault.
func Handle[Q, A any](m *Mux, c api.Call[Q, A], answer func(context.Context, Caller, Q) (A, error)) {
	m.HandleFunc(c.String(), func(w http.ResponseWriter, r *http.Request) {
		var (
			request Q
			result  A
		)
		if c.Method == api.Get && c.Who == api.Anyone {
			w.Header().Set("Access-Control-Allow-Origin", "*") // what a guest may read, a community's site may too
		}
		caller, err := m.admit(r, c.Route)
		if err == nil {
			err = readRequest(w, r, c.Route, &request)
		}
		if err == nil {
			result, err = answer(r.Context(), caller, request)
		}
		if err != nil {
			m.Refuse(w, r, err)
			return
		}
		write(w, http.StatusOK, result)
	})
}

func (m *Mux) admit(r *http.Request, route *api.Route) (caller Caller, err error) {
	caller.Address, caller.Server = socket.AddressOf(r), ReachedAt(r)
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	switch {
	case route.Method != api.Get && !m.FromOurPage(r):
		err = api.ErrOtherSite
	case strings.EqualFold(scheme, "Bearer"):
		caller.Player, err = m.Resolve(r.Context(), strings.TrimSpace(token))
		if route.Who == api.Arrivals && errors.Is(err, api.ErrSignedOut) {
			err = nil
		}
	case route.Who == api.Players:
		err = api.ErrSignedOut
	}
	return caller, err
}

// RefuseUnknown answers what falls through to a pattern under which the calls are.
func (m *Mux) RefuseUnknown(w http.ResponseWriter, r *http.Request) {
	var allowed []string
	for _, method := range [...]string{api.Get, api.Post} {
		other := *r
		other.Method = method
		if _, pattern := m.Handler(&other); strings.HasPrefix(pattern, method+" ") {
			allowed = append(allowed, method)
		}
	}
	if allowed == nil {
		m.Refuse(w, r, api.ErrNoSuchCall)
		return
	}
	w.Header().Set("Allow", strings.Join(allowed, ", "))
	m.Refuse(w, r, api.ErrWrongMethod.With("use "+strings.Join(allowed, " or ")))
}

// Refuse answers a request with an error.
func (m *Mux) Refuse(w http.ResponseWriter, r *http.Request, err error) {
	refusal := RefusalFor(err)
	if (refusal == api.ErrServer || refusal == api.ErrDiskFull) && r.Context().Err() == nil {
		m.Log.Error("a call failed", "call", r.Pattern, "error", err)
	}
	if refusal.Status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	write(w, refusal.Status, refusal)
}

// RefusalFor is what a player may be told of an error.
func RefusalFor(err error) *api.Error {
	switch refusal, known := errors.AsType[*api.Error](err); {
	case errors.Is(err, store.ErrAway):
		return api.ErrDataAway
	case errors.Is(err, store.ErrFull):
		return api.ErrDiskFull
	case known:
		return refusal
	}
	return api.ErrServer
}

func write(w http.ResponseWriter, status int, answer any) {
	header := w.Header()
	header.Set("Cache-Control", "no-store")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'")
	// A failed write means that the caller has gone.
	if file, is := answer.(api.File); is {
		header.Set("Content-Type", "application/octet-stream")
		_, _ = w.Write(file)
		return
	}
	header.Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(answer)
}
