package screens

import (
	"slices"

	"gamebox/internal/canvas"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

var switchedOffText = locale.T(
	"While it is off, no score or progress is kept. Online it is always on.", "关闭时不保存成绩和进度。联机时始终开启。")

// switchLine is the rule that turns off the mode's switch, and whether the player has.
func (c *choices) switchLine() (line sim.RuleLine, off bool) {
	if rule := c.cab.Guide(c.mode.ID).Switch; rule != nil {
		line = sim.RuleLine{Only: sim.PlainMode(c.mode.ID), Key: rule.Key}
	}
	return line, slices.Contains(c.overrides, line)
}

func (c *choices) dropRule(line sim.RuleLine) {
	c.overrides = slices.DeleteFunc(slices.Clone(c.overrides), func(l sim.RuleLine) bool { return l == line })
}

func (c *choices) switchRow(a *App, row canvas.Rect, label locale.Text) {
	switch line, off := c.switchLine(); {
	case !a.UI.Switch(row, label, !off):
	case off:
		c.dropRule(line)
	default:
		c.overrides = append(slices.Clip(c.overrides), line)
	}
}
