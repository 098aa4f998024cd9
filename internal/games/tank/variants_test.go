package tank

import (
	"maps"
	"slices"
	"testing"

	"gamebox/internal/games/tank/stages"
	"gamebox/internal/locale"
	"gamebox/internal/sim"
)

func TestTheVariantsAreTwoRuleSetsTimesSevenSelections(t *testing.T) {
	game := NewGame(nil)
	var setups []sim.Setup
	letters := ""
	for _, variant := range game.VariantsOf(Mode1990) {
		setup, err := game.Setup(sim.Options{Mode: variant.ID()})
		if err != nil {
			t.Fatal(err)
		}
		setups, letters = append(setups, setup), letters+variant.Label()
	}
	want(t, "letters", letters, "ABCDEFGHIJKLMN")
	for i, a := range setups {
		for j, b := range setups {
			want(t, a.Mode+" and "+b.Mode+" share rules", maps.Equal(a.Rules, b.Rules), i/7 == j/7)
			want(t, a.Mode+" and "+b.Mode+" share stages", slices.Equal(a.Levels, b.Levels), i%7 == j%7)
		}
	}
}

func TestTheModeOpensOnHWithAllFiftyStages(t *testing.T) {
	game := NewGame(nil)
	variant, _ := game.VariantOf(Mode1990)
	want(t, "variant", variant.Label(), "H")
	want(t, "stages", len(game.BuiltIn(Mode1990)), 50)
	for _, level := range slices.Concat(stages.Campaign(), stages.Wilds()) {
		has := slices.ContainsFunc(game.BuiltIn(Mode1990), func(l sim.Level) bool { return l.Text == level.Text })
		want(t, level.Title[0], has, true)
	}
}

// The same seed and inputs are played in each, and judged by what happens rather than by the setup.
func TestNoTwoVariantsPlayTheSame(t *testing.T) {
	game := NewGame(nil)
	var played []sim.Events
	lines := map[string]bool{}
	for i, variant := range game.VariantsOf(Mode1990) {
		setup, _ := game.Setup(sim.Options{Mode: variant.ID(), Seed: 1})
		state, err := game.Start(setup)
		if err != nil {
			t.Fatal(err)
		}
		var events sim.Events
		for tick := range 1200 {
			steer := Direction(tick / 50).Turned(0).Button()
			state.Step([]sim.Input{{Held: sim.Held{Buttons: steer | sim.A}}}, &events)
		}
		if twin := slices.IndexFunc(played, func(e sim.Events) bool { return slices.Equal(e, events) }); twin >= 0 {
			t.Errorf("variants %c and %c play the same", 'A'+twin, 'A'+i)
		}
		played = append(played, events)
		lines[variant.Line[locale.English]], lines[variant.Line[locale.Chinese]] = true, true
	}
	want(t, "different lines", len(lines), 2*14)
}
