package generator

import "gamebox/internal/sim"

// endlessWork leaves room for the last rating within 0.3 s.
const endlessWork = 160_000

// A grade is how far along the endless mode's ladder a level is. Each stage climbs one.
var firstGrades = [...]int{sim.Easy: 0, sim.Normal: 6, sim.Hard: 18}

// The ladder: each rung is ordered from its grade on, and asks for two more lines with every three grades.
var rungs = [...]struct{ grade, boxes, floor int }{
	{0, 2, 22}, {4, 3, 24}, {10, 3, 28}, {16, 4, 28}, {28, 4, 32}, {40, 5, 30},
}

const (
	firstLines = 7
	lastGrade  = 48
)

// Endless is the order for a stage of the endless mode, from 1.
func Endless(stage int, difficulty sim.Difficulty) (order Order) {
	grade := min(firstGrades[min(difficulty, sim.Hard)]+max(stage, 1)-1, lastGrade)
	for _, rung := range rungs {
		if grade >= rung.grade {
			order = Order{Boxes: rung.boxes, Floor: rung.floor, Lines: firstLines + grade*2/3, Work: endlessWork}
		}
	}
	return order
}
