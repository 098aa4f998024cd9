package gallery_test

import (
	"slices"
	"strings"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/replay"
	"gamebox/internal/server/gallery/gallerytest"
	"gamebox/internal/server/ranking/rankingtest"
	"gamebox/internal/server/servertest"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

// expect goes through a list two levels at a time.
func expect(t *testing.T, p servertest.Player, query api.LevelQuery, want ...string) {
	t.Helper()
	var titles []string
	for query.Limit = 2; ; {
		part := servertest.Must(p, api.ListLevels, query)
		for _, level := range part.Levels {
			titles = append(titles, level.Title)
		}
		if query.After = part.Next; part.Next == "" {
			break
		}
	}
	if !slices.Equal(titles, want) {
		t.Errorf("%+v lists %q, want %q", query, titles, want)
	}
}

func TestSearchTakesAnyScriptAndNoWildcard(t *testing.T) {
	s, ada, bob := start(t)
	titles := []string{"100% Café", "snake_case", `a\b`, "推箱子大师", "ЛАБИРИНТ Straße", "1000 snakes"}
	for i, title := range titles {
		gallerytest.Publish(t, []servertest.Player{ada, bob}[i/5], crates, i, title)
	}
	for search, want := range map[string][]int{
		"%": {0}, "100%": {0}, "100": {5, 0}, "_": {1}, "snake_": {1}, `\`: {2}, "箱子": {3}, "лабиринт": {4},
		"STRASSE": {4}, " cafe  100 ": {0}, "ＳＮＡＫＥ": {5, 1}, "BOB": {5}, "cafe snake": nil, "'\x00\"": nil,
	} {
		var found []string
		for _, i := range want {
			found = append(found, titles[i])
		}
		expect(t, s.Guest, api.LevelQuery{Search: search}, found...)
	}
	expect(t, s.Guest, api.LevelQuery{Author: "bob", Game: crates.ID}, titles[5])
	expect(t, s.Guest, api.LevelQuery{Game: "tank"})
	for _, bad := range []api.LevelQuery{{Game: "pong"}, {Sort: "best"}, {After: "x"}, {Limit: -1}, {Limit: 49}} {
		servertest.Refused(s.Guest, api.ListLevels, bad, api.ErrBadRequest)
	}
}

func TestAPlayerHasOneLikeWhichGoesWithTheirAccount(t *testing.T) {
	s, ada, bob := start(t)
	var ids []api.LevelID
	for i, title := range strings.Fields("a b c d e") {
		ids = append(ids, api.LevelID{ID: gallerytest.Publish(t, ada, crates, i, title).ID})
	}
	for range 3 {
		servertest.Must(bob, api.LikeLevel, ids[0])
		servertest.Must(bob, api.UnlikeLevel, ids[3])
	}
	servertest.Must(bob, api.LikeLevel, ids[1])
	if got := servertest.Must(ada, api.LikeLevel, ids[1]); got.Likes != 2 || !got.Liked {
		t.Errorf("%+v", got)
	}
	if got := servertest.Must(ada, api.GetLevel, ids[0]); got.Likes != 1 || got.Liked {
		t.Errorf("%+v", got)
	}
	expect(t, s.Guest, api.LevelQuery{}, "e", "d", "c", "b", "a")
	expect(t, s.Guest, api.LevelQuery{Sort: api.MostLiked}, "b", "a", "e", "d", "c")
	servertest.Must(ada, api.UnlikeLevel, ids[1])
	deleteAccount(t, bob)
	expect(t, s.Guest, api.LevelQuery{Sort: api.MostLiked}, "e", "d", "c", "b", "a")
}

func deleteAccount(t *testing.T, p servertest.Player) {
	t.Helper()
	reply := p.Send("POST", "api/me/delete", []byte(`{"password":"`+servertest.Password+`"}`), nil)
	if reply.Status != 200 {
		t.Fatalf("%s", reply.Body)
	}
}

func ticketed(t *testing.T, p servertest.Player, course api.Course, level sim.Level) *replay.Replay {
	ticket := rankingtest.Ticket(t, p, course)
	run := gallerytest.Play(t, crates, level, func(s *sim.Setup) { s.Seed = ticket.Seed })
	run.Ticket = ticket.Ticket
	return run
}

func TestALevelHasAVerifiedBoardOfItsOwn(t *testing.T) {
	s, ada, bob := start(t)
	level, easier := gallerytest.Corridor(t, crates, 1), gallerytest.Corridor(t, crates, 2)
	course := api.Course{Game: crates.ID, Level: gallerytest.Publish(t, ada, crates, 1, "One").ID}
	second := api.Course{Game: crates.ID, Level: gallerytest.Publish(t, ada, crates, 2, "Two").ID}

	servertest.Refused(bob, api.SendRun, ticketed(t, bob, course, easier).Encode(), api.ErrWrongTicket)
	servertest.Refused(bob, api.SendRun, ticketed(t, bob, api.Course{Game: crates.ID}, level).Encode(),
		api.ErrCustomLevels)
	servertest.Refused(bob, api.StartRun, api.Course{Game: "tank", Level: course.Level}, api.ErrNoSuchLevel)
	run := ticketed(t, bob, course, level)
	run.Handovers[0].Controller = replay.Bot
	servertest.Refused(bob, api.SendRun, run.Encode(), api.ErrBotRun)
	run.Handovers[0].Controller = replay.Human
	run.Result[0].Score++
	servertest.Refused(bob, api.SendRun, run.Encode(), api.ErrAlteredRun)
	run.Result[0].Score--
	if got := servertest.Must(bob, api.SendRun, run.Encode()); got.Rank != 1 {
		t.Errorf("%+v", got)
	}
	for course, want := range map[api.Course]int{course: 1, second: 0, {Game: crates.ID}: 0} {
		if got := servertest.Must(s.Guest, api.Leaderboard, api.BoardQuery{Course: course}); got.Total != want {
			t.Errorf("%+v has %+v", course, got)
		}
	}
}

func TestALevelLeavesNothingBehind(t *testing.T) {
	s, ada, bob := start(t)
	for name, remove := range map[string]func(servertest.Player, api.LevelID){
		"removed": func(author servertest.Player, id api.LevelID) { servertest.Must(author, api.RemoveLevel, id) },
		"deleted": func(author servertest.Player, _ api.LevelID) { deleteAccount(t, author) },
	} {
		author := s.Register(name)
		published := gallerytest.Publish(t, author, crates, 1, name)
		id, course := api.LevelID{ID: published.ID}, api.Course{Game: crates.ID, Level: published.ID}
		level := gallerytest.Corridor(t, crates, 1)
		servertest.Must(bob, api.SendRun, ticketed(t, bob, course, level).Encode())
		servertest.Must(bob, api.LikeLevel, id)
		late := ticketed(t, ada, course, level)
		if data := author.Send("GET", "api/me/data", nil, nil).Body; !strings.Contains(string(data), published.Code) {
			t.Errorf("the download lacks the level: %s", data)
		}
		remove(author, id)
		servertest.Refused(ada, api.SendRun, late.Encode(), api.ErrNoSuchLevel)
		servertest.Refused(ada, api.GetLevel, id, api.ErrNoSuchLevel)
		for table := range strings.FieldsSeq("levels level_likes scores places place_blocks replays replay_holders") {
			if err := s.DB.Write(t.Context(), func(tx store.Tx) error {
				rows, err := tx.Exec(t.Context(), "DELETE FROM "+table)
				if rows > 0 {
					t.Errorf("%s: %s still has %d rows", name, table, rows)
				}
				return err
			}); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestABanHidesAnAuthorsLevelsUntilItIsLifted(t *testing.T) {
	s, ada, bob := start(t)
	hidden := gallerytest.Publish(t, ada, crates, 1, "Ada's")
	gallerytest.Publish(t, bob, crates, 2, "Bob's")
	ban := func(banned bool) {
		if err := s.Admin.Ban(t.Context(), ada.Name, banned); err != nil {
			t.Fatal(err)
		}
	}
	ban(true)
	expect(t, bob, api.LevelQuery{}, "Bob's")
	expect(t, bob, api.LevelQuery{Search: "ada"})
	servertest.Refused(bob, api.LikeLevel, api.LevelID{ID: hidden.ID}, api.ErrNoSuchLevel)
	servertest.Refused(bob, api.Leaderboard, api.BoardQuery{Course: api.Course{Game: crates.ID, Level: hidden.ID}},
		api.ErrNoSuchLevel)
	ban(false)
	expect(t, bob, api.LevelQuery{}, "Bob's", "Ada's")
}

func TestABannedPlayersLikeDoesNotCount(t *testing.T) {
	s, ada, bob := start(t)
	id := api.LevelID{ID: gallerytest.Publish(t, ada, crates, 1, "Ada's").ID}
	servertest.Must(ada, api.LikeLevel, id)
	servertest.Must(bob, api.LikeLevel, id)
	for _, banned := range []bool{true, true, false, false} {
		if err := s.Admin.Ban(t.Context(), bob.Name, banned); err != nil {
			t.Fatal(err)
		}
		if likes := servertest.Must(ada, api.GetLevel, id).Likes; likes != map[bool]int{true: 1, false: 2}[banned] {
			t.Errorf("banned %v: %d likes", banned, likes)
		}
	}
}
