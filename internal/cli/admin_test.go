package cli

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/server"
	"gamebox/internal/server/servertest"
)

func TestAdminModeratesARunningServer(t *testing.T) {
	s := servertest.Start(t, server.Config{})
	t.Setenv("GAMEBOX_DB", s.Postgres)
	ada := s.Register("Ada")
	admin := func(wantCode int, want string, args ...string) []string {
		t.Helper()
		var out strings.Builder
		code := Run(t.Context(), append([]string{"admin"}, args...), Env{Stdout: &out, Stderr: &out, Data: s.Data})
		found := regexp.MustCompile(want).FindStringSubmatch(out.String())
		if code != wantCode || found == nil {
			t.Fatalf("%v: exit code %d, output %q", args, code, &out)
		}
		return found
	}
	admin(exitBadInput, "no server keeps its data here", "--db=", "--data", t.TempDir(), "ban", "Ada")
	admin(exitBadInput, `"Bo" cannot be banned: No player`, "ban", "Bo")
	admin(exitBadUsage, "open", "registration", "maybe")
	admin(exitOK, "banned", "ban", "ada", "--data", s.Data)
	servertest.Refused(ada, api.Me, api.None{}, api.ErrBanned)
	admin(exitOK, "unbanned", "unban", "ada")
	admin(exitOK, "muted", "mute", "ada")
	admin(exitOK, "renamed", "rename", "ada", "小明")
	if me := servertest.Must(ada, api.Me, api.None{}); me.Name != "小明" || !me.Muted {
		t.Errorf("she is %+v", me)
	}
	admin(exitOK, "unmuted", "unmute", "小明")
	password := admin(exitOK, "Password: (.*)", "reset-password", "小明")[1]
	if servertest.Must(s.Guest, api.Login, api.Credentials{Name: "小明", Password: password}).Muted {
		t.Error("she is still muted")
	}
	admin(exitOK, "Guest chat is closed", "guest-chat", "close")
	servertest.Refused(s.Guest, api.SayInLobby, api.Saying{Text: "hi", Nick: "Guest"}, api.ErrGuestsSilent)
	admin(exitOK, "closed", "registration", "close")
	servertest.Refused(s.Guest, api.Register, api.Credentials{Name: "Bo", Password: password}, api.ErrClosed)
	admin(exitOK, "open", "registration", "open")
	s.Register("Bo")
}

func TestAnUnusableDataFolderStopsTheServerOnlyIfItWasAskedFor(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	serving(t, func(ctx context.Context, env *Env) error {
		env.Data = file
		return openBox(ctx, env, anyFreePort)
	})
	var out strings.Builder
	args := []string{"serve", "--listen", anyFreePort, "--data", file}
	code := Run(t.Context(), args, Env{Stdout: &out, Stderr: &out})
	if code != exitBadInput || !strings.HasPrefix(out.String(), "gamebox: cannot keep data in "+file) {
		t.Errorf("exit code %d, output %q", code, &out)
	}
}
