package stages

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestAfterWarmingUpTheBuiltInStagesCompileNothing(t *testing.T) {
	levels := Campaign()
	compiled.patterns, compiled.bytes = nil, 0
	for warmed.Store(0); !WarmUp(); {
	}
	ready := slices.Collect(maps.Values(compiled.patterns))
	for _, level := range levels {
		stage, err := Parse(level.Text)
		if err != nil {
			t.Fatal(err)
		}
		for i, pattern := range stage.Patterns {
			if !slices.Contains(ready, pattern) {
				t.Errorf("%v: pattern %d was compiled again", level.Title, i)
			}
		}
	}
}

func TestTheCacheOfPatternsStaysSmall(t *testing.T) {
	var cache patternCache
	for i := range 5 {
		xml := fmt.Sprintf(`<bulletml><!-- %d%s --></bulletml>`, i, strings.Repeat(" ", maxCachedBytes/3))
		if _, err := cache.get(xml); err != nil || len(cache.patterns) > 2 {
			t.Fatalf("it holds %d patterns: %v", len(cache.patterns), err)
		}
	}
}
