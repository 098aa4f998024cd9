package screens

import (
	"time"

	"gamebox/internal/canvas"
	"gamebox/internal/client/ui"
	"gamebox/internal/sim"
)

const (
	// Making a level takes this much of each frame, in slices of so much work, so that the page stays alive.
	makingBudget = 10 * time.Millisecond
	makingSlice  = 300
)

// making waits for a plan's level to be made.
type making struct {
	base
	choices *choices
	plan    Plan
	maker   sim.LevelMaker
}

func (m *making) name(a *App) string { return m.choices.stageName(a, max(m.plan.Options.Stage, 1)) }

func (m *making) advance(a *App) {
	for began := time.Now(); time.Since(began) < makingBudget; {
		if level, made := m.maker.Advance(makingSlice); made {
			a.pop()
			m.plan.Options.Levels = []sim.Level{level}
			a.startLocal(m.choices, m.plan)
			return
		}
	}
}

func (m *making) show(a *App) {
	if a.UI.Dialog(ui.Dialog{Title: m.name(a), Width: pauseWidth}, func(column *canvas.Rect) {
		a.UI.Paragraph(column, a.t("Making a new level", "正在生成新关卡")+a.dots(), ui.Plain)
	}) {
		a.pop()
	}
}
