package cli

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgressRewritesItsLineAndWipesIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		done, lines := make(chan struct{}), []string{"long", "ab"}
		time.AfterFunc(progressEvery*5/2, func() { close(done) })
		finished := progress{&out}.await(t.Context(), done, func() (line string) {
			line, lines = lines[0], lines[1:]
			return line
		})
		if want := "\rlong\rab  \r    \r"; !finished || out.String() != want {
			t.Errorf("finished %v, wrote %q, want %q", finished, &out, want)
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		if (progress{&out}).await(ctx, nil, nil) {
			t.Error("an interrupted wait finished")
		}
	})
}
