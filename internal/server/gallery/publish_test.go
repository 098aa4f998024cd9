package gallery_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/api"
	"gamebox/internal/games"
	"gamebox/internal/levelcode"
	"gamebox/internal/replay"
	"gamebox/internal/server"
	"gamebox/internal/server/gallery/gallerytest"
	"gamebox/internal/server/servertest"
	"gamebox/internal/server/store"
	"gamebox/internal/sim"
)

var crates = games.Sokoban

func start(t testing.TB) (s *servertest.Server, ada, bob servertest.Player) {
	s = servertest.Start(t, server.Config{Games: games.All})
	return s, s.Register("Ada"), s.Register("Bob")
}

func read(t *testing.T, game *sim.Game, text string) sim.Level {
	t.Helper()
	levels, err := game.ReadLevels(text)
	if err != nil || levels[0].Err != nil {
		t.Fatal(err, levels)
	}
	return levels[0]
}

func TestOnlyARunThatBeatsThatVeryLevelPublishesIt(t *testing.T) {
	s, ada, _ := start(t)
	level, other := gallerytest.Corridor(t, crates, 1), gallerytest.Corridor(t, crates, 2)
	code, win := gallerytest.Code(t, crates, level), gallerytest.Play(t, crates, level)
	race, _ := levelcode.Encode(levelcode.Of(crates.ID, "race", "", level))
	huge, _ := levelcode.Encode(levelcode.Pack{Game: crates.ID, Text: level.Text + strings.Repeat("a\n", 40_000)})
	idle, _ := replay.Record(crates, win.Setup)
	idle.Step([]sim.Input{{}}, nil)
	unfinished := idle.Replay().Encode()
	boast := *idle.Replay()
	boast.Result = win.Result
	idle.Step([]sim.Input{{Command: sim.Command{Kind: sim.Forfeit}}}, nil)
	changed := func(change func(*sim.Setup)) []byte { return gallerytest.Play(t, crates, level, change).Encode() }
	for name, test := range map[string]struct {
		code string
		run  []byte
		want *api.Error
	}{
		"no run":           {code, nil, api.ErrUnbeaten},
		"none, for a race": {race, nil, api.ErrUnbeaten},
		"another level's":  {code, gallerytest.Play(t, crates, other).Encode(), api.ErrUnbeaten},
		"other rules":      {code, changed(func(s *sim.Setup) { s.Rules["score.solved_points"]-- }), api.ErrUnbeaten},
		"easy":             {code, changed(func(s *sim.Setup) { s.Difficulty = sim.Easy }), api.ErrUnbeaten},
		"unfinished":       {code, unfinished, api.ErrUnbeaten},
		"given up":         {code, idle.Replay().Encode(), api.ErrUnbeaten},
		"claims a win":     {code, boast.Encode(), api.ErrAlteredRun},
		"damaged run":      {code, win.Encode()[:20], api.ErrDamagedRun},
		"oversized run":    {code, make([]byte, api.MaxProofBytes+1), api.ErrTooLarge},
		"cut-off code":     {code[:30], win.Encode(), api.ErrBadLevel},
		"oversized level":  {huge, win.Encode(), api.ErrBadLevel},
		"a pack":           {gallerytest.Code(t, crates, level, other), win.Encode(), api.ErrBadLevel},
		"no levels":        {gallerytest.Code(t, games.Dodge, level), nil, api.ErrBadLevel},
		"built in":         {gallerytest.Code(t, crates, crates.BuiltIn("classic")[3]), nil, api.ErrKnownLevel},
	} {
		_, got := servertest.Do(ada, api.Publish, api.Publication{Code: test.code, Title: "T", Replay: test.run})
		if !got.Is(test.want) {
			t.Errorf("%s: %v, want %v", name, got, test.want)
		}
	}
	servertest.Refused(ada, api.Publish, api.Publication{Code: code, Title: " \u202E", Replay: win.Encode()},
		api.ErrNoTitle)

	win.Handovers[0].Name = "rude"
	got := servertest.Must(ada, api.Publish, api.Publication{Code: code, Title: "A\n<b>", Replay: win.Encode()})
	proof, err := replay.Decode(servertest.Must(s.Guest, api.GetReplay, api.ReplayName{ID: got.ReplayID}))
	if err != nil || proof.Handovers[0].Name != "" || got.Title != "A <b>" || got.Author != "Ada" {
		t.Errorf("%v: %+v", err, got)
	}
	if all := servertest.Must(s.Guest, api.ListLevels, api.LevelQuery{}).Levels; !slices.Equal(all, []api.Level{got}) {
		t.Errorf("the gallery has %+v", all)
	}
}

// A title alone changes nothing, and an arena has nothing to beat.
func TestEachGamePublishesAChangedLevelOnce(t *testing.T) {
	_, ada, bob := start(t)
	for _, test := range []struct {
		game     *sim.Game
		mode     string
		old, new string
	}{
		{games.Tank, "classic", "pace: 1\n", "pace: 2\n"},
		{games.Match3, "puzzle", "moves: ", "moves: 1"},
		{games.Artillery, "duel", "##.", "###"},
	} {
		ours := test.game.BuiltIn(test.mode)[0]
		retitled := func(text string) sim.Level {
			return read(t, test.game, strings.Replace(text, "title: ", "title: My ", 1))
		}
		copied := api.Publication{Code: gallerytest.Code(t, test.game, retitled(ours.Text))}
		servertest.Refused(ada, api.Publish, copied, api.ErrKnownLevel)

		level := read(t, test.game, strings.Replace(ours.Text, test.old, test.new, 1))
		p := api.Publication{Code: gallerytest.Code(t, test.game, level)}
		if test.game != games.Artillery {
			p.Replay = gallerytest.Play(t, test.game, level).Encode()
		}
		got := servertest.Must(ada, api.Publish, p)
		if got.Title != ours.Title[0] || got.Mode != test.mode || (got.ReplayID == "") != (p.Replay == nil) {
			t.Errorf("%+v", got)
		}
		copied.Code = gallerytest.Code(t, test.game, retitled(level.Text))
		servertest.Refused(bob, api.Publish, copied, api.ErrKnownLevel)
		if p.Replay == nil {
			servertest.Refused(bob, api.StartRun, api.Course{Game: got.Game, Level: got.ID}, api.ErrNotRanked)
		}
	}
}

func TestPublishingHasARateAndAQuotaAndIsNotForTheMuted(t *testing.T) {
	s, ada, bob := start(t)
	next := func(length int) api.Publication {
		return gallerytest.Publication(t, crates, gallerytest.Corridor(t, crates, length), "T")
	}
	for length := range 10 {
		servertest.Must(ada, api.Publish, next(length))
	}
	servertest.Refused(ada, api.Publish, next(10), api.ErrPublishingFast)

	var last int64
	if err := s.DB.Write(t.Context(), func(tx store.Tx) (err error) {
		for i := 0; i < api.MaxLevelsEach && err == nil; i++ {
			last, err = tx.AddLevel(t.Context(), store.Level{Player: bob.ID}, "", fmt.Sprint(i))
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	servertest.Refused(bob, api.Publish, next(10), api.ErrLevelQuota)
	servertest.Must(bob, api.RemoveLevel, api.LevelID{ID: last})
	servertest.Must(bob, api.Publish, next(10))

	cat := s.Register("Cat")
	if err := s.Admin.Mute(t.Context(), cat.Name, true); err != nil {
		t.Fatal(err)
	}
	servertest.Refused(cat, api.Publish, next(11), api.ErrMuted)
}
