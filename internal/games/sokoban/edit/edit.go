// Package edit is Crates' part of the level editor: its brushes, properties, checks and solver. It draws nothing.
package edit

import (
	"image"
	"slices"

	"gamebox/internal/games/sokoban"
	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/games/sokoban/solver"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
	"gamebox/internal/workshop"
)

// The cells. A crate on a goal is both.
const (
	Goal workshop.Cell = 1 << iota
	Crate
	Wall
)

// Keeper is the one kind of mark.
const Keeper = 1

const (
	minSide  = 3
	maxWords = 80 // characters
)

// Kit is what the editor needs.
func Kit() *workshop.Kit {
	return &workshop.Kit{
		Blanks: []workshop.Blank{{Name: locale.T("Empty room", "空房间"), New: emptyRoom}},
		Read:   read, Write: write, Tidy: tidy, Check: check, Solve: solve, MaxTitle: maxWords,
		Brushes:    func(*workshop.Draft) []workshop.Brush { return brushes },
		Properties: func(*workshop.Draft) []workshop.Property { return properties },
		Limits: func(*workshop.Draft) (least, most workshop.Point) {
			return image.Pt(minSide, minSide), image.Pt(board.MaxSide, board.MaxSide)
		},
		Border: 1, Extends: []workshop.Cell{Wall},
		Beaten: func(*workshop.Draft) locale.Text {
			return locale.T("To beat it, push every crate onto a goal.", "把所有箱子推到目标点即为过关。")
		},
	}
}

var brushes = []workshop.Brush{
	{Name: locale.T("Wall", "墙"), Cell: Wall},
	{Name: locale.T("Crate", "箱子"), Cell: Crate, Over: map[workshop.Cell]workshop.Cell{Goal: Crate | Goal}},
	{Name: locale.T("Goal", "目标点"), Cell: Goal, Over: map[workshop.Cell]workshop.Cell{Crate: Crate | Goal}},
	{Name: locale.T("Crate on a goal", "已到位的箱子"), Cell: Crate | Goal},
	{Name: locale.T("Keeper", "搬运工"), Mark: Keeper, Side: 1, Most: 1, Needed: true},
}

var properties = []workshop.Property{
	{Kind: workshop.Words, Key: authorKey, Name: locale.T("Author", "作者"), Most: maxWords},
	{Kind: workshop.Words, Key: lessonKey, Name: locale.T("Tip", "英文提示"), Most: 2 * maxWords},
	{Kind: workshop.Words, Key: chineseLessonKey, Name: locale.T("Chinese tip", "中文提示"), Most: 2 * maxWords},
}

func emptyRoom() *workshop.Draft {
	d := workshop.NewDraft(10, 8)
	for p := range workshop.Squares(d.Bounds()) {
		if !p.In(d.Bounds().Inset(1)) {
			d.Set(p, Wall)
		}
	}
	d.Add(Keeper, image.Pt(2, 4))
	return d
}

func tidy(d *workshop.Draft) { d.Set(d.Marks[0].At, d.At(d.Marks[0].At)&Goal) }

// Inside is where the keeper could walk if there were no crates.
func Inside(d *workshop.Draft) workshop.Region {
	return d.Flood(d.Marks[0].At, func(p workshop.Point) bool { return d.At(p) != Wall })
}

// stepTicks is the pace at which a solution is shown.
const stepTicks = 8

type search struct{ *solver.Search }

func solve(level sim.Level) workshop.Solver {
	b, _ := board.Parse(level.Rows) // the level is playable
	return search{solver.New(b.Start(), solver.Options{})}
}

func (s search) Advance(work int) (workshop.Verdict, []sim.Input) {
	switch s.Search.Advance(work) {
	case solver.Searching:
		return workshop.Trying, nil
	case solver.Unsolvable:
		return workshop.Impossible, nil
	case solver.GaveUp:
		return workshop.Unknown, nil
	}
	var inputs []sim.Input
	for _, move := range s.Solution() {
		inputs = append(inputs, slices.Repeat([]sim.Input{{}}, stepTicks-1)...)
		inputs = append(inputs, sim.Input{Command: sokoban.Step(move.Dir())})
	}
	return workshop.Beaten, inputs
}
