// Command crates-levels makes the built-in levels of Crates, from lessons.sok, titles.txt and the generator:
//
//	go run ./cmd/crates-levels > crates.sok && mv crates.sok internal/games/sokoban/levels
//
// It takes about two minutes. A change to the generator or the solver gives other levels, and players' progress
// goes by the board, so released levels stay as they are.
package main

import (
	"cmp"
	_ "embed"
	"fmt"
	"log"
	"slices"
	"strings"

	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/games/sokoban/collection"
	"gamebox/internal/games/sokoban/generator"
	"gamebox/internal/games/sokoban/hint"
	"gamebox/internal/games/sokoban/levels"
	"gamebox/internal/games/sokoban/solver"
	"gamebox/internal/sim"
)

var (
	//go:embed lessons.sok
	lessonsFile string

	//go:embed titles.txt
	titlesFile string
)

// batch is some levels of one kind. Floor, lines and the least rating rise from its first level to its last.
type batch struct {
	count, boxes         int
	floor, lines, rating [2]int
}

var batches = []batch{
	{6, 2, [2]int{20, 26}, [2]int{7, 12}, [2]int{28, 42}},
	{20, 3, [2]int{22, 34}, [2]int{10, 22}, [2]int{44, 74}},
	{26, 4, [2]int{26, 38}, [2]int{19, 32}, [2]int{74, 104}},
	{20, 5, [2]int{28, 38}, [2]int{28, 40}, [2]int{100, 124}},
	{8, 6, [2]int{30, 36}, [2]int{34, 44}, [2]int{120, 136}},
}

const (
	workPerTry = 500_000

	// A third of what the tests allow, which leaves the solver room to change.
	hintWork = levels.HintWork / 3
)

func main() {
	log.SetFlags(0)
	file, err := collection.Read(lessonsFile)
	if err != nil {
		log.Fatal(err)
	}
	lessons := file.Levels
	file.Levels = nil
	titles := strings.Split(strings.TrimSpace(titlesFile), "\n")
	for i, made := range generate() {
		// A lesson comes just before the first level with enough boxes to need it.
		for len(lessons) > 0 && boxes(lessons[0].Rows) <= boxes(made.Rows) {
			file.Levels, lessons = append(file.Levels, solved(lessons[0])), lessons[1:]
		}
		level := made.Entry()
		english, chinese, _ := strings.Cut(titles[i], " = ")
		level.Title = english
		level.Notes = []string{levels.ChineseTitleKey + chinese, fmt.Sprint("Rating: ", made.Rating)}
		file.Levels = append(file.Levels, level)
	}
	fmt.Print(file.Text())
}

func generate() (all []generator.Level) {
	random := sim.Random(1)
	for _, b := range batches {
		for i := range b.count {
			within := func(span [2]int) int { return span[0] + (span[1]-span[0])*i/(b.count-1) }
			order := generator.Order{Boxes: b.boxes, Floor: within(b.floor), Lines: within(b.lines), Work: workPerTry}
			for tries := 1; ; tries++ {
				maker := generator.New(order, random.Next())
				for !maker.Advance(workPerTry) {
				}
				level := maker.Level()
				if level.Rating >= within(b.rating) && isNew(level, all) && hintsQuickly(level) {
					all = append(all, level)
					log.Printf("level %d: rating %d, on try %d", len(all), level.Rating, tries)
					break
				}
			}
		}
	}
	slices.SortStableFunc(all, func(a, b generator.Level) int { return cmp.Compare(a.Rating, b.Rating) })
	return all
}

var bare = strings.NewReplacer("$", " ", ".", " ", "*", " ", "@", " ", "+", " ")

func isNew(level generator.Level, others []generator.Level) bool {
	walls := func(l generator.Level) string { return bare.Replace(strings.Join(l.Rows, "\n")) }
	return !slices.ContainsFunc(others, func(other generator.Level) bool { return walls(other) == walls(level) })
}

func hintsQuickly(level generator.Level) bool {
	b, err := board.Parse(level.Rows)
	return err == nil && hint.QuickAlong(b, level.Solution, hintWork)
}

func boxes(rows []string) int {
	text := strings.Join(rows, "")
	return strings.Count(text, "$") + strings.Count(text, "*")
}

func solved(lesson collection.Level) collection.Level {
	if lesson.Err != nil {
		log.Fatalf("lessons.sok: %v", lesson.Err)
	}
	search := solver.New(lesson.Board.Start(), solver.Options{Shortest: true})
	if search.Advance(workPerTry) != solver.Solved {
		log.Fatalf("lessons.sok: %s was not solved", lesson.Title)
	}
	lesson.Records = generator.Level{Solution: search.Solution()}.Entry().Records
	return lesson
}
