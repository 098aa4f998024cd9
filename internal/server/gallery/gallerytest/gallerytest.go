// Package gallerytest makes levels, and runs that beat them, for tests.
package gallerytest

import (
	"strings"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/levelcode"
	"gamebox/internal/replay"
	"gamebox/internal/server/ranking/rankingtest"
	"gamebox/internal/server/servertest"
	"gamebox/internal/sim"
)

// Corridor is a level of a game of boxes, which one push to the right wins. Each length makes another.
func Corridor(t testing.TB, game *sim.Game, length int) sim.Level {
	t.Helper()
	wall := strings.Repeat("#", length+5) + "\n"
	levels, err := game.ReadLevels(wall + "#" + strings.Repeat(" ", length) + "@$.#\n" + wall)
	if err != nil {
		t.Fatal(err)
	}
	return levels[0]
}

// Code is a code of some levels.
func Code(t testing.TB, game *sim.Game, levels ...sim.Level) string {
	t.Helper()
	code, err := levelcode.Encode(levelcode.Of(game.ID, "", "", levels...))
	if err != nil {
		t.Fatal(err)
	}
	return code
}

// Play has the game's best bot play a level in a person's name. Each change is first made to the standard setup.
func Play(t testing.TB, game *sim.Game, level sim.Level, changes ...func(*sim.Setup)) *replay.Replay {
	t.Helper()
	setup, err := game.Alone(level, "")
	if err != nil {
		t.Fatal(err)
	}
	for _, change := range changes {
		change(&setup)
	}
	return rankingtest.Record(t, game, setup, game.NewBot(sim.Hard, 0, setup.Seed).Input)
}

// Publication is a level with a run that beats it.
func Publication(t testing.TB, game *sim.Game, level sim.Level, title string) api.Publication {
	t.Helper()
	return api.Publication{Code: Code(t, game, level), Title: title, Replay: Play(t, game, level).Encode()}
}

// Publish publishes a Corridor.
func Publish(t testing.TB, p servertest.Player, game *sim.Game, length int, title string) api.Level {
	t.Helper()
	return servertest.Must(p, api.Publish, Publication(t, game, Corridor(t, game, length), title))
}
