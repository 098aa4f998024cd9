package edit

import (
	"cmp"
	"slices"

	"gamebox/internal/games/tank/stages"
	"gamebox/internal/workshop"
)

// twins pairs partners side by side, and in a versus map each place of a team with the other team's.
func twins(d *workshop.Draft, m workshop.Mark, at workshop.Point) []int {
	seat := m.Kind - FirstStart
	partner, rival := FirstStart+(seat^1), FirstStart+(seat^2)
	switch {
	case m.Kind == Entry, seat < 0 && !Versus(d):
		return nil
	case seat < 0:
		return []int{Base + BlueBase - m.Kind}
	case Versus(d) && inRedHalf(d, at) != inRedHalf(d, m.At):
		return []int{rival, FirstStart + (seat ^ 3)}
	case Versus(d) || at.Y == m.At.Y:
		return []int{partner}
	}
	return nil
}

func inRedHalf(d *workshop.Draft, at workshop.Point) bool {
	both := bases(d)
	red, blue := both[0].Sub(at), both[1].Sub(at)
	return red.X*red.X+red.Y*red.Y < blue.X*blue.X+blue.Y*blue.Y
}

// carryWalls moves each base's wall with it, if that is the plain ring of brick.
func carryWalls(before, d *workshop.Draft) {
	const brick = workshop.Cell(stages.Brick)
	var raised []workshop.Point
	for i, from := range bases(before) {
		old, to := ring(from), bases(d)[i]
		if to == from || slices.ContainsFunc(old, func(p workshop.Point) bool { return before.At(p) != brick }) {
			continue
		}
		for _, p := range old {
			d.Set(p, 0)
		}
		raised = append(raised, ring(to)...)
	}
	for _, p := range raised {
		d.Set(p, cmp.Or(d.At(p), brick))
	}
}

func ring(base workshop.Point) (tiles []workshop.Point) {
	for x, y := range stages.Place(base).Ring {
		tiles = append(tiles, workshop.Point{X: x, Y: y})
	}
	return tiles
}
