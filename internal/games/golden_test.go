package games

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

var update = flag.Bool("update", false, "record the golden replays again, which is only right before their release")

type skills []sim.Difficulty

// botMatch is a match for bots to record.
type botMatch struct {
	game     *sim.Game
	options  sim.Options
	skills   skills // by seat; any seat beyond them is clumsy
	maxTicks int
}

// Golden replays freeze the rules. Each carries its own stages, rule values and inputs,
// so only a change of logic can move one.
var goldens = map[string]botMatch{
	"artillery-duel": {Artillery, sim.Options{Seed: 1, Stage: 2}, skills{sim.Normal, sim.Hard}, 30000},
	"artillery-flood": {Artillery, sim.Options{
		Seed: 2, Mode: "teams", Stage: 15, Difficulty: sim.Hard,
		Overrides: []sim.RuleLine{{Key: "water.calm_rounds", Value: 2}},
	}, skills{sim.Easy, sim.Normal, sim.Normal, sim.Easy}, 30000},
	"artillery-clumsy": {Artillery, sim.Options{Seed: 3, Mode: "free", Stage: 5}, skills{sim.Hard, sim.Easy}, 30000},

	"cup-full": {Cup, sim.Options{Seed: 1, Seats: 3}, skills{sim.Normal, sim.Easy}, 60000},

	"dodge-record": {Dodge, sim.Options{Seed: 1, Difficulty: sim.Hard}, skills{sim.Hard}, 6000},
	"dodge-rivals": {Dodge, sim.Options{Seed: 2, Mode: "last-standing", Seats: 4},
		skills{sim.Normal, sim.Easy, sim.Normal}, 20000},

	"match3-timed": {Match3, sim.Options{Seed: 1}, skills{sim.Hard}, 12000},
	"match3-puzzle": {Match3, sim.Options{Seed: 2, Mode: "puzzle", Stage: 30, Difficulty: sim.Easy},
		skills{sim.Hard}, 12000},
	"match3-teams": {Match3, sim.Options{Seed: 3, Mode: "teams"}, skills{sim.Normal, sim.Easy, sim.Hard}, 12000},

	"sokoban-classic": {Sokoban, sim.Options{Seed: 1, Stage: 100}, skills{sim.Hard}, 20000},
	"sokoban-race": {Sokoban, sim.Options{Seed: 2, Mode: "race", Stage: 30, Seats: 4},
		skills{sim.Hard, sim.Normal, sim.Easy}, 20000},
	"sokoban-endless": {Sokoban, sim.Options{Seed: 3, Mode: "endless", Stage: 9, Difficulty: sim.Easy},
		skills{sim.Normal}, 20000},

	"thunder-arcade": {Thunder, sim.Options{Seed: 1, Seats: 2}, skills{sim.Hard, sim.Easy}, 40000},
	"thunder-clumsy": {Thunder, sim.Options{Seed: 2, Stage: 2, Seats: 2, Difficulty: sim.Hard},
		skills{sim.Easy}, 20000},
	"thunder-pattern": {Thunder, sim.Options{Seed: 3, Mode: "pattern", Stage: 18}, nil, 20000},

	"tank-easy":   {Tank, sim.Options{Seed: 4, Stage: 20, Difficulty: sim.Easy}, skills{sim.Easy}, 20000},
	"tank-normal": {Tank, sim.Options{Seed: 2}, skills{sim.Normal}, 60000},
	"tank-finale": {Tank, sim.Options{Seed: 1, Stage: 33, Seats: 2}, skills{sim.Hard, sim.Hard}, 40000},
	"tank-hard": {Tank, sim.Options{
		Seed: 3, Stage: 2, Seats: 2, Difficulty: sim.Hard,
		Overrides: []sim.RuleLine{{Key: "stage.retries", Value: 20}}, // so that it is long
	}, skills{sim.Normal, sim.Normal}, 36000},
	"tank-1990": {Tank, sim.Options{Seed: 6, Mode: "1990", Stage: 9, Seats: 4, Difficulty: sim.Hard},
		skills{sim.Easy, sim.Normal, sim.Easy}, 20000},
	"tank-upended": {Tank, sim.Options{Seed: 7, Mode: "1990.f"}, skills{sim.Hard}, 12000},
	"tank-versus": {Tank, sim.Options{Seed: 8, Mode: "versus", Stage: 2, Seats: 4},
		skills{sim.Normal, sim.Easy, sim.Hard}, 30000},
	"tank-clumsy": {Tank, sim.Options{
		Seed: 5, Seats: 2,
		Overrides: []sim.RuleLine{{Key: "player.harms_base"}, {Key: "player.shell_speed", Value: 500}},
	}, skills{sim.Easy}, 40000},
}

