package games

import (
	"strings"
	"testing"

	"gamebox/internal/sim"
)

func TestAVariantIsAModeWithOneID(t *testing.T) {
	for asked, want := range map[string]string{"1990": "1990", "1990.h": "1990", "1990.c": "1990.c"} {
		if mode, err := Tank.Mode(asked); err != nil || mode.ID != want {
			t.Errorf("%s: got %q, %v", asked, mode.ID, err)
		}
	}
	for asked, cause := range map[string]string{
		"1990.": `no variant ""`, "1990.o": `no variant "o"; it has A, B`, "1990.c.c": "no variant",
		"classic.a": "has no variants",
	} {
		if _, err := Tank.Mode(asked); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v", asked, err)
		}
	}
	setup, _ := Tank.Setup(sim.Options{Mode: "1990"})
	setup.Mode = "1990.h"
	if _, err := Tank.Start(setup); err == nil {
		t.Error("a setup under the main variant's second name began")
	}
}

func TestAVariantsRulesLieBetweenItsModesAndTheDifficultys(t *testing.T) {
	lines, err := Tank.ReadRules("[hard]\nplayer.lives = 9\n[extended]\nplayer.lives = 8\n[1990]\nplayer.lives = 7")
	if err != nil {
		t.Fatal(err)
	}
	for lives, options := range map[int]sim.Options{
		3: {}, 7: {Mode: "1990.g"}, 8: {Mode: "1990.i"}, 9: {Mode: "1990.i", Difficulty: sim.Hard},
	} {
		options.Overrides = lines
		if setup, err := Tank.Setup(options); err != nil || setup.Rules["player.lives"] != lives {
			t.Errorf("%s: %d lives, want %d: %v", options.Mode, setup.Rules["player.lives"], lives, err)
		}
	}
}

func TestAFileKeepsTheVariantUnlessItIsForAnotherMode(t *testing.T) {
	for from, want := range map[string]string{"classic": "1990.c", "versus": "versus"} {
		if got := Tank.ModeFor(Tank.BuiltIn(from), "1990.c"); got != want {
			t.Errorf("levels of %s are played in %s", from, got)
		}
	}
}
