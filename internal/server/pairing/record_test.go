package pairing_test

import (
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/protocol"
	"gamebox/internal/replay"
	"gamebox/internal/server/room"
	"gamebox/internal/server/servertest"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

// forfeited is a match in which the second player gives up, and then the first.
func forfeited(t *testing.T, game *sim.Game, first, second servertest.Player) room.Match {
	return played(t, game, first, second, func(state sim.State, inputs []sim.Input) {
		inputs[1-min(state.Tick()/600, 1)].Command.Kind = sim.Forfeit
	})
}

// played is a whole match between two people, whose hands fill in each tick's inputs.
func played(
	t *testing.T, game *sim.Game, first, second servertest.Player, hands func(sim.State, []sim.Input),
) room.Match {
	mode, _ := game.ModeForMatch()
	setup, err := game.Setup(sim.Options{Mode: mode.ID, Seats: 2, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	recorder, err := replay.Record(game, setup)
	if err != nil {
		t.Fatal(err)
	}
	recorder.Hand(0, replay.Human, first.Name)
	recorder.Hand(1, replay.Human, second.Name)
	for !recorder.Done() {
		inputs := make([]sim.Input, 2)
		hands(recorder.State, inputs)
		recorder.Step(inputs, nil)
	}
	return room.Match{
		ID: rand.Text(), Replay: recorder.Replay(), Rated: mode.Rivals(),
		Accounts: [sim.MaxSeats]int64{int64(first.ID), int64(second.ID)},
	}
}

func record(t *testing.T, s *servertest.Server, match room.Match) []protocol.RatingChange {
	changes, err := s.Pairing.Record(t.Context(), match)
	if err != nil {
		t.Fatal(err)
	}
	return changes
}

func careerOf(p servertest.Player, before int64) api.Career {
	return servertest.Must(p, api.CareerOf, api.CareerQuery{Name: p.Name, Before: before})
}

func TestAMatchIsRecordedOnce(t *testing.T) {
	s, ann, bob := start(t)
	match := forfeited(t, games.Artillery, ann, bob)
	want := []protocol.RatingChange{{Seat: 0, Before: 1500, After: 1662}, {Seat: 1, Before: 1500, After: 1338}}
	for range 2 {
		if got := record(t, s, match); !slices.Equal(got, want) {
			t.Errorf("the ratings moved %+v", got)
		}
	}
	if career := careerOf(ann, 0); len(career.Matches) != 1 || career.Ratings[0].Won != 1 {
		t.Errorf("%+v", career)
	}
}

func TestTheScoreOfAPlayedMatchReachesTheLeaderboard(t *testing.T) {
	s, ann, bob := start(t)
	bots := []sim.Bot{games.Artillery.NewBot(sim.Hard, 0, 1), games.Artillery.NewBot(sim.Easy, 1, 1)}
	match := played(t, games.Artillery, ann, bob, func(state sim.State, inputs []sim.Input) {
		for seat, bot := range bots {
			inputs[seat] = bot.Input(state)
		}
	})
	record(t, s, match)
	course := api.Course{Game: duel, Difficulty: match.Replay.Setup.Difficulty.String()}
	entries := servertest.Must(s.Guest, api.Leaderboard, api.BoardQuery{Course: course}).Entries
	score, kept := match.Replay.Result[0].Score, careerOf(ann, 0).Matches[0].Replay
	if len(entries) == 0 || entries[0].Name != ann.Name || entries[0].Score != score || entries[0].ReplayID != kept {
		t.Errorf("after %+v, the leaderboard has %+v", match.Replay.Result, entries)
	}
}

func TestHistoryComesInPagesAndEachGameHasItsOwnRating(t *testing.T) {
	s, ann, bob := start(t)
	record(t, s, forfeited(t, games.Dodge, bob, ann))
	match := forfeited(t, games.Artillery, ann, bob)
	for range api.HistoryPage {
		match.ID = rand.Text()
		record(t, s, match)
	}
	latest := careerOf(ann, 0)
	older := careerOf(ann, latest.Matches[api.HistoryPage-1].Number).Matches
	if len(older) != 1 || older[0].Game != games.Dodge.ID || latest.Matches[0].Rating != latest.Ratings[0].Rating {
		t.Errorf("%+v, then %+v", latest, older)
	}
	if len(latest.Ratings) != 2 || latest.Ratings[0].Won != api.HistoryPage || latest.Ratings[1].Rating != 1338 {
		t.Errorf("%+v", latest.Ratings)
	}
}

func TestPlayingTogetherMakesHistoryButNoRating(t *testing.T) {
	s, ann, bob := start(t)
	record(t, s, forfeited(t, games.Thunder, ann, bob))
	career := careerOf(ann, 0)
	if len(career.Ratings) != 0 || !slices.Equal(career.Matches[0].Partners, []string{bob.Name}) {
		t.Errorf("%+v", career)
	}
}

func TestADeletedAccountLeavesItsRivalsHistoryWithoutItsName(t *testing.T) {
	s, ann, bob := start(t)
	record(t, s, forfeited(t, games.Artillery, ann, bob))
	err := s.DB.Write(t.Context(), func(tx store.Tx) error { return tx.DeletePlayer(t.Context(), bob.ID) })
	if err != nil {
		t.Fatal(err)
	}
	changes := record(t, s, forfeited(t, games.Artillery, ann, bob))
	matches := careerOf(ann, 0).Matches
	if len(changes) != 0 || len(matches) != 2 || matches[0].Guests != 1 || len(matches[1].Rivals) != 0 {
		t.Errorf("%+v and %+v", changes, matches)
	}
	servertest.Must(ann, api.GetReplay, api.ReplayName{ID: matches[1].Replay})
}

func TestARenamingABanAndADeletionReachASharedReplay(t *testing.T) {
	s, ann, bob := start(t)
	record(t, s, forfeited(t, games.Artillery, ann, bob))
	shows := func(change error, want string) {
		t.Helper()
		match := careerOf(ann, 0).Matches[0]
		kept, err := replay.Decode(servertest.Must(s.Guest, api.GetReplay, api.ReplayName{ID: match.Replay}))
		if err = errors.Join(change, err); err != nil {
			t.Fatal(err)
		}
		if kept.ControllerAt(0, 0).Name != ann.Name || kept.ControllerAt(1, 0).Name != want ||
			strings.Join(match.Rivals, ",") != want {
			t.Errorf("want %q: the replay has %v, and the history %q", want, kept.Handovers, match.Rivals)
		}
	}
	ctx := t.Context()
	shows(nil, bob.Name)
	shows(s.Admin.Rename(ctx, bob.Name, "Otter"), "Otter")
	shows(s.Admin.Ban(ctx, "Otter", true), "")
	shows(s.Admin.Ban(ctx, "Otter", false), "Otter")
	shows(s.DB.Write(ctx, func(tx store.Tx) error { return tx.DeletePlayer(ctx, bob.ID) }), "")
}

func TestOldReplaysAreLetGo(t *testing.T) {
	s, ann, _ := start(t)
	ids := []string{"first", "second", "third"}
	for _, id := range ids {
		err := s.DB.Write(t.Context(), func(tx store.Tx) error {
			part := store.MatchPart{Match: id, Player: ann.ID, Replay: id}
			return errors.Join(tx.AddMatchPart(t.Context(), part, 2), tx.AddReplay(t.Context(), id, []byte(id), ann.ID))
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if matches := careerOf(ann, 0).Matches; matches[1].Replay != "second" || matches[2].Replay != "" {
		t.Errorf("%+v", matches)
	}
	servertest.Refused(ann, api.GetReplay, api.ReplayName{ID: "first"}, api.ErrNoSuchReplay)
}