// clumsy does what no bot does: it hurries every screen, shoots its partner, and at last walks out.
type clumsy struct{}

func (clumsy) Input(state sim.State) sim.Input {
	if state.Tick() == 6000 {
		return sim.Input{Command: sim.Command{Kind: sim.Forfeit}}
	}
	random := sim.Random(state.Tick() / 20)
	return sim.Input{Held: sim.Held{Buttons: sim.Buttons(random.Below(int(sim.B)))}}
}

func (m botMatch) record(t testing.TB) *replay.Replay {
	t.Helper()
	setup, err := m.game.Setup(m.options)
	if err != nil {
		t.Fatal(err)
	}
	recorder, err := replay.Record(m.game, setup)
	if err != nil {
		t.Fatal(err)
	}
	bots, inputs := make([]sim.Bot, setup.Seats), make([]sim.Input, setup.Seats)
	for seat := range bots {
		if bots[seat] = (clumsy{}); seat < len(m.skills) {
			bots[seat] = m.game.NewBot(m.skills[seat], seat, setup.Seed)
			recorder.Hand(seat, replay.Bot, m.skills[seat].String())
		}
	}
	for !recorder.Done() && recorder.State.Tick() < m.maxTicks {
		for seat, bot := range bots {
			inputs[seat] = bot.Input(recorder.State)
		}
		recorder.Step(inputs, nil)
	}
	return recorder.Replay()
}

func goldenPath(name string) string { return filepath.Join("testdata", name+replay.Extension) }

func startGolden(t testing.TB, name string) *replay.Player {
	t.Helper()
	data, err := os.ReadFile(goldenPath(name))
	if err != nil {
		t.Fatal(err)
	}
	recorded, err := replay.Decode(data)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	player, err := replay.Play(goldens[name].game, recorded)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return player
}

func TestGoldenReplaysVerify(t *testing.T) {
	for name, match := range goldens {
		// The replay as it stands is judged first, so that recording it again cannot hide a change of rules.
		if pinned := readPin(t, name); (*update || *repin) && pinned.version >= match.game.Version {
			if err := pinned.allows(pinOf(t, name)); err != nil {
				t.Errorf("%s: %v", name, err)
				continue
			}
		}
		if *update {
			if err := os.WriteFile(goldenPath(name), match.record(t).Encode(), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if *update || *repin {
			pinOf(t, name).write(t, name)
		}
		player := startGolden(t, name)
		player.Advance(sim.MaxTicks, nil)
		if err := player.Check(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		pinned, got := readPin(t, name), pin{match.game.Version, player.State.Hash()}
		if err := pinned.allows(got); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got != pinned {
			t.Errorf("%s: no hash is pinned for version %d: run this test with -pin", name, got.version)
		}
	}
}

func TestGoldenReplaysEndTheSameAsWasm(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("Node is not installed")
	}
	program := filepath.Join(t.TempDir(), "verify.wasm")
	output(t, append(os.Environ(), "GOOS=js", "GOARCH=wasm"),
		"go", "build", "-buildvcs=false", "-o", program, "./testdata/verify")
	root := strings.TrimSpace(output(t, nil, "go", "env", "GOROOT"))

	args, want := []string{filepath.Join(root, "lib", "wasm", "wasm_exec_node.js"), program}, ""
	for _, name := range slices.Sorted(maps.Keys(goldens)) {
		player := startGolden(t, name)
		player.Advance(sim.MaxTicks, nil)
		want += fmt.Sprintln(player.State.Tick(), player.State.Result(), player.State.Hash())
		args = append(args, goldenPath(name))
	}
	// Go's wasm has only a few kilobytes for its arguments and environment.
	if got := output(t, []string{"PATH=" + os.Getenv("PATH")}, "node", args...); got != want {
		t.Errorf("as wasm:\n%snatively:\n%s", got, want)
	}
}

func output(t *testing.T, env []string, program string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	command := exec.CommandContext(t.Context(), program, args...)
	command.Env, command.Stderr = env, &stderr
	stdout, err := command.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, &stderr)
	}
	return string(stdout)
}
