package cli

import (
	"fmt"
	"strings"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/server"
	"gamebox/internal/server/gallery/gallerytest"
	"gamebox/internal/server/servertest"
)

func TestAdminRemovesALevel(t *testing.T) {
	s := servertest.Start(t, server.Config{Games: games.All})
	t.Setenv("GAMEBOX_DB", s.Postgres)
	id := gallerytest.Publish(t, s.Register("Ada"), games.Sokoban, 1, "Rude").ID
	for code, want := range []string{exitOK: `"Rude", by "Ada"`, exitBadInput: "no such level"} {
		var out strings.Builder
		args := []string{"admin", "remove-level", fmt.Sprint(id)}
		got := Run(t.Context(), args, Env{Stdout: &out, Stderr: &out, Data: s.Data})
		if got != code || !strings.Contains(out.String(), want) {
			t.Errorf("exit code %d, output %q", got, &out)
		}
	}
	servertest.Refused(s.Guest, api.GetLevel, api.LevelID{ID: id}, api.ErrNoSuchLevel)
	again := gallerytest.Code(t, games.Sokoban, gallerytest.Corridor(t, games.Sokoban, 1))
	servertest.Refused(s.Register("Bob"), api.Publish, api.Publication{Code: again, Title: "Nice"}, api.ErrBarredLevel)
}
