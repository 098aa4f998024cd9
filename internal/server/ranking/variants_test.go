package ranking_test

import (
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/server/ranking/rankingtest"
	"gamebox/internal/server/servertest"
	"gamebox/internal/sim"
)

// briefly scores a little and then leaves.
func briefly() rankingtest.Hands {
	bot := games.Tank.NewBot(sim.Hard, 0, 1)
	return func(state sim.State) sim.Input {
		if state.Result()[0].Score > 0 {
			return sim.Input{Command: sim.Command{Kind: sim.Forfeit}}
		}
		return bot.Input(state)
	}
}

func TestEachVariantHasItsOwnTicketsAndBoard(t *testing.T) {
	ada := start(t).Register("Ada")
	course := api.Course{Game: "tank", Mode: "1990.c", Difficulty: "easy"}
	ticket := rankingtest.Ticket(t, ada, course)

	other := ticket
	other.Mode = "1990.j"
	run := rankingtest.Play(t, games.Tank, other, briefly())
	if reply := ada.Send("POST", "api/scores", run.Encode(), nil); reply.Status < 400 {
		t.Errorf("a ticket for C ranked a run of J: %s", reply.Body)
	}
	servertest.Must(ada, api.SendRun, rankingtest.Play(t, games.Tank, ticket, briefly()).Encode())
	for mode, names := range map[string]string{"1990.c": "Ada", "1990.j": "", "1990": "", "classic": ""} {
		course.Mode = mode
		expectOrder(t, ada, api.BoardQuery{Course: course}, names)
	}
}
