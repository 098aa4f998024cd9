package server_test

import (
	"net/http"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/server"
	"gamebox/internal/server/ranking/rankingtest"
	"gamebox/internal/server/servertest"
)

func TestAStrayRequestGetsARefusalThatAScriptCanRead(t *testing.T) {
	s := servertest.Start(t, server.Config{})
	for _, c := range []struct {
		method, path  string
		want          *api.Error
		header, value string
	}{
		{"GET", "api/login", api.ErrWrongMethod, "Allow", "POST"},
		{"DELETE", "api/lobby", api.ErrWrongMethod, "Allow", "GET, POST"},
		{"POST", "api/leaderboards/x", api.ErrWrongMethod, "Allow", "GET"},
		{"POST", "api/admin", api.ErrNoSuchCall, "Allow", ""},
		{"GET", "api", api.ErrNoSuchCall, "Content-Type", "application/json"},
		{"GET", "api/live", api.ErrBadRequest, "Content-Type", "application/json"},
		{"GET", "api/leaderboards/x", api.ErrNoSuchBoard, "Access-Control-Allow-Origin", "*"},
		{"GET", "api/me", api.ErrSignedOut, "Access-Control-Allow-Origin", ""},
	} {
		reply := s.Guest.Send(c.method, c.path, nil, nil)
		got := api.Decode(reply.Status, reply.Body, new(api.None))
		if !got.Is(c.want) || got.Status != c.want.Status || reply.Header.Get(c.header) != c.value {
			t.Errorf("%s %s: %d %s %v", c.method, c.path, reply.Status, reply.Body, reply.Header)
		}
	}
}

func TestAReplaysAddressIsTheOneThatAProxyWasAskedFor(t *testing.T) {
	s := servertest.Start(t, server.Config{Games: games.All})
	rankingtest.Send(t, s.Register("Ada"), games.Dodge, rankingtest.Idle)
	reply := s.Guest.Send("GET", "api/leaderboards/dodge", nil,
		http.Header{"X-Forwarded-Proto": {"https, http"}, "X-Forwarded-Host": {"play.example.org"}})
	var board api.Board
	if refusal := api.Decode(reply.Status, reply.Body, &board); refusal != nil {
		t.Fatal(refusal)
	}
	if entry := board.Entries[0]; entry.Replay != "https://play.example.org/api/replays/"+entry.ReplayID+".gbr" {
		t.Error(entry.Replay)
	}
}
