package cli

import (
	"strings"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/server"
	"gamebox/internal/server/ranking/rankingtest"
	"gamebox/internal/server/servertest"
)

func TestAdminRemovesASharedReplayByItsLink(t *testing.T) {
	s := servertest.Start(t, server.Config{Games: games.All})
	t.Setenv("GAMEBOX_DB", s.Postgres)
	rude := rankingtest.Unranked(t, games.Tank, "Rude", 9)
	shared := servertest.Must(s.Register("Ada"), api.ShareReplay, rude.Encode())
	for code, want := range []string{exitOK: "Removed replay " + shared.ID, exitBadInput: "no player has shared it"} {
		var out strings.Builder
		args := []string{"admin", "remove-replay", shared.Page + "?tick=5"}
		got := Run(t.Context(), args, Env{Stdout: &out, Stderr: &out, Data: s.Data})
		if got != code || !strings.Contains(out.String(), want) {
			t.Errorf("exit code %d, output %q", got, &out)
		}
	}
	servertest.Refused(s.Guest, api.GetReplay, api.ReplayName{ID: shared.ID}, api.ErrNoSuchReplay)
}
