package ranking_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"sync"
	"testing"
	"time"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/games/sokoban"
	"gamebox/internal/replay"
	"gamebox/internal/server"
	"gamebox/internal/server/ranking"
	"gamebox/internal/server/ranking/rankingtest"
	"gamebox/internal/server/servertest"
	"gamebox/internal/sim"
)

var dodge, crates = api.Course{Game: "dodge"}, api.Course{Game: "sokoban"}

func start(t testing.TB) *servertest.Server {
	return servertest.Start(t, server.Config{Games: games.All})
}

// solving makes a bot's moves with a person's hands, after some commands. The server cannot tell, as the docs admit.
func solving(first ...sim.Command) rankingtest.Hands {
	bot := games.Sokoban.NewBot(sim.Hard, 0, 1)
	return func(state sim.State) sim.Input {
		if tick := state.Tick(); tick < len(first) {
			return sim.Input{Command: first[tick]}
		}
		return bot.Input(state)
	}
}

// nudging moves early, before any bullet can end the run, so its inputs are the same on every seed.
func nudging(state sim.State) (input sim.Input) {
	if state.Tick() < 5 {
		input.Buttons = sim.Left
	}
	return input
}

func TestAScriptCanRankARun(t *testing.T) {
	ada := start(t).Register("Ada")
	var ticket api.Ticket
	reply := ada.Send("POST", "api/runs", []byte(`{"game":"sokoban"}`), nil)
	if err := json.Unmarshal(reply.Body, &ticket); err != nil {
		t.Fatal(err)
	}
	// One command a tick solves the first level in a moment, which is then waited out.
	var commands []sim.Command
	for _, change := range rankingtest.Play(t, games.Sokoban, ticket, solving()).Log.Changes {
		commands = append(commands, change.Input.Command)
	}
	run := rankingtest.Play(t, games.Sokoban, ticket, solving(commands...))
	time.Sleep(time.Duration(run.Log.Ticks+1) * time.Second / sim.TicksPerSecond)
	if got := servertest.Must(ada, api.SendRun, run.Encode()); got.Score != run.Result[0].Score || got.Rank != 1 {
		t.Errorf("the answer is %+v", got)
	}

	var board struct {
		Entries []struct {
			Name, Replay string
			Score        int
		}
	}
	guest := ada.Server.Guest
	if err := json.Unmarshal(guest.Send("GET", "api/leaderboards/sokoban", nil, nil).Body, &board); err != nil {
		t.Fatal(err)
	}
	if len(board.Entries) != 1 || board.Entries[0].Name != "Ada" || board.Entries[0].Score != run.Result[0].Score {
		t.Fatalf("the board is %+v", board)
	}
	path, _ := strings.CutPrefix(board.Entries[0].Replay, ada.Server.URL)
	if !bytes.Equal(guest.Send("GET", path, nil, nil).Body, run.Encode()) {
		t.Errorf("%s is not the run", board.Entries[0].Replay)
	}
}

func TestEveryModeForOneRanksAnHonestRun(t *testing.T) {
	ada := start(t).Register("Ada")
	for _, game := range games.All {
		for _, mode := range game.RankedModes() {
			course := api.Course{Game: game.ID, Mode: mode.ID, Difficulty: "easy"}
			if mode.MinSeats > 1 {
				servertest.Refused(ada, api.StartRun, course, api.ErrNotRanked)
				continue
			}
			bot := game.NewBot(sim.Hard, 0, 1)
			hands := func(state sim.State) sim.Input {
				if mode.Ranking == sim.OneBoard && state.Result()[0].Score > 0 {
					return sim.Input{Command: sim.Command{Kind: sim.Forfeit}}
				}
				return bot.Input(state)
			}
			// The seed is the server's, and on a rare one the bot loses.
			run := rankingtest.Play(t, game, rankingtest.Ticket(t, ada, course), hands)
			for try := 0; try < 5 && mode.Ranking == sim.BoardALevel && run.Result.Outcome(0) != sim.Won; try++ {
				bot = game.NewBot(sim.Hard, 0, 1)
				run = rankingtest.Play(t, game, rankingtest.Ticket(t, ada, course), hands)
			}
			if got, refusal := servertest.Do(ada, api.SendRun, run.Encode()); refusal != nil || got.Rank != 1 {
				t.Errorf("%v gave %+v, %v", course, got, refusal)
			}
		}
	}
}

