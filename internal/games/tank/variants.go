package tank

import (
	"gamebox/internal/games/tank/stages"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

// The variants of 1990 are each rule set with each selection of stages, lettered from A.
var ruleSets = [...]struct {
	table string // in rules.toml
	line  locale.Text
}{
	{"", locale.T(" Items are yours.", "道具只归你。")},
	{"extended", locale.T(" Foes grab items.", "敌人也会抢道具。")},
}

const mainVariant = "h"

func variants() (all []sim.Variant) {
	for _, rules := range ruleSets {
		for _, selection := range stages.Selections {
			name, line := string(rune('a'+len(all))), selection.Line
			for language := range line {
				line[language] += rules.line[language]
			}
			all = append(all, sim.Variant{
				Mode: Mode1990, Name: name, Main: name == mainVariant, Table: rules.table, Line: line,
			})
		}
	}
	return all
}

func builtIn(variants []sim.Variant, mode string) []sim.Level {
	for i, variant := range variants {
		if variant.ID() == mode {
			return stages.Selections[i%len(stages.Selections)].Levels()
		}
	}
	if mode == ModeVersus {
		return stages.VersusMaps()
	}
	return stages.Campaign()
}
