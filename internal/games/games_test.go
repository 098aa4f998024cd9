package games

import (
	"strings"
	"testing"

	"gamebox/internal/games/tank"
	"gamebox/internal/sim/simtest"
)

func TestEveryGameKeepsTheContract(t *testing.T) {
	for _, game := range All {
		t.Run(game.ID, func(t *testing.T) { simtest.Run(t, game) })
	}
}

func TestHashedValuesAreFlat(t *testing.T) {
	if err := simtest.Flat[tank.World](); err != nil {
		t.Error(err)
	}
}

// Players copy from the rules file, and a key that it lacked would silently be zero.
func TestEveryRuleHasADefault(t *testing.T) {
	for _, game := range All {
		lines, err := game.ReadRules(game.RulesFile)
		if err != nil {
			t.Fatal(err)
		}
		given := map[string]bool{}
		for _, line := range lines {
			given[line.Key] = given[line.Key] || line.Only == ""
		}
		for _, spec := range game.Rules {
			if !given[spec.Key] {
				t.Errorf("%s has no default for %s", game.ID, spec.Key)
			}
		}
	}
}

func TestFindListsWhatThereIs(t *testing.T) {
	if game, err := Find("tank"); game != Tank || err != nil {
		t.Errorf("got %v, %v", game, err)
	}
	if _, err := Find("chess"); err == nil || !strings.Contains(err.Error(), `no game "chess"; the box has tank`) {
		t.Errorf("got %v", err)
	}
}
