package cabinet

import (
	"cmp"

	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// Guide is what the client tells the player about a mode. What it leaves empty is the cabinet's.
type Guide struct {
	Goal         locale.Text
	Difficulties [3]locale.Text

	// Actions brings its own tips. Such a mode has its own first-start card, with a legend only from a ModeLegend.
	Actions         []locale.Text
	Tips, TouchTips []Tip

	// Switch, which may be nil, is a rule that the menu offers to turn off.
	Switch *RuleSwitch

	// Ending heads the result in place of "Victory!", in a mode that has nothing to beat.
	Ending locale.Text
}

// RuleSwitch is a rule that is on unless the player turns it off, which is then as if a rules file had.
type RuleSwitch struct {
	Label locale.Text
	Key   string
}

// Guide is a mode's, with the gaps filled.
func (c *Cabinet) Guide(mode string) Guide {
	g := c.Guides[sim.PlainMode(mode)]
	g.Goal, g.Difficulties = cmp.Or(g.Goal, c.Goal), cmp.Or(g.Difficulties, c.Difficulties)
	if g.Actions == nil {
		g.Actions, g.Tips, g.TouchTips = c.Actions, c.Tips, c.TouchTips
	}
	return g
}

// ModeName is what players call a mode, with its variant if it has any.
func (c *Cabinet) ModeName(mode string) locale.Text {
	plain := c.Modes[sim.PlainMode(mode)]
	name := plain
	if variant, found := c.Game.VariantOf(mode); found {
		for language := range name {
			name[language] = plain.In(locale.Language(language)) + " " + variant.Label()
		}
	}
	return name
}
