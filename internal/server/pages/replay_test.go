package pages_test

import (
	"bytes"
	"context"
	"html"
	"image/png"
	"strings"
	"sync/atomic"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/canvas/worldfont"
	"gamebox/internal/games"
	"gamebox/internal/games/views"
	"gamebox/internal/locale"
	"gamebox/internal/poster"
	"gamebox/internal/replay"
	"gamebox/internal/server"
	"gamebox/internal/server/pages"
	"gamebox/internal/server/ranking"
	"gamebox/internal/server/ranking/rankingtest"
	"gamebox/internal/server/servertest"
	"gamebox/internal/server/store"
)

func expectAll(t *testing.T, page string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(html.UnescapeString(page), want) {
			t.Errorf("no %s in %s", want, page)
		}
	}
}

func TestASharedReplaysPageShowsItsMomentAndTrustsOnlyItsSender(t *testing.T) {
	s := servertest.Start(t, server.Config{
		Games: games.All, Look: pages.Look{Picture: poster.Moments(views.Playable(), worldfont.Glyph)},
	})
	const claimed = `"><script>Eve`
	ada := s.Register("Ada")
	id := servertest.Must(ada, api.ShareReplay, rankingtest.Unranked(t, games.Tank, claimed, 400).Encode()).ID
	page, picture := read(t, s, api.ReplayPage(id, 300), "", 200), "replays/"+id+"/picture.png?tick=300&lang=en"
	expectAll(t, page, `href="../#replay=`+id+`&tick=300"`, "Watch from 0:05", `href="../players/Ada"`,
		`class="claimed">`+claimed, `src="../`+picture, `og:image" content="`+s.URL+picture, "Shared by Ada")
	if head, _, _ := strings.Cut(page, "<body>"); strings.Contains(page, "<script") || strings.Contains(head, "Eve") {
		t.Errorf("the claimed name is markup, or is in the preview: %s", page)
	}
	for query, want := range map[string]string{"": "tick=266&", "?tick=x": "tick=266&", "?tick=999": "tick=400&"} {
		expectAll(t, read(t, s, "replays/"+id+query, "zh", 200), "picture.png?"+want+"lang=zh")
	}
	file := s.Guest.Send("GET", picture, nil, nil).Body
	earlier := s.Guest.Send("GET", "replays/"+id+"/picture.png?tick=200", nil, nil).Body
	if _, err := png.Decode(bytes.NewReader(file)); err != nil || bytes.Equal(file, earlier) {
		t.Errorf("the picture is not of its tick: %v", err)
	}
	servertest.Must(ada, api.RemoveShared, api.ReplayName{ID: id})
	read(t, s, api.ReplayPage(id, 0), "", 404)
	if status := s.Guest.Send("GET", picture, nil, nil).Status; status != 404 {
		t.Errorf("the picture of a removed replay gives %d", status)
	}
}

func TestRankedRunsAndMatchesHavePagesThatNameTheirAccounts(t *testing.T) {
	s := servertest.Start(t, server.Config{Games: games.All})
	ada := s.Register("Ada")
	rankingtest.Send(t, ada, games.Dodge, rankingtest.Idle)
	run := servertest.Must(ada, api.Leaderboard, api.BoardQuery{Course: api.Course{Game: "dodge"}}).Own.ReplayID
	expectAll(t, read(t, s, api.ReplayPage(run, 0), "", 200), "A ranked run by Ada", "Lost")

	played := rankingtest.Unranked(t, games.Artillery, "Old name", 60)
	played.Handovers = append(played.Handovers, replay.Handover{Seat: 1, Controller: replay.Human, Name: "A guest"})
	match := ranking.NewMatch("match", games.Artillery, played, []store.PlayerID{ada.ID, 0})
	err := s.DB.Write(t.Context(), func(tx store.Tx) error {
		if err := match.Record(t.Context(), tx); err != nil {
			return err
		}
		return tx.AddMatchPart(t.Context(), store.MatchPart{Match: "match", Player: ada.ID, Replay: "match"}, 9)
	})
	if err != nil {
		t.Fatal(err)
	}
	expectAll(t, read(t, s, "replays/match", "", 200), `href="../players/Ada"`, `class="claimed">A guest`, "refereed")
}

func TestAPictureIsDrawnOnceAndAnAddressGetsOnlySoManyDrawn(t *testing.T) {
	var drawn atomic.Int32
	s := servertest.Start(t, server.Config{Games: games.All, Look: pages.Look{
		Art: func() (map[string][]byte, error) { return map[string][]byte{"game-tank.png": []byte("poster")}, nil },
		Picture: func(context.Context, *replay.Replay, int, locale.Language) ([]byte, error) {
			drawn.Add(1)
			return []byte("moment"), nil
		},
	}})
	id := servertest.Must(s.Register("Ada"), api.ShareReplay, rankingtest.Unranked(t, games.Tank, "", 200).Encode()).ID
	get := func(tick int) string {
		return string(s.Guest.Send("GET", api.ReplayPage(id+"/picture.png", tick), nil, nil).Body)
	}
	for _, last := range []int{200, 200, 9999} {
		if got := get(last); got != "moment" || drawn.Load() != 1 {
			t.Fatalf("tick %d gives %q, and the last tick was drawn %d times", last, got, drawn.Load())
		}
	}
	tick := 1
	for tick < 100 && get(tick) == "moment" {
		tick++
	}
	if tick == 100 || get(200) != "moment" {
		t.Errorf("%d pictures were drawn, and a kept one gives %q", drawn.Load(), get(200))
	}
}
