package levels

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"gamebox/internal/games/match3/grid"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

const (
	head   = "title: Pond\nkinds: 5\nmoves: 20\ncollect: 9 red, 4 blue\n"
	board  = "#..-\n.12.\n@*|.\n"
	sample = head + board
)

func TestALevelIsReadAndCentred(t *testing.T) {
	l, err := Parse(sample)
	if err != nil {
		t.Fatal(err)
	}
	if l.Title[0] != "Pond" || l.Kinds != 5 || l.Moves != 20 ||
		l.Collect != [grid.Kinds]int{grid.Red: 9, grid.Blue: 4} ||
		l.Open.Count() != 11 || l.Ice[grid.At(4, 3)] != 2 || l.Specials[grid.At(2, 4)] != grid.Rainbow ||
		l.Stars != [2]int{2000, 4000} {
		t.Errorf("got %+v", l)
	}
}

func TestAFileAsPeopleSaveItReadsTheSame(t *testing.T) {
	clean, _ := Parse(sample)
	for name, text := range map[string]string{
		"CRLF":            strings.ReplaceAll(sample, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(sample, "\n", "\r"),
		"byte-order mark": "\ufeff" + sample,
		"blank lines":     "\n" + strings.ReplaceAll(sample, "\n", "\n\n"),
		"spaces":          strings.ReplaceAll(sample, "\n", " \t\n  "),
		"capitals":        strings.NewReplacer("moves", "MOVES", "red", "Red").Replace(sample),
		"wide colons":     strings.ReplaceAll(sample, ": ", "："),
		"kind first":      strings.Replace(sample, "9 red", "red 9", 1),
		"cells apart":     head + "# . . -\n.,1,2,.\n@\t*\t|\t.",
		"comments":        "// mine\n" + head + "// the board\n" + board,
		"a title on top":  "Level 1: my best\n\n" + sample,
		"a ruled title":   "My levels\n---------\n\n" + sample,
		"a bare title":    strings.Replace(sample, "title: ", "# ", 1),
		"a last remark":   sample + "\nHave fun!\n",
	} {
		if got, err := Parse(text); err != nil || got != clean {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestABadLevelIsRefusedWithItsLineAndCause(t *testing.T) {
	with := func(from, to string) string { return strings.Replace(sample, from, to, 1) }
	for text, cause := range map[string]string{
		with("4 blue", "4 white"):           "line 4: collect: no white tile ever falls here",
		with("4 blue", "4 pink"):            `line 4: collect: there is no kind "pink"`,
		with("4 blue", "4 red"):             "line 4: collect: red is given twice",
		with("4 blue", "blue"):              "line 4: collect: expected counts and kinds",
		with(".12.", ".1x."):                "line 6, column 3: unknown character 'x'",
		with("#..-", "abcd"):                "line 5, column 1: unknown character 'a'",
		with("@*|.", "wxyz"):                "line 7, column 1: unknown character 'w'",
		with(".12.", ".12"):                 "line 6: this row has 3 cells, and the first has 4",
		with("#..-", "........."):           "line 5: a row has at most 8 cells",
		with("kinds: 5", "kinds: 3"):        `line 2: kinds: "3" is not a whole number from 4 to 7`,
		with("moves: 20", "moves: 1e9"):     "line 3: moves: ",
		with("moves: 20", "movs: 20"):       `line 3: unknown key "movs"`,
		with("moves: 20", "kinds: 5"):       "line 3: kinds is given twice",
		with("moves: 20\n", ""):             "line 1: the level has no move limit",
		with("kinds: 5", "stars: 9 8"):      `line 2: stars: "8" is not a whole number from 9`,
		head + "..\n..\n":                   "line 5: the board has no room for a move",
		head + "...\n":                      "line 5: the board has no room for a move",
		head + "###\n":                      "line 5: the board has no room for a move",
		head + "....\n#1##\n":               "line 6: no match can break the ice in cell 2",
		head + strings.Repeat("....\n", 9):  "line 13: a board has at most 8 rows",
		"moves: 5\n....\n":                  "line 1: the level has no goal",
		head:                                "line 1: no level here",
		"Dear reader":                       "line 1: no level here",
		sample + sample:                     "line 8: a second level begins",
		strings.Repeat(sample, 1000):        "a file takes at most 999 levels",
		strings.Repeat(".\n", maxLines+1):   "lines that are not blank",
		strings.Repeat(" ", 8<<20) + sample: "over the limit of 8 MiB",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.80q: got %v, want %q", text, err, cause)
		}
	}
}

func TestOneBadLevelLeavesTheOthersInAFile(t *testing.T) {
	all, err := Read(sample + "\n" + head + "..\n\nThe third\nmoves: 5\nscore: 9\n" + board)
	if err != nil || len(all) != 3 || all[0].Err != nil || all[1].Err == nil || all[2].Title[0] != "The third" {
		t.Errorf("got %+v, %v", all, err)
	}
}

func TestThereAreThirtyPuzzlesWithTheirOwnBoardsAndTitles(t *testing.T) {
	seen := map[string]bool{}
	for i, level := range Puzzles() {
		for _, part := range []string{level.Title[0], level.Title[locale.Chinese], strings.Join(level.Rows, "")} {
			if level.Err != nil || part == "" || seen[part] {
				t.Errorf("level %d: %q is missing or not its own: %v", i+1, part, level.Err)
			}
			seen[part] = true
		}
	}
	if len(Puzzles()) != 30 {
		t.Errorf("there are %d", len(Puzzles()))
	}
}

func TestTheExampleCanBePlayed(t *testing.T) {
	text, err := os.ReadFile("../../../../examples/puzzles/frozen-pond.txt")
	if err == nil {
		_, err = Parse(string(text))
	}
	if err != nil {
		t.Error(err)
	}
}

// FuzzRead checks that whatever is read is written in a form that reads the same, and that errors are one line.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{sample, sample + "\nTitle\n" + sample, Puzzles()[29].Text} {
		f.Add(seed)
	}
	oneLine := regexp.MustCompile(`^line \d+.*$`)
	f.Fuzz(func(t *testing.T, text string) {
		all, err := Read(text)
		for _, level := range append(all, sim.Level{Err: err}) {
			if level.Err != nil && !oneLine.MatchString(level.Err.Error()) {
				t.Errorf("the error is %q", level.Err)
			}
			if level.Text == "" {
				continue
			}
			if again := listed(Parse(level.Text)); again.Text != level.Text {
				t.Errorf("%q reads as %q, %v", level.Text, again.Text, again.Err)
			}
		}
	})
}
