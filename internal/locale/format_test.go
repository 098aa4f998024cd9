package locale_test

import (
	"errors"
	"fmt"
	"io"
	"testing"

	"gamebox/internal/locale"
)

func TestACauseIsTranslatedThroughItsWrappers(t *testing.T) {
	inner := locale.Errorf("no %s: %w", "没有%s：%w", locale.T("crate", "箱子"), io.EOF)
	err := fmt.Errorf("100%%w.txt: %w", locale.Errorf("line %d: %w", "第 %d 行：%w", 3, inner))
	want := locale.T("100%w.txt: line 3: no crate: EOF", "100%w.txt: 第 3 行：没有箱子：EOF")
	if got := locale.Cause(err); got != want || !errors.Is(err, inner) || !errors.Is(err, io.EOF) {
		t.Errorf("got %q", got)
	}
}
