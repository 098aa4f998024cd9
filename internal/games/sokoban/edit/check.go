package edit

import (
	"image"
	"slices"

	"gamebox/internal/games/sokoban/board"
	"gamebox/internal/locale"
	"gamebox/internal/workshop"
)

func check(d *workshop.Draft) (problems []workshop.Problem) {
	report := func(severity workshop.Severity, text locale.Text, places ...workshop.Point) {
		problems = append(problems, workshop.Report(severity, text, 1, places...))
	}
	inside := Inside(d)
	if gap, open := findGap(d, inside); open {
		report(workshop.Fault, locale.T("The wall has a gap: the keeper can walk out.", "围墙有缺口，搬运工会走出去。"), gap)
	}
	var crates, goals, shutOut []workshop.Point
	placed := 0
	for p := range workshop.Squares(d.Bounds()) {
		switch cell := d.At(p); {
		case cell == Crate|Goal:
			placed++
		case cell != Crate && cell != Goal:
		case !inside.Has(p):
			shutOut = append(shutOut, p)
		case cell == Crate:
			crates = append(crates, p)
		default:
			goals = append(goals, p)
		}
	}
	switch {
	case shutOut != nil:
		report(workshop.Fault,
			locale.T("The keeper is walled off from a crate or a goal.", "有箱子或目标点被墙隔在外面。"), shutOut...)
	case len(crates) != len(goals):
		spare := crates
		if len(goals) > len(crates) {
			spare = goals
		}
		report(workshop.Fault, locale.Textf("Crates: %d. Goals: %d. They must be equal.", "箱子 %d 个，目标点 %d 个，数量必须相等。",
			len(crates)+placed, len(goals)+placed), spare...)
	case crates == nil:
		report(workshop.Fault, locale.T("Add a crate, and a goal to push it to.", "请放一个箱子和一个目标点。"))
	}
	if stuck := stuckCrates(d); stuck != nil {
		report(workshop.Warning, locale.T("A crate can never reach a goal.", "有箱子永远推不到目标点。"), stuck...)
	}
	return problems
}

// findGap finds where the keeper's shortest way out passes between two walls, or else where it leaves the grid.
func findGap(d *workshop.Draft, inside workshop.Region) (gap workshop.Point, open bool) {
	exit := slices.IndexFunc(inside.Squares, func(p workshop.Point) bool { return !p.In(d.Bounds().Inset(1)) })
	if exit < 0 {
		return gap, false
	}
	between := func(p, step workshop.Point) bool { return d.At(p.Add(step)) == Wall && d.At(p.Sub(step)) == Wall }
	// The flood lists each square after the one that it was reached from.
	for at := exit; at > 0; {
		p := inside.Squares[at]
		if between(p, image.Pt(1, 0)) || between(p, image.Pt(0, 1)) {
			return p, true
		}
		at = slices.IndexFunc(inside.Squares, func(q workshop.Point) bool {
			step := q.Sub(p)
			return step.X*step.X+step.Y*step.Y == 1
		})
	}
	return inside.Squares[exit], true
}

func stuckCrates(d *workshop.Draft) (stuck []workshop.Point) {
	b, err := board.Parse(rows(d))
	if err != nil {
		return nil
	}
	for _, s := range b.Start().Stuck(nil) {
		stuck = append(stuck, image.Pt(b.XY(s)))
	}
	return stuck
}
