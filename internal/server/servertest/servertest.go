// Package servertest runs the whole server for a test: on loopback, with a real database in a
// folder of the test's own, and without building the browser version.
package servertest

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"sync"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/server"
	"gamebox/internal/server/account"
	"gamebox/internal/server/store"
)

// Password is that of every player whom Register makes.
const Password = "correct horse"

// Server is a running server, with its insides.
type Server struct {
	*server.Club
	URL   string // ends in a slash
	Data  string // the folder
	Admin account.Admin
	Guest Player
	Stop  func() // it also stops with the test

	Postgres string // the database's URL, unless it is in Data

	t      testing.TB
	client *http.Client
}

// Player is someone who calls a server.
type Player struct {
	store.Player
	Token  string
	Server *Server
}

// Start starts a server. The zero config will do; most tests give Games. Passwords are hashed cheaply.
func Start(t testing.TB, config server.Config) *Server {
	t.Helper()
	if config.Data == "" {
		config.Data = t.TempDir()
	}
	if config.DB == SQLite {
		config.DB = ""
	} else if config.DB == "" && OnPostgres() {
		config.DB = databaseOf(t, config.Data)
	}
	if config.Log == nil {
		config.Log = t.Output()
	}
	s := &Server{Data: config.Data, Postgres: config.DB, t: t}
	s.client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 16}}
	ready, ended := make(chan string, 1), make(chan error, 1)
	config.Listen, config.CheapHash = "127.0.0.1:0", true
	config.Opened, config.Ready = func(club *server.Club) { s.Club = club }, func(url string) { ready <- url }
	ctx, cancel := context.WithCancel(context.Background())
	go func() { ended <- server.Run(ctx, config) }()
	select {
	case s.URL = <-ready:
	case err := <-ended:
		t.Fatal(err)
	}
	s.Admin, s.Guest = account.Admin{DB: s.DB}, Player{Server: s}
	s.Stop = sync.OnceFunc(func() {
		s.client.CloseIdleConnections()
		cancel()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(s.Stop)
	return s
}

// Register makes a player, who is logged in. For more than 200, raise Limits.ConnectionsPerAddress.
func (s *Server) Register(name string) Player {
	s.t.Helper()
	return s.As(Must(s.Guest, api.Register, api.Credentials{Name: name, Password: Password}).Token)
}

// As is the player who has a token.
func (s *Server) As(token string) Player {
	s.t.Helper()
	player, err := s.Accounts.Resolve(s.t.Context(), token)
	if err != nil {
		s.t.Fatal(err)
	}
	return Player{player, token, s}
}

// Do makes a call, and returns its answer or its refusal.
func Do[Q, A any](p Player, c api.Call[Q, A], request Q) (answer A, refusal *api.Error) {
	path, body := c.Encode(request)
	reply := p.Send(c.Method, path, body, nil)
	refusal = api.Decode(reply.Status, reply.Body, &answer)
	return answer, refusal
}

// Must makes a call that must succeed.
func Must[Q, A any](p Player, c api.Call[Q, A], request Q) A {
	p.Server.t.Helper()
	answer, refusal := Do(p, c, request)
	if refusal != nil {
		p.Server.t.Fatalf("%v as %q: %v", c, p.Name, refusal)
	}
	return answer
}

// Refused makes a call that must be refused in one way.
func Refused[Q, A any](p Player, c api.Call[Q, A], request Q, want *api.Error) {
	p.Server.t.Helper()
	if _, refusal := Do(p, c, request); !refusal.Is(want) || refusal.Status != want.Status {
		p.Server.t.Errorf("%v as %q gave %v, want %v", c, p.Name, refusal, want)
	}
}

// Reply is what a request got. With no reply, its Status is 0.
type Reply struct {
	Status int
	Header http.Header
	Body   []byte
}

// Send makes any request, such as for a page, with the player's token.
func (p Player) Send(method, path string, body []byte, header http.Header) Reply {
	s := p.Server
	request, err := http.NewRequest(method, s.URL+path, bytes.NewReader(body))
	if err != nil {
		s.t.Error(err)
		return Reply{}
	}
	if header != nil {
		request.Header = header.Clone()
	}
	if p.Token != "" {
		request.Header.Set("Authorization", "Bearer "+p.Token)
	}
	response, err := s.client.Do(request)
	if err != nil {
		return Reply{}
	}
	defer func() { _ = response.Body.Close() }()
	if body, err = io.ReadAll(response.Body); err != nil {
		return Reply{}
	}
	return Reply{response.StatusCode, response.Header, body}
}
