package view

import (
	"gamebox/internal/canvas"
	"gamebox/internal/effects"
	"gamebox/internal/games/match3"
	"gamebox/internal/games/match3/grid"
	"gamebox/internal/games/match3/levels"
	"gamebox/internal/sim"
)

// DrawDemo implements cabinet.View.
func (v *view) DrawDemo(c *canvas.Canvas, state sim.State, area canvas.Rect) {
	p := v.painter(c, state.(*match3.State), &effects.DemoFrame)
	defer c.Restore(c.Save())
	c.Fill(area, cellColors[0])
	p.Enter(area, area.W/boardSide)
	p.field(0)
	p.Particles(v.tables[0].effects)
}

// DrawLevel implements cabinet.View. Tiles are dealt at random, so it shows the kinds that the level asks for.
func (v *view) DrawLevel(c *canvas.Canvas, level *sim.Level, area canvas.Rect) {
	p := v.painter(c, nil, &effects.DemoFrame)
	defer c.Restore(c.Save())
	c.Fill(area, canvas.Teal[0])
	if v.level.text != level.Text {
		parsed, err := levels.Parse(level.Text)
		if err != nil {
			parsed = levels.Level{}
		}
		v.level.text, v.level.parsed = level.Text, parsed
	}
	l := &v.level.parsed
	p.Enter(area, area.W/framedSide)
	p.Move(frameWidth, frameWidth)
	p.cells(l.Open, &l.Ice)
	kinds := make([]int, 0, grid.Kinds)
	for kind, count := range l.Collect {
		if count > 0 {
			kinds = append(kinds, kind)
		}
	}
	for kind := len(kinds); kind < l.Kinds && l.Collect == [grid.Kinds]int{}; kind++ {
		kinds = append(kinds, kind)
	}
	for cell := range l.Open.Each() {
		if x, y := grid.XY(cell); l.Ice[cell] == 0 {
			p.figure(grid.Kind(kinds[(x+2*y)%len(kinds)]), standing(middle(cell)))
		}
	}
	p.frame(l.Open)
}