func TestEachBadRunIsRefusedWithItsReason(t *testing.T) {
	s := start(t)
	ada, bob := s.Register("Ada"), s.Register("Bob")
	ticket := rankingtest.Ticket(t, ada, crates)
	play := func(ticket api.Ticket, changes ...func(*sim.Setup)) *replay.Replay {
		return rankingtest.Play(t, games.Sokoban, ticket, solving(), changes...)
	}
	edited := func(edit func(*replay.Replay)) []byte {
		run := play(ticket)
		edit(run)
		return run.Encode()
	}
	issued := func(at time.Time) []byte {
		other, err := s.Scores.Ticket(t.Context(), ada.ID, crates, at)
		if err != nil {
			t.Fatal(err)
		}
		aMinute := make([]sim.Command, 60*sim.TicksPerSecond)
		return rankingtest.Play(t, games.Sokoban, other, solving(aMinute...)).Encode()
	}
	good := play(ticket).Encode()
	flipped := bytes.Clone(good)
	flipped[len(flipped)/2] ^= 1
	hinted := rankingtest.Play(t, games.Sokoban, ticket, solving(sokoban.Help))
	hinted.Assisted = false
	levels := games.Sokoban.BuiltIn(sokoban.Classic)
	otherLevel := play(ticket, func(s *sim.Setup) { s.Levels[0] = levels[1].Text })
	otherRules := play(ticket, func(s *sim.Setup) { s.Rules["score.solved_points"]++ })
	swollen := edited(func(r *replay.Replay) { r.Setup.Levels[0] = strings.Repeat(" ", 5<<20) })

	for name, c := range map[string]struct {
		file []byte
		want *api.Error
	}{
		"empty":           {nil, api.ErrDamagedRun},
		"a flipped bit":   {flipped, api.ErrDamagedRun},
		"half a file":     {good[:len(good)/2], api.ErrDamagedRun},
		"too large":       {make([]byte, api.MaxRunBytes+1), api.ErrTooLarge},
		"swelling":        {swollen, api.ErrDamagedRun},
		"a raised score":  {edited(func(r *replay.Replay) { r.Result[0].Score++ }), api.ErrAlteredRun},
		"a missing input": {edited(func(r *replay.Replay) { r.Log.Changes = r.Log.Changes[1:] }), api.ErrAlteredRun},
		"half its inputs": {edited(func(r *replay.Replay) { r.Log = r.Log.Until(r.Log.Ticks / 2) }), api.ErrAlteredRun},
		"unfinished": {edited(func(r *replay.Replay) {
			r.Log, r.Result = r.Log.Until(1), sim.Result{{}}
		}), api.ErrUnfinishedRun},
		"too long": {edited(func(r *replay.Replay) { r.Log.Ticks = sim.MaxTicks }), api.ErrLongRun},
		"a bot's":  {edited(func(r *replay.Replay) { r.Handovers[0].Controller = replay.Bot }), api.ErrBotRun},
		"partly a bot's": {edited(func(r *replay.Replay) {
			r.Handovers = append(r.Handovers, replay.Handover{Tick: 1, Controller: replay.Bot})
		}), api.ErrBotRun},
		"nobody's":         {edited(func(r *replay.Replay) { r.Handovers = nil }), api.ErrBotRun},
		"rewound":          {edited(func(r *replay.Replay) { r.Assisted = true }), api.ErrAssistedRun},
		"a hidden hint":    {hinted.Encode(), api.ErrAssistedRun},
		"custom rules":     {otherRules.Encode(), api.ErrCustomRules},
		"a custom level":   {otherLevel.Encode(), api.ErrCustomLevels},
		"a chosen seed":    {play(ticket, func(s *sim.Setup) { s.Seed++ }).Encode(), api.ErrWrongTicket},
		"an unknown game":  {edited(func(r *replay.Replay) { r.Setup.Game = "pong" }), api.ErrNotRanked},
		"an unranked mode": {edited(func(r *replay.Replay) { r.Setup.Mode = sokoban.Endless }), api.ErrNotRanked},
		"no ticket":        {edited(func(r *replay.Replay) { r.Ticket = "" }), api.ErrNoTicket},
		"a forged ticket":  {edited(func(r *replay.Replay) { r.Ticket = "AAAAAAAA" + r.Ticket[8:] }), api.ErrNoTicket},
		"another player's": {play(rankingtest.Ticket(t, bob, crates)).Encode(), api.ErrOthersTicket},
		"too fast":         {issued(time.Now()), api.ErrHastyRun},
		"too late":         {issued(time.Now().Add(-ranking.TicketLife - time.Minute)), api.ErrExpiredTicket},
		"given up": {rankingtest.Play(t, games.Sokoban, ticket, solving(sim.Command{Kind: sim.Forfeit})).Encode(),
			api.ErrNoScore},
	} {
		if _, got := servertest.Do(ada, api.SendRun, c.file); !got.Is(c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
	if board := servertest.Must(ada, api.Leaderboard, api.BoardQuery{Course: crates}); board.Total != 0 {
		t.Errorf("the board has %+v", board)
	}
	servertest.Must(ada, api.SendRun, good)
	servertest.Refused(ada, api.SendRun, rankingtest.Play(t, games.Sokoban, ticket, solving(sokoban.Undo)).Encode(),
		api.ErrSpentTicket)
}

func TestSendingARunAgainGivesTheFirstAnswer(t *testing.T) {
	s := start(t)
	ada := s.Register("Ada")
	file := rankingtest.Play(t, games.Dodge, rankingtest.Ticket(t, ada, dodge), rankingtest.Idle).Encode()
	var answers [4]api.Ranked
	var senders sync.WaitGroup
	for i := range answers[1:] {
		senders.Go(func() { answers[i], _ = servertest.Do(ada, api.SendRun, file) })
	}
	senders.Wait()
	enter(t, s, s.Register("Bob"), 1<<20, 0, time.Now())
	s.Stop()
	answers[3] = servertest.Must(servertest.Start(t, server.Config{Games: games.All, Data: s.Data}).As(ada.Token),
		api.SendRun, file)
	for _, answer := range answers {
		if answer != answers[0] || answer.Rank != 1 || !answer.Best {
			t.Fatalf("the answers are %+v", answers)
		}
	}
}

func TestCopiedInputsAreRefusedOnlyWhereChancePlaysAPart(t *testing.T) {
	s := start(t)
	ada, bob := s.Register("Ada"), s.Register("Bob")
	rankingtest.Send(t, ada, games.Dodge, nudging)
	rankingtest.Send(t, ada, games.Dodge, nudging)
	servertest.Refused(bob, api.SendRun,
		rankingtest.Play(t, games.Dodge, rankingtest.Ticket(t, bob, dodge), nudging).Encode(), api.ErrCopiedRun)

	rankingtest.Send(t, bob, games.Sokoban, solving())
	if got := rankingtest.Send(t, ada, games.Sokoban, solving()); got.Rank != 2 {
		t.Errorf("the later of two equal solutions got %+v", got)
	}
}

func TestTheNameInAnUploadIsNotPublished(t *testing.T) {
	ada := start(t).Register("Ada")
	run := rankingtest.Play(t, games.Dodge, rankingtest.Ticket(t, ada, dodge), rankingtest.Idle)
	run.Handovers[0].Name = "The Owner"
	servertest.Must(ada, api.SendRun, run.Encode())
	id := servertest.Must(ada, api.Leaderboard, api.BoardQuery{Course: dodge}).Own.ReplayID
	if stored, err := replay.Decode(servertest.Must(ada, api.GetReplay, api.ReplayName{ID: id})); err != nil {
		t.Fatal(err)
	} else if stored.Handovers[0].Name != "" {
		t.Errorf("it has %+v", stored.Handovers)
	}
}

func TestUploadsAreLimited(t *testing.T) {
	ada := start(t).Register("Ada")
	for range 100 {
		if _, refusal := servertest.Do(ada, api.SendRun, nil); refusal.Is(api.ErrTooFast) {
			return
		}
	}
	t.Error("100 uploads at once were all read")
}

func TestOnlyRankedCoursesGetATicket(t *testing.T) {
	ada := start(t).Register("Ada")
	for _, course := range []api.Course{
		{}, {Game: "tank", Stage: 2}, {Game: "tank", Difficulty: "brutal"}, {Game: "match3", Mode: "zen"},
		{Game: "sokoban", Stage: 9999}, {Game: "sokoban", Stage: -1}, {Game: "dodge", Mode: "nope"},
	} {
		servertest.Refused(ada, api.StartRun, course, api.ErrNotRanked)
	}
}
