package server_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/protocol"
	"gamebox/internal/server"
	"gamebox/internal/server/daemontest"
	"gamebox/internal/server/servertest"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

// playing starts a match of one.
func playing(p servertest.Player) servertest.Visit {
	visit := p.Enter(games.All, protocol.Enter{Game: "sokoban"})
	visit.Do(&protocol.Ready{Ready: true})
	visit.Until("the match", func() bool { return visit.Room.Playing })
	return visit
}

func goesOn(t *testing.T, visit servertest.Visit) {
	t.Helper()
	if visit.Do(); !visit.Listed || !visit.Room.Playing {
		t.Errorf("the match stopped: %v", visit.Failure)
	}
}

// lines is a log that can be waited on.
type lines chan string

func (l lines) Write(line []byte) (int, error) {
	select {
	case l <- string(line):
	default:
	}
	return len(line), nil
}

func TestANodeThatStartsBeforeItsDatabaseWaitsForIt(t *testing.T) {
	t.Parallel()
	postgres := daemontest.StartPostgres(t)
	config := server.Config{Listen: "127.0.0.1:0", DB: strings.Replace(postgres.URL, "://", "://stranger", 1)}
	if err := server.Run(t.Context(), config); err == nil {
		t.Error("it bore with a user whom the database refuses")
	}
	postgres.Stop()
	for _, returns := range []bool{false, true} {
		ctx, stop := context.WithCancel(t.Context())
		log, ended, served := make(lines, 1), make(chan error), false
		config.DB, config.Log, config.Ready = postgres.URL, log, func(string) { served = true; stop() }
		go func() { ended <- server.Run(ctx, config) }()
		if line := <-log; !strings.Contains(line, "waiting for the database") {
			t.Error(line)
		}
		if returns {
			postgres.Start()
		} else {
			stop()
		}
		if err := <-ended; err != nil || served != returns {
			t.Errorf("when the database returns is %v, served is %v: %v", returns, served, err)
		}
		stop()
	}
}

func TestWhileTheDatabaseIsAwayCallsSaySoAndMatchesGoOn(t *testing.T) {
	t.Parallel()
	var log bytes.Buffer
	postgres := daemontest.StartPostgres(t)
	private := fmt.Sprint("127.0.0.1:", daemontest.FreePort())
	s := servertest.Start(t, server.Config{
		Games: games.All, DB: postgres.URL, Log: &log, LogJSON: true, Metrics: private,
	})
	scraper := browse(t, "", nil, 1)
	awaitFigure := func(figure string) {
		daemontest.Await(t, figure, func() bool {
			_, text := scraper.fetch("http://"+private+"/metrics", "")
			return strings.Contains(text, "\ngamebox_"+figure+"\n")
		})
	}
	status := func(path string) int { return s.Guest.Send(api.Get, path, nil, nil).Status }
	ada := s.Register("Ada")
	visit := playing(ada)

	postgres.Stop()
	servertest.Refused(ada, api.Me, api.None{}, api.ErrDataAway)
	daemontest.Await(t, "it to be unready", func() bool { return status("readyz") == http.StatusServiceUnavailable })
	servertest.Refused(s.Guest, api.Register,
		api.Credentials{Name: "Bob", Password: servertest.Password}, api.ErrDataAway)
	if status("healthz") != http.StatusOK || status("players/Ada") != http.StatusServiceUnavailable {
		t.Error(status("healthz"), status("players/Ada"))
	}
	goesOn(t, visit)
	goesOn(t, playing(s.Guest))
	awaitFigure("database_up 0")
	visit.Do(&protocol.Press{Match: 1, Input: sim.Input{Command: sim.Command{Kind: sim.Forfeit}}})
	awaitFigure("results_waiting 1")

	postgres.Start()
	daemontest.Await(t, "it to be ready", func() bool { return status("readyz") == http.StatusOK })
	servertest.Must(ada, api.Me, api.None{})
	s.Register("Bob")
	awaitFigure("results_waiting 0")
	s.Stop()
	for line := range strings.Lines(log.String()) {
		if !json.Valid([]byte(line)) || strings.Contains(line, daemontest.Password) {
			t.Error(line)
		}
	}
	if strings.Count(log.String(), "the database is away") != 1 {
		t.Error(&log)
	}
}

func TestAFullDiskIsNamedAndStopsNoMatch(t *testing.T) {
	s := servertest.Start(t, server.Config{Games: games.All, DB: servertest.SQLite})
	ada := s.Register("Ada")
	visit := playing(ada)
	limitPages := func(pages int) {
		_ = s.DB.Write(t.Context(), func(tx store.Tx) error {
			_, err := tx.Exec(t.Context(), fmt.Sprint("PRAGMA max_page_count = ", pages))
			return err
		})
	}
	limitPages(1)
	var refusal *api.Error
	for i := 0; refusal == nil; i++ {
		_, refusal = servertest.Do(s.Guest, api.Register,
			api.Credentials{Name: fmt.Sprint("Bob", i), Password: "long enough"})
	}
	if !refusal.Is(api.ErrDiskFull) || !refusal.Passing() {
		t.Error(refusal)
	}
	goesOn(t, visit)
	servertest.Must(ada, api.Me, api.None{})
	limitPages(1 << 20)
	s.Register("Cy")
}

func TestMetricsAreOnTheirOwnPortAlone(t *testing.T) {
	private := fmt.Sprint("127.0.0.1:", daemontest.FreePort())
	s := servertest.Start(t, server.Config{Games: games.All, Metrics: private})
	ada := s.Register("Ada")
	ada.Listen()
	playing(ada).Do(&protocol.Press{})
	if reply := s.Guest.Send(api.Get, "metrics", nil, nil); reply.Status != http.StatusNotFound {
		t.Errorf("the public port gave %d", reply.Status)
	}
	_, text := browse(t, "", nil, 1).fetch("http://"+private+"/metrics", "")
	for _, want := range []string{
		"rooms 1", "matches 1", "inputs_total 1", "room_connections 1", "live_connections 1", "database_up 1",
		`requests_total{route="POST /api/register",status="200"} 1`, `requests_total{route="/",status="404"} 1`,
	} {
		if !strings.Contains(text, "\ngamebox_"+want+"\n") {
			t.Errorf("there is no %s", want)
		}
	}
}
