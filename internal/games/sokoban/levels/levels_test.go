package levels

import (
	"strings"
	"testing"
	"time"

	"gamebox/internal/games/sokoban/collection"
	"gamebox/internal/games/sokoban/generator"
	"gamebox/internal/games/sokoban/hint"
	"gamebox/internal/games/sokoban/solver"
	"gamebox/internal/locale"
)

func builtIn(t testing.TB) []collection.Level {
	t.Helper()
	file, err := collection.Read(builtInFile)
	if err != nil {
		t.Fatal(err)
	}
	return file.Levels
}

func TestThereAreAHundredLevelsTitledInBothLanguages(t *testing.T) {
	seen, lessons := map[string]bool{"": true}, 0
	for i, level := range BuiltIn() {
		for _, name := range []string{level.Key, level.Title[locale.English], level.Title[locale.Chinese]} {
			if seen[name] {
				t.Errorf("level %d: %q is missing or not its own", i+1, name)
			}
			seen[name] = true
		}
	}
	for _, level := range builtIn(t) {
		if lesson := Lesson(&level); lesson[locale.English] != "" && lesson[locale.Chinese] != "" {
			lessons++
		}
	}
	if len(BuiltIn()) != 100 || lessons != 20 {
		t.Errorf("%d levels, %d lessons", len(BuiltIn()), lessons)
	}
}

func TestEveryLevelIsSolvableAndHintedQuicklyAllTheWay(t *testing.T) {
	for i, level := range builtIn(t) {
		if solution := Solution(&level); solution == nil {
			t.Errorf("level %d: no stored solution wins", i+1)
		} else if !hint.QuickAlong(level.Board, solution, HintWork) {
			t.Errorf("level %d: a hint needs more than %d", i+1, HintWork)
		}
	}
}

func TestLevelsBeyondTheLessonsTakeMoreAndMoreThought(t *testing.T) {
	var sums [8]int
	made := 0
	for i, level := range builtIn(t) {
		if Lesson(&level)[locale.English] != "" {
			continue
		}
		search := solver.New(level.Board.Start(), solver.Options{Shortest: true})
		search.Advance(10 * HintWork)
		if !generator.TakesThought(search.Effort(), len(level.Board.Goals())) {
			t.Errorf("level %d is too plain: %+v", i+1, search.Effort())
		}
		sums[made/10] += generator.Rate(search.Effort())
		made++
	}
	for i := 1; i < len(sums); i++ {
		if sums[i] <= sums[i-1] {
			t.Fatalf("the ratings of each ten do not rise: %v", sums)
		}
	}
}

func TestAKeyIgnoresTitlesNotesAndMargins(t *testing.T) {
	const rows = "#####\n#@$.#\n#####\n"
	read, err := Read("One\n\n" + rows + "\nTwo\n\n######\n##@$.#\n######\nAuthor: A\n\n#####\n#.$@#\n#####\n")
	if err != nil || read[0].Key != read[1].Key || read[0].Key == read[2].Key {
		t.Errorf("got %+v, %v", read, err)
	}
}

// BenchmarkHint reports the slowest level, hinted from its start with no stored solution to go by.
func BenchmarkHint(b *testing.B) {
	var slowest time.Duration
	for b.Loop() {
		for _, level := range builtIn(b) {
			began, adviser := time.Now(), hint.New(level.Board, nil)
			adviser.Ask(nil, hint.Patience)
			adviser.Advance(hint.Patience)
			slowest = max(slowest, time.Since(began))
		}
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}

func BenchmarkReadTenThousandLevels(b *testing.B) {
	text := strings.Repeat(builtInFile+"\n", 100)
	for b.Loop() {
		if read, err := Read(text); err != nil || len(read) != 10_000 {
			b.Fatal(len(read), err)
		}
	}
}
