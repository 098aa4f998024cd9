package cli

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/replay"
	"gamebox/internal/server"
	"gamebox/internal/server/ranking/rankingtest"
	"gamebox/internal/server/servertest"
)

func TestAdminRemovesAScoreForGood(t *testing.T) {
	s, course := servertest.Start(t, server.Config{Games: games.All}), api.Course{Game: "dodge", Difficulty: "hard"}
	t.Setenv("GAMEBOX_DB", s.Postgres)
	ada := s.Register("Ada")
	run := rankingtest.Play(t, games.Dodge, rankingtest.Ticket(t, ada, course), rankingtest.Idle).Encode()
	servertest.Must(ada, api.SendRun, run)
	for _, c := range []struct {
		args, want string
		code       int
	}{
		{"ada pong", "there is no game", exitBadUsage},
		{"ada match3 --mode zen", "has no leaderboard", exitBadUsage},
		{"bob dodge", "No player has that name", exitBadInput},
		{"ada dodge", "Ada has no such score", exitBadInput},
		{"ada dodge --difficulty hard --week", "Removed", exitOK},
	} {
		var out strings.Builder
		args := strings.Fields("admin remove-score " + c.args)
		code := Run(t.Context(), args, Env{Stdout: &out, Stderr: &out, Data: s.Data})
		if code != c.code || !strings.Contains(out.String(), c.want) {
			t.Errorf("%s: exit code %d, output %q", c.args, code, &out)
		}
	}
	servertest.Must(ada, api.SendRun, run)
	if board := servertest.Must(ada, api.Leaderboard, api.BoardQuery{Course: course}); board.Total != 0 {
		t.Errorf("the board has %+v", board)
	}
}

func TestAdminRemovesOnlyTheDailyScoreOfADay(t *testing.T) {
	s := servertest.Start(t, server.Config{Games: games.All})
	t.Setenv("GAMEBOX_DB", s.Postgres)
	ada, noon := s.Register("Ada"), time.Date(2031, 5, 14, 12, 0, 0, 0, time.UTC)
	rankingtest.Send(t, ada, games.Dodge, rankingtest.Idle)
	s.Scores.SetNow(noon)
	day := api.Course{Game: "dodge", Day: "2031-05-14"}
	ticket := servertest.Must(ada, api.StartRun, day)
	s.Scores.SetNow(noon.Add(time.Hour))
	servertest.Must(ada, api.SendRun, rankingtest.Play(t, games.Dodge, ticket, rankingtest.Idle).Encode())
	for _, c := range []struct {
		day, want  string
		code, left int
	}{
		{"14/5/2031", "is not a date", exitBadUsage, 1},
		{"2031-05-13", "Ada has no such score", exitBadInput, 1},
		{"2031-05-14", "Removed", exitOK, 0},
	} {
		var out strings.Builder
		args := []string{"admin", "remove-score", "ada", "dodge", "--day", c.day}
		code := Run(t.Context(), args, Env{Stdout: &out, Stderr: &out, Data: s.Data})
		left := servertest.Must(ada, api.Leaderboard, api.BoardQuery{Course: day}).Total
		if code != c.code || left != c.left || !strings.Contains(out.String(), c.want) {
			t.Errorf("%s: exit code %d, %d entries left, output %q", c.day, code, left, &out)
		}
	}
	usual := api.BoardQuery{Course: api.Course{Game: "dodge"}}
	if servertest.Must(ada, api.Leaderboard, usual).Total != 1 {
		t.Error("the score on the usual leaderboard went too")
	}
}

func TestAutoplayDoesNotPassForAPerson(t *testing.T) {
	ada := servertest.Start(t, server.Config{Games: games.All}).Register("Ada")
	ticket, file := rankingtest.Ticket(t, ada, api.Course{Game: "dodge"}), filepath.Join(t.TempDir(), "run.gbr")
	for _, bot := range []string{"easy", "idle"} {
		seed := strconv.FormatUint(ticket.Seed, 10)
		args := []string{"autoplay", "dodge", "--bots", bot, "--seed", seed, "--record", file}
		Run(t.Context(), args, Env{Stdout: t.Output(), Stderr: t.Output()})
		data, _ := os.ReadFile(file)
		run, err := replay.Decode(data)
		if err != nil {
			t.Fatal(err)
		}
		servertest.Refused(ada, api.SendRun, data, api.ErrBotRun)
		run.Ticket = ticket.Ticket
		servertest.Refused(ada, api.SendRun, run.Encode(), api.ErrBotRun)
	}
}
