package sim

import (
	"maps"
	"regexp"
	"strings"
	"testing"
)

func testGame() *Game {
	return &Game{
		ID:    "toy",
		Modes: []Mode{{ID: "solo", MinSeats: 1, MaxSeats: 2}, {ID: "duel", MinSeats: 2, MaxSeats: 2}},
		Rules: []RuleSpec{
			{Key: "ship.lives", Min: 1, Max: 99}, {Key: "ship.speed", Min: -5, Max: 2000},
			{Key: "ship.armed", Max: 1, Switch: true},
		},
		RulesFile: "[ship]\nlives = 3\nspeed = 10\narmed = true\n" +
			"[easy]\nship.lives = 9\n[duel]\nship = {lives = 1, speed = 20}\n",
		BuiltIn: func(string) []Level { return []Level{{Text: "one"}, {Text: "two"}, {Text: "three"}} },
		New:     func(Setup) (State, error) { return nil, nil },
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got %.200v, want an error with %q", err, text)
	}
}

func TestARuleCanBeWrittenInAnyTOMLForm(t *testing.T) {
	for _, text := range []string{
		"ship.speed = 1000", "[ship]\r\nspeed = 1_000 # fast\r\n", "ship = {speed = +1000}",
		"['ship']\n\"speed\" = 0x3e8", "[Ship]\nSpeed=1000",
	} {
		lines, err := testGame().ReadRules(text)
		if err != nil || len(lines) != 1 || lines[0] != (RuleLine{Key: "ship.speed", Value: 1000}) {
			t.Errorf("%q gave %v, %v", text, lines, err)
		}
	}
}

var badRules = map[string]string{
	"\n[ship]\nlifes = 3":                 `line 3: toy has no rule "ship.lifes"; it has ship.lives, ship.speed`,
	"lives = 3":                           `line 1: toy has no rule "lives"; it has ship.lives`,
	"[tricky]\nship.lives = 3":            `line 2: toy has no rule "tricky.ship.lives"`,
	"# none\nship.lives = 0":              "line 2: ship.lives is 0; it must be from 1 to 99",
	"[hard.ship]\n\nlives = 100":          "line 3: ship.lives is 100",
	"ship.lives = 99999999999999999999":   "line 1: ship.lives must be a whole number from 1 to 99",
	"ship.lives = 2.5":                    "line 1: ship.lives must be a whole number",
	"ship.lives = '3'":                    "line 1: ship.lives must be a whole number",
	"ship.lives = [3]":                    "line 1: ship.lives must be a whole number",
	"ship.lives = 010":                    "line 1: ",
	"ship.armed = 1":                      "line 1: ship.armed must be true or false",
	"ship.lives = 2\n[ship]\nlives = 3":   "line 3: ship.lives is set twice",
	"ship = {\nlives = 2,\nspeed = -6\n}": "line 3: ship.speed is -6",
	"\n[[ship]]":                          "line 2: a table's name goes in single brackets",
	"ship.lives = 2\nship.speed":          "line 2: not valid TOML",
	"\n\n[ship":                           "line 3: not valid TOML",
	"ship.lives =\u00a03":                 "line 1: not valid TOML: unexpected character U+00A0",
	"ship.lives ＝ 3":                      "line 1: not valid TOML: unexpected character U+FF1D",
	"ship.lives =":                        "line 1: not valid TOML",
}

func TestABadRuleNamesItsLineAndCause(t *testing.T) {
	for text, message := range badRules {
		_, err := testGame().ReadRules(text)
		wantError(t, err, message)
	}
}

func TestAHugeRulesFileGivesAShortError(t *testing.T) {
	for _, text := range []string{
		"a = " + strings.Repeat("[", MaxFileBytes-4),
		strings.Repeat("a={", MaxFileBytes/4) + strings.Repeat("}", MaxFileBytes/4),
		strings.Repeat("a", MaxFileBytes-2) + "=1",
	} {
		if _, err := testGame().ReadRules(text); err == nil || len(err.Error()) > 200 {
			t.Errorf("%.10s... gave %.200v", text, err)
		}
	}
}

func TestOverlaysApplyInOrder(t *testing.T) {
	for name, c := range map[string]struct {
		mode         string
		difficulty   Difficulty
		file         string
		lives, speed int
	}{
		"defaults":                     {"", Normal, "", 3, 10},
		"a mode beats plain":           {"duel", Normal, "", 1, 20},
		"a difficulty beats a mode":    {"duel", Easy, "", 9, 20},
		"a file changes only its keys": {"", Normal, "ship.speed = 7", 3, 7},
		"a file beats every default":   {"duel", Easy, "ship.lives = 4", 4, 20},
		"a file has overlays too":      {"", Hard, "hard.ship.lives = 2\nship.lives = 4\neasy.ship.speed = 1", 2, 10},
	} {
		game := testGame()
		overrides, err := game.ReadRules(c.file)
		if err != nil {
			t.Fatal(err)
		}
		setup, err := game.Setup(Options{Mode: c.mode, Difficulty: c.difficulty, Overrides: overrides})
		want := Rules{"ship.lives": c.lives, "ship.speed": c.speed, "ship.armed": 1}
		if err != nil || !maps.Equal(setup.Rules, want) {
			t.Errorf("%s: got %v, %v; want %v", name, setup.Rules, err, want)
		}
	}
}

func FuzzReadRules(f *testing.F) {
	f.Add(testGame().RulesFile)
	for text := range badRules {
		f.Add(text)
	}
	namesLine := regexp.MustCompile(`^line [1-9]\d*: `)
	f.Fuzz(func(t *testing.T, text string) {
		game := testGame()
		lines, err := game.ReadRules(text)
		if err != nil {
			if !namesLine.MatchString(err.Error()) {
				t.Fatalf("the error names no line: %v", err)
			}
			return
		}
		for _, difficulty := range Difficulties {
			if _, err := game.Setup(Options{Difficulty: difficulty, Overrides: lines}); err != nil {
				t.Fatalf("the file was read, but its setup fails: %v", err)
			}
		}
	})
}
