package awards_test

import (
	"maps"
	"slices"
	"testing"

	"gamebox/internal/cabinet"
	"gamebox/internal/canvas"
	"gamebox/internal/client/awards"
	"gamebox/internal/client/profile"
	"gamebox/internal/games/artillery"
	"gamebox/internal/games/dodge"
	"gamebox/internal/games/thunder"
	"gamebox/internal/games/views"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

// scene is a kind of match, played by a hard bot's skill in a person's hands. Each try has the next seed.
type scene struct {
	game    string
	options sim.Options
	onward  bool // each try is on the next stage too
	ticks   int  // after which it is left; 0 for never
	meddle  func(try int, state sim.State, input *sim.Input)

	earns, never []string // within the tries; in any of them
	tries        int
}

var scenes = []scene{
	{game: "tank", ticks: 70000, tries: 4, earns: []string{"line-held", "three-stars", "no-scratch", "long-march"}},
	{game: "thunder", tries: 3, earns: []string{"giant-slayer", "chain", "one-credit"}},
	{game: "thunder", ticks: 4000, tries: 1, earns: []string{"last-instant"}, never: []string{"chain", "giant-slayer"},
		meddle: func(_ int, state sim.State, input *sim.Input) {
			if *input = (sim.Input{}); state.(*thunder.State).Ships[0].Life == thunder.Struck {
				input.Buttons = thunder.BombButton
			}
		}},
	{game: "thunder", options: sim.Options{Mode: thunder.Practice}, tries: 1, never: []string{"giant-slayer"}},
	{game: "dodge", ticks: 5400, tries: 3, earns: []string{"halfway", "close-shave", "full-minute", "unarmed"}},
	{game: "dodge", ticks: 3700, tries: 1, earns: []string{"full-minute"}, never: []string{"unarmed"},
		meddle: func(_ int, state sim.State, input *sim.Input) {
			if state.Tick() == 100 {
				input.Buttons |= dodge.MissileButton
			}
		}},
	{game: "artillery", onward: true, tries: 14, earns: []string{"splash", "menagerie", "dead-eye", "ace-duel"},
		meddle: func(try int, state sim.State, input *sim.Input) {
			if state.(*artillery.State).Phase == artillery.Picking {
				*input = sim.Input{Command: sim.Command{Kind: artillery.Pick, A: int16(try % 4), B: 1}}
			}
		}},
	{game: "sokoban", onward: true, tries: 19, earns: []string{"first-crate"}, never: []string{"by-the-book"}},
	{game: "sokoban", onward: true, tries: 50, earns: []string{"by-the-book", "foreman"},
		never: []string{"overtime"}},
	{game: "sokoban", options: sim.Options{Mode: "endless"}, tries: 10, earns: []string{"overtime"},
		never: []string{"foreman"}},
	{game: "match3", tries: 200, earns: []string{"fireworks", "avalanche", "high-roller"},
		never: []string{"stargazer"}},
	{game: "match3", options: sim.Options{Mode: "puzzle"}, onward: true, tries: 30, earns: []string{"stargazer"},
		never: []string{"high-roller"}},
	{game: "cup", options: sim.Options{Mode: "short", Seats: 2}, tries: 3, earns: []string{"cup-winner"},
		never: []string{"cup-aces"}},
	{game: "cup", options: sim.Options{Mode: "short", Seats: 4}, tries: 3, earns: []string{"cup-aces"}},
}

var cabinets = views.Playable()

func cabinetOf(game string) *cabinet.Cabinet {
	return &cabinets[slices.IndexFunc(cabinets, func(c cabinet.Cabinet) bool { return c.Game.ID == game })]
}

func everyAward() map[string]awards.Award {
	all := map[string]awards.Award{}
	for _, award := range awards.Of(&awards.Box) {
		all[award.ID] = award
	}
	for i := range cabinets {
		for _, award := range awards.Of(&cabinets[i].Achievements) {
			all[award.ID] = award
		}
	}
	return all
}

// play returns a match, and the person's seat: the winner's, among rivals.
func (s scene) play(t *testing.T, try int) (match *replay.Replay, own int) {
	t.Helper()
	game, o := cabinetOf(s.game).Game, s.options
	if o.Seed = uint64(try + 1); s.onward {
		o.Stage = try + 1
	}
	setup, err := game.Setup(o)
	if err != nil {
		t.Fatal(err)
	}
	recorder, _ := replay.Record(game, setup)
	var bots []sim.Bot
	for seat := range setup.Seats {
		bots = append(bots, game.NewBot(sim.Hard, seat, o.Seed))
		recorder.Hand(seat, replay.Bot, sim.Hard.String())
	}
	inputs := make([]sim.Input, setup.Seats)
	for !recorder.Done() && (s.ticks == 0 || recorder.Log().Ticks < s.ticks) {
		for seat, bot := range bots {
			if inputs[seat] = bot.Input(recorder.State); s.meddle != nil {
				s.meddle(try, recorder.State, &inputs[seat])
			}
		}
		recorder.Step(inputs, nil)
	}
	match = recorder.Replay()
	own = max(slices.IndexFunc(match.Result, func(s sim.Standing) bool { return s.Place == 1 }), 0)
	match.Handovers[own] = replay.Handover{Seat: own, Controller: replay.Human}
	return match, own
}

func judge(book *awards.Book, match *replay.Replay, run string, seat int) {
	if audit := book.Audit(cabinetOf(match.Setup.Game), match, run, []int{seat}); audit != nil {
		audit.Advance(sim.MaxTicks)
	}
}

func progressOf(match *replay.Replay, seat int) (begun []string) {
	book := awards.New(profile.InMemory())
	judge(book, match, "", seat)
	for id, award := range everyAward() {
		if book.Progress(award) > 0 {
			begun = append(begun, id)
		}
	}
	return begun
}

// spoilers each take away what a match earns. A changed rule or level is one that leaves the play as it was.
var spoilers = map[string]func(match *replay.Replay, own int) (applies bool){
	"a bot's seat": func(m *replay.Replay, own int) bool { m.Handovers[own].Controller = replay.Bot; return true },
	"assisted":     func(m *replay.Replay, _ int) bool { m.Assisted = true; return true },
	"another's seat, taken at the end": func(m *replay.Replay, own int) bool {
		late := replay.Handover{Tick: m.Log.Ticks, Seat: own, Controller: replay.Human, Name: "Bob"}
		m.Handovers = append(m.Handovers, late)
		return true
	},
	"an empty seat": func(m *replay.Replay, own int) bool {
		m.Handovers = m.Handovers[own : own+1]
		return m.Setup.Seats > 1
	},
	"a changed rule": func(m *replay.Replay, _ int) bool {
		m.Setup.Rules = maps.Clone(m.Setup.Rules)
		for _, key := range []string{
			"stage.lost_ticks", "flow.game_over_ticks", "run.ending_ticks", "score.win", "clock.limit_seconds",
			"match.hint_ticks",
		} {
			if _, has := m.Setup.Rules[key]; has {
				m.Setup.Rules[key]++
				return true
			}
		}
		return false
	},
	"a home-made level": func(m *replay.Replay, _ int) bool {
		if m.Setup.Levels = slices.Clone(m.Setup.Levels); len(m.Setup.Levels) == 0 || m.Setup.Mode == "endless" {
			return false
		}
		m.Setup.Levels[0] += "\n"
		return true
	},
}

func TestPlayEarnsEachOfTheGamesAchievementsAndNothingElseDoes(t *testing.T) {
	all, book := everyAward(), awards.New(profile.InMemory())
	for _, s := range scenes {
		fresh := awards.New(profile.InMemory())
		lacks := func(id string) bool { return !fresh.Earned(all[id]) }
		everyStage := s.onward && s.never != nil
		for try := 0; try < s.tries && (try == 0 || everyStage || slices.ContainsFunc(s.earns, lacks)); try++ {
			match, own := s.play(t, try)
			judge(fresh, match, "", own)
			if try > 0 {
				continue
			}
			judge(book, match, "", own)
			for name, spoil := range spoilers {
				spoiled := *match
				if spoiled.Handovers = slices.Clone(match.Handovers); spoil(&spoiled, own) {
					if begun := progressOf(&spoiled, own); begun != nil {
						t.Errorf("%s with %s makes progress in %v", s.game, name, begun)
					}
				}
			}
		}
		for _, id := range s.earns {
			if lacks(id) {
				t.Errorf("%s is at %d of %d", id, fresh.Progress(all[id]), all[id].Target())
			}
		}
		for _, id := range s.never {
			if !lacks(id) {
				t.Errorf("%s was earned in %s %s", id, s.game, s.options.Mode)
			}
		}
	}
	for id, award := range all {
		earns := func(s scene) bool { return slices.Contains(s.earns, id) }
		if award.Table != &awards.Box && !slices.ContainsFunc(scenes, earns) {
			t.Errorf("no scene earns %s", id)
		}
	}
	// Tanks and Sixty Seconds were left unfinished.
	if tour := all["all-six"]; book.Progress(tour) != 4 {
		t.Errorf("the tour is at %d, want 4", book.Progress(tour))
	}
	for _, game := range []string{"tank", "dodge"} {
		match, _ := scene{game: game, meddle: idle}.play(t, 0)
		judge(book, match, "", 0)
	}
	if !book.Earned(all["all-six"]) {
		t.Error("six games to their ends do not make the tour")
	}
}

func idle(_ int, _ sim.State, input *sim.Input) { *input = sim.Input{} }

func TestDoingNothingEarnsNoneOfAGames(t *testing.T) {
	all := everyAward()
	for _, cab := range cabinets[:6] {
		match, own := scene{game: cab.Game.ID, meddle: idle, ticks: 12000}.play(t, 0)
		book := awards.New(profile.InMemory())
		judge(book, match, "", own)
		for id, award := range all {
			if book.Earned(award) {
				t.Errorf("%s was earned in %s", id, cab.Game.ID)
			}
		}
	}
}

func TestEasyAndABotPartnerEarnLess(t *testing.T) {
	easy, own := scene{game: "tank", options: sim.Options{Difficulty: sim.Easy}, ticks: 9000}.play(t, 0)
	if begun := progressOf(easy, own); !slices.Contains(begun, "line-held") || slices.Contains(begun, "long-march") {
		t.Errorf("Easy makes progress in %v", begun)
	}
	helped, own := scene{game: "tank", options: sim.Options{Seats: 2}, ticks: 9000}.play(t, 0)
	if begun := progressOf(helped, own); begun != nil {
		t.Errorf("a bot partner makes progress in %v", begun)
	}
}

func TestOnlineWinsCountOnceEachAndOnlyOverPeople(t *testing.T) {
	book, wins := awards.New(profile.InMemory()), everyAward()["online-wins"]
	match, own := scene{game: "artillery"}.play(t, 0)
	judge(book, match, "over a bot", own)
	match.Handovers[1-own] = replay.Handover{Seat: 1 - own, Controller: replay.Human, Name: "Bob"}
	judge(book, match, "lost", 1-own)
	for i, run := range []string{"a", "a", "b", "c", "d", "e"} {
		if judge(book, match, run, own); book.Progress(wins) != max(i, 1) {
			t.Fatalf("after %q the count is %d", run, book.Progress(wins))
		}
	}
	if !book.Earned(wins) {
		t.Error("five wins do not earn it")
	}
}

func TestTwoWindowsLoseNoProgress(t *testing.T) {
	t.Setenv("GAMEBOX_HOME", t.TempDir())
	first, second := profile.Open(), profile.Open()
	awards.New(first).Did(awards.WonOnline, "one", 1)
	awards.New(first).Did(awards.DailyStreak, "", 5)
	awards.New(second).Did(awards.WonOnline, "another", 1)
	awards.New(second).Did(awards.DailyStreak, "", 2)
	first.Close()
	second.Close()
	third, all := profile.Open(), everyAward()
	defer third.Close()
	if book := awards.New(third); book.Progress(all["online-wins"]) != 2 || book.Progress(all["daily-week"]) != 5 {
		t.Errorf("%d wins and %d days are left", book.Progress(all["online-wins"]), book.Progress(all["daily-week"]))
	}
}

func TestEachHasItsOwnIDBadgeAndBothLanguages(t *testing.T) {
	atlas, count := canvas.New(nil).Atlas, len(awards.Box.List)
	for _, cab := range cabinets {
		count += len(cab.Achievements.List)
	}
	if len(everyAward()) != count {
		t.Error("two achievements share an id")
	}
	for id, award := range everyAward() {
		if badge := atlas.Load(award.Table.Badges).Sprite(id); max(badge.W, badge.H) > 16 {
			t.Errorf("%s has a badge of %v by %v", id, badge.W, badge.H)
		}
		if slices.Contains(award.Name[:], "") || slices.Contains(award.How[:], "") {
			t.Errorf("%s lacks a text", id)
		}
	}
}
