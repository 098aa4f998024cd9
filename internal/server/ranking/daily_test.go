package ranking_test

import (
	"strings"
	"testing"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/daily"
	"gamebox/internal/games"
	"gamebox/internal/replay"
	"gamebox/internal/server/ranking/rankingtest"
	"gamebox/internal/server/servertest"
	"gamebox/internal/sim"
)

var someDay = daily.Of(time.Date(2031, 5, 14, 0, 0, 0, 0, time.UTC))

func dailyOf(game *sim.Game, day daily.Day) api.Course {
	return api.Course{Game: game.ID, Day: day.String()}
}

// playDaily takes a ticket at noon, plays its run, and sets the clock to an hour later.
func playDaily(t *testing.T, p servertest.Player, game *sim.Game, hands rankingtest.Hands) *replay.Replay {
	t.Helper()
	p.Server.Scores.SetNow(someDay.Start().Add(12 * time.Hour))
	ticket := servertest.Must(p, api.StartRun, api.Course{Game: game.ID, Day: api.Today})
	p.Server.Scores.SetNow(someDay.Start().Add(13 * time.Hour))
	setup, err := someDay.Setup(game)
	if err != nil || ticket.Seed != setup.Seed || ticket.Day != someDay.String() {
		t.Fatalf("%s: the ticket %+v is not for the day's seed %d: %v", game.ID, ticket, setup.Seed, err)
	}
	recorder, _ := replay.Record(game, setup)
	recorder.SetTicket(ticket.Ticket)
	inputs := make([]sim.Input, setup.Seats)
	for recorder.Hand(0, replay.Human, ""); !recorder.Done(); {
		inputs[0] = hands(recorder.State)
		recorder.Step(inputs, nil)
	}
	return recorder.Replay()
}

func TestEachGamesDailyRanksOnItsOwnBoardAndNoCopyDoes(t *testing.T) {
	s := start(t)
	ada, bob := s.Register("Ada"), s.Register("Bob")
	for _, game := range games.All {
		bot := game.NewBot(sim.Easy, 0, 1)
		run := playDaily(t, ada, game, func(state sim.State) sim.Input {
			if state.Tick() > 20*sim.TicksPerSecond && state.Result()[0].Score > 0 {
				return sim.Input{Command: sim.Command{Kind: sim.Forfeit}}
			}
			return bot.Input(state)
		})
		if ranked := servertest.Must(ada, api.SendRun, run.Encode()); ranked.Rank != 1 {
			t.Errorf("%s: %+v", game.ID, ranked)
		}
		servertest.Refused(bob, api.SendRun, run.Encode(), api.ErrOthersTicket)

		// The same again on Bob's own ticket: as it is, and after a wait or with a press that does nothing.
		for _, disguised := range []bool{false, true} {
			var cursor replay.Cursor
			copied := playDaily(t, bob, game, func(state sim.State) sim.Input {
				if disguised && game.NoChance && state.Tick() < 7 {
					return sim.Input{}
				}
				input := cursor.Next(&run.Log, run.Setup.Seats)[0]
				if disguised && state.Tick() == 1 && input.Command.Kind == 0 {
					input.Command.Kind = sim.FirstGameCommand + 9
				}
				return input
			})
			servertest.Refused(bob, api.SendRun, copied.Encode(), api.ErrCopiedRun)
		}
		expectOrder(t, ada, api.BoardQuery{Course: dailyOf(game, someDay)}, "Ada")
		usual := api.BoardQuery{Course: api.Course{Game: game.ID}}
		if servertest.Must(ada, api.Leaderboard, usual).Total > 0 {
			t.Errorf("%s: the daily run is on the usual board", game.ID)
		}
	}
	servertest.Must(bob, api.SendRun, playDaily(t, bob, games.Dodge, nudging).Encode())
	for _, page := range []string{"daily", "daily/tank", "daily/sokoban?day=" + someDay.String()} {
		if reply := bob.Send("GET", page, nil, nil); !strings.Contains(string(reply.Body), "Ada") ||
			!strings.Contains(string(reply.Body), " min left") {
			t.Errorf("/%s lacks the leader or the time left: %s", page, reply.Body)
		}
	}
}

func TestADailyRunMustBeOfTheServersDay(t *testing.T) {
	s := start(t)
	ada := s.Register("Ada")
	run, late := playDaily(t, ada, games.Dodge, nudging), playDaily(t, ada, games.Dodge, rankingtest.Idle)
	if today := servertest.Must(ada, api.GetDaily, api.None{}); today.Day != someDay.String() ||
		today.Next != someDay.End().Unix() || len(today.Games) != len(games.All) {
		t.Errorf("today is %+v", today)
	}
	for _, day := range []daily.Day{someDay - 1, someDay + 1} {
		servertest.Refused(ada, api.StartRun, dailyOf(games.Dodge, day), api.ErrWrongDay)
	}
	servertest.Refused(ada, api.StartRun, api.Course{Game: "dodge", Day: "soon"}, api.ErrNotRanked)
	tomorrow := api.BoardQuery{Course: dailyOf(games.Dodge, someDay+1)}
	servertest.Refused(ada, api.Leaderboard, tomorrow, api.ErrNoSuchBoard)

	s.Scores.SetNow(someDay.End().Add(daily.Grace / 2))
	servertest.Must(ada, api.SendRun, run.Encode())
	expectOrder(t, ada, tomorrow, "")
	board := expectOrder(t, ada, api.BoardQuery{Course: dailyOf(games.Dodge, someDay)}, "Ada")
	s.Scores.SetNow(someDay.Closes().Add(time.Second))
	servertest.Refused(ada, api.SendRun, late.Encode(), api.ErrDayClosed)

	stored := api.ReplayName{ID: board.Entries[0].ReplayID}
	for _, oldest := range []daily.Day{someDay, someDay + 1} {
		servertest.Must(ada, api.GetReplay, stored)
		if err := s.Scores.DB.ExpireDailyBoards(t.Context(), oldest.String()); err != nil {
			t.Fatal(err)
		}
	}
	servertest.Refused(ada, api.GetReplay, stored, api.ErrNoSuchReplay)
	expectOrder(t, ada, api.BoardQuery{Course: dailyOf(games.Dodge, someDay)}, "")
	s.Scores.SetNow((someDay + daily.Kept).Start())
	servertest.Refused(ada, api.Leaderboard, api.BoardQuery{Course: dailyOf(games.Dodge, someDay)}, api.ErrNoSuchBoard)
}

func TestADailyRunOnOtherTermsIsRefused(t *testing.T) {
	ada := start(t).Register("Ada")
	for want, change := range map[*api.Error]func(*replay.Replay){
		api.ErrCustomRules:  func(r *replay.Replay) { r.Setup.Rules["practice.turns"]++ },
		api.ErrCustomLevels: func(r *replay.Replay) { r.Setup.Levels[0] += "\n" },
		api.ErrWrongTicket:  func(r *replay.Replay) { r.Setup.Seed++ },
		api.ErrAssistedRun:  func(r *replay.Replay) { r.Assisted = true },
		api.ErrNotRanked:    func(r *replay.Replay) { r.Log.Changes[0].Seat = 1 },
	} {
		run := playDaily(t, ada, games.Artillery, nudging)
		change(run)
		servertest.Refused(ada, api.SendRun, run.Encode(), want)
	}
}
