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
	l := v.parse(level.Text)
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

// parse remembers a few pages of levels, which are drawn in every frame. One that cannot be read is empty.
func (v *view) parse(text string) *levels.Level {
	const mostKept = 128
	if level, ok := v.pictured[text]; ok {
		return level
	}
	level, err := levels.Parse(text)
	if err != nil {
		level = levels.Level{}
	}
	if v.pictured == nil || len(v.pictured) >= mostKept {
		v.pictured = map[string]*levels.Level{}
	}
	v.pictured[text] = &level
	return &level
}
