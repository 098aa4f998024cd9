package cli

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/server"
	"gamebox/internal/server/daemontest"
	"gamebox/internal/server/ranking"
	"gamebox/internal/server/ranking/rankingtest"
	"gamebox/internal/server/servertest"
)

func TestAServerMovesToPostgreSQLAndComesBackFromItsBackup(t *testing.T) {
	admin := func(wantCode int, want string, args ...string) {
		t.Helper()
		var out strings.Builder
		code := Run(t.Context(), append([]string{"admin"}, args...), Env{Stdout: &out, Stderr: &out})
		if code != wantCode || !strings.Contains(out.String(), want) || strings.Count(out.String(), "\n") != 1 {
			t.Fatalf("%v: exit code %d, output %q", args, code, &out)
		}
	}
	first := servertest.Start(t, server.Config{Games: games.All, DB: servertest.SQLite})
	ada, course := first.Register("Ada"), api.Course{Game: "dodge"}
	rankingtest.Send(t, ada, games.Dodge, rankingtest.Idle)
	unsent := rankingtest.Play(t, games.Dodge, rankingtest.Ticket(t, ada, course), rankingtest.Idle).Encode()
	replays, _ := first.DB.ReplaysOf(t.Context(), ada.ID)
	replay := ada.Send(api.Get, ranking.ReplayPath(replays[0]), nil, nil).Body
	carriesOn := func(config server.Config) *servertest.Server {
		t.Helper()
		config.Games = games.All
		s := servertest.Start(t, config)
		servertest.Must(s.Guest, api.Login, api.Credentials{Name: "ada", Password: servertest.Password})
		servertest.Must(s.As(ada.Token), api.SendRun, unsent)
		if got := s.Guest.Send(api.Get, ranking.ReplayPath(replays[0]), nil, nil); !bytes.Equal(got.Body, replay) {
			t.Errorf("the replay is now %d, %q", got.Status, got.Body)
		}
		return s
	}
	url, early, late := daemontest.Database(t), filepath.Join(t.TempDir(), "a"), filepath.Join(t.TempDir(), "b")

	admin(exitOK, "Backed up", "--data", first.Data, "backup", early)
	admin(exitBadInput, "--replace", "--data", first.Data, "backup", early)
	admin(exitBadInput, "name a new file", "--data", first.Data, "backup", "--replace", first.Data+"/gamebox.db")
	admin(exitBadInput, "no server has used it", "--db", url, "backup", late)
	admin(exitBadInput, "stop every node", "--data", first.Data, "move-to-postgres", url)
	first.Stop()
	admin(exitOK, "Copied", "--data", first.Data, "move-to-postgres", url)
	admin(exitBadInput, "--replace", "--data", first.Data, "--db", url, "move-to-postgres")

	moved := carriesOn(server.Config{DB: url})
	moved.Register("Bob")
	admin(exitOK, "muted", "--db", url, "mute", "bob")
	admin(exitOK, "Backed up", "--db", url, "backup", late)
	admin(exitBadInput, "stop every node", "--db", url, "restore", "--replace", early)
	moved.Stop()

	folder := filepath.Join(t.TempDir(), "new")
	admin(exitOK, "Restored", "--data", folder, "restore", late)
	admin(exitOK, "unmuted", "--data", folder, "unmute", "bob")
	carriesOn(server.Config{Data: folder, DB: servertest.SQLite})
	admin(exitOK, "Restored", "--db", url, "restore", "--replace", early)
	admin(exitBadInput, "No player", "--db", url, "unmute", "bob")
	carriesOn(server.Config{DB: url})
}
